//! Draws a stage in pixels. Bitmaps and effects appear as they are, with no glyphs in between.

use std::collections::HashMap;

use image::{ExtendedColorType, ImageEncoder, ImageResult, codecs::png::PngEncoder};
use ratatui::style::{Modifier, Style};

use super::{PLAIN_TEXT, font, rgb};
use crate::engine::grid::{Area, Grid, Point, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::stage::{Effect, Marks, Painting, Renderer};

/// Pixels to a cell.
const CELL: Size = Size::new(12, 24);

/// The [`Renderer`] for PNG files, at 12 by 24 pixels for each cell. Pass it to
/// [`Stage::draw`](crate::engine::stage::Stage::draw), and then call [`Self::encode`].
pub struct PngRenderer {
    size: Size,
    image: Bitmap,
    /// Inked last, so that one drawn over another replaces it, as on a terminal.
    symbols: Grid<Option<(char, Style)>>,
    clip: Area,
}

impl PngRenderer {
    /// A black image of `size` cells.
    pub fn new(size: Size) -> Self {
        let image = Bitmap::from_fn(size.times(CELL), |_| Rgb::BLACK);
        Self {
            size,
            clip: size.area(),
            image,
            symbols: Grid::filled(size, None),
        }
    }

    /// The bytes of the file.
    ///
    /// # Errors
    /// If the picture has no pixels.
    pub fn encode(mut self) -> ImageResult<Vec<u8>> {
        let mut inks = HashMap::new();
        self.clip = self.size.area();
        for (at, symbol) in std::mem::take(&mut self.symbols).iter() {
            let Some((symbol, style)) = *symbol else {
                continue;
            };
            let [bold, reversed] = [Modifier::BOLD, Modifier::REVERSED]
                .map(|emphasis| style.add_modifier.contains(emphasis));
            let ink = inks
                .entry((symbol, bold))
                .or_insert_with(|| font::coverage(symbol, CELL, bold));
            let fg = style.fg.and_then(rgb).unwrap_or(PLAIN_TEXT);
            self.paint(Area::at(at, Size::new(1, 1)), |p, behind| {
                behind.mix(fg, if reversed { 1.0 - ink[p] } else { ink[p] })
            });
        }
        let (mut file, size) = (Vec::new(), self.image.size());
        let pixels = self.image.pixels().as_flattened();
        PngEncoder::new(&mut file).write_image(
            pixels,
            size.width as u32,
            size.height as u32,
            ExtendedColorType::Rgb8,
        )?;
        Ok(file)
    }

    /// Recolours the pixels of some cells. `colour` is given each one's place within them.
    fn paint(&mut self, cells: Area, colour: impl Fn(Point, Rgb) -> Rgb) {
        let area = cells.times(CELL);
        for p in cells.overlap(self.clip).times(CELL).points() {
            self.image
                .set(p, colour(p - area.corner(), self.image.get(p)));
        }
    }

    fn cover(&mut self, cells: Area, colour: impl Fn(Point) -> Rgb) {
        cells
            .overlap(self.clip)
            .points()
            .for_each(|at| self.symbols[at] = None);
        self.paint(cells, |p, _| colour(p));
    }
}

impl Renderer for PngRenderer {
    fn size(&self) -> Size {
        self.size
    }

    fn clip(&mut self, area: Area) {
        self.clip = area.overlap(self.size.area());
    }

    fn draw_bitmap(&mut self, area: Area, painting: &dyn Painting) {
        if !area.overlap(self.clip).is_empty() {
            let bitmap = painting.paint(area.size().times(CELL));
            self.cover(area, |p| bitmap.get(p));
        }
    }

    fn draw_symbol(&mut self, at: Point, symbol: char, style: Style) {
        if let Some(fill) = style.bg.and_then(rgb) {
            self.draw_rect(Area::at(at, Size::new(1, 1)), fill);
        }
        if self.clip.contains(at) {
            self.symbols[at] = Some((symbol, style));
        }
    }

    fn draw_rect(&mut self, area: Area, fill: Rgb) {
        self.cover(area, |_| fill);
    }

    fn draw_effect(&mut self, area: Area, effect: &dyn Effect, time: f32, _: Marks) {
        self.paint(area, |p, behind| {
            effect.pixel(p, area.size().times(CELL), time).over(behind)
        });
    }
}
