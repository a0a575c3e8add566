//! Options that several subcommands share.

use std::path::PathBuf;
use std::str::FromStr;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use etcetera::BaseStrategy;
use strum::VariantNames;

use crate::app::Start;
use crate::engine::grid::Size;
use crate::game::{Content, Setup};
use crate::local::console::Console;
use crate::settings::{Colors, GlyphChoice, Profile, Settings, Terminal, Vision, ZoomChoice};
use crate::store::Store;

const LONGEST_SEED: usize = 200;

#[derive(Args)]
pub struct Places {
    /// Where runs and settings are kept [default: the platform's data folder]
    #[arg(long, global = true, env = "WICKDEEP_DATA", value_name = "DIR")]
    data: Option<std::ffi::OsString>,
    /// Content to lay over the built-in content
    #[arg(long, global = true, value_name = "DIR")]
    pub levels: Option<PathBuf>,
}

impl Places {
    pub fn data(&self) -> anyhow::Result<PathBuf> {
        if let Some(folder) = self.data.as_ref().filter(|folder| !folder.is_empty()) {
            return Ok(folder.into());
        }
        Ok(etcetera::base_strategy::choose_native_strategy()
            .context("there is no home folder; give --data")?
            .data_dir()
            .join("wickdeep"))
    }

    /// What runs that are played with `--levels` are scored under. The folder need not still be there.
    pub fn levels_name(&self) -> String {
        crate::host::files::short_name(self.levels.as_deref())
    }

    /// The store, if anything has ever been played.
    pub fn existing_store(&self) -> anyhow::Result<Option<Store>> {
        let folder = self.data()?;
        let path = Store::path(&folder);
        path.exists()
            .then(|| Store::open(&folder))
            .transpose()
            .with_context(|| path.display().to_string())
    }
}

#[derive(Args, Default, PartialEq)]
pub struct LookOptions {
    /// The characters that pictures are drawn with [default: auto, which is letters on half blocks in UTF-8]
    #[arg(long, value_parser = one_of::<GlyphChoice>(), ignore_case = true)]
    glyphs: Option<GlyphChoice>,
    /// How many colours to use [default: what the terminal says it has]
    #[arg(long, value_parser = one_of::<Colors>(), ignore_case = true)]
    colors: Option<Colors>,
    /// How large the map is drawn [default: auto, which follows the window]
    #[arg(long, value_parser = one_of::<ZoomChoice>(), ignore_case = true)]
    zoom: Option<ZoomChoice>,
    /// Send few bytes, for a slow link
    #[arg(long)]
    lean: bool,
    /// For high contrast, or for no red against green [default: standard]
    #[arg(long, value_parser = one_of::<Vision>(), ignore_case = true)]
    palette: Option<Vision>,
    /// Print plain lines for a screen reader, and never redraw
    #[arg(long)]
    reader: bool,
}

impl LookOptions {
    pub fn settings(&self) -> Settings {
        Settings {
            glyphs: self.glyphs,
            colors: self.colors,
            zoom: self.zoom,
            lean: self.lean.then_some(true),
            vision: self.palette,
            reader: self.reader.then_some(true),
            ..Settings::default()
        }
    }
}

impl LookOptions {
    /// What an app on this process's terminal starts with.
    pub fn start(&self, content: Arc<Content>, profile: Profile, setup: Setup) -> Start {
        Start {
            content,
            terminal: terminal(),
            size: Console::size(),
            profile,
            overrides: self.settings(),
            setup,
        }
    }
}

/// The terminal that this process is on.
pub fn terminal() -> Terminal {
    Terminal::detect(|name| std::env::var(name).ok())
}

pub fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse())
}

pub fn size(text: &str) -> Result<Size, String> {
    text.parse().and_then(|size: Size| {
        if size.cells() > 0 {
            Ok(size)
        } else {
            Err("a size is at least 1x1".into())
        }
    })
}

pub fn seed(text: &str) -> Result<String, String> {
    line_of(text, LONGEST_SEED)
}

pub fn name(text: &str) -> Result<String, String> {
    line_of(text, Profile::LONGEST_NAME)
}

fn line_of(text: &str, longest: usize) -> Result<String, String> {
    let text = text.trim();
    if (1..=longest).contains(&text.chars().count()) {
        Ok(crate::host::printable(text))
    } else {
        Err(format!("it must have from 1 to {longest} characters"))
    }
}
