//! A key press, its name as text, and the bytes that a terminal sends for it.

use std::fmt;

use crate::engine::grid::Direction;

/// A key press, with the modifiers that terminals report reliably.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A printable character, including the space. Shift is already applied, as in `'A'`.
    Char(char),
    /// A lower-case letter, with Control.
    Ctrl(char),
    /// The arrows, and Home, End and the page keys at the corners, as on the number pad.
    Arrow(Direction),
    /// The same keys as [`Self::Arrow`], with Shift.
    ShiftArrow(Direction),
    /// Enter or Return, also on the number pad.
    Enter,
    /// Escape on its own, and not as the start of an escape sequence.
    Esc,
    /// Tab, which a terminal also sends for Ctrl-I.
    Tab,
    /// Backspace, which terminals send as byte `0x7f` or `0x08`.
    Backspace,
}

/// In the order of [`Direction::ALL`].
const ARROWS: [&str; 8] = ["Up", "PgUp", "Right", "PgDn", "Down", "End", "Left", "Home"];

impl Key {
    /// Every key whose displayed name is not just its character, such as `Enter`, `Space` or `C-a`.
    pub fn named() -> impl Iterator<Item = Self> {
        let single = [
            Self::Enter,
            Self::Esc,
            Self::Tab,
            Self::Backspace,
            Self::Char(' '),
        ];
        let arrows = Direction::ALL
            .into_iter()
            .flat_map(|way| [Self::Arrow(way), Self::ShiftArrow(way)]);
        single
            .into_iter()
            .chain(arrows)
            .chain(('a'..='z').map(Self::Ctrl))
    }

    /// What a terminal sends for it.
    pub fn bytes(self) -> Vec<u8> {
        let arrow = |way: Direction, modifier: &str| match b"A5C6BFDH"[way as usize] {
            digit @ (b'5' | b'6') => format!("\x1b[{}{modifier}~", char::from(digit)),
            letter => format!("\x1b[1{modifier}{}", char::from(letter)),
        };
        match self {
            Self::Char(letter) => letter.to_string().into(),
            Self::Ctrl(letter) => vec![letter as u8 & 0x1f],
            Self::Arrow(way) => arrow(way, "").into(),
            Self::ShiftArrow(way) => arrow(way, ";2").into(),
            Self::Enter => vec![b'\r'],
            Self::Esc => vec![0x1b],
            Self::Tab => vec![b'\t'],
            Self::Backspace => vec![0x7f],
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(letter) => write!(f, "{letter}"),
            Self::Ctrl(letter) => write!(f, "C-{letter}"),
            Self::Arrow(way) => f.write_str(ARROWS[way as usize]),
            Self::ShiftArrow(way) => write!(f, "S-{}", ARROWS[way as usize]),
            Self::Enter | Self::Esc | Self::Tab | Self::Backspace => write!(f, "{self:?}"),
        }
    }
}
