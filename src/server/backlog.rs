//! What the writer's thread has still to commit, and what it does when that fails.

use std::collections::{BTreeMap, HashMap};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use tokio::sync::watch;
use tracing::{error, info, warn};

use super::options::ServeError;
use super::run_handle::RunHandle;
use crate::host::calendar;
use crate::record::{Progress, Saved};
use crate::runs::RunId;
use crate::settings::Profile;
use crate::store::{FileState, Player, Quota, Store, StoreError, Stored};

/// How often a run is tried while it cannot be written.
const RETRY: Duration = Duration::from_secs(1);
/// After so many runs have failed one by one, the fault is taken to be the disk's and not theirs.
const MOST_FAILURES: usize = 8;
pub const PANICKED: StoreError = StoreError::Refused("the request went wrong");

pub enum Write {
    Progress(Arc<RunHandle>, Box<Progress>),
    Profile(Player, Box<Profile>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SaveFailure {
    /// It is waiting, for this reason, and will be tried again.
    Delayed(String),
    /// It never will be written, for this reason.
    Lost(String),
}

pub struct Backlog {
    store: Store,
    folder: PathBuf,
    quota: Quota,
    runs: BTreeMap<RunId, WaitingRun>,
    profiles: HashMap<Player, Box<Profile>>,
    failures: watch::Sender<HashMap<RunId, SaveFailure>>,
    /// When another process last kept the store locked. Each try would wait for it again.
    was_busy: Option<Instant>,
    /// What became of the store, once another has taken its place.
    displaced: Option<String>,
}

#[derive(Default)]
struct WaitingRun {
    progress: Vec<(Arc<RunHandle>, Box<Progress>)>,
    /// When it was last tried by itself and failed. It is then kept out of the batch.
    failed: Option<Instant>,
}

fn open_store(folder: &Path, quota: Quota) -> Stored<Store> {
    let mut store = Store::open(folder)?;
    store.configure_for_server(quota)?;
    Ok(store)
}

impl Backlog {
    pub fn open(
        folder: &Path,
        quota: Quota,
    ) -> Result<(Self, watch::Receiver<HashMap<RunId, SaveFailure>>), ServeError> {
        let store = open_store(folder, quota)
            .map_err(|error| ServeError::Store(Store::path(folder), error))?;
        let (failures, receiver) = watch::channel(HashMap::new());
        let backlog = Self {
            store,
            folder: folder.into(),
            quota,
            runs: BTreeMap::new(),
            profiles: HashMap::new(),
            failures,
            was_busy: None,
            displaced: None,
        };
        Ok((backlog, receiver))
    }

    pub fn store(&mut self) -> &Store {
        // If this fails, reading still works and writing says why it does not.
        let _ = self.follow_folder();
        &self.store
    }

    pub fn is_empty(&self) -> bool {
        self.runs.is_empty() && self.profiles.is_empty()
    }

    pub fn add(&mut self, writes: Vec<Write>) {
        for write in writes {
            match write {
                Write::Progress(handle, progress) => {
                    self.runs
                        .entry(handle.run)
                        .or_default()
                        .progress
                        .push((handle, progress));
                }
                Write::Profile(player, profile) => _ = self.profiles.insert(player, profile),
            }
        }
    }

    pub fn load(&mut self, run: RunId) -> Stored<Saved> {
        self.commit();
        let waiting = self
            .runs
            .get(&run)
            .into_iter()
            .flat_map(|run| &run.progress);
        let saved = self.store.saved_with(
            run,
            waiting.map(|(_, progress)| (**progress).clone()).collect(),
        )?;
        if !self.runs.contains_key(&run) {
            self.report(run, None);
        }
        Ok(saved)
    }

    pub fn profile(&self, player: Player) -> Stored<Profile> {
        match self.profiles.get(&player) {
            Some(profile) => Ok((**profile).clone()),
            None => self.store.profile(player),
        }
    }

    pub fn flush(&mut self, runs: &[RunId]) -> Option<SaveFailure> {
        for id in runs {
            self.runs.entry(*id).and_modify(|run| run.failed = None);
        }
        self.commit();
        let _ = self.follow_folder();
        if self.displaced.is_some() {
            return Some(SaveFailure::Lost(StoreError::Moved.to_string()));
        }
        let failures = self.failures.borrow();
        runs.iter().find_map(|run| failures.get(run).cloned())
    }

    /// Commits the runs in one transaction, or failing that one by one, so that a run which cannot
    /// be written blocks no other. What cannot be written stays, in order, for the next try.
    pub fn commit(&mut self) {
        if self.is_empty() {
            return;
        }
        let _ = self.follow_folder();
        let batch = self.runs.iter().filter(|(_, run)| run.failed.is_none());
        let batch: Vec<_> = batch.map(|(&id, _)| id).collect();
        if !batch.is_empty() && self.write(&batch).is_ok() {
            batch.into_iter().for_each(|id| self.finish(id, None));
        }
        self.commit_singly();
        if !self.profiles.is_empty() {
            let write_all = |backlog: &Self| {
                backlog
                    .profiles
                    .iter()
                    .try_for_each(|(&player, profile)| backlog.store.keep_profile(player, profile))
            };
            if self.transaction(write_all).is_ok() {
                self.profiles.clear();
            }
        }
    }

    fn commit_singly(&mut self) {
        let mut due: Vec<_> = self
            .runs
            .iter()
            .map(|(&id, run)| (run.failed, id))
            .collect();
        due.retain(|(failed, _)| failed.is_none_or(|when| when.elapsed() >= RETRY));
        due.sort();
        let mut errors: Vec<String> = Vec::new();
        for (_, id) in due {
            if let Some(why) = errors.get(MOST_FAILURES) {
                self.report(id, Some(SaveFailure::Delayed(why.clone())));
                continue;
            }
            match self.write(&[id]) {
                Ok(()) => self.finish(id, None),
                Err(error @ StoreError::Conflict(_)) => {
                    self.finish(id, Some(SaveFailure::Lost(error.to_string())));
                }
                Err(error) => {
                    self.runs
                        .entry(id)
                        .and_modify(|run| run.failed = Some(Instant::now()));
                    self.report(id, Some(SaveFailure::Delayed(error.to_string())));
                    errors.push(error.to_string());
                }
            }
        }
    }

    fn write(&mut self, runs: &[RunId]) -> Stored<()> {
        let now = calendar::now();
        self.transaction(|backlog| {
            for id in runs {
                for (_, progress) in &backlog.runs[id].progress {
                    backlog.store.commit(*id, progress, now)?;
                }
            }
            Ok(())
        })
    }

    fn transaction(&mut self, work: impl FnOnce(&Self) -> Stored<()>) -> Stored<()> {
        if self.was_busy.is_some_and(|when| when.elapsed() < RETRY) {
            return Err(StoreError::Busy);
        }
        let result = catch_unwind(AssertUnwindSafe(|| self.store.atomically(|_| work(self))));
        match result.unwrap_or(Err(PANICKED)) {
            Err(error) if error.is_busy() => {
                self.was_busy = Some(Instant::now());
                Err(StoreError::Busy)
            }
            result => result,
        }
    }

    /// Takes a run out of the backlog: it has been written, or never can be.
    fn finish(&mut self, id: RunId, failure: Option<SaveFailure>) {
        for (handle, _) in self.runs.remove(&id).unwrap_or_default().progress {
            handle.unwritten.fetch_sub(1, Ordering::Relaxed);
        }
        self.report(id, failure);
    }

    /// Tells the run's player, and the log if it is the first run to wait or the last to be written.
    fn report(&self, run: RunId, failure: Option<SaveFailure>) {
        self.failures.send_if_modified(|failures| {
            if failures.get(&run) == failure.as_ref() {
                return false;
            }
            let was_delayed = matches!(failures.remove(&run), Some(SaveFailure::Delayed(_)));
            let is_alone = !failures
                .values()
                .any(|other| matches!(other, SaveFailure::Delayed(_)));
            match &failure {
                Some(SaveFailure::Lost(why)) => {
                    warn!(run = run.0, why, "dropped a run's last turns");
                }
                Some(SaveFailure::Delayed(why)) if is_alone => {
                    error!(run = run.0, why, "cannot save; trying again every second");
                }
                None if is_alone && was_delayed => info!("saving again"),
                _ => {}
            }
            failures.extend(failure.map(|failure| (run, failure)));
            true
        });
    }

    /// Writes a deleted store back. One that has been replaced goes to a folder of its own, as the
    /// new one knows nothing of these accounts, and the server must stop. It says whether it can go on.
    pub fn follow_folder(&mut self) -> Stored<bool> {
        match self.store.file_state() {
            _ if self.displaced.is_some() => {}
            FileState::InPlace => {}
            FileState::Deleted | FileState::LogDeleted => {
                self.store.put_back()?;
                self.store = open_store(&self.folder, self.quota)?;
                warn!("the store was deleted, and has been written again");
            }
            FileState::Replaced => {
                let rescue = self.folder.join(format!("replaced-{}", calendar::now()));
                std::fs::create_dir(&rescue)?;
                self.store.back_up(&Store::path(&rescue))?;
                self.store = open_store(&rescue, self.quota)?;
                self.displaced = Some(format!("the old one is whole in {}", rescue.display()));
            }
            FileState::Overwritten => {
                self.displaced = Some("the old one was written over, and is gone".into());
            }
        }
        Ok(self.displaced.is_none())
    }

    pub fn close(mut self) -> Result<(), ServeError> {
        let path = Store::path(&self.folder);
        self.follow_folder()
            .map_err(|error| ServeError::Store(path.clone(), error))?;
        self.was_busy = None;
        let waiting: Vec<_> = self.runs.keys().copied().collect();
        let failure = self.flush(&waiting);
        let closed = self.store.close();
        match (self.displaced, failure) {
            (Some(fate), _) => Err(ServeError::Replaced(path, fate)),
            (_, Some(SaveFailure::Delayed(why) | SaveFailure::Lost(why))) => {
                Err(ServeError::Unsaved(why))
            }
            (None, None) => closed.map_err(|error| ServeError::Incomplete(path, error)),
        }
    }
}
