//! Drawables that several screens use.

use std::hash::BuildHasher;

use ratatui::style::Modifier;
use ratatui::symbols::border;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, Gauge};
use rustc_hash::FxBuildHasher;

use super::theme;
use super::theme::{BORDER, DIM, PANEL, TRACK};
use crate::engine::grid::{Area, Size};
use crate::engine::picture::{Bitmap, Rgb, Sprite};
use crate::engine::stage::{Drawable, Marks, Painting, Ratatui, Renderer, draw_widget};
use crate::settings::Look;

/// A label on a strip that is filled as far as a value goes.
#[derive(Clone, PartialEq)]
pub struct Bar {
    pub label: String,
    pub ink: Rgb,
    pub fill: Rgb,
    pub value: i32,
    pub most: i32,
    pub has_fills: bool,
}

impl Drawable for Bar {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        let most = i64::from(self.most.max(1));
        // Rounded up, so that only nothing looks like nothing.
        let filled = ((i64::from(self.value).clamp(0, most) * i64::from(area.width) + most - 1)
            / most) as i32;
        // A gauge centres its label, so one as wide as the gauge begins at the left.
        let label = format!("{:1$.1$}", self.label, area.width as usize);
        let gauge = Gauge::default()
            .ratio(f64::from(filled) / f64::from(area.width.max(1)))
            .label(Span::styled(label, theme::ink(self.ink)))
            .gauge_style(theme::ink(self.fill).bg(TRACK.into()));
        draw_widget(gauge, area.rows(0, 1), |at, letter, style| {
            let style = match (self.has_fills, at.x - area.x < filled) {
                (true, _) => style,
                (false, true) => theme::bold(self.fill).add_modifier(Modifier::REVERSED),
                (false, false) => theme::ink(self.ink),
            };
            renderer.draw_symbol(at, letter, style);
        });
    }
}

const ASCII_BORDER: border::Set = border::Set {
    top_left: ".",
    top_right: ".",
    bottom_left: "'",
    bottom_right: "'",
    vertical_left: "|",
    vertical_right: "|",
    horizontal_top: "-",
    horizontal_bottom: "-",
};

/// The backing of a menu or card, with its title in the top edge and its hint in the bottom.
#[derive(Clone, PartialEq)]
pub struct Panel {
    pub title: Line<'static>,
    pub hint: String,
    /// What there is to say of the chosen row. It goes at the foot, under a rule.
    pub preview: Vec<Line<'static>>,
    pub has_blocks: bool,
}

impl Drawable for Panel {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_rect(area, PANEL);
        let set = if self.has_blocks {
            border::ROUNDED
        } else {
            ASCII_BORDER
        };
        let block = Block::bordered()
            .border_set(set)
            .border_style(theme::ink(BORDER));
        Ratatui(block).draw(area, renderer);
        if !self.preview.is_empty() {
            let rows = self.preview.len() as i32;
            let foot = area.inset(2, 0).rows(area.height - rows - 2, rows + 1);
            let rule = theme::line(set.horizontal_top.repeat(foot.width as usize), BORDER);
            renderer.draw_text(foot, &[vec![rule], self.preview.clone()].concat().into());
        }
        let inside = area.inset(2, 0);
        for (row, mut label) in [
            (0, self.title.clone()),
            (area.height - 1, theme::line(&self.hint, DIM)),
        ] {
            label.spans.insert(0, " ".into());
            label.spans.push(" ".into());
            renderer.draw_text(inside.rows(row, 1), &Text::from(label));
        }
    }
}

/// A sprite that fills its area.
#[derive(Clone, PartialEq)]
pub struct Picture {
    pub sprite: Sprite,
    pub behind: Rgb,
    pub finish: Finish,
    pub marks: Marks,
}

impl Picture {
    /// Letters suit a large soft picture, and would be noise on a small crisp one.
    pub fn marks_for(look: Look, finish: Finish) -> Marks {
        if theme::has_fills(look) && (look.has_blocks() || finish == Finish::Crisp) {
            Marks::Smooth
        } else {
            Marks::Any
        }
    }
}

#[derive(Clone, Copy, PartialEq, Hash)]
pub enum Finish {
    /// Each pixel is a hard-edged block.
    Crisp,
    /// Smoothed, and faded to nothing on the left, from and to these thousandths of its width.
    Faded(i32, i32),
}

impl Painting for Picture {
    fn key(&self) -> u64 {
        FxBuildHasher.hash_one((&self.sprite, self.behind, self.finish))
    }

    fn marks(&self) -> Marks {
        self.marks
    }

    fn paint(&self, size: Size) -> Bitmap {
        let colour = |p, size| {
            self.sprite
                .sample(p, size)
                .map_or(self.behind, |ink| ink.colour)
        };
        let Finish::Faded(from, to) = self.finish else {
            return Bitmap::from_fn(size, |p| colour(p, size));
        };
        let own = self.sprite.size();
        let share =
            |x: i32| ((x * 1000 / own.width - from) as f32 / (to - from) as f32).clamp(0.0, 1.0);
        Bitmap::from_fn(own, |p| self.behind.mix(colour(p, own), share(p.x))).resized(size)
    }
}

impl Drawable for Picture {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_bitmap(area, self);
    }
}
