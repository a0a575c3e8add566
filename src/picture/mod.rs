//! Colours and bitmaps.

mod bitmap;
mod colour;
mod file;
mod sprite;

pub use bitmap::Bitmap;
pub use colour::{Rgb, Rgba};
pub use file::{PictureError, load};
pub use sprite::{Ink, Sprite};
