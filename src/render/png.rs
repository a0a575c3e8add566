//! Draws a stage in pixels. Bitmaps and effects appear as they are, with no glyphs in between.

use std::collections::HashMap;

use image::{ExtendedColorType, ImageEncoder, ImageResult, codecs::png::PngEncoder};
use ratatui::style::{Modifier, Style};

use super::{PLAIN_TEXT, font, rgb};
use crate::grid::{Area, Grid, Point, Size};
use crate::picture::{Bitmap, Rgb};
use crate::stage::{Effect, Marks, Painting, Renderer};

/// Pixels to a cell.
const CELL: Size = Size::new(12, 24);

pub struct PngRenderer {
    size: Size,
    image: Bitmap,
    /// In pixels.
    clip: Area,
    /// By character and boldness.
    inks: HashMap<(char, bool), Grid<f32>>,
}

impl PngRenderer {
    /// `size` is in cells.
    pub fn new(size: Size) -> Self {
        let image = Bitmap::from_fn(size.times(CELL), |_| Rgb::BLACK);
        Self { size, clip: image.size().area(), image, inks: HashMap::new() }
    }

    /// The bytes of the file.
    ///
    /// # Errors
    /// If the picture has no pixels.
    pub fn encode(&self) -> ImageResult<Vec<u8>> {
        let (mut file, size) = (Vec::new(), self.image.size());
        let pixels = self.image.pixels().as_flattened();
        PngEncoder::new(&mut file).write_image(pixels, size.width as u32, size.height as u32, ExtendedColorType::Rgb8)?;
        Ok(file)
    }

    /// Recolours the pixels of some cells. `colour` is given each one's place within them.
    fn paint(&mut self, cells: Area, colour: impl Fn(Point, Rgb) -> Rgb) {
        let area = cells.times(CELL);
        for p in area.overlap(self.clip).points() {
            self.image.set(p, colour(p - area.corner(), self.image.get(p)));
        }
    }
}

impl Renderer for PngRenderer {
    fn size(&self) -> Size {
        self.size
    }

    fn clip(&mut self, area: Area) {
        self.clip = area.overlap(self.size.area()).times(CELL);
    }

    fn draw_bitmap(&mut self, area: Area, painting: &dyn Painting) {
        if !area.times(CELL).overlap(self.clip).is_empty() {
            let bitmap = painting.paint(area.size().times(CELL));
            self.paint(area, |p, _| bitmap.get(p));
        }
    }

    fn draw_symbol(&mut self, at: Point, symbol: char, style: Style) {
        let bold = style.add_modifier.contains(Modifier::BOLD);
        let ink = self.inks.entry((symbol, bold)).or_insert_with(|| font::coverage(symbol, CELL, bold)).clone();
        let (fg, bg) = (style.fg.and_then(rgb).unwrap_or(PLAIN_TEXT), style.bg.and_then(rgb));
        let reversed = style.add_modifier.contains(Modifier::REVERSED);
        self.paint(Area::at(at, Size::new(1, 1)), |p, behind| {
            bg.unwrap_or(behind).mix(fg, if reversed { 1.0 - ink[p] } else { ink[p] })
        });
    }

    fn draw_rect(&mut self, area: Area, fill: Rgb) {
        self.paint(area, |_, _| fill);
    }

    fn draw_effect(&mut self, area: Area, effect: &dyn Effect, time: f32, _: Marks) {
        self.paint(area, |p, behind| effect.pixel(p, area.size().times(CELL), time).over(behind));
    }
}
