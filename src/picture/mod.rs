//! Colours and bitmaps.

mod bitmap;
mod colour;
mod file;
mod sprite;

pub use bitmap::Bitmap;
pub use colour::{Rgb, Rgba};
pub use file::{MOST_BYTES, PictureError, load};
pub use sprite::{Ink, Sprite};

/// The glyphs that ground is drawn with where a tile is one cell. Nothing else may have one as
/// its symbol, so ground cannot be taken for a creature or an item.
pub const GROUND_MARKS: &str = ".,:;~-_`";
