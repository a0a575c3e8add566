//! A finished screen, packed to a third of the size of a `Buffer`.

use ratatui::style::Color;

use super::Pen;
use crate::engine::grid::Grid;

/// One character cell of a terminal's screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// The character shown, or [`Self::COVERED`] for the right half of a wide one.
    pub glyph: char,
    /// The colours and the emphasis that it is drawn with.
    pub pen: Pen,
}

/// What is remembered of a cell that a terminal is showing. A server keeps a screenful for each player.
pub(super) type Packed = [u32; 3];

impl Cell {
    /// A space in the terminal's default colours, as on a cleared screen.
    pub const BLANK: Self = Self {
        glyph: ' ',
        pen: Pen::PLAIN,
    };
    /// The glyph of the cell that the right half of a wide character covers.
    pub const COVERED: char = '\0';

    /// A space forgets what it cannot show, so that cells which look alike are equal.
    pub fn new(glyph: char, pen: Pen) -> Self {
        let cell = Self { glyph, pen };
        if cell.is_space() {
            Self {
                glyph,
                pen: Pen::of(Color::Reset, pen.bg),
            }
        } else {
            cell
        }
    }

    /// Whether it shows only its background.
    pub fn is_space(self) -> bool {
        self.glyph == ' ' && !self.pen.is_reversed()
    }

    /// Three quarters of its size, and equal only for equal cells.
    pub(super) fn packed(self) -> Packed {
        let colour = |colour| match colour {
            Color::Rgb(r, g, b) => u32::from_le_bytes([r, g, b, 2]),
            Color::Indexed(index) => u32::from_le_bytes([index, 0, 0, 1]),
            // A finished cell has no named colour.
            _ => 0,
        };
        let glyph = u32::from(self.glyph) | u32::from(self.pen.emphasis.bits()) << 21;
        [glyph, colour(self.pen.fg), colour(self.pen.bg)]
    }

    /// Whether `pen` would draw it as it is.
    pub(super) fn suits(self, pen: Pen) -> bool {
        self.pen == pen || self.is_space() && self.pen.bg == pen.bg && !pen.is_reversed()
    }

    /// Writes it at the cursor, changing `pen` as far as need be.
    pub(super) fn write(self, pen: &mut Pen, out: &mut Vec<u8>) {
        if self.is_space() {
            pen.change_for_space(self.pen.bg, out);
        } else {
            pen.change(self.pen, out);
        }
        match self.glyph {
            Self::COVERED => {}
            glyph if glyph.is_ascii() => out.push(glyph as u8),
            glyph => out.extend(glyph.encode_utf8(&mut [0; 4]).as_bytes()),
        }
    }
}

/// The cells of a drawn screen, or of a band of its rows. Tests can compare its [`Self::text`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Frame(pub Grid<Cell>);

impl Frame {
    /// The rows from top to bottom, each with its cells from left to right.
    pub fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.0.cells().chunks(self.0.size().width.max(1) as usize)
    }

    /// The glyphs alone, a line to a row.
    pub fn text(&self) -> String {
        let line = |row: &[Cell]| {
            row.iter()
                .map(|cell| cell.glyph)
                .filter(|&glyph| glyph != Cell::COVERED)
                .collect::<String>()
        };
        self.rows()
            .map(|row| line(row).trim_end().to_string() + "\n")
            .collect()
    }

    /// Lines with colour, to print anywhere. Each ends with the terminal's own colours.
    pub fn write_ansi(&self, out: &mut Vec<u8>) {
        for row in self.rows() {
            let mut pen = Pen::PLAIN;
            row.iter().for_each(|cell| cell.write(&mut pen, out));
            pen.change(Pen::PLAIN, out);
            out.push(b'\n');
        }
    }
}
