//! Turns one frame into the next in few bytes.
//!
//! A colour costs up to 19 bytes and a cursor move 8, so the changed cells of one colour are
//! painted together, wherever they are. It uses only cursor moves and colours: erasing and
//! repeating differ between terminals.

use ratatui::style::Color;
use rustc_hash::FxHashMap;

use super::frame::Packed;
use super::{Cell, Frame, Pen};
use crate::engine::grid::{Grid, Point, Size};

/// Writing this many unchanged cells again is no longer than moving over them.
const LONGEST_BRIDGE: usize = 3;

/// Knows what one terminal is showing.
pub struct Encoder {
    shown: Grid<Packed>,
    pen: Pen,
    cursor: Option<Point>,
}

/// Neighbouring cells of a row that one pen can paint.
struct Run<'a> {
    start: Point,
    cells: &'a [Cell],
    pen: Pen,
}

impl Encoder {
    /// Appends the bytes that clear a terminal of this size.
    pub fn clearing(size: Size, out: &mut Vec<u8>) -> Self {
        out.extend(b"\x1b[0m\x1b[2J");
        Self {
            shown: Grid::filled(size, Cell::BLANK.packed()),
            pen: Pen::PLAIN,
            cursor: None,
        }
    }

    /// Appends the bytes that make the terminal show some bands, each from its row down: none, if
    /// it does already.
    pub fn encode(&mut self, bands: &[(i32, Frame)], out: &mut Vec<u8>) {
        let (width, mut pen, mut runs) = (self.shown.size().width, self.pen, Vec::new());
        for (y, row) in bands
            .iter()
            .flat_map(|(top, band)| (*top..).zip(band.rows()))
        {
            let old = &mut self.shown.cells_mut()[(y * width) as usize..][..row.len()];
            find_runs(y, old, row, &mut runs);
        }
        group_by_colour(&mut runs);
        for run in runs {
            self.move_to(run.start, out);
            if !run.cells.iter().all(|cell| cell.is_space()) {
                pen.change(run.pen, out);
            }
            if let [cell] = run.cells
                && is_recent(cell.glyph)
            {
                // A terminal that does not know it prints nothing, and must not keep what was there.
                out.extend(b" ");
                self.cursor = None;
                self.move_to(run.start, out);
            }
            run.cells.iter().for_each(|cell| cell.write(&mut pen, out));
            // Terminals disagree about the last column, and about the width of some characters.
            let end = run.start + Point::new(run.cells.len() as i32, 0);
            let is_sure = |cell: &Cell| is_one_column(cell.glyph);
            self.cursor = (end.x < width && run.cells.iter().all(is_sure)).then_some(end);
        }
        self.pen = pen;
    }

    fn move_to(&self, to: Point, out: &mut Vec<u8>) {
        let mut sequence = |numbers: &[i32], end: u8| {
            out.extend(b"\x1b[");
            for (index, &number) in numbers.iter().enumerate() {
                out.extend((index > 0).then_some(b';'));
                if numbers != [1] {
                    out.extend(itoa::Buffer::new().format(number).as_bytes());
                }
            }
            out.push(end);
        };
        match self.cursor.map(|from| to - from) {
            Some(Point { x: 0, y: 0 }) => {}
            Some(Point { x: x @ 1.., y: 0 }) => sequence(&[x], b'C'),
            Some(Point { x, y: 0 }) => sequence(&[-x], b'D'),
            Some(Point { x: 0, y: y @ 1.. }) => sequence(&[y], b'B'),
            Some(Point { x: -1, y: 1 }) => out.extend(b"\x08\x1b[B"),
            _ if to.x == 0 => sequence(&[to.y + 1], b'H'),
            _ => sequence(&[to.y + 1, to.x + 1], b'H'),
        }
    }
}

/// Whether the cursor is known to move one column. Borders, blocks and the middle dot are for
/// terminals on which they are narrow.
fn is_one_column(glyph: char) -> bool {
    matches!(glyph, ' '..='~' | '·' | '\u{2500}'..='\u{259f}')
}

/// Whether it is one of the blocks that are newer than many terminals' tables of widths. Each is
/// placed by itself, so that a wrong width moves nothing else.
fn is_recent(glyph: char) -> bool {
    matches!(glyph, '\u{1cc00}'..='\u{1ceff}' | '\u{1fb00}'..='\u{1fbff}')
}

/// Also brings `old` up to date.
fn find_runs<'a>(y: i32, old: &mut [Packed], row: &'a [Cell], runs: &mut Vec<Run<'a>>) {
    let mut x = 0;
    while let Some(start) = (x..row.len()).find(|&x| row[x].packed() != old[x]) {
        let (mut pen, mut blank, mut end) = (row[start].pen, row[start].is_space(), start + 1);
        for (next, &cell) in row.iter().enumerate().skip(end) {
            let changed = cell.packed() != old[next] || cell.glyph == Cell::COVERED && next == end;
            if blank
                && changed
                && !cell.is_space()
                && !is_recent(cell.glyph)
                && row[start].suits(cell.pen)
            {
                (pen, blank) = (cell.pen, false);
            }
            if !cell.suits(pen)
                || is_recent(cell.glyph)
                || is_recent(row[start].glyph)
                || blank && !cell.is_space()
                || next - end > LONGEST_BRIDGE
                || !changed && !cell.glyph.is_ascii()
            {
                break;
            }
            if changed {
                end = next + 1;
            }
        }
        runs.push(Run {
            start: Point::new(start as i32, y),
            cells: &row[start..end],
            pen,
        });
        (start..end).for_each(|x| old[x] = row[x].packed());
        x = end;
    }
}

/// By background and then by pen, each in the order of its first appearance.
fn group_by_colour(runs: &mut [Run]) {
    let (mut backgrounds, mut pens) = (
        FxHashMap::<Color, usize>::default(),
        FxHashMap::<Pen, usize>::default(),
    );
    runs.sort_by_cached_key(|run| {
        let (next_background, next_pen) = (backgrounds.len(), pens.len());
        (
            *backgrounds.entry(run.pen.bg).or_insert(next_background),
            *pens.entry(run.pen).or_insert(next_pen),
        )
    });
}
