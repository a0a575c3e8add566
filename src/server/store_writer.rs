//! The one thread that writes to the disk. Players hand it their progress and carry on, and it
//! commits everyone's together, so a slow disk holds up no key.

use std::collections::HashMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::atomic::Ordering;
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};

use super::backlog::Backlog;
use super::backlog::PANICKED;
use super::backlog::SaveFailure;
use super::backlog::Write;
use super::lock::lock;
use super::options::ServeError;
use super::run_handle::RunHandle;
use crate::record::{Progress, Saved};
use crate::runs::RunId;
use crate::settings::Profile;
use crate::store::{Player, Quota, Store, Stored};

/// Batch window: the longest that a save waits before it is committed.
const BATCH_WINDOW: Duration = Duration::from_millis(250);

pub struct StoreWriter {
    jobs: mpsc::Sender<Job>,
    pending: Pending,
    failures: watch::Receiver<HashMap<RunId, SaveFailure>>,
}

enum Job {
    /// Wakes the thread: a write is now pending, and none was before.
    StartBatch,
    Run(Box<dyn FnOnce(&mut Backlog) + Send>),
    Close(oneshot::Sender<Result<(), ServeError>>),
}

/// Writes wait here and not in the queue of jobs, so that the thread is not woken for every key.
type Pending = Arc<Mutex<Vec<Write>>>;

impl StoreWriter {
    pub fn open(folder: &Path, quota: Quota) -> Result<Self, ServeError> {
        let (backlog, failures) = Backlog::open(folder, quota)?;
        let (jobs, queue) = mpsc::channel();
        let pending = Pending::default();
        let shared = pending.clone();
        std::thread::spawn(move || work(backlog, &shared, &queue));
        Ok(Self {
            jobs,
            pending,
            failures,
        })
    }

    pub fn keep(&self, handle: &Arc<RunHandle>, progress: Progress) {
        handle.unwritten.fetch_add(1, Ordering::Relaxed);
        self.add(Write::Progress(handle.clone(), Box::new(progress)));
    }

    pub fn keep_profile(&self, player: Player, profile: Profile) {
        self.add(Write::Profile(player, Box::new(profile)));
    }

    fn add(&self, write: Write) {
        let mut pending = lock(&self.pending);
        pending.push(write);
        if pending.len() == 1 {
            let _ = self.jobs.send(Job::StartBatch);
        }
    }

    /// The runs that cannot be written, and why.
    pub fn failures(&self) -> watch::Receiver<HashMap<RunId, SaveFailure>> {
        self.failures.clone()
    }

    /// The work is queued at once, and is done even if nobody waits for its result.
    pub fn ask<T: Send + 'static, W: FnOnce(&Store) -> Stored<T> + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Stored<T>> + use<T, W> {
        self.queue(|backlog| work(backlog.store()))
    }

    /// As [`Self::ask`], after committing all the progress that can be.
    pub fn ask_after_commit<T: Send + 'static, W: FnOnce(&Store) -> Stored<T> + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Stored<T>> + use<T, W> {
        self.queue(|backlog| {
            backlog.commit();
            work(backlog.store())
        })
    }

    /// Commits at once, and says why any of these runs is not all on the disk.
    pub fn flush(
        &self,
        runs: Vec<RunId>,
    ) -> impl Future<Output = Stored<Option<SaveFailure>>> + use<> {
        self.queue(move |backlog| Ok(backlog.flush(&runs)))
    }

    /// A run's save, with any progress that is still waiting for the disk.
    pub async fn load(&self, run: RunId) -> Stored<Saved> {
        self.queue(move |backlog| backlog.load(run)).await
    }

    /// A player's profile, even if it is still waiting for the disk.
    pub async fn profile(&self, player: Player) -> Stored<Profile> {
        self.queue(move |backlog| backlog.profile(player)).await
    }

    /// Says whether the store is still the one in the data folder, having put back one that was deleted.
    pub async fn is_in_place(&self) -> Stored<bool> {
        self.queue(Backlog::follow_folder).await
    }

    /// Commits what is left, and leaves the database file complete by itself.
    pub async fn close(&self) -> Result<(), ServeError> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Job::Close(reply));
        answer
            .await
            .unwrap_or(Err(ServeError::Unsaved(PANICKED.to_string())))
    }

    fn queue<T: Send + 'static, W: FnOnce(&mut Backlog) -> Stored<T> + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Stored<T>> + use<T, W> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Job::Run(Box::new(move |backlog| {
            drop(reply.send(work(backlog)));
        })));
        async { answer.await.unwrap_or(Err(PANICKED)) }
    }
}

fn work(mut backlog: Backlog, pending: &Pending, queue: &mpsc::Receiver<Job>) {
    let mut due: Option<Instant> = None;
    loop {
        let patience = due.map_or(Duration::MAX, |due| {
            due.saturating_duration_since(Instant::now())
        });
        let job = queue.recv_timeout(patience);
        if !matches!(job, Ok(Job::StartBatch)) {
            backlog.add(std::mem::take(&mut lock(pending)));
        }
        match job {
            Ok(Job::StartBatch) => _ = due.get_or_insert_with(|| Instant::now() + BATCH_WINDOW),
            // A panic here fails the one request.
            Ok(Job::Run(work)) => _ = catch_unwind(AssertUnwindSafe(|| work(&mut backlog))),
            Ok(Job::Close(reply)) => return drop(reply.send(backlog.close())),
            Err(mpsc::RecvTimeoutError::Timeout) => {}
            Err(mpsc::RecvTimeoutError::Disconnected) => return drop(backlog.close()),
        }
        if due.take_if(|due| *due <= Instant::now()).is_some() {
            backlog.add(std::mem::take(&mut lock(pending)));
            backlog.commit();
        }
        if !backlog.is_empty() {
            due.get_or_insert_with(|| Instant::now() + BATCH_WINDOW);
        }
    }
}
