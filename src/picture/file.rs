//! Reads PNG, JPEG and GIF files into bitmaps.

use std::io::{BufRead, Seek};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage};

use super::{Bitmap, Rgb};

/// Above any camera's picture.
const MAX_PIXELS: u64 = 120_000_000;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Read(#[from] std::io::Error),
    #[error("not a PNG, JPEG or GIF picture")]
    Unknown,
    #[error("the picture is damaged: {0}")]
    Damaged(image::ImageError),
    #[error("the picture is damaged: it is cut short")]
    Cut,
    #[error("the picture is {0}x{1} pixels, and must have from 1 to {MAX_PIXELS} in all")]
    Size(u32, u32),
}

/// The picture turned upright and laid over black. Of an animation, the first frame.
///
/// # Errors
/// If it is of another format, damaged or too large. Its size is checked before it is decoded.
pub fn load(mut file: impl BufRead + Seek) -> Result<Bitmap, PictureError> {
    let format = image::guess_format(file.fill_buf()?)
        .ok()
        .filter(ImageFormat::reading_enabled)
        .ok_or(PictureError::Unknown)?;
    if format == ImageFormat::Jpeg {
        check_jpeg_ends(&mut file)?;
    }
    let mut reader = ImageReader::with_format(file, format);
    reader.limits(Limits::default());
    let mut decoder = reader.into_decoder().map_err(PictureError::Damaged)?;
    let (width, height) = decoder.dimensions();
    if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height))) {
        return Err(PictureError::Size(width, height));
    }
    let orientation = decoder.orientation().map_err(PictureError::Damaged)?;
    let mut image = DynamicImage::from_decoder(decoder).map_err(PictureError::Damaged)?;
    image.apply_orientation(orientation);
    if !image.color().has_alpha() {
        return Ok(image.into_rgb8().into());
    }
    let image = image.into_rgba8();
    let flattened = RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [r, g, b, alpha] = image.get_pixel(x, y).0;
        Rgb([r, g, b]).scaled(f32::from(alpha) / 255.0).0.into()
    });
    Ok(flattened.into())
}

/// The decoder fills in a JPEG that is cut short with grey, and says nothing. So this walks its
/// segments, which skips any thumbnail, as far as the marker that ends the picture.
fn check_jpeg_ends(file: &mut (impl BufRead + Seek)) -> Result<(), PictureError> {
    let mut pair = [0; 2];
    loop {
        file.skip_until(0xff)?;
        match file.fill_buf()?.first().ok_or(PictureError::Cut)? {
            0xd9 => return Ok(file.rewind()?),
            // Padding, a stuffed byte, restarts and the start have no length.
            0xff | 0x00 | 0xd0..=0xd8 => {}
            _ => {
                file.consume(1);
                file.read_exact(&mut pair).map_err(|_| PictureError::Cut)?;
                file.seek_relative(i64::from(u16::from_be_bytes(pair).max(2)) - 2)?;
            }
        }
    }
}
