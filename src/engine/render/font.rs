//! The ink of a character in `DejaVu Sans Mono`, fitted to a cell as a terminal would fit it.

use std::fmt::Write;

use ab_glyph::{Font, FontRef, PxScale, ScaleFont, point};

use super::cells::CELL;
use crate::engine::grid::{Grid, Point, Size};

/// The share of each pixel that the character covers, from 0 to 1.
pub fn coverage(symbol: char, cell: Size, bold: bool) -> Grid<f32> {
    let mut ink = Grid::filled(cell, 0.0);
    let file = if bold {
        dejavu::sans_mono::bold()
    } else {
        dejavu::sans_mono::regular()
    };
    let Ok(font) = FontRef::try_from_slice(file) else {
        return ink;
    };
    // A scale is the height from descent to ascent. Across, it is set so that the advance fits.
    let advance = font.as_scaled(1.0).h_advance(font.glyph_id('M'));
    let scale = PxScale {
        x: cell.width as f32 / advance,
        y: cell.height as f32,
    };
    let glyph = font
        .glyph_id(symbol)
        .with_scale_and_position(scale, point(0.0, font.as_scaled(scale).ascent()));
    if let Some(outline) = font.outline_glyph(glyph) {
        let corner = outline.px_bounds().min;
        outline.draw(|x, y, share| {
            let p = Point::new(corner.x as i32 + x as i32, corner.y as i32 + y as i32);
            if cell.area().contains(p) {
                ink[p] = share.min(1.0);
            }
        });
    }
    // A terminal's hinting makes a stroke that is thinner than a pixel fill its row.
    let rows = ink
        .cells()
        .chunks(cell.width as usize)
        .filter(|row| row.iter().any(|&share| share > 0.05));
    if rows.count() == 1 {
        let strongest = ink.cells().iter().copied().fold(0.0, f32::max);
        return ink.map(|share| share / strongest);
    }
    ink
}

/// The text of `cells/ink.txt`: a line for each printable ASCII character, with the coverage of
/// its pixels in reading order, two hexadecimal digits each.
pub fn ink_table() -> String {
    let mut table = String::from(
        "## Ink coverage of DejaVu Sans Mono 2.37 (see docs/font-licence.txt). Made by `wickdeep ink-table`.\n",
    );
    for symbol in '!'..='~' {
        table.extend([symbol, ' ']);
        for share in coverage(symbol, CELL, false).cells() {
            let _ = write!(table, "{:02x}", (share * 255.0).round() as u8);
        }
        table.push('\n');
    }
    table
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_ink_table_is_what_its_command_makes() {
        assert!(
            super::ink_table() == include_str!("cells/ink.txt"),
            "run `wickdeep ink-table`"
        );
    }
}
