//! The `Renderer` for terminals. It draws into a `Buffer`, and keeps what it has matched, so a
//! step pays only for the tiles that are new.

use std::hash::BuildHasher;
use std::ops::Range;
use std::sync::LazyLock;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use rustc_hash::{FxBuildHasher, FxHashMap};
use unicode_width::UnicodeWidthChar;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::palette::Palette;
use super::reduce::{EXACT, reduce};
use super::{CELL, Cell, Frame, Matcher, Pen};
use crate::engine::grid::{Area, Grid, Point, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::render::cells::{Colors, DrawMode, Glyphs, Vision};
use crate::engine::render::{PLAIN_TEXT, rgb};
use crate::engine::stage::{Effect, Marks, Painting, Renderer, Stage};

/// Matched cells that are kept, at 16 bytes each.
const CACHED_CELLS: usize = 1 << 17;
const CACHED_PENS: usize = 1 << 12;
/// Samples of an effect in a cell.
const EFFECT_DETAIL: Size = Size::new(2, 4);
/// An effect that is thinner than this leaves a cell alone, and one that is thinner than
/// `OPAQUE` only tints it.
const FAINT: f32 = 0.06;
const OPAQUE: f32 = 0.45;
/// Cells of [`Renderer::draw_pixels`] that are kept, at 24 bytes each.
const CACHED_PIXEL_CELLS: usize = 7000;

/// Which matcher.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Scheme {
    Set(Glyphs, Colors),
    Smooth(Glyphs, Colors),
    Only(&'static str),
}

/// Scratch space and caches. It holds nothing of one player, so many can share it.
#[derive(Default)]
pub struct Canvas {
    buffer: Buffer,
    matchers: FxHashMap<Scheme, Matcher>,
    matched: FxHashMap<(u64, Size, Scheme), Grid<Cell>>,
    matched_cells: usize,
    /// By a hash of a cell's pixels and the mode.
    matched_pixels: FxHashMap<u64, Cell>,
    palette: Palette,
    reduced: FxHashMap<(Pen, Colors, Vision), Pen>,
}

impl Canvas {
    /// The whole screen.
    pub fn draw(&mut self, stage: &Stage, size: Size, mode: impl Into<DrawMode>) -> Frame {
        self.draw_rows(stage, size, mode.into(), 0..size.height)
    }

    /// A band of the screen, as a frame of its own.
    pub fn draw_rows(
        &mut self,
        stage: &Stage,
        size: Size,
        mode: DrawMode,
        rows: Range<i32>,
    ) -> Frame {
        let band = size.area().rows(rows.start, rows.len() as i32);
        self.buffer.content.clear();
        self.buffer.resize(Rect::new(
            0,
            band.y as u16,
            band.width as u16,
            band.height as u16,
        ));
        stage.draw_part(
            band,
            &mut Drawing {
                canvas: self,
                size,
                mode,
                clip: band,
            },
        );
        let mut cells = Grid::filled(band.size(), Cell::BLANK);
        if self.reduced.len() > CACHED_PENS {
            self.reduced.clear();
        }
        let mut last = None;
        for (packed, cell) in cells.cells_mut().iter_mut().zip(&self.buffer.content) {
            let pen = Pen {
                fg: cell.fg,
                bg: cell.bg,
                emphasis: cell.modifier,
            };
            let reduced = match last {
                Some((same, reduced)) if same == pen => reduced,
                _ if (mode.colors, mode.vision) == (Colors::True, Vision::Standard)
                    && pen.emphasis.is_empty() =>
                {
                    reduce(pen, mode, &mut self.palette)
                }
                _ => *self
                    .reduced
                    .entry((pen, mode.colors, mode.vision))
                    .or_insert_with(|| reduce(pen, mode, &mut self.palette)),
            };
            last = Some((pen, reduced));
            *packed = Cell::new(cell.symbol().chars().next().unwrap_or(' '), reduced);
        }
        cells
            .cells_mut()
            .chunks_mut(size.width.max(1) as usize)
            .for_each(pair_wide_characters);
        Frame(cells)
    }

    fn matcher(&mut self, scheme: Scheme) -> &mut Matcher {
        self.matchers.entry(scheme).or_insert_with(|| match scheme {
            Scheme::Set(set, colors) => Matcher::new(set, colors),
            Scheme::Smooth(set, colors) => Matcher::smooth(set, colors),
            Scheme::Only(marks) => Matcher::of_marks(marks),
        })
    }
}

/// Blanks any half of a wide character whose other half has been drawn over.
fn pair_wide_characters(row: &mut [Cell]) {
    let mut x = 0;
    while x < row.len() {
        let cell = row[x];
        if !cell.glyph.is_ascii() && cell.glyph.width() == Some(2) {
            if let Some(right) = row
                .get_mut(x + 1)
                .filter(|right| right.glyph == Cell::COVERED)
            {
                right.pen = cell.pen;
                x += 1;
            } else {
                row[x] = Cell::new(' ', cell.pen);
            }
        } else if cell.glyph == Cell::COVERED {
            row[x] = Cell::new(' ', cell.pen);
        }
        x += 1;
    }
}

/// One frame being drawn.
struct Drawing<'a> {
    canvas: &'a mut Canvas,
    size: Size,
    mode: DrawMode,
    clip: Area,
}

