//! A single character, as a drawable.

use super::{Color, Drawable, Renderer, Style};
use crate::engine::grid::Area;

/// One character, drawn at the top left of its object. A wide one needs an object two cells wide.
///
/// ```
/// use wickdeep::engine::grid::{Area, Size};
/// use wickdeep::engine::render::as_text;
/// use wickdeep::engine::stage::{Color, Glyph, Stage};
///
/// let mut stage = Stage::default();
/// let player = stage.add(stage.root(), Area::new(2, 0, 1, 1), 0);
/// stage.show(player, Glyph::new('@', Color::Yellow));
/// assert_eq!(as_text(&stage, Size::new(4, 1)), "  @\n");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// A printable character.
    pub symbol: char,
    /// Its colours and emphasis. With no background, it keeps that of what is behind it.
    pub style: Style,
}

impl Glyph {
    /// A character in a colour, which is a [`Color`] or an [`Rgb`](crate::engine::picture::Rgb).
    pub fn new(symbol: char, colour: impl Into<Color>) -> Self {
        Self {
            symbol,
            style: Style::new().fg(colour.into()),
        }
    }
}

impl Drawable for Glyph {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_symbol(area.corner(), self.symbol, self.style);
    }
}
