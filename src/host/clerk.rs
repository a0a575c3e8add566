//! Answers the local player's requests from the store, and keeps their runs in it. What cannot be
//! written waits in memory, in order, and is tried again.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{calendar, export};
use crate::app::{Answer, App, Request, Seed};
use crate::game::{Content, Outcome, RunId, Setup};
use crate::record::{Library, Progress, RecordError, Recording, Replay, Run};
use crate::settings::Profile;
use crate::store::{Board, Player, Ranking, RunLock, Store, StoreError, Stored};

#[derive(Debug, thiserror::Error)]
pub enum ClerkError {
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("run {} cannot be opened: {}. It has been left as it is", .0.0, .1)]
    Unreadable(RunId, RecordError),
    #[error("this run has not been saved yet")]
    Unsaved,
    #[error("{} cannot be written: {}", .0.display(), .1)]
    Export(PathBuf, std::io::Error),
}

pub struct Clerk {
    folder: PathBuf,
    library: Library,
    /// Opened when it is needed, and again after any failure.
    store: Option<Store>,
    /// The last is the run that is open. Any before it have progress still to write.
    sittings: Vec<Sitting>,
    profile: Option<Profile>,
}

/// A run that this process is playing.
struct Sitting {
    setup: Setup,
    /// It has none until it is first written.
    id: Option<RunId>,
    lock: Option<RunLock>,
    waiting: Vec<Progress>,
}

