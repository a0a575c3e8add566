//! `wickdeep`

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::Context;
use clap::Args;

use super::options::{self, LookOptions, Places};
use super::{Ending, usage};
use crate::app::{Answer, App, Notice, Request, Seed};
use crate::game::{Content, GameMode, Setup};
use crate::host::{calendar, files};
use crate::local;
use crate::local::backend::LocalBackend;
use crate::local::console::Console;
use crate::local::eager_purge::EagerPurge;
use crate::local::level_watcher::LevelWatcher;
use crate::record::Run;
use crate::store::Store;

#[derive(Args, Default, PartialEq)]
pub struct Play {
    /// Continue the unfinished run with this number or text, or else start it
    #[arg(long, value_parser = options::seed, allow_negative_numbers = true)]
    seed: Option<String>,
    /// Play today's dungeon, the same for everyone
    #[arg(long, conflicts_with = "seed")]
    daily: bool,
    /// Your name in the scores
    #[arg(long, value_parser = options::name)]
    name: Option<String>,
    /// What a new run sets out with
    #[arg(long)]
    kit: Option<String>,
    /// Play a hand-made level
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Play unscored and unsaved, with undo, from this depth
    #[arg(long, value_name = "DEPTH", num_args = 0..=1, default_missing_value = "1", conflicts_with = "daily")]
    practice: Option<u8>,
    #[command(flatten)]
    mode: options::ModeOptions,
    /// In practice, regions to take in place of those that the seed picks
    #[arg(
        long,
        value_name = "REGION,...",
        value_delimiter = ',',
        requires = "practice"
    )]
    route: Vec<String>,
    #[command(flatten)]
    look: LookOptions,
}

impl Play {
    pub fn run(self, places: &Places) -> Ending {
        let eager_purge = EagerPurge::begin();
        let (levels, level) = (places.levels.as_deref(), self.level.as_deref());
        let content = Arc::new(files::load_content(levels, level)?);
        check_kit(&content, self.kit.as_deref())?;
        let mode = self.mode.checked(&content)?;
        if self.daily && mode.is_some_and(|mode| mode.rung != 0) {
            return Err(usage("today's dungeon is on rung 0 for everyone"));
        }
        options::check_depth(
            &content,
            mode.unwrap_or_default(),
            self.practice.unwrap_or(1),
        )?;
        for region in &self.route {
            content.check_region(region).map_err(usage)?;
        }
        Console::require()?;
        let folder = places.data()?;
        let path = Store::path(&folder).display().to_string();
        let mut backend = LocalBackend::new(&folder);
        // A disk that is full or read-only stops the saving, and not the game.
        let mut profile = match backend.profile() {
            Err(error) if error.is_lasting() => {
                return Err(error)
                    .context(format!("{path} cannot be used, and has been left as it is"));
            }
            profile => profile.unwrap_or_default(),
        };
        let asked = (self.name.clone(), self.kit.clone());
        (profile.name, profile.kit) = (self.name.or(profile.name), self.kit.or(profile.kit));
        // Only the title screen goes by the mode that it remembers.
        let is_direct = self.seed.is_some() || self.daily || self.practice.is_some();
        if let Some(mode) = mode.or(is_direct.then(GameMode::default)) {
            profile.rung = mode.rung;
            profile.is_short = mode.is_short;
        }
        let setup = Setup {
            level: files::short_name(level),
            levels: files::short_name(levels),
            ..Setup::default()
        };
        let mut app = App::new(self.look.start(content, profile, setup));

        let seed = self
            .seed
            .map(Seed::Chosen)
            .or(self.daily.then_some(Seed::Daily))
            .or(level.map(|_| Seed::Chosen("0".into())));
        match seed {
            _ if let Some(depth) = self.practice => {
                let seed = calendar::seed_text(
                    seed.unwrap_or(Seed::Fresh),
                    GameMode::default(),
                    calendar::now(),
                );
                app.practise_with(Setup {
                    depth,
                    route: self.route,
                    ..app.setup(seed)
                });
            }
            Some(seed) => backend
                .serve(Request::Play(seed), &mut app)
                .context(path.clone())?,
            None => backend
                .serve(Request::Title, &mut app)
                .unwrap_or_else(|error| {
                    app.answer(Answer::Notice(Notice::RunsUnreadable(error.to_string())));
                }),
        }
        let differs = |run: &&Setup| {
            asked.0.as_ref().is_some_and(|name| *name != run.name)
                || asked
                    .1
                    .as_ref()
                    .is_some_and(|kit| !kit.eq_ignore_ascii_case(&run.kit))
        };
        if let Some(run) = app.run().map(Run::setup).filter(differs) {
            app.answer(Answer::Notice(Notice::Continuing {
                name: run.name.clone(),
                kit: run.kit.clone(),
            }));
        }

        drop(eager_purge);
        let watcher = level.map(|level| LevelWatcher::new(level, levels));
        let played = local::play(&mut app, Some(&mut backend), watcher);
        backend.close().map_err(anyhow::Error::msg)?;
        played?;
        Ok(ExitCode::SUCCESS)
    }
}

pub fn check_kit(content: &Content, kit: Option<&str>) -> anyhow::Result<()> {
    kit.map_or(Ok(()), |name| content.check_kit(name).map_err(usage))
}
