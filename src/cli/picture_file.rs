//! Reads PNG, JPEG and GIF files into bitmaps.

use std::io::{BufRead, Seek};

use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbImage, RgbaImage};

use crate::engine::picture::Bitmap;

/// Above any camera's picture.
const MAX_PIXELS: u64 = 120_000_000;
/// The most that JPEG and GIF allow. Resizing takes memory in proportion to a side.
const MAX_SIDE: u32 = 65_535;
/// Of a decoded picture. Only one with 16 bits a channel can pass it.
pub const MOST_BYTES: u64 = 512 << 20;
/// A channel this near to 0 or 255 cannot be told from black or white.
const FAINT: u8 = 48;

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
    #[error(
        "the picture is {0}x{1} pixels, and must have from 1 to {MAX_PIXELS} in all and at most {MAX_SIDE} a side"
    )]
    Size(u32, u32),
    #[error("the picture would take {} MiB of memory, and the limit is {}", .0 >> 20, MOST_BYTES >> 20)]
    Memory(u64),
}

/// The picture turned upright and laid over a background that it shows against. Of an animation, the first frame.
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
    if !(1..=MAX_PIXELS).contains(&(u64::from(width) * u64::from(height)))
        || width.max(height) > MAX_SIDE
    {
        return Err(PictureError::Size(width, height));
    } else if decoder.total_bytes() > MOST_BYTES {
        return Err(PictureError::Memory(decoder.total_bytes()));
    }
    let orientation = decoder.orientation().map_err(PictureError::Damaged)?;
    let image = DynamicImage::from_decoder(decoder).map_err(PictureError::Damaged)?;
    let mut image = DynamicImage::from(if image.color().has_alpha() {
        flattened(&image.into_rgba8())
    } else {
        image.into_rgb8()
    });
    image.apply_orientation(orientation);
    Ok(image.into_rgb8().into())
}

fn flattened(image: &RgbaImage) -> RgbImage {
    let behind = u32::from(background(image));
    RgbImage::from_fn(image.width(), image.height(), |x, y| {
        let [r, g, b, alpha] = image.get_pixel(x, y).0.map(u32::from);
        [r, g, b]
            .map(|ink| ((ink * alpha + behind * (255 - alpha) + 127) / 255) as u8)
            .into()
    })
}

/// The level of grey to lay a picture over: black, unless that would hide a fifth of what is drawn.
/// Then white, unless that would too.
fn background(image: &RgbaImage) -> u8 {
    let (mut drawn, mut dark, mut light) = (0u64, 0, 0);
    for &image::Rgba([r, g, b, alpha]) in image.pixels() {
        let weight = u64::from(alpha);
        drawn += weight;
        dark += weight * u64::from(r.max(g).max(b) < FAINT);
        light += weight * u64::from(r.min(g).min(b) > u8::MAX - FAINT);
    }
    match (dark * 5 > drawn, light * 5 > drawn) {
        (false, _) => 0,
        (true, false) => u8::MAX,
        (true, true) => 128,
    }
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
