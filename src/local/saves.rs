//! Keeps the local player's runs in the store. What cannot be written waits in memory, in order,
//! and is tried again.

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use crate::game::{RunStatus, Setup};
use crate::host::calendar;
use crate::record::{Progress, Saved};
use crate::runs::RunId;
use crate::settings::Profile;
use crate::store::{BUSY_TIMEOUT, FileState, Player, Ranking, RunLock, Store, StoreError, Stored};

/// How often saving is tried while it fails. Keys in between do not try it.
const RETRY: Duration = Duration::from_secs(1);
/// How often an idle game looks whether its store is still there.
const IDLE_CHECK: Duration = Duration::from_secs(3);
/// How long a key waits for another process's commit, before the player is told and play goes on.
const KEY_TIMEOUT: Duration = Duration::from_millis(100);

pub struct LocalSaves {
    folder: PathBuf,
    store: Option<Store>,
    /// A store whose file has gone, until the runs that are open have been taken from it.
    displaced: Option<Store>,
    /// The run that is being played, and any that were left with progress still to write.
    runs: Vec<LocalRun>,
    profile: Option<Profile>,
    /// Why the last commit failed, and when.
    failure: Option<(String, Instant)>,
    events: Vec<SaveEvent>,
}

/// What the player must be told.
pub enum SaveEvent {
    /// The store was deleted, and has been written again.
    PutBack,
    /// The store was replaced, and a run has this number in the new one.
    Copied(RunId),
    /// The store was written over, and the open run's save with it.
    Overwritten,
    /// Someone else has written a run, so this process has given it up.
    Conflict { run: RunId, was_open: bool },
}

struct LocalRun {
    row: Row,
    is_open: bool,
    /// Whether its number is still the one that it had in the displaced store.
    is_displaced: bool,

    waiting: Vec<Progress>,
}

enum Row {
    /// It has not been written yet.
    New(Setup),
    Stored(RunId, Option<RunLock>),
}

impl LocalSaves {
    pub fn new(folder: &Path) -> Self {
        Self {
            folder: folder.into(),
            store: None,
            displaced: None,
            runs: Vec::new(),
            profile: None,
            failure: None,
            events: Vec::new(),
        }
    }

    pub fn patience(&self) -> Option<Duration> {
        if self.is_behind() {
            Some(RETRY)
        } else {
            (!self.runs.is_empty()).then_some(IDLE_CHECK)
        }
    }

    fn is_behind(&self) -> bool {
        self.profile.is_some() || self.runs.iter().any(|run| !run.waiting.is_empty())
    }

    pub fn failure(&self) -> Option<String> {
        self.failure.as_ref().map(|(why, _)| why.clone())
    }

    pub fn take_events(&mut self) -> Vec<SaveEvent> {
        std::mem::take(&mut self.events)
    }

    /// The store that is in the data folder now.
    pub fn store(&mut self) -> Stored<&Store> {
        self.let_go_of_unusable_store()?;
        let store = if let Some(store) = self.store.take() {
            store
        } else {
            let store = Store::open(&self.folder)?;
            store.set_busy_timeout(KEY_TIMEOUT)?;
            // If this fails, so will the first write, which says why.
            let _ = store.use_write_ahead_log();
            store
        };
        let store = self.store.insert(store);
        if let Some(displaced) = &self.displaced {
            for run in self.runs.iter_mut().filter(|run| run.is_displaced) {
                self.events.extend(run.follow(displaced, store)?);
            }
            self.displaced = None;
        }
        Ok(store)
    }

    fn let_go_of_unusable_store(&mut self) -> Stored<()> {
        let Some(store) = &self.store else {
            return Ok(());
        };
        match store.file_state() {
            FileState::InPlace if !store.is_read_only() => {}
            FileState::InPlace => self.store = None,
            FileState::Overwritten => {
                self.store = None;
                if self.runs.extract_if(.., |run| run.is_open).count() > 0 {
                    self.events.push(SaveEvent::Overwritten);
                }
            }
            FileState::Deleted | FileState::LogDeleted => {
                store.put_back()?;
                self.events.push(SaveEvent::PutBack);
                self.displace();
            }
            FileState::Replaced => self.displace(),
        }
        Ok(())
    }

    fn displace(&mut self) {
        self.displaced = self.store.take();
        self.runs.iter_mut().for_each(|run| run.is_displaced = true);
    }

    pub fn open_new_run(&mut self, setup: Setup) {
        self.close_run();
        self.runs.push(LocalRun::open(Row::New(setup)));
    }

    /// A run's save with whatever is still waiting to be written, and its lock unless that is held already.
    pub fn load(&mut self, id: RunId) -> Stored<(Saved, Option<RunLock>)> {
        let is_held = self.runs.iter().any(|run| run.id() == Some(id));
        let store = self.store()?;
        let lock = if is_held { None } else { store.lock(id)? };
        let own = self.runs.iter().filter(|run| run.id() == Some(id));
        let waiting: Vec<_> = own.flat_map(|run| run.waiting.clone()).collect();
        Ok((self.store()?.saved_with(id, waiting)?, lock))
    }

    pub fn open_stored_run(&mut self, id: RunId, lock: Option<RunLock>) {
        if !self.runs.iter().any(|run| run.id() == Some(id)) {
            self.runs.push(LocalRun::open(Row::Stored(id, lock)));
        }
        for run in &mut self.runs {
            run.is_open = run.id() == Some(id);
        }
        self.forget_closed_runs();
    }

