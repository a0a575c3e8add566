//! `wickdeep ink-table`

use std::path::PathBuf;

use anyhow::Context;
use clap::Args;

use super::{Ending, print};
use crate::host::files;
use crate::render::font;

const LARGEST_FONT: usize = 64 << 20;

#[derive(Args)]
pub struct InkTable {
    /// DejaVuSansMono.ttf
    font: PathBuf,
}

impl InkTable {
    pub fn run(self) -> Ending {
        let name = || self.font.display().to_string();
        let file = files::read_limited(&self.font, LARGEST_FONT).with_context(name)?;
        print(&font::ink_table(&ab_glyph::FontRef::try_from_slice(&file).context("not a TrueType font").with_context(name)?))
    }
}
