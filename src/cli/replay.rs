//! `wickdeep replay`

use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::Arc;

use anyhow::{Context, bail};
use clap::Args;

use super::options::{self, LookOptions, Places};
use super::{Ending, complain, print};
use crate::app::{Answer, App};
use crate::engine::grid::Size;
use crate::game::{Content, Setup, Source};
use crate::runs::{RunId, SeekTarget};

use crate::host::export::ReplayViewer;
use crate::host::files;
use crate::local;
use crate::record::{self, Recording, Verdict};
use crate::settings::{Colors, Settings};
use crate::store::Player;

#[derive(Args)]
pub struct Replay {
    /// A recording, or the number of one of your runs [default: the one played last]
    #[arg(value_name = "FILE | RUN")]
    run: Option<PathBuf>,
    #[command(flatten)]
    look: LookOptions,
    /// Start at this turn
    #[arg(long, value_name = "N", conflicts_with_all = ["export", "script", "summary"])]
    turn: Option<u32>,
    /// The screen for --print and --cast
    #[arg(long, value_parser = options::size, default_value = "80x24", value_name = "WxH")]
    size: Size,
    /// The hand-made level that the run began on, for --verify and for odds [default: the file of that name beside the recording]
    #[arg(long, value_name = "FILE")]
    level: Option<PathBuf>,
    /// Print one frame as text: the last, unless --turn is given
    #[arg(long, group = "instead")]
    print: bool,
    /// Simulate the run again, and say where it first differs
    #[arg(long, group = "instead")]
    verify: bool,
    /// Write an asciicast
    #[arg(long, group = "instead", value_name = "OUT")]
    cast: Option<PathBuf>,
    /// Write the recording as one file to share
    #[arg(long, group = "instead", value_name = "OUT")]
    export: Option<PathBuf>,
    /// Write a script that plays the run again
    #[arg(long, group = "instead", value_name = "OUT")]
    script: Option<PathBuf>,
    /// Print a summary to share
    #[arg(long, group = "instead")]
    summary: bool,
}

struct Found {
    /// What to call it in a message.
    name: String,
    bytes: Vec<u8>,
    /// The content that a stored run was begun with.
    kept_files: Vec<Source>,
}

impl Replay {
    pub fn run(self, places: &Places) -> Ending {
        let Found {
            name,
            bytes,
            kept_files,
        } = self.find(places)?;
        let recording = Recording::read(bytes).context(name.clone())?;
        let level = self.level_of(&recording);
        // A run whose own files no longer load can still be watched.
        let own = match (&places.levels, &level) {
            (None, None) if !kept_files.is_empty() => Content::load(kept_files).ok(),
            _ => None,
        };
        let given = || files::load_content(places.levels.as_deref(), level.as_deref());
        let content = Arc::new(own.map_or_else(given, Ok)?);
        if self.verify {
            return verify(&recording, &content).context(name);
        }
        let replay = record::Replay::new(recording, content.clone()).context(name.clone())?;
        if self.turn.is_some_and(|turn| turn > replay.last_turn()) {
            complain(&format!(
                "warning: {name} ends at turn {}",
                replay.last_turn()
            ));
        }
        let target = self.turn.map_or(
            if self.print {
                SeekTarget::End
            } else {
                SeekTarget::Start
            },
            SeekTarget::Turn,
        );
        let warn = |replay: &record::Replay| {
            if let Some(damage) = &replay.recording.damage {
                complain(&format!(
                    "warning: {name} plays only to turn {}: {damage}",
                    replay.last_turn()
                ));
            }
        };
        if self.print || self.summary || self.cast.is_some() {
            // Whoever plays a cast may not have true colour.
            let look = self.look.settings().or(Settings {
                colors: Some(Colors::Ansi256),
                ..Settings::default()
            });
            let mut viewer = ReplayViewer::new(replay, content, self.size, look);
            match &self.cast {
                Some(path) => {
                    files::write_with(path, |file| viewer.cast(target, &mut BufWriter::new(file)))
                        .with_context(|| path.display().to_string())?;
                }
                None if self.summary => _ = print(&viewer.summary())?,
                None => _ = print(&viewer.text(target))?,
            }
            viewer.replay().into_iter().for_each(warn);
            return Ok(ExitCode::SUCCESS);
        }
        match (&self.export, &self.script) {
            (Some(path), _) => write(path, replay.recording.bytes())?,
            (_, Some(path)) => write(
                path,
                replay.recording.script().context(name.clone())?.as_bytes(),
            )?,

            _ => return self.watch(replay, target, content, places),
        }
        warn(&replay);
        Ok(ExitCode::SUCCESS)
    }

    fn find(&self, places: &Places) -> anyhow::Result<Found> {
        let number = self
            .run
            .as_ref()
            .filter(|path| !path.exists())
            .and_then(|path| path.to_str()?.parse().ok());
        if let Some(path) = self.run.as_ref().filter(|_| number.is_none()) {
            let name = path.display().to_string();
            let bytes = files::read_limited(path, Recording::MOST_BYTES).context(name.clone())?;
            return Ok(Found {
                name,
                bytes,
                kept_files: Vec::new(),
            });
        }
        let nothing = || {
            anyhow::anyhow!(
                "no run has been played yet in {}",
                places.data().unwrap_or_default().display()
            )
        };
        let store = places.existing_store()?.ok_or_else(nothing)?;
        let run = match number {
            Some(number) => RunId(number),
            None => store.runs(Player::LOCAL)?.first().ok_or_else(nothing)?.id,
        };
        Ok(Found {
            name: format!("run {}", run.0),
            bytes: store.recording(run)?,
            kept_files: store.kept_files(run).map_or_default(|(_, files)| files),
        })
    }

    /// A recording names its level, but is trusted only to name a level file in its own folder.
    fn level_of(&self, recording: &Recording) -> Option<PathBuf> {
        let named = || {
            let path = self
                .run
                .as_ref()?
                .with_file_name(Path::new(&recording.setup.level).file_name()?);
            (path.is_file() && files::load_content(None, Some(&path)).is_ok()).then_some(path)
        };
        self.level.clone().or_else(named)
    }

    fn watch(
        &self,
        replay: record::Replay,
        target: SeekTarget,
        content: Arc<Content>,
        places: &Places,
    ) -> Ending {
        let profile = places
            .existing_store()
            .ok()
            .flatten()
            .and_then(|store| store.profile(Player::LOCAL).ok())
            .unwrap_or_default();
        let mut app = App::new(self.look.start(content, profile, Setup::default()));
        app.answer(Answer::Replay(Box::new(replay), target));
        local::play(&mut app, None, None)?;
        Ok(ExitCode::SUCCESS)
    }
}

fn write(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    files::write(path, bytes).with_context(|| path.display().to_string())
}

fn verify(recording: &Recording, content: &Arc<Content>) -> Ending {
    match recording.verify(content)? {
        Verdict::Same(turns) => print(&format!(
            "The recording matches the rules in all its {turns} turns.\n"
        )),
        Verdict::Differs(turn) => {
            let setup = &recording.setup;
            let given = [("--level", &setup.level), ("--levels", &setup.levels)]
                .into_iter()
                .filter(|option| !option.1.is_empty());
            let hint: Vec<_> = given
                .map(|(option, name)| format!(" It was played with {option} {name}."))
                .collect();
            bail!(
                "it first differs from the simulation at turn {turn}.{}",
                hint.concat()
            )
        }
    }
}
