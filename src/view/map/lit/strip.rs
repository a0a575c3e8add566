//! A painted row of tiles, as the stage holds it.

use std::num::NonZeroU8;
use std::sync::Arc;

use crate::engine::grid::{Area, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::stage::{Drawable, Renderer};
use crate::settings::Look;
use crate::view::style::theme;

/// A tile of fewer pixels than this shows a letter on a plate, and not a sprite.
const LEAST_FOR_SPRITE: Size = Size::new(8, 8);

/// A character of the ground's, on one cell.
#[derive(Clone, Copy, PartialEq)]
pub struct GroundMark {
    pub ascii: NonZeroU8,
    pub colour: Rgb,
    pub is_bold: bool,
}

/// The known part of a row of tiles.
#[derive(Clone, PartialEq)]
pub struct LitRow(pub(super) Arc<Strip>);

#[derive(PartialEq)]
pub struct Strip {
    pub pixels: Bitmap,
    /// One for each cell, in reading order.
    pub marks: Box<[Option<GroundMark>]>,
    pub has_middle_dot: bool,
}

impl Drawable for LitRow {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_pixels(area, &self.0.pixels);
        for (at, mark) in area.points().zip(&self.0.marks) {
            let Some(mark) = mark else { continue };
            let symbol = match char::from(mark.ascii.get()) {
                '.' if self.0.has_middle_dot => '·',
                symbol => symbol,
            };
            let style = if mark.is_bold {
                theme::bold(mark.colour)
            } else {
                theme::ink(mark.colour)
            };
            renderer.draw_symbol(at, symbol, style);
        }
    }
}

/// Whether what stands on the map is drawn as a sprite.
pub fn has_sprites(look: Look) -> bool {
    theme::has_fills(look)
        && look
            .zoom
            .scale()
            .times(look.glyphs.detail())
            .holds(LEAST_FOR_SPRITE)
}
