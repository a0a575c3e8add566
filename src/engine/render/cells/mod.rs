//! The character-cell backend. A [`Canvas`] draws a stage into a [`Frame`], with a [`Matcher`]
//! turning bitmaps into glyphs. A [`Display`] has it draw the rows that have changed, and turns
//! those into as few bytes as it can.

#![expect(
    clippy::inline_always,
    reason = "code gets the chosen vector instructions only if it is inlined into `dispatch!`"
)]

mod canvas;
mod display;
mod encoder;
mod frame;
mod inks;
mod letters;
mod matcher;
mod mode;
mod mosaics;
pub(super) mod palette;
mod pen;
mod ramps;
mod reduce;
#[cfg(test)]
pub(crate) mod tests;
pub mod vision;

pub use canvas::Canvas;
pub use display::Display;
pub use frame::{Cell, Frame};
pub use matcher::Matcher;
pub use mode::{Colors, DrawMode, Glyphs, Vision};
pub use pen::Pen;

use crate::engine::grid::Size;
use crate::engine::picture::Rgb;

/// The pixels that a cell is matched against.
pub const CELL: Size = Size::new(8, 16);
const PIXELS: usize = 128;

/// One cell's pixels, in reading order.
type Block = [[u8; 3]; PIXELS];

/// A glyph, and the two colours in which it is most like a block.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Fit {
    glyph: char,
    fg: Rgb,
    bg: Rgb,
}

impl Fit {
    fn flat(colour: Rgb) -> Self {
        Self {
            glyph: ' ',
            fg: colour,
            bg: colour,
        }
    }
}