impl Drawing<'_> {
    fn scheme(&self, marks: Marks) -> Scheme {
        match marks {
            Marks::Any => Scheme::Set(self.mode.glyphs, self.mode.colors),
            Marks::Smooth => Scheme::Smooth(self.mode.glyphs, self.mode.colors),
            Marks::Exact => Scheme::Only(""),
            Marks::Only(marks) => Scheme::Only(marks),
        }
    }

    fn cell(&mut self, at: Point) -> &mut ratatui::buffer::Cell {
        &mut self.canvas.buffer[(at.x as u16, at.y as u16)]
    }
}

fn put(target: &mut ratatui::buffer::Cell, cell: Cell) {
    /// A copy of one of these is quicker than `set_char`.
    static ASCII: LazyLock<Vec<ratatui::buffer::Cell>> = LazyLock::new(|| {
        ('\0'..='~')
            .map(|glyph| ratatui::buffer::Cell::EMPTY.clone().set_char(glyph).clone())
            .collect()
    });
    match ASCII.get(cell.glyph as usize) {
        Some(plain) => target.clone_from(plain),
        None => _ = target.set_char(cell.glyph),
    }
    (target.fg, target.bg, target.modifier) = (cell.pen.fg, cell.pen.bg, cell.pen.emphasis);
}