impl Clerk {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            library: Library::default(),
            store: None,
            sittings: Vec::new(),
            profile: None,
        }
    }

    /// # Errors
    /// If the store cannot be opened.
    pub fn profile(&mut self) -> Stored<Profile> {
        self.store()?.profile(Player::LOCAL)
    }

    /// Whether anything is waiting to be written.
    pub fn is_behind(&self) -> bool {
        self.profile.is_some()
            || self
                .sittings
                .iter()
                .any(|sitting| !sitting.waiting.is_empty())
    }

    /// Commits all that the app has done, and tells it if that fails.
    pub fn keep(&mut self, app: &mut App) {
        if let Some(sitting) = self.sittings.last_mut() {
            sitting.waiting.extend(app.progress());
        }
        self.profile = app.changed_profile().cloned().or(self.profile.take());
        if self.is_behind() {
            let failure = self.write().err();
            self.store.take_if(|_| failure.is_some());
            app.set_alarm(failure.map(|error| error.to_string()));
        }
    }

    /// Answers any request but those about the terminal.
    ///
    /// # Errors
    /// Why it cannot be done. Nothing has then changed.
    pub fn serve(&mut self, request: Request, app: &mut App) -> Result<(), ClerkError> {
        self.keep(app);
        let (content, levels) = (&app.start().content, &app.start().setup.levels);
        let answer = match request {
            Request::Play(seed) => self.play(seed, app)?,
            Request::Resume(run) => self.resume(run, content)?,
            Request::Watch(run, cue) => Answer::Replay(Box::new(self.replay(run, content)?.1), cue),
            Request::Export(run) => Answer::Notice(self.export(run, content)?),
            Request::Title => {
                self.sittings.retain(|sitting| !sitting.waiting.is_empty());
                match self
                    .store()
                    .and_then(|store| store.hall(Player::LOCAL, Board::All, levels))
                {
                    Ok(hall) => Answer::Title(hall),
                    Err(error) => {
                        app.answer(Answer::Title(crate::game::Hall::default()));
                        return Err(error.into());
                    }
                }
            }
            Request::Lobby
            | Request::Spectate(_)
            | Request::AddKey
            | Request::Suspend
            | Request::Quit => return Ok(()),
        };
        app.answer(answer);
        Ok(())
    }

    fn store(&mut self) -> Stored<&Store> {
        let store = self
            .store
            .take()
            .map_or_else(|| Store::open(&self.folder), Ok)?;
        Ok(self.store.insert(store))
    }

    fn write(&mut self) -> Stored<()> {
        self.store()?;
        let (Some(store), now) = (&self.store, calendar::now()) else {
            return Ok(());
        };
        for sitting in self
            .sittings
            .iter_mut()
            .filter(|sitting| !sitting.waiting.is_empty())
        {
            let (id, lock) = store.atomically(|store| {
                let id = sitting.id.map_or_else(
                    || {
                        store.begin(
                            Player::LOCAL,
                            &sitting.setup,
                            &Ranking::Unranked,
                            &sitting.waiting[0].content,
                            now,
                        )
                    },
                    Ok,
                )?;
                // A new run is locked before any other process can see it.
                let lock = sitting.id.is_none().then(|| store.lock(id)).transpose()?;
                sitting
                    .waiting
                    .iter()
                    .try_for_each(|progress| store.commit(id, progress, now))?;
                Ok((id, lock))
            })?;
            (sitting.id, sitting.lock) = (Some(id), lock.or(sitting.lock.take()));
            let is_over = sitting
                .waiting
                .drain(..)
                .any(|progress| progress.summary.outcome != Outcome::Playing);
            if let Some(lock) = sitting.lock.take_if(|_| is_over) {
                lock.discard();
            }
        }
        self.sittings.drain(..self.sittings.len().saturating_sub(1));
        if let Some(profile) = &self.profile {
            store.keep_profile(Player::LOCAL, profile)?;
        }
        self.profile = None;
        Ok(())
    }

    fn play(&mut self, seed: Seed, app: &App) -> Result<Answer, ClerkError> {
        let (setup, content) = (
            app.setup(calendar::seed_text(seed, calendar::now())),
            &app.start().content,
        );
        // With no store there is nothing to continue, and the alarm says why nothing is saved.
        let (unfinished, tally) = match self.store() {
            Ok(store) => (
                store.unfinished(Player::LOCAL, &setup, content.pack)?,
                store.tally(Player::LOCAL)?,
            ),
            Err(_) => Default::default(),
        };
        if let Some(run) = unfinished {
            return self.resume(run, content);
        }
        self.sittings.push(Sitting {
            setup: setup.clone(),
            id: None,
            lock: None,
            waiting: Vec::new(),
        });
        Ok(Answer::Run(
            Box::new(Run::begin(content.clone(), setup, tally)),
            None,
        ))
    }

    fn resume(&mut self, id: RunId, current: &Arc<Content>) -> Result<Answer, ClerkError> {
        // A run that was closed while it could not be written may since have been, and be this one.
        self.sittings.retain(|sitting| !sitting.waiting.is_empty());

        let store = self.store()?;
        let lock = Some(store.lock(id)?);
        let (saved, tally) = (store.saved(id)?, store.tally(Player::LOCAL)?);
        let (run, ui) = self
            .library
            .resume(&saved, current, tally)
            .map_err(|error| ClerkError::Unreadable(id, error))?;
        self.sittings.push(Sitting {
            setup: run.setup().clone(),
            id: Some(id),
            lock,
            waiting: Vec::new(),
        });
        Ok(Answer::Run(Box::new(run), Some(ui)))
    }

    fn replay(
        &mut self,
        run: Option<RunId>,
        content: &Arc<Content>,
    ) -> Result<(RunId, Replay), ClerkError> {
        let open = || {
            self.sittings
                .last()
                .filter(|sitting| sitting.waiting.is_empty())?
                .id
        };
        let id = run.or_else(open).ok_or(ClerkError::Unsaved)?;
        let replay = Recording::read(self.store()?.recording(id)?)
            .and_then(|recording| Replay::new(recording, content.clone()));
        Ok((
            id,
            replay.map_err(|error| ClerkError::Unreadable(id, error))?,
        ))
    }

    /// Writes a run's recording, script and summary, and says where.
    fn export(&mut self, run: Option<RunId>, content: &Arc<Content>) -> Result<String, ClerkError> {
        let (id, mut replay) = self.replay(run, content)?;
        let script = replay
            .recording
            .script()
            .map_err(|error| ClerkError::Unreadable(id, error))?;
        let (summary, folder) = (export::summary(&mut replay), self.folder.join("exports"));
        let stem = folder.join(format!("run-{}", id.0));
        for (extension, bytes) in [
            ("wdr", replay.recording.bytes()),
            ("script", script.as_bytes()),
            ("txt", summary.as_bytes()),
        ] {
            let path = stem.with_extension(extension);
            fs::create_dir_all(&folder)
                .and_then(|()| fs::write(&path, bytes))
                .map_err(|error| ClerkError::Export(path, error))?;
        }
        Ok(format!(
            "Wrote {}.wdr (the recording), .txt (a summary) and .script.",
            stem.display()
        ))
    }
}
