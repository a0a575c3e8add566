//! An opaque RGB picture.

use fast_image_resize::images::{Image, ImageRef};
use fast_image_resize::{PixelType, Resizer};

use super::Rgb;
use crate::engine::grid::{Point, Size};

/// An image in memory, with three bytes of sRGB for each pixel and no alpha channel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    size: Size,
    /// Red, green and blue of each pixel, in reading order.
    bytes: Vec<u8>,
}

impl Bitmap {
    /// An image of `size` pixels, made by calling `colour` for each one in reading order.
    pub fn from_fn(size: Size, mut colour: impl FnMut(Point) -> Rgb) -> Self {
        let mut bytes = Vec::with_capacity(size.cells() * 3);
        size.area().points().for_each(|p| bytes.extend(colour(p).0));
        Self { size, bytes }
    }

    /// The width and the height, in pixels.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The pixels in reading order.
    pub fn pixels(&self) -> &[[u8; 3]] {
        self.bytes.as_chunks().0
    }

    /// The colour of the pixel at `p`, which must be inside the image.
    pub fn get(&self, p: Point) -> Rgb {
        Rgb(self.pixels()[(p.y * self.size.width + p.x) as usize])
    }

    /// Overwrites the pixel at `p`, which must be inside the image.
    pub fn set(&mut self, p: Point, colour: Rgb) {
        self.bytes.as_chunks_mut().0[(p.y * self.size.width + p.x) as usize] = colour.0;
    }

    /// Stretched to `size` with a Lanczos filter.
    pub fn resized(self, size: Size) -> Self {
        if size == self.size {
            return self;
        }
        // Shrinking one side while stretching the other would pass through a far larger picture.
        let shrunk = self.size.area().overlap(size.area()).size();
        if shrunk != size && shrunk != self.size {
            return self.resized(shrunk).resized(size);
        }
        let sides = |size: Size| (size.width.max(0) as u32, size.height.max(0) as u32);
        let ((width, height), (new_width, new_height)) = (sides(self.size), sides(size));
        let mut target = Image::new(new_width, new_height, PixelType::U8x3);
        if let Ok(source) = ImageRef::new(width, height, &self.bytes, PixelType::U8x3) {
            // It fails only for unlike pixel types; an empty source leaves the target black.
            let _ = Resizer::new().resize(&source, &mut target, None);
        }
        Self {
            size,
            bytes: target.into_vec(),
        }
    }
}

impl Bitmap {
    /// A bitmap of one colour.
    pub fn filled(size: Size, colour: Rgb) -> Self {
        Self {
            size,
            bytes: colour.0.repeat(size.cells()),
        }
    }

    /// Scaled to `size` by nearest neighbour, so that its pixels keep hard edges.
    pub fn stretched(&self, size: Size) -> Self {
        let nearest = |at: i32, own: i32, new: i32| (2 * at + 1) * own / (2 * new);
        Self::from_fn(size, |p| {
            self.get(Point::new(
                nearest(p.x, self.size.width, size.width),
                nearest(p.y, self.size.height, size.height),
            ))
        })
    }
}

impl From<image::RgbImage> for Bitmap {
    fn from(image: image::RgbImage) -> Self {
        let size = Size::new(image.width() as i32, image.height() as i32);
        Self {
            size,
            bytes: image.into_raw(),
        }
    }
}
