//! The marks that the interface lays over the map. In ASCII each is one of the ground's marks, which no
//! thing may have, and is told from ground by its background or reverse video.

use ratatui::style::Style;

use super::theme;
use crate::engine::picture::Rgb;
use crate::settings::Look;

const THREAT: Rgb = Rgb::hex(0xb0_1c_18);
const AIMED: Rgb = Rgb::hex(0x90_88_98);
const HEARD: Rgb = Rgb::hex(0xc8_98_ff);

#[derive(Clone, Copy)]
pub enum Sign {
    /// An announced attack will land here.
    Threat,
    /// Something unseen was heard here.
    Noise,
    /// What is being aimed would cover this.
    Aimed,
    /// A missile or a beam passes here.
    Path,
}

impl Sign {
    pub fn symbol(self, look: Look) -> char {
        match (self, look.has_blocks()) {
            (Self::Threat, true) => '×',
            (Self::Threat, false) => ':',
            (Self::Noise, true) => '♪',
            (Self::Noise, false) => '~',
            (Self::Aimed, _) => '.',
            (Self::Path, true) => '•',
            (Self::Path, false) => '-',
        }
    }

    /// Its own colour: the one that it tints a tile with.
    pub fn colour(self) -> Rgb {
        match self {
            Self::Threat => THREAT,
            Self::Aimed | Self::Path => AIMED,
            Self::Noise => HEARD,
        }
    }

    pub fn style(self, look: Look) -> Style {
        let washed = |colour: Rgb| {
            if theme::has_fills(look) {
                theme::bold(theme::BRIGHT).bg(colour.into())
            } else {
                theme::reversed(colour.scaled(1.4))
            }
        };
        match self {
            Self::Threat => washed(THREAT),
            Self::Aimed => washed(AIMED),
            Self::Noise => theme::reversed(HEARD),
            Self::Path if theme::has_fills(look) => {
                theme::bold(theme::BRIGHT).bg(theme::PANEL.into())
            }
            Self::Path => theme::bold(theme::BRIGHT),
        }
    }
}