impl Renderer for Drawing<'_> {
    fn size(&self) -> Size {
        self.size
    }

    fn clip(&mut self, area: Area) {
        self.clip = area;
    }

    fn draw_bitmap(&mut self, area: Area, painting: &dyn Painting) {
        let shown = area.overlap(self.clip);
        if shown.is_empty() {
            return;
        }
        let (key, canvas) = (
            (painting.key(), area.size(), self.scheme(painting.marks())),
            &mut *self.canvas,
        );
        let Some(cells) = canvas.matched.get(&key) else {
            if canvas.matched_cells > CACHED_CELLS {
                (canvas.matched, canvas.matched_cells) = Default::default();
            }
            let cells = canvas
                .matcher(key.2)
                .convert(&painting.paint(area.size().times(CELL)));
            // An entry's own weight is that of four cells.
            canvas.matched_cells += area.size().cells() + 4;
            canvas.matched.insert(key, cells);
            return self.draw_bitmap(area, painting);
        };
        let emphasis = if painting.marks() == Marks::Exact {
            EXACT
        } else {
            Modifier::empty()
        };
        for y in shown.y..shown.bottom() {
            for x in shown.x..shown.right() {
                let mut cell = cells[Point::new(x, y) - area.corner()];
                cell.pen.emphasis = emphasis;
                put(&mut canvas.buffer[(x as u16, y as u16)], cell);
            }
        }
    }

    /// A picture that changes often has few different cells, so each is matched once.
    fn draw_pixels(&mut self, area: Area, pixels: &Bitmap) {
        let shown = area.overlap(self.clip);
        if shown.is_empty() {
            return;
        }
        let detail = Size::new(
            pixels.size().width / area.width,
            pixels.size().height / area.height,
        );
        let scheme = self.scheme(Marks::Smooth);
        let seed = FxBuildHasher.hash_one((scheme, detail));
        let mut own = Bitmap::filled(detail, Rgb::BLACK);
        for at in shown.points() {
            let place = at - area.corner();
            let corner = Point::new(place.x * detail.width, place.y * detail.height);
            detail
                .area()
                .points()
                .for_each(|p| own.set(p, pixels.get(corner + p)));
            let key = xxh3_64_with_seed(own.pixels().as_flattened(), seed);
            let canvas = &mut *self.canvas;
            let cell = canvas.matched_pixels.get(&key).copied().unwrap_or_else(|| {
                if canvas.matched_pixels.len() >= CACHED_PIXEL_CELLS {
                    canvas.matched_pixels.clear();
                }
                let cell = canvas.matcher(scheme).convert(&own.stretched(CELL))[Point::default()];
                canvas.matched_pixels.insert(key, cell);
                cell
            });
            put(self.cell(at), cell);
        }
    }

    fn draw_symbol(&mut self, at: Point, symbol: char, style: Style) {
        if !self.clip.contains(at) {
            return;
        }
        let (glyph, wide) = match symbol.width() {
            Some(width @ 1..=2) if symbol.is_ascii() || self.mode.unicode => (symbol, width == 2),
            _ => ('?', false),
        };
        let bg = style.bg.unwrap_or(self.cell(at).bg);
        let pen = Pen {
            fg: style.fg.unwrap_or(PLAIN_TEXT.into()),
            bg,
            emphasis: style.add_modifier,
        };
        put(self.cell(at), Cell { glyph, pen });
        let right = at + Point::new(1, 0);
        if wide && self.clip.contains(right) {
            put(
                self.cell(right),
                Cell {
                    glyph: Cell::COVERED,
                    pen,
                },
            );
        }
    }

    fn draw_rect(&mut self, area: Area, fill: Rgb) {
        let blank = Cell::new(' ', Pen::of(Color::Reset, fill.into()));
        area.overlap(self.clip)
            .points()
            .for_each(|at| put(self.cell(at), blank));
    }

    fn draw_effect(&mut self, area: Area, effect: &dyn Effect, time: f32, marks: Marks) {
        let (scheme, samples_across) = (self.scheme(marks), area.size().times(EFFECT_DETAIL));
        for at in area.overlap(self.clip).points() {
            let corner = Area::at(at - area.corner(), Size::new(1, 1))
                .times(EFFECT_DETAIL)
                .corner();
            let samples = Grid::from_fn(EFFECT_DETAIL, |p| {
                effect.pixel(corner + p, samples_across, time)
            });
            let Some(&thickest) = samples
                .cells()
                .iter()
                .max_by(|a, b| a.opacity.total_cmp(&b.opacity))
                .filter(|sample| sample.opacity > FAINT)
            else {
                continue;
            };
            let cell = self.cell(at);
            let behind = rgb(cell.bg).unwrap_or_default();
            // Bold marks what the player must be able to identify, so its glyph stays.
            if cell.modifier.contains(Modifier::BOLD) || thickest.opacity < OPAQUE {
                let tinted =
                    |colour: Rgb| colour.mix(thickest.colour, thickest.opacity.min(OPAQUE + 0.2));
                cell.bg = tinted(behind).into();
                // A block's two colours are both ground.
                if let Some(ink) = rgb(cell.fg)
                    && cell.symbol() >= "▀"
                {
                    cell.fg = tinted(ink).into();
                }
                continue;
            }
            let sample = |p: Point| {
                samples[Point::new(
                    p.x * EFFECT_DETAIL.width / CELL.width,
                    p.y * EFFECT_DETAIL.height / CELL.height,
                )]
            };
            let matched = self
                .canvas
                .matcher(scheme)
                .convert(&Bitmap::from_fn(CELL, |p| sample(p).over(behind)));
            put(self.cell(at), matched[Point::default()]);
        }
    }
}
