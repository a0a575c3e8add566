//! Two strips of lantern light, one in true colour and one in 256, for a terminal that has not said which
//! it has. The player's eye decides.

use std::hash::BuildHasher;

use ratatui::text::{Line, Text};
use rustc_hash::FxBuildHasher;

use crate::engine::grid::{Area, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::stage::{Drawable, Marks, Painting, Renderer};
use crate::settings::Colors;
use crate::view::model::ViewModel;
use crate::view::style::theme::{AMBER, PANEL, TEXT, line, span};

pub const SIZE: Size = Size::new(36, 3);
/// The steps of the strip that every terminal with 256 colours can show.
const STEPS: [u32; 4] = [0x5f_00_00, 0x87_5f_00, 0xd7_87_00, 0xff_d7_87];

#[derive(Clone, PartialEq)]
pub struct Swatches {
    is_chosen: bool,
}

impl Swatches {
    pub fn of(m: &ViewModel) -> Self {
        Self {
            is_chosen: m.look().colors == Colors::True,
        }
    }
}

impl Drawable for Swatches {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_rect(area, PANEL);
        let inside = area.inset(1, 0);
        let half = Area {
            width: inside.width / 2 - 1,
            ..inside.rows(0, 1)
        };
        renderer.draw_bitmap(half, &Strip::Smooth);
        renderer.draw_bitmap(
            Area {
                x: inside.right() - half.width,
                ..half
            },
            &Strip::Stepped,
        );
        let (question, answer) = if self.is_chosen {
            ("True colour is on.", " turns it off.")
        } else {
            ("Is the left strip smoother?", " turns on true colour.")
        };
        let lines = vec![
            line(question, TEXT),
            Line::from(vec![span("t", AMBER), span(answer, TEXT)]),
        ];
        renderer.draw_text(inside.rows(1, 2), &Text::from(lines));
    }
}

#[derive(Hash)]
enum Strip {
    Smooth,
    Stepped,
}

impl Painting for Strip {
    fn key(&self) -> u64 {
        FxBuildHasher.hash_one(("swatch", self))
    }

    fn marks(&self) -> Marks {
        match self {
            Self::Smooth => Marks::Exact,
            Self::Stepped => Marks::Only(""),
        }
    }

    fn paint(&self, size: Size) -> Bitmap {
        let steps = STEPS.map(Rgb::hex);
        Bitmap::from_fn(size, |p| match self {
            Self::Smooth => Rgb::along(&steps, p.x as f32 / size.width as f32),
            Self::Stepped => steps[(p.x * steps.len() as i32 / size.width) as usize],
        })
    }
}
