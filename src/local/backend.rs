//! Answers the local player's requests from the store.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::saves::{LocalSaves, SaveEvent};
use crate::app::{Answer, App, Request, SMALLEST, Seed};
use crate::game::{Content, Tally};
use crate::host::export::ReplayViewer;
use crate::host::{calendar, files};
use crate::record::{ContentCache, RecordError, Recording, Replay, Run};
use crate::runs::{RunId, TitleData};
use crate::settings::{Profile, Settings};
use crate::store::{Board, Player, Store, StoreError, Stored};

#[derive(Debug, thiserror::Error)]
pub enum RequestError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("run {} cannot be opened: {}. It has been left as it is", .0.0, .1)]
    Unreadable(RunId, RecordError),
    #[error("this run has not been saved yet")]
    Unsaved,
    #[error("{} cannot be written: {}", .0.display(), .1)]
    Export(PathBuf, std::io::Error),
}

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

    /// Whether anything is waiting to be written.
    pub fn is_behind(&self) -> bool {
        self.saves.is_behind()
    }

    /// Commits all that the app has done, and tells it if that fails.
    pub fn keep(&mut self, app: &mut App) {
        self.saves
            .add(app.progress(), app.changed_profile().cloned());
        self.saves.commit();
        app.set_alarm(self.saves.failure());
        for event in self.saves.take_events() {
            let notice = match event {
                SaveEvent::PutBack => {
                    "The data folder was deleted. It has been written again, with all your runs."
                        .into()
                }
                SaveEvent::Copied(run) => format!(
                    "The data folder was replaced. This run has been added to the new one, as run {}.",
                    run.0
                ),
                SaveEvent::Overwritten => {
                    if let Some(setup) = app.forget_saves() {
                        self.saves.open_new_run(setup);
                        self.keep(app);
                    }
                    "The store was written over. This run has been added to it, and is recorded from here on.".into()
                }
                SaveEvent::Conflict { run, was_open } => {
                    if was_open {
                        // The title screen says if its own lists cannot be read.
                        let _ = self.show_title(app);
                    }
                    format!(
                        "Not saved: {}. That save stands.",
                        StoreError::Conflict(run)
                    )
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

    /// Answers any request but those about the terminal.
    ///
    /// # Errors
    /// Why it cannot be done. Nothing has then changed.
    pub fn serve(&mut self, request: Request, app: &mut App) -> Result<(), RequestError> {
        self.keep(app);
        let content = &app.start().content;
        let answer = match request {
            Request::Play(seed) => self.play(seed, app)?,
            Request::Resume(run) => self.resume(run, content)?,
            Request::Watch(run, target) => {
                Answer::Replay(Box::new(self.replay(run, content)?.1), target)
            }
            Request::Export(run) => Answer::Notice(self.export(run, content)?),
            Request::Title => return Ok(self.show_title(app)?),
            Request::Lobby
            | Request::Spectate(_)
            | Request::AddKey
            | Request::Suspend
            | Request::Quit => return Ok(()),
        };
        app.answer(answer);
        Ok(())
    }

    /// The run is closed whether or not the lists can be read.
    fn show_title(&mut self, app: &mut App) -> Stored<()> {
        self.saves.close_run();
        app.answer(Answer::Title(TitleData::default()));
        let title_data =
            self.saves
                .store()?
                .title_data(Player::LOCAL, Board::All, &app.start().setup.levels)?;
        app.answer(Answer::Title(title_data));
        Ok(())
    }

    fn play(&mut self, seed: Seed, app: &App) -> Result<Answer, RequestError> {
        let may_be_unfinished = seed != Seed::Fresh
            && fs::metadata(Store::path(&self.folder)).is_ok_and(|file| file.len() > 0);
        let setup = app.setup(calendar::seed_text(seed, calendar::now()));
        let content = &app.start().content;
        let (unfinished, tally) = match self.saves.store() {
            Ok(store) => (
                store.unfinished(Player::LOCAL, &setup, content.pack)?,
                store.tally(Player::LOCAL)?,
            ),
            // Beginning again would make a second run of one that cannot be seen just now.
            Err(error) if may_be_unfinished => return Err(error.into()),
            // The alarm will say why nothing is saved.
            Err(_) => (None, Tally::default()),
        };
        if let Some(run) = unfinished {
            return self.resume(run, content);
        }
        self.saves.open_new_run(setup.clone());
        Ok(Answer::Run(
            Box::new(Run::begin(content.clone(), setup, tally)),
            None,
        ))
    }

    fn resume(&mut self, id: RunId, current: &Arc<Content>) -> Result<Answer, RequestError> {
        let tally = self.saves.store()?.tally(Player::LOCAL)?;
        let (saved, lock) = self.saves.load(id)?;
        let (run, ui) = self
            .content_cache
            .resume(&saved, current, tally)
            .map_err(|error| RequestError::Unreadable(id, error))?;
        self.saves.open_stored_run(id, lock);
        Ok(Answer::Run(Box::new(run), Some(ui)))
    }

    fn replay(
        &mut self,
        run: Option<RunId>,
        content: &Arc<Content>,
    ) -> Result<(RunId, Replay), RequestError> {
        self.saves.store()?;
        let id = run
            .or(self.saves.saved_open_run())
            .ok_or(RequestError::Unsaved)?;
        let replay = Recording::read(self.saves.store()?.recording(id)?)
            .and_then(|recording| Replay::new(recording, content.clone()))
            .map_err(|error| RequestError::Unreadable(id, error))?;
        Ok((id, replay))
    }

    /// Writes a run's recording, script and summary, and says where.
    fn export(
        &mut self,
        run: Option<RunId>,
        content: &Arc<Content>,
    ) -> Result<String, RequestError> {
        let (id, replay) = self.replay(run, content)?;
        let script = replay
            .recording
            .script()
            .map_err(|error| RequestError::Unreadable(id, error))?;
        let recording = replay.recording.bytes().to_vec();
        let summary =
            ReplayViewer::new(replay, content.clone(), SMALLEST, Settings::default()).summary();
        let folder = self.folder.join("exports");
        let stem = folder.join(format!("run-{}", id.0));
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
        Ok(format!(
            "Wrote {}.wdr (the recording), .txt (a summary) and .script.",
            stem.display()
        ))
    }
}
