//! What a terminal is drawn with.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

use crate::engine::grid::Size;

/// The glyphs and the colours that a frame may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawMode {
    /// What bitmaps are drawn with.
    pub glyphs: Glyphs,
    /// How many colours are sent.
    pub colors: Colors,
    /// The palette.
    pub vision: Vision,
    /// Whether text may go beyond ASCII.
    pub unicode: bool,
}

/// The characters that pictures are drawn with, from the safest to the finest.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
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
pub enum Glyphs {
    /// ASCII letters and digits, and the space.
    Alnum,
    /// Every printable ASCII character. It needs no Unicode.
    #[default]
    Ascii,
    /// Half blocks such as `▀`, which split a cell in two.
    Half,
    /// Quadrant blocks such as `▚`: 2 by 2 pieces in a cell.
    Quad,
    /// Sextant blocks: 2 by 3 pieces in a cell. The font must have these Unicode 13 characters.
    Sextant,
    /// Octant blocks: 2 by 4 pieces in a cell. The font must have these Unicode 16 characters.
    Octant,
}

impl Glyphs {
    /// The pixels across and down that one cell can show in colours of their own.
    pub fn detail(self) -> Size {
        match self {
            Self::Alnum | Self::Ascii => Size::new(1, 1),
            Self::Half => Size::new(1, 2),
            Self::Quad => Size::new(2, 2),
            Self::Sextant => Size::new(2, 3),
            Self::Octant => Size::new(2, 4),
        }
    }
}

/// How many colours are sent, from the fewest.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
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
pub enum Colors {
    /// Monochrome: the terminal's default colours, with only bold, dim and reverse video.
    None,
    /// The 16 ANSI colours, whose exact shades depend on the terminal's theme.
    #[strum(serialize = "16")]
    Ansi16,
    /// The 256-colour palette of xterm.
    #[strum(serialize = "256")]
    Ansi256,
    /// True colour: 24-bit RGB.
    True,
}

/// The palette.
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
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[serde(rename_all = "kebab-case")]
pub enum Vision {
    /// Colours as they were drawn, with no adjustment.
    #[default]
    Standard,
    /// High contrast, for low vision: a WCAG ratio of at least 7 between a glyph and its
    /// background.
    Contrast,
    /// For those who cannot tell the two apart.
    RedGreen,
}
