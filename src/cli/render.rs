//! `wickdeep render`

use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Context;
use clap::Args;

use super::picture_file;
use super::{Ending, Stdout, options, report};
use crate::engine::grid::Size;
use crate::engine::picture::Bitmap;
use crate::engine::render::cells::{CELL, Frame, Matcher};
use crate::local::console::Console;
use crate::settings::{Colors, GlyphChoice, Glyphs};

#[derive(Args)]
pub struct Render {
    /// PNG, JPEG or GIF files; - is standard input
    #[arg(required = true, value_name = "IMAGE")]
    images: Vec<PathBuf>,
    /// The characters to draw with
    #[arg(long, value_parser = options::one_of::<GlyphChoice>(), ignore_case = true, default_value = "ascii", value_name = "SET")]
    glyphs: GlyphChoice,
    /// How many colours to use [default: what the terminal says it has]
    #[arg(long, value_parser = options::one_of::<Colors>(), ignore_case = true, value_name = "MODE")]
    colors: Option<Colors>,
    /// The most columns and rows [default: the terminal's]
    #[arg(long, value_parser = options::size, value_name = "WxH")]
    size: Option<Size>,
    /// Fill the size, whatever the picture's shape
    #[arg(long)]
    stretch: bool,
}

impl Render {
    /// One picture's failure does not stop the next.
    pub fn run(self) -> Ending {
        // A set that is named is used whatever this terminal has, as the output may be for another.
        let finest = match self.glyphs {
            GlyphChoice::Auto => options::terminal().finest_glyphs,
            _ => Glyphs::Octant,
        };
        let mut matcher = Matcher::new(
            self.glyphs.within(finest),
            self.colors.unwrap_or_else(|| options::terminal().colors),
        );
        // A row is left for the prompt.
        let room = self.size.unwrap_or_else(|| {
            Size::new(
                Console::size().width.clamp(1, Size::MAX_SIDE),
                (Console::size().height - 1).clamp(1, Size::MAX_SIDE),
            )
        });
        let (mut status, mut bytes) = (ExitCode::SUCCESS, Vec::new());
        for path in &self.images {
            match load(path).with_context(|| path.display().to_string()) {
                Ok(bitmap) => {
                    let size = if self.stretch {
                        room
                    } else {
                        fitted(bitmap.size(), room)
                    };
                    bytes.clear();
                    Frame(matcher.convert(&bitmap.resized(size.times(CELL))))
                        .write_ansi(&mut bytes);
                    Stdout.write_all(&bytes)?;
                }
                Err(error) => status = report(&error),
            }
        }
        Ok(status)
    }
}

fn load(path: &Path) -> anyhow::Result<Bitmap> {
    let stream: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else if path.is_file() {
        return Ok(picture_file::load(BufReader::with_capacity(
            1 << 16,
            File::open(path)?,
        ))?);
    } else {
        Box::new(File::open(path)?)
    };
    // Decoders go back and forth, which a pipe cannot.
    let mut bytes = Vec::new();
    stream
        .take(picture_file::MOST_BYTES + 1)
        .read_to_end(&mut bytes)?;
    anyhow::ensure!(
        bytes.len() as u64 <= picture_file::MOST_BYTES,
        "it is longer than {} MiB",
        picture_file::MOST_BYTES >> 20
    );
    Ok(picture_file::load(Cursor::new(bytes))?)
}

/// The most cells within `room` that have the shape of `pixels`.
fn fitted(pixels: Size, room: Size) -> Size {
    let [width, height] = [
        f64::from(pixels.width) / f64::from(CELL.width),
        f64::from(pixels.height) / f64::from(CELL.height),
    ];
    let scale = (f64::from(room.width) / width).min(f64::from(room.height) / height);
    Size::new(
        ((width * scale).round() as i32).max(1),
        ((height * scale).round() as i32).max(1),
    )
}
