//! How the game is drawn: the player's choices, settled against what the terminal can do.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::engine::grid::Size;
use crate::engine::render::cells::{Colors, DrawMode, Glyphs, Vision};

/// How many cells a tile of the map takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display)]
#[strum(serialize_all = "lowercase")]
pub enum Zoom {
    Letters,
    Square,
    Tiles,
    Close,
}

impl Zoom {
    /// Cells to a tile.
    pub fn scale(self) -> Size {
        match self {
            Self::Letters => Size::new(1, 1),
            Self::Square => Size::new(2, 1),
            Self::Tiles => Size::new(4, 2),
            Self::Close => Size::new(8, 4),
        }
    }
}

/// A zoom as the player chooses it.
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
pub enum ZoomChoice {
    /// It follows the window and the link.
    #[default]
    Auto,
    Letters,
    Square,
    Tiles,
    Close,
}

impl ZoomChoice {
    pub fn fixed(self) -> Option<Zoom> {
        match self {
            Self::Auto => None,
            Self::Letters => Some(Zoom::Letters),
            Self::Square => Some(Zoom::Square),
            Self::Tiles => Some(Zoom::Tiles),
            Self::Close => Some(Zoom::Close),
        }
    }
}

/// A set of glyphs as the player chooses it.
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
pub enum GlyphChoice {
    /// Letters on half blocks, where the terminal has those.
    #[default]
    Auto,
    Alnum,
    Ascii,
    Half,
    Quad,
    Sextant,
    Octant,
}

impl GlyphChoice {
    /// The set that is drawn with, on a terminal that has none finer than `finest`.
    pub fn within(self, finest: Glyphs) -> Glyphs {
        finest.min(match self {
            Self::Alnum => Glyphs::Alnum,
            Self::Ascii => Glyphs::Ascii,
            Self::Auto | Self::Half => Glyphs::Half,
            Self::Quad => Glyphs::Quad,
            Self::Sextant => Glyphs::Sextant,
            Self::Octant => Glyphs::Octant,
        })
    }
}

/// What has been learned of a terminal since its session began.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// It has said so, when asked.
    pub has_true_color: bool,
    /// It takes frames more slowly than the lit map needs.
    pub is_slow: bool,
}

/// The settled way of drawing.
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

impl Look {
    /// Whether blocks and box-drawing characters may be used.
    pub fn has_blocks(self) -> bool {
        self.glyphs >= Glyphs::Half
    }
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
