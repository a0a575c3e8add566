//! The last step for each cell: its two colours become ones that the terminal has. A bold glyph is one
//! that must be read, so it always ends with WCAG's contrast of 4.5:1.

use ratatui::style::{Color, Modifier};

use super::palette::{self, Palette};
use super::vision::{self, GOOD_CONTRAST, contrast};
use super::{Colors, DrawMode, Pen, Vision};
use crate::engine::picture::Rgb;
use crate::engine::render::{PLAIN_TEXT, rgb};

/// Marks a cell whose colours are sent as they are. The modifier itself is never sent.
pub const EXACT: Modifier = Modifier::HIDDEN;
/// With no colour, what is darker than this is drawn faint.
const DIM_PEAK: u8 = 180;

/// A pen in the colours that the terminal has. Both are always named, whatever its theme.
pub fn reduce(pen: Pen, mode: DrawMode, palette: &mut Palette) -> Pen {
    if pen.emphasis == EXACT {
        return Pen::of(pen.fg, pen.bg);
    }
    let must_be_read = pen.emphasis.contains(Modifier::BOLD);
    let (ink, paper) = vision::adapt(
        mode.vision,
        rgb(pen.fg).unwrap_or(PLAIN_TEXT),
        rgb(pen.bg).unwrap_or(Rgb::BLACK),
    );
    // With no backgrounds to be had, a dark mark on a bright ground is drawn in the ground's colour.
    let brighter = if ink.peak() >= paper.peak() {
        ink
    } else {
        paper
    };
    let is_faint = mode.vision == Vision::Standard && brighter.peak() < DIM_PEAK;
    let (fg, bg) = match (mode.colors, pen.fg, pen.bg) {
        (Colors::None, ..) if is_faint && pen.emphasis.is_empty() => {
            return Pen {
                emphasis: Modifier::DIM,
                ..Pen::PLAIN
            };
        }
        (Colors::None, ..) => (Color::Reset, Color::Reset),
        (_, Color::Indexed(_), Color::Indexed(_)) => (pen.fg, pen.bg),
        (Colors::Ansi16, ..) => {
            let index = palette::ansi16(brighter);
            let index = if must_be_read {
                legible_16(index)
            } else {
                index
            };
            (Color::Indexed(index), Color::Indexed(palette::BLACK))
        }
        (Colors::Ansi256, ..) => {
            let (mut fg, bg) = match pen.bg {
                // The matcher chose it.
                Color::Indexed(bg) if mode.vision == Vision::Standard => {
                    (palette.nearest_visible(ink), bg)
                }
                _ => pair_of_256(ink, paper, palette),
            };
            if must_be_read {
                fg = legible_256(fg, bg, palette);
            }
            (Color::Indexed(fg), Color::Indexed(bg))
        }
        (Colors::True, ..) if must_be_read => (vision::legible(ink, paper).into(), paper.into()),
        (Colors::True, ..) => (ink.into(), paper.into()),
    };
    Pen { fg, bg, ..pen }
}

fn pair_of_256(ink: Rgb, paper: Rgb, palette: &mut Palette) -> (u8, u8) {
    match (palette.nearest_visible(ink), palette.background(paper)) {
        // The mark takes over the light of a background that is lost.
        (fg, bg) if fg == bg || bg == palette::CUBE_BLACK => (
            palette.nearest_visible(ink.plus(paper)),
            palette::CUBE_BLACK,
        ),
        pair => pair,
    }
}

/// Red, blue and magenta are too dark on black. Even the bright blue is, so it becomes cyan.
fn legible_16(index: u8) -> u8 {
    match index {
        1 | 5 => index + 8,
        4 | 12 => 6,
        _ => index,
    }
}

fn legible_256(fg: u8, bg: u8, palette: &mut Palette) -> u8 {
    let paper = palette::colour(bg);
    let is_legible = |index| contrast(palette::colour(index), paper) >= GOOD_CONTRAST;
    let extreme = if is_legible(palette::CUBE_WHITE) {
        palette::CUBE_WHITE
    } else {
        palette::CUBE_BLACK
    };
    let towards =
        |step: u8| palette::colour(fg).mix(palette::colour(extreme), f32::from(step) / 5.0);
    let nearer = (1..5).map(|step| palette.nearest_visible(towards(step)));
    std::iter::once(fg)
        .chain(nearer)
        .find(|&index| is_legible(index))
        .unwrap_or(extreme)
}