    pub fn close_run(&mut self) {
        self.runs.iter_mut().for_each(|run| run.is_open = false);
        self.forget_closed_runs();
    }

    fn forget_closed_runs(&mut self) {
        self.runs
            .retain(|run| run.is_open || !run.waiting.is_empty());
    }

    /// The run that is being played, if all of it is in the store.
    pub fn saved_open_run(&self) -> Option<RunId> {
        self.runs
            .iter()
            .find(|run| run.is_open && run.waiting.is_empty())?
            .id()
    }

    pub fn add(&mut self, progress: Option<Progress>, profile: Option<Profile>) {
        if let Some(run) = self.runs.iter_mut().find(|run| run.is_open) {
            run.waiting.extend(progress);
        }
        self.profile = profile.or(self.profile.take());
    }

    /// Writes what is waiting, unless that has only just failed.
    pub fn commit(&mut self) {
        let has_moved = || {
            self.store
                .as_ref()
                .is_some_and(|store| store.file_state() != FileState::InPlace)
        };
        let timeout = match &self.failure {
            _ if !self.is_behind() && !has_moved() => return,
            None => KEY_TIMEOUT,
            Some((_, when)) if when.elapsed() >= RETRY => Duration::ZERO,
            Some(_) => return,
        };
        let failure = self.write(timeout).err();
        // A disk that was read-only may be so no longer, which only a new connection finds.
        if failure.as_ref().is_some_and(|error| !error.is_busy()) {
            self.store
                .take_if(|store| store.file_state() == FileState::InPlace);
        }
        self.failure = failure.map(|error| (error.to_string(), Instant::now()));
    }

    /// One run that cannot be written holds up no other.
    fn write(&mut self, timeout: Duration) -> Stored<()> {
        self.store()?.set_busy_timeout(timeout)?;
        let Some(store) = &self.store else {
            return Ok(());
        };
        let mut result = Ok(());
        self.runs.retain_mut(|run| match run.write(store) {
            Ok(()) => true,
            Err(StoreError::Conflict(id)) if run.is_open && store.listing(id).is_err() => {
                self.events.push(SaveEvent::Overwritten);
                false
            }
            Err(StoreError::Conflict(id)) => {
                self.events.push(SaveEvent::Conflict {
                    run: id,
                    was_open: run.is_open,
                });
                false
            }
            Err(error) => {
                result = Err(error);
                true
            }
        });
        if let Some(profile) = &self.profile {
            store.keep_profile(Player::LOCAL, profile)?;
            self.profile = None;
        }
        self.forget_closed_runs();
        result
    }

    pub fn close(mut self) -> Result<(), String> {
        let path = Store::path(&self.folder).display().to_string();
        if self.store.is_none() && self.displaced.is_none() && !self.is_behind() {
            return Ok(());
        }
        self.write(BUSY_TIMEOUT).map_err(|error| {
            format!("{path} could not be written ({error}), so what was done since the last save is lost")
        })?;
        for event in self.take_events() {
            if let SaveEvent::Conflict { run, .. } = event {
                return Err(format!(
                    "the last turns are not saved: {}",
                    StoreError::Conflict(run)
                ));
            }
        }
        self.store.map_or(Ok(()), Store::close).map_err(|error| {
            format!("every turn is saved, but {path} is complete only with the -wal file beside it ({error})")
        })
    }
}

impl LocalRun {
    fn open(row: Row) -> Self {
        Self {
            row,
            is_open: true,
            is_displaced: false,

            waiting: Vec::new(),
        }
    }

    fn id(&self) -> Option<RunId> {
        match self.row {
            Row::New(_) => None,
            Row::Stored(id, _) => Some(id),
        }
    }

    fn write(&mut self, store: &Store) -> Stored<()> {
        let Some(last) = self.waiting.last() else {
            return Ok(());
        };
        let now = calendar::now();
        let new_row = store.atomically(|store| {
            let (id, new_row) = match &self.row {
                Row::Stored(id, _) => (*id, None),
                Row::New(setup) => {
                    let id = store.begin(
                        Player::LOCAL,
                        setup,
                        &Ranking::Unranked,
                        &last.content,
                        now,
                    )?;
                    // A new run is locked before any other process can see it.
                    (id, Some(Row::Stored(id, store.lock(id)?)))
                }
            };
            for progress in &self.waiting {
                store.commit(id, progress, now)?;
            }
            Ok(new_row)
        })?;
        if let Some(row) = new_row {
            self.row = row;
        }
        if let Row::Stored(_, lock) = &mut self.row
            && last.summary.outcome != RunStatus::Playing
        {
            lock.take().into_iter().for_each(RunLock::discard);
        }
        self.waiting.clear();

        Ok(())
    }

    /// Moves to the store that has taken `old`'s place. If that lacks the run as it stands, it is copied there.
    fn follow(&mut self, old: &Store, new: &Store) -> Stored<Option<SaveEvent>> {
        let Row::Stored(id, lock) = &mut self.row else {
            return Ok(None);
        };
        let is_there = new.listing(*id).ok() == Some(old.listing(*id)?)
            && new.last_entry(*id)? == old.last_entry(*id)?;
        if !is_there {
            *id = new.import(old, *id)?;
        }
        self.is_displaced = false;
        *lock = None;
        // Whoever else has opened it meanwhile is noticed at the next commit.
        *lock = new.lock(*id).unwrap_or(None);
        Ok((!is_there).then_some(SaveEvent::Copied(*id)))
    }
}
