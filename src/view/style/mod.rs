//! Colours, light, where things go, and the drawables that several screens use.

pub mod layout;
pub mod lighting;
pub mod props;
pub mod theme;
