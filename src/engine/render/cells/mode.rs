//! What a terminal is drawn with.

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray, VariantNames};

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
    Alnum,
    #[default]
    Ascii,
    Half,
    Quad,
    Sextant,
    Octant,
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
    None,
    #[strum(serialize = "16")]
    Ansi16,
    #[strum(serialize = "256")]
    Ansi256,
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
    #[default]
    Standard,
    Contrast,
    /// For those who cannot tell the two apart.
    RedGreen,
}
