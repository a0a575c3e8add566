//! Colours, light, where things go, and the drawables that several screens use.

pub mod layout;
pub mod lighting;
pub mod material;
pub mod noise;
pub mod props;
pub mod signs;
pub mod theme;
