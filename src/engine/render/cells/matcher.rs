//! Bitmap to glyphs, for the game and for `wickdeep render` alike.

use fearless_simd::{Level, Simd, dispatch};
use ratatui::style::Color;

use super::inks::Inks;
use super::letters::Letters;
use super::mosaics::Mosaics;
use super::palette::{self, Palette};
use super::ramps;
use super::{Block, CELL, Cell, Fit, PIXELS, Pen};
use crate::engine::grid::{Grid, Point, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::render::cells::{Colors, Glyphs};

/// Thresholds that spread a density which no glyph has over 4x4 cells. They depend on the place
/// alone, so a still picture cannot shimmer.
const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Converts a bitmap to character cells, by choosing the glyph and the colours that look most like
/// each [`CELL`] of pixels.
pub struct Matcher {
    /// The processor's best vector instructions.
    level: Level,
    shapes: Shapes,
    colors: Colors,
    palette: Palette,
    /// Whether it draws as [`Marks::Smooth`](crate::engine::stage::Marks::Smooth) says.
    is_smooth: bool,
}

enum Shapes {
    Letters(Letters),
    /// With the step between one density and the next.
    Mosaics(Mosaics, Inks, f32),
}

impl Matcher {
    /// A matcher that chooses among the glyphs of `set`, for a terminal with this colour depth. It
    /// builds tables of the glyphs' shapes, so keep it for the next bitmap.
    pub fn new(set: Glyphs, colors: Colors) -> Self {
        let mosaics = |step| {
            let mosaics = Mosaics::new(set);
            let inks = mosaics.inks();
            Shapes::Mosaics(mosaics, inks, step)
        };
        let shapes = match set {
            Glyphs::Alnum => Shapes::Letters(Letters::new(Inks::letters(|glyph| {
                glyph.is_ascii_alphanumeric()
            }))),
            Glyphs::Ascii => Shapes::Letters(Letters::new(Inks::letters(|_| true))),
            Glyphs::Half => mosaics(1.0 / 2.0),
            Glyphs::Quad => mosaics(1.0 / 4.0),
            Glyphs::Sextant => mosaics(1.0 / 6.0),
            Glyphs::Octant => mosaics(1.0 / 8.0),
        };
        Self {
            level: Level::new(),
            shapes,
            colors,
            palette: Palette::default(),
            is_smooth: false,
        }
    }

    /// For broad areas of colour, such as a lit scene. With a set of letters each cell is flat.
    pub fn smooth(set: Glyphs, colors: Colors) -> Self {
        let matcher = if set >= Glyphs::Half {
            Self::new(set, colors)
        } else {
            Self::of_marks("")
        };
        Self {
            colors,
            is_smooth: true,
            ..matcher
        }
    }

    /// For a few ASCII characters. Its colours are reduced later, so a mark is the same in every mode.
    pub fn of_marks(marks: &str) -> Self {
        let shapes = Shapes::Letters(Letters::new(Inks::letters(|glyph| marks.contains(glyph))));
        Self {
            level: Level::new(),
            shapes,
            colors: Colors::True,
            palette: Palette::default(),
            is_smooth: false,
        }
    }

    /// A cell for each whole [`CELL`] of pixels.
    pub fn convert(&mut self, bitmap: &Bitmap) -> Grid<Cell> {
        let level = self.level;
        dispatch!(level, simd => self.convert_with(simd, bitmap))
    }

    #[inline(always)]
    fn convert_with<S: Simd>(&mut self, simd: S, bitmap: &Bitmap) -> Grid<Cell> {
        let (pixels, stride) = (bitmap.pixels(), bitmap.size().width as usize);
        let size = Size::new(
            bitmap.size().width / CELL.width,
            bitmap.size().height / CELL.height,
        );
        let mut cells = Grid::filled(size, Cell::BLANK);
        let mut block = [[0; 3]; PIXELS];
        for y in 0..size.height {
            for x in 0..size.width {
                let corner = (y * CELL.height) as usize * stride + (x * CELL.width) as usize;
                for (index, row) in block.as_chunks_mut::<8>().0.iter_mut().enumerate() {
                    row.copy_from_slice(&pixels[corner + index * stride..][..8]);
                }
                let fit = match &self.shapes {
                    Shapes::Letters(letters) => letters.fit(simd, &block),
                    Shapes::Mosaics(mosaics, ..) => mosaics.fit(simd, &block),
                };
                let at = Point::new(x, y);
                cells[at] = match self.colors {
                    _ if self.is_smooth => {
                        ramps::cell(fit, self.colors, matches!(self.shapes, Shapes::Mosaics(..)))
                    }
                    Colors::True => Cell::new(fit.glyph, Pen::of(fit.fg.into(), fit.bg.into())),
                    _ => self.with_few_colours(simd, &block, fit, at),
                };
            }
        }
        cells
    }

    /// Takes the two colours that there are nearest to the fit's, and then chooses the glyph
    /// again, so that its density makes up for what the colours lack.
    #[inline(always)]
    fn with_few_colours<S: Simd>(&mut self, simd: S, block: &Block, fit: Fit, at: Point) -> Cell {
        let (inks, step) = match &self.shapes {
            Shapes::Letters(letters) => (&letters.inks, 0.0),
            Shapes::Mosaics(_, inks, step) => (inks, *step),
        };
        let mean = Rgb([0, 1, 2].map(|channel| {
            (block
                .iter()
                .map(|pixel| usize::from(pixel[channel]))
                .sum::<usize>()
                / PIXELS) as u8
        }));
        let (ink, paper) = match self.colors {
            Colors::None => (palette::BRIGHT_WHITE, palette::BLACK),
            Colors::Ansi16 => (palette::ansi16(mean), palette::BLACK),
            _ => match (self.palette.nearest(fit.fg), self.palette.nearest(fit.bg)) {
                (_, palette::CUBE_BLACK) if fit.fg.luma() >= fit.bg.luma() => {
                    // Thin strokes need a brighter ink to give the same light.
                    let boost = if fit.fg.peak() < 100 {
                        inks.densest.recip().sqrt()
                    } else {
                        1.0
                    };
                    (
                        self.palette.nearest_visible(fit.fg.scaled(boost)),
                        palette::CUBE_BLACK,
                    )
                }
                (fg, bg) => {
                    return Cell::new(
                        if fg == bg { ' ' } else { fit.glyph },
                        Pen::of(Color::Indexed(fg), Color::Indexed(bg)),
                    );
                }
            },
        };
        let brightness = |colour: Rgb| {
            if self.colors == Colors::None {
                colour.luma()
            } else {
                colour.peak().into()
            }
        };
        let full = brightness(palette::colour(ink));
        let levels = block.map(|pixel| (brightness(Rgb(pixel)) / full).min(1.0));
        // Letters cover a third of a cell at most. On black paper that has to stand for all of it.
        let gain = if self.colors == Colors::Ansi256 {
            1.0
        } else {
            1.0 / inks.densest
        };
        let threshold = (f32::from(BAYER[at.y as usize % 4][at.x as usize % 4]) + 0.5) / 16.0 - 0.5;
        let glyph = inks.by_density(simd, &levels, gain, threshold * step * 0.9);
        Cell::new(
            glyph,
            if self.colors == Colors::None {
                Pen::PLAIN
            } else {
                Pen::of(Color::Indexed(ink), Color::Indexed(paper))
            },
        )
    }
}
