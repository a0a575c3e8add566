//! The player's choices, as plain data.

mod profile;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::engine::render::cells::DrawMode;
pub use crate::engine::render::cells::{Colors, Glyphs, Vision};
pub use crate::engine::terminal::Terminal;
pub use profile::Profile;

/// How many cells a tile of the map takes.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Zoom {
    #[default]
    Letters,
    Tiles,
    Close,
}

/// Which letters move the hero.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Keys {
    #[default]
    Classic,
    /// The eight round `s`.
    Laptop,
}

/// What the player has chosen. Whatever is `None` follows the terminal or the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub glyphs: Option<Glyphs>,
    pub colors: Option<Colors>,
    pub zoom: Option<Zoom>,
    pub lean: Option<bool>,
    pub mouse: Option<bool>,
    pub vision: Option<Vision>,
    pub keys: Option<Keys>,
    pub calm: Option<bool>,
    pub bell: Option<bool>,
    pub reader: Option<bool>,
}

impl Settings {
    /// These choices, with `other` filling the gaps.
    pub fn or(self, other: Self) -> Self {
        Self {
            glyphs: self.glyphs.or(other.glyphs),
            colors: self.colors.or(other.colors),
            zoom: self.zoom.or(other.zoom),
            lean: self.lean.or(other.lean),
            mouse: self.mouse.or(other.mouse),
            vision: self.vision.or(other.vision),
            keys: self.keys.or(other.keys),
            calm: self.calm.or(other.calm),
            bell: self.bell.or(other.bell),
            reader: self.reader.or(other.reader),
        }
    }

    /// How the game is drawn on `terminal` with these choices.
    pub fn look(self, terminal: Terminal) -> Look {
        let lean = self.lean.unwrap_or(false);
        let colors = self.colors.unwrap_or(terminal.colors);
        Look {
            glyphs: self.glyphs.unwrap_or_default().min(terminal.finest_glyphs),
            colors: if lean {
                colors.min(Colors::Ansi16)
            } else {
                colors
            },
            zoom: self.zoom.unwrap_or_default(),
            lean,
            vision: self.vision.unwrap_or_default(),
            calm: lean || self.calm == Some(true) || self.reader == Some(true),
            reader: self.reader == Some(true),
            unicode: terminal.unicode,
        }
    }
}

/// The settled way of drawing: the player's choices, within what the terminal can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "each is a separate choice")]
pub struct Look {
    pub glyphs: Glyphs,
    pub colors: Colors,
    pub zoom: Zoom,
    /// Send as few bytes as possible: few colours, flat light and no animation.
    pub lean: bool,
    pub vision: Vision,
    /// Nothing moves or flashes between one command and the next.
    pub calm: bool,
    /// Plain lines in place of a screen.
    pub reader: bool,
    /// Whether text may go beyond ASCII.
    pub unicode: bool,
}

impl From<Look> for DrawMode {
    fn from(look: Look) -> Self {
        Self {
            glyphs: look.glyphs,
            colors: look.colors,
            vision: look.vision,
            unicode: look.unicode,
        }
    }
}
