//! Answers the local player's requests from the store.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::saves::{LocalSaves, SaveEvent};
use crate::app::{Answer, App, Notice, Request, SMALLEST, Seed};
use crate::game::{Content, Tally};
use crate::game::{GameMode, Setup};
use crate::host::export::ReplayViewer;
use crate::host::requests::{self, Backend, Found, RequestError, Served};
use crate::host::{calendar, files};
use crate::record::{ContentCache, Run};
use crate::runs::{RunId, TitleData};
use crate::settings::{Profile, Settings};
use crate::store::{Board, Player, Store, StoreError, Stored};

pub struct LocalBackend {
    folder: PathBuf,
    content_cache: ContentCache,
    saves: LocalSaves,
}

impl LocalBackend {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            content_cache: ContentCache::default(),
            saves: LocalSaves::new(folder),
        }
    }

    /// # Errors
    /// If the store cannot be opened.
    pub fn profile(&mut self) -> Stored<Profile> {
        self.saves.store()?.profile(Player::LOCAL)
    }

    /// How soon [`Self::keep`] is due again, if no key comes.
    pub fn patience(&self) -> Option<std::time::Duration> {
        self.saves.patience()
    }

    /// Commits all that the app has done, and tells it if that fails.
    pub fn keep(&mut self, app: &mut App) {
        self.saves
            .add(app.progress(), app.changed_profile().cloned());
        self.saves.commit();
        app.set_alarm(self.saves.failure());
        for event in self.saves.take_events() {
            let notice = match event {
                SaveEvent::PutBack => Notice::StorePutBack,
                SaveEvent::Copied(run) => Notice::StoreReplaced(run),
                SaveEvent::Overwritten => {
                    if let Some(setup) = app.forget_saves() {
                        self.saves.open_new_run(setup);
                        self.keep(app);
                    }
                    Notice::StoreOverwritten
                }
                SaveEvent::Conflict { run, was_open } => {
                    if was_open {
                        // The title screen says if its own lists cannot be read.
                        let _ = requests::serve_now(Request::Title, app, self);
                    }
                    Notice::Superseded(StoreError::Conflict(run).to_string())
                }
            };
            app.answer(Answer::Notice(notice));
        }
    }

    /// Makes a last try at whatever is waiting, and leaves the database file complete by itself.
    ///
    /// # Errors
    /// A sentence that says what was lost, or what else must be kept.
    pub fn close(self) -> Result<(), String> {
        self.saves.close()
    }

    /// Commits what the app has done, and answers its request.
    ///
    /// # Errors
    /// Why it cannot be done.
    pub fn serve(&mut self, request: Request, app: &mut App) -> Served<()> {
        self.keep(app);
        requests::serve_now(request, app, self)
    }
}

impl Backend for LocalBackend {
    async fn find_or_begin(
        &mut self,
        seed: Seed,
        setup: Setup,
        content: &Arc<Content>,
    ) -> Served<Found> {
        let may_be_unfinished = seed != Seed::Fresh && Store::path(&self.folder).exists();
        let mut setup = Setup {
            seed: calendar::seed_text(seed.clone(), setup.mode, calendar::now()),
            ..setup
        };
        let (unfinished, tally, deaths) = match self.saves.store() {
            Ok(store) => (
                store.unfinished(Player::LOCAL, &setup, content.pack)?,
                store.tally(Player::LOCAL)?,
                store.fallen()?,
            ),
            // Beginning again would make a second run of one that cannot be seen just now.
            Err(error) if may_be_unfinished && !matches!(error, StoreError::Blank(_)) => {
                return Err(error.into());
            }
            // The alarm will say why nothing is saved.
            Err(_) => (None, Tally::default(), Vec::new()),
        };
        if let Some(run) = unfinished {
            return Ok(Found::Unfinished(run));
        }
        setup.fallen = requests::fallen_for(&seed, &setup, content, deaths);
        self.saves.open_new_run(setup.clone());
        Ok(Found::New(Box::new(Run::begin(
            content.clone(),
            setup,
            tally,
        ))))
    }

    async fn resume(&mut self, id: RunId, content: &Arc<Content>) -> Served<(Run, Vec<u8>)> {
        let tally = self.saves.store()?.tally(Player::LOCAL)?;
        let (saved, lock) = self.saves.load(id)?;
        let resumed = self
            .content_cache
            .resume(&saved, content, tally)
            .map_err(|error| RequestError::Unreadable(id, error))?;
        self.saves.open_stored_run(id, lock);
        Ok(resumed)
    }

    fn open_run(&mut self) -> Served<RunId> {
        // If the store has been replaced, this gives the run its new number.
        self.saves.store()?;
        self.saves.saved_open_run().ok_or(RequestError::Unsaved)
    }

    fn close_run(&mut self) -> TitleData {
        self.saves.close_run();
        TitleData::default()
    }

    async fn recording(&mut self, run: RunId) -> Served<Vec<u8>> {
        Ok(self.saves.store()?.recording(run)?)
    }

    /// Writes the run's recording, script and summary.
    async fn export(&mut self, run: RunId, content: &Arc<Content>) -> Served<Notice> {
        let replay = requests::replay(run, content, self).await?;
        // The recording is worth having even when no script can be made of it.
        let script = replay
            .recording
            .script()
            .unwrap_or_else(|error| format!("# This run has no script: {error}.\n"));
        let recording = replay.recording.bytes().to_vec();
        let summary =
            ReplayViewer::new(replay, content.clone(), SMALLEST, Settings::default()).summary();
        let folder = self.folder.join("exports");
        let stem = folder.join(format!("run-{}", run.0));
        for (extension, bytes) in [
            ("wdr", recording.as_slice()),
            ("script", script.as_bytes()),
            ("txt", summary.as_bytes()),
        ] {
            let path = stem.with_extension(extension);
            fs::create_dir_all(&folder)
                .and_then(|()| files::write(&path, bytes))
                .map_err(|error| RequestError::Export(path, error))?;
        }
        Ok(Notice::Exported(stem.display().to_string()))
    }

    async fn title_data(&mut self, levels: &str, mode: GameMode) -> Served<TitleData> {
        Ok(self
            .saves
            .store()?
            .title_data(Player::LOCAL, Board::All, levels, mode)?)
    }
}
