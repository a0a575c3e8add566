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
use crate::game::{Content, GameMode, Setup};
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

/// Which game it is.
#[derive(Args, Clone, Copy, Default, PartialEq)]
pub struct ModeOptions {
    /// The rung of the ladder, from -1 (gentle) to 10 [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    rung: Option<i8>,
    /// The short game, with one depth for each stage
    #[arg(long)]
    short: bool,
}

impl ModeOptions {
    /// There is none if neither option was given.
    pub fn given(self) -> Option<GameMode> {
        (self != Self::default()).then(|| GameMode {
            rung: self.rung.unwrap_or(0),
            is_short: self.short,
        })
    }

    pub fn checked(self, content: &Content) -> anyhow::Result<Option<GameMode>> {
        content
            .check_rung(self.rung.unwrap_or(0))
            .map_err(super::usage)?;
        Ok(self.given())
    }
}

/// Which dungeon of a seed it is.
#[derive(Args)]
pub struct CourseOptions {
    #[command(flatten)]
    mode: ModeOptions,
    /// Regions to take in place of those that the seed picks
    #[arg(long, value_name = "REGION,...", value_delimiter = ',')]
    route: Vec<String>,
}

impl CourseOptions {
    pub fn setup(&self, content: &Content) -> anyhow::Result<Setup> {
        for region in &self.route {
            content.check_region(region).map_err(super::usage)?;
        }
        Ok(Setup {
            mode: self.mode.checked(content)?.unwrap_or_default(),
            route: self.route.clone(),
            ..Setup::default()
        })
    }
}

pub fn check_depth(content: &Content, mode: GameMode, depth: u8) -> anyhow::Result<()> {
    let deepest = content.depths_in(mode);
    if (1..=deepest).contains(&depth) {
        Ok(())
    } else {
        Err(super::usage(format!("depths are from 1 to {deepest}")))
    }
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
