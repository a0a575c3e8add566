//! The traits between the stage and a drawing backend. Coordinates are in cells, which are twice as
//! tall as wide.

use ratatui::style::Style;
use ratatui::text::Text;
use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::engine::grid::{Area, Point, Size};
use crate::engine::picture::{Bitmap, Rgb, Rgba};

/// A drawing backend, such as a terminal's cells or a PNG file. Coordinates are in cells, from the
/// top left of the screen, and a later call draws over an earlier one.
pub trait Renderer {
    /// The size of the whole screen, in cells.
    fn size(&self) -> Size;

    /// Confines the calls that follow to `area`.
    fn clip(&mut self, area: Area);

    /// Fills `area` with a picture, which the backend has painted at the resolution that it needs.
    fn draw_bitmap(&mut self, area: Area, painting: &dyn Painting);

    /// Fills `area` with a bitmap that has a whole number of pixels to a cell, and few: see
    /// [`Glyphs::detail`](crate::engine::render::cells::Glyphs::detail). It is for a picture that
    /// changes often, and is drawn with [`Marks::Smooth`].
    fn draw_pixels(&mut self, area: Area, pixels: &Bitmap) {
        self.draw_bitmap(area, &Stretched(pixels));
    }

    /// Draws one printable character. Unless the style has a background, the cell keeps its own.
    fn draw_symbol(&mut self, at: Point, symbol: char, style: Style);

    /// Fills `area` with a solid colour, and erases the characters that were there.
    fn draw_rect(&mut self, area: Area, fill: Rgb);

    /// Blends one frame of an animation over `area`. `time` runs from 0 to 1 over the effect's
    /// life, and `marks` limits the glyphs that the cell backend may use.
    fn draw_effect(&mut self, area: Area, effect: &dyn Effect, time: f32, marks: Marks);

    /// Draws each line of `text` on its own row, clipped to `area` and not wrapped. A combining
    /// accent is composed with its letter where Unicode allows (NFC), and other zero-width
    /// characters are left out.
    fn draw_text(&mut self, area: Area, text: &Text) {
        for (y, line) in (area.y..area.bottom()).zip(&text.lines) {
            let mut x = area.x;
            'line: for span in &line.spans {
                let style = text.style.patch(line.style).patch(span.style);
                let joined =
                    (!span.content.is_ascii()).then(|| span.content.nfc().collect::<String>());
                for symbol in joined.as_deref().unwrap_or(&span.content).chars() {
                    let width = symbol.width().unwrap_or(0) as i32;
                    if x + width > area.right() {
                        break 'line;
                    }
                    if width > 0 {
                        self.draw_symbol(Point::new(x, y), symbol, style);
                    }
                    x += width;
                }
            }
        }
    }
}

/// An object on the stage, which draws itself.
pub trait Drawable: Send {
    /// Draws the object. `area` is its whole rectangle in screen cells, and the renderer is already
    /// clipped to the part that is visible.
    fn draw(&self, area: Area, renderer: &mut dyn Renderer);
}

impl Drawable for Text<'static> {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_text(area, self);
    }
}

/// A flat tint.
impl Effect for Rgba {
    fn colour(&self, _: f32, _: f32, _: f32) -> Rgba {
        *self
    }
}

impl Drawable for Rgb {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_rect(area, *self);
    }
}

impl<D: Drawable> Drawable for Option<D> {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        if let Some(drawable) = self {
            drawable.draw(area, renderer);
        }
    }
}

/// A bitmap that is painted only when a backend asks, and at the size that it asks for.
pub trait Painting {
    /// A cache key. It must be equal for paintings with equal pixels, and differ otherwise.
    fn key(&self) -> u64;

    /// Makes the bitmap, which must be exactly `size` pixels.
    fn paint(&self, size: Size) -> Bitmap;

    /// The glyphs that the cell backend may draw it with. By default, the draw mode's whole set.
    fn marks(&self) -> Marks {
        Marks::Any
    }
}

/// A bitmap with hard edges at any size.
struct Stretched<'a>(&'a Bitmap);

impl Painting for Stretched<'_> {
    fn key(&self) -> u64 {
        xxh3_64_with_seed(self.0.pixels().as_flattened(), self.0.size().width as u64)
    }

    fn paint(&self, size: Size) -> Bitmap {
        self.0.stretched(size)
    }

    fn marks(&self) -> Marks {
        Marks::Smooth
    }
}

/// The glyphs that may stand for a bitmap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Marks {
    /// The set that the player chose, for broad areas of colour. Letters make no shapes, and a
    /// colour that the terminal lacks is mixed from two that it has.
    Smooth,
    /// Flat cells in exactly these colours, whatever the terminal is thought to have: a test card.
    Exact,
    /// The glyph set of the draw mode.
    Any,
    /// Only these ASCII characters, and the space.
    Only(&'static str),
}

/// Colour as a function of place and time.
pub trait Effect {
    /// `x` and `y` run from -1 to 1 across the effect's area, and `time` from 0 to 1.
    fn colour(&self, x: f32, y: f32, time: f32) -> Rgba;

    /// The colour at a pixel, when the effect covers `size` of them.
    fn pixel(&self, p: Point, size: Size, time: f32) -> Rgba {
        let across = |at: i32, length: i32| (2 * at + 1) as f32 / length as f32 - 1.0;
        self.colour(across(p.x, size.width), across(p.y, size.height), time)
    }
}
