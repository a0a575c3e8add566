//! The player's choices, as plain data.

mod look;
mod profile;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

pub use crate::engine::render::cells::{Colors, Glyphs, Vision};
pub use crate::engine::terminal::Terminal;
pub use look::{GlyphChoice, Link, Look, Zoom, ZoomChoice};
pub use profile::Profile;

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

/// What an automatic action does with the shutter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum AutoShutter {
    Shut,
    Low,
    Open,
    Unchanged,
}

/// What the player has chosen. Whatever is `None` follows the terminal or the default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub glyphs: Option<GlyphChoice>,
    pub colors: Option<Colors>,
    pub zoom: Option<ZoomChoice>,
    pub lean: Option<bool>,
    pub mouse: Option<bool>,
    pub vision: Option<Vision>,
    pub keys: Option<Keys>,
    pub calm: Option<bool>,
    pub bell: Option<bool>,
    pub reader: Option<bool>,
    /// The shutter for exploring and travel, and for rest.
    pub walking: Option<AutoShutter>,
    pub resting: Option<AutoShutter>,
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
            walking: self.walking.or(other.walking),
            resting: self.resting.or(other.resting),
        }
    }

    pub fn walking(self) -> AutoShutter {
        self.walking.unwrap_or(AutoShutter::Low)
    }

    pub fn resting(self) -> AutoShutter {
        self.resting.unwrap_or(AutoShutter::Shut)
    }

    /// The colours that are chosen, or else those that the terminal has.
    pub fn colors(self, terminal: Terminal, link: Link) -> Colors {
        let own = if link.has_true_color {
            Colors::True
        } else {
            terminal.colors
        };
        self.colors.unwrap_or(own)
    }

    /// How the game is drawn with these choices. `fitting` is the zoom that suits the window.
    pub fn look(self, terminal: Terminal, link: Link, fitting: Zoom) -> Look {
        let lean = self.lean == Some(true);
        let reader = self.reader == Some(true);
        let colors = self.colors(terminal, link);
        let is_cheap = lean || link.is_slow;
        let zoom = self.zoom.and_then(ZoomChoice::fixed);
        let glyphs = self.glyphs.unwrap_or_default();
        Look {
            glyphs: glyphs.within(if lean && glyphs == GlyphChoice::Auto {
                Glyphs::Ascii
            } else {
                terminal.finest_glyphs
            }),
            colors: if lean {
                colors.min(Colors::Ansi16)
            } else {
                colors
            },
            zoom: zoom.unwrap_or(if is_cheap { Zoom::Letters } else { fitting }),
            lean,
            vision: self.vision.unwrap_or_default(),
            calm: lean || reader || self.calm.unwrap_or(link.is_slow),
            reader,
            unicode: terminal.unicode,
        }
    }

    /// These choices, for output that a program reads: ASCII and a cell a tile, unless they say otherwise.
    pub fn or_plain(self) -> Self {
        self.or(Self {
            glyphs: Some(GlyphChoice::Ascii),
            zoom: Some(ZoomChoice::Letters),
            ..Self::default()
        })
    }
}
