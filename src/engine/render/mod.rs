//! The two backends: character cells for a terminal, and pixels for a PNG file.

pub mod cells;
pub mod font;
pub mod png;

use ratatui::style::Color;

use crate::engine::grid::Size;
use crate::engine::picture::Rgb;
use crate::engine::stage::Stage;
use cells::{Canvas, Colors, DrawMode, Glyphs, Vision};

/// The colour of text that names none.
const PLAIN_TEXT: Rgb = Rgb::hex(0xd0_d0_d0);

/// The characters that a screen of `size` would show, for a test or a log. Each row is a line, with
/// no spaces at its end. For colours or another draw mode, use a [`Canvas`].
pub fn as_text(stage: &Stage, size: Size) -> String {
    let mode = DrawMode {
        glyphs: Glyphs::Quad,
        colors: Colors::True,
        vision: Vision::Standard,
        unicode: true,
    };
    Canvas::default().draw(stage, size, mode).text()
}

/// What a style's colour looks like, or `None` for the default. Names and indices look as in xterm.
pub(crate) fn rgb(colour: Color) -> Option<Rgb> {
    let index = match colour {
        Color::Reset => return None,
        Color::Rgb(r, g, b) => return Some(Rgb([r, g, b])),
        Color::Indexed(index) => index,
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::DarkGray => 8,
        Color::LightRed => 9,
        Color::LightGreen => 10,
        Color::LightYellow => 11,
        Color::LightBlue => 12,
        Color::LightMagenta => 13,
        Color::LightCyan => 14,
        Color::White => 15,
    };
    Some(cells::palette::colour(index))
}
