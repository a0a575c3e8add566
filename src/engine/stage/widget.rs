//! ratatui's widgets, as drawables.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::{Drawable, Renderer};
use crate::engine::grid::{Area, Point};

/// A widget, such as a `Block`, a `Gauge` or a `List`, on the stage. The cells that it does not
/// write to show what is behind it.
#[derive(Clone, PartialEq)]
pub struct Ratatui<W>(pub W);

impl<W: Send> Drawable for Ratatui<W>
where
    for<'a> &'a W: Widget,
{
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        draw_widget(&self.0, area, |at, symbol, style| {
            renderer.draw_symbol(at, symbol, style);
        });
    }
}

/// Calls `put` for each cell that a widget writes to.
pub fn draw_widget(widget: impl Widget, area: Area, mut put: impl FnMut(Point, char, Style)) {
    let rect = Rect::from(area.size().area());
    let mut buffer = Buffer::empty(rect);
    widget.render(rect, &mut buffer);
    let named = |colour| (colour != Color::Reset).then_some(colour);
    let mut is_covered = false;
    for (at, cell) in area.points().zip(&buffer.content) {
        let symbol = cell.symbol();
        let is_unwritten = symbol == " " && cell.fg == Color::Reset && cell.bg == Color::Reset;
        if !is_covered && !is_unwritten {
            let style = Style {
                fg: named(cell.fg),
                bg: named(cell.bg),
                ..Style::new()
            };
            put(
                at,
                symbol.chars().next().unwrap_or(' '),
                style.add_modifier(cell.modifier),
            );
        }
        is_covered = symbol.len() > 1 && symbol.width() > 1;
    }
}

impl From<Area> for Rect {
    fn from(area: Area) -> Self {
        let [x, y, width, height] = [area.x, area.y, area.width, area.height]
            .map(|side| side.clamp(0, u16::MAX.into()) as u16);
        Self::new(x, y, width, height)
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self::new(
            rect.x.into(),
            rect.y.into(),
            rect.width.into(),
            rect.height.into(),
        )
    }
}
