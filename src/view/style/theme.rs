//! The interface's colours, and short ways to write in them.

use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};

use crate::engine::picture::Rgb;
use crate::settings::{Colors, Look};

pub const TEXT: Rgb = Rgb::hex(0xd2_cc_c0);
pub const BRIGHT: Rgb = Rgb::hex(0xff_f6_e4);
pub const DIM: Rgb = Rgb::hex(0x88_86_94);
pub const AMBER: Rgb = Rgb::hex(0xff_b8_50);
pub const DANGER: Rgb = Rgb::hex(0xff_62_50);
pub const COLD: Rgb = Rgb::hex(0x88_a0_f0);
pub const PANEL: Rgb = Rgb::hex(0x1b_1a_20);
pub const SIDE: Rgb = Rgb::hex(0x0e_0e_11);
pub const TRACK: Rgb = Rgb::hex(0x26_25_2c);
pub const FOCUS: Rgb = Rgb::hex(0x3c_38_3a);
pub const HEALTH_BAR: Rgb = Rgb::hex(0x8a_22_26);
pub const OIL_BAR: Rgb = Rgb::hex(0x8a_58_14);
pub const NOTICE_BAR: Rgb = Rgb::hex(0x44_34_88);
pub const ALLY_BAR: Rgb = Rgb::hex(0x1c_58_50);
pub const UNAWARE_BAR: Rgb = Rgb::hex(0x3c_3c_40);
pub const BORDER: Rgb = Rgb::hex(0x58_54_60);
pub const FOE_BAR: Rgb = Rgb::hex(0x68_24_60);

/// Whether there are background colours to be had. Without them, reverse video does their work.
pub fn has_fills(look: Look) -> bool {
    look.colors >= Colors::Ansi256
}

pub fn ink(colour: Rgb) -> Style {
    Style::new().fg(colour.into())
}

pub fn bold(colour: Rgb) -> Style {
    ink(colour).add_modifier(Modifier::BOLD)
}

pub fn reversed(colour: Rgb) -> Style {
    bold(colour)
        .bg(Rgb::BLACK.into())
        .add_modifier(Modifier::REVERSED)
}

pub fn span(text: impl Into<String>, colour: Rgb) -> Span<'static> {
    Span::styled(text.into(), ink(colour))
}

pub fn line(text: impl Into<String>, colour: Rgb) -> Line<'static> {
    span(text, colour).into()
}

/// A paragraph as lines of at most `width` cells.
pub fn wrapped(text: &str, width: i32, colour: Rgb) -> Vec<Line<'static>> {
    // A stranger's recording may hold a sentence of any length.
    let text = &text[..text.floor_char_boundary(4000)];
    textwrap::wrap(text, width.max(1) as usize)
        .into_iter()
        .map(|part| line(part, colour))
        .collect()
}
