//! Colours and bitmaps.

mod bitmap;
mod colour;

mod sprite;

pub use bitmap::Bitmap;
pub use colour::{Rgb, Rgba};

pub use sprite::{Ink, Sprite};
