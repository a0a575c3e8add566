//! The two backends: character cells for a terminal, and pixels for a PNG file.

pub mod cells;
pub mod font;
pub mod png;

use ratatui::style::Color;

use crate::engine::picture::Rgb;

/// The colour of text that names none.
const PLAIN_TEXT: Rgb = Rgb::hex(0xd0_d0_d0);

/// What a style's colour looks like, if it names one.
pub(crate) fn rgb(colour: Color) -> Option<Rgb> {
    match colour {
        Color::Rgb(r, g, b) => Some(Rgb([r, g, b])),
        Color::Indexed(index) => Some(cells::palette::colour(index)),
        _ => None,
    }
}
