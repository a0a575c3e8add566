//! A picture drawn as text: a letter for each pixel, and a palette that colours the letters.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Rgb;
use crate::engine::grid::{Point, Size};

/// A small indexed-colour image with transparency. Its clones share the pixels.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sprite {
    width: u16,
    /// One ASCII letter a pixel, in reading order. One that is not in the palette is transparent.
    pixels: Arc<str>,
    palette: BTreeMap<char, Rgb>,
}
/// One pixel of a sprite.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ink {
    /// The palette's colour for the pixel's letter.
    pub colour: Rgb,
    /// Whether its letter is a capital, which marks a pixel as emissive: lighting should not dim
    /// it.
    pub luminous: bool,
}

impl Sprite {
    /// A sprite that is `width` pixels wide. `pixels` has one ASCII letter for each, row after row
    /// with no line breaks. A letter that is not in `palette` is transparent.
    pub fn new(width: u16, pixels: String, palette: BTreeMap<char, Rgb>) -> Self {
        Self {
            width,
            pixels: pixels.into(),
            palette,
        }
    }

    /// The same shape with some letters given other colours.
    pub fn recoloured(&self, palette: &BTreeMap<char, Rgb>) -> Self {
        let mut sprite = self.clone();
        sprite.palette.extend(palette);
        sprite
    }

    /// The colour that its palette gives a letter.
    pub fn colour(&self, letter: char) -> Option<Rgb> {
        self.palette.get(&letter).copied()
    }

    /// An upper bound on its serialised size, in bytes.
    pub fn bytes(&self) -> usize {
        self.pixels.len() + 12 * self.palette.len() + 32
    }

    /// The width and the height in pixels, before any scaling.
    pub fn size(&self) -> Size {
        let height = self
            .pixels
            .len()
            .checked_div(self.width.into())
            .unwrap_or(0);
        Size::new(self.width.into(), height as i32)
    }

    /// The pixel at `p` when the sprite is scaled to `size` by nearest neighbour, or `None` where
    /// it is transparent.
    pub fn sample(&self, p: Point, size: Size) -> Option<Ink> {
        let own = self.size();
        let x = (2 * p.x + 1) * own.width / (2 * size.width);
        let y = (2 * p.y + 1) * own.height / (2 * size.height);
        let letter = char::from(*self.pixels.as_bytes().get((y * own.width + x) as usize)?);
        let colour = *self.palette.get(&letter)?;
        Some(Ink {
            colour,
            luminous: letter.is_ascii_uppercase(),
        })
    }
}
