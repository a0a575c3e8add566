//! The one thread that touches the disk. Players hand it their progress and carry on, and it
//! commits everyone's together, so a slow disk holds up no key.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::time::{Duration, Instant};

use tokio::sync::{oneshot, watch};
use tracing::{error, info};

use super::{ServeError, lock};
use crate::game::RunId;
use crate::host::calendar;
use crate::record::Progress;
use crate::store::{Store, StoreError, Stored};

/// The longest that progress waits for company.
const GATHERING: Duration = Duration::from_millis(250);
const RETRY: Duration = Duration::from_secs(1);

pub struct Archive {
    jobs: mpsc::Sender<Job>,
    tray: Tray,
    /// Why nothing can be written, while that is so.
    trouble: watch::Receiver<Option<String>>,
}

/// A run that is being played.
pub struct Ticket {
    pub run: RunId,
    /// Progress that has been handed over and is not yet on the disk.
    unwritten: AtomicUsize,
}

impl Ticket {
    pub fn new(run: RunId) -> Arc<Self> {
        Arc::new(Self {
            run,
            unwritten: AtomicUsize::new(0),
        })
    }

    pub fn unwritten(&self) -> usize {
        self.unwritten.load(Ordering::Relaxed)
    }
}

enum Job {
    /// The tray is no longer empty.
    Gather,
    /// If the flag is set, all progress is committed first.
    Ask(bool, Work),
}

/// Progress waits here and not in the queue, so that the thread is not woken for every key.
type Tray = Arc<Mutex<Vec<(Arc<Ticket>, Progress)>>>;
type Work = Box<dyn FnOnce(Stored<&Store>) + Send>;

impl Archive {
    pub fn open(folder: &Path) -> Result<Self, ServeError> {
        let store = Store::open(folder)
            .and_then(|store| store.expect_crowds().map(|()| store))
            .map_err(|error| ServeError::Store(Store::path(folder), error))?;
        let ((jobs, queue), (alarm, trouble)) = (mpsc::channel(), watch::channel(None));
        let tray = Tray::default();
        let mut archivist = Archivist {
            tray: tray.clone(),
            store,
            waiting: Vec::new(),
            due: None,
            trouble: alarm,
        };
        std::thread::spawn(move || archivist.work(&queue));
        Ok(Self {
            jobs,
            tray,
            trouble,
        })
    }

    pub fn keep(&self, ticket: &Arc<Ticket>, progress: Progress) {
        ticket.unwritten.fetch_add(1, Ordering::Relaxed);
        let mut tray = lock(&self.tray);
        tray.push((ticket.clone(), progress));
        if tray.len() == 1 {
            let _ = self.jobs.send(Job::Gather);
        }
    }

    pub fn trouble(&self) -> watch::Receiver<Option<String>> {
        self.trouble.clone()
    }

    /// The work is queued at once, and is done even if nobody waits for its result.
    pub fn ask<T: Send + 'static, W: FnOnce(&Store) -> Stored<T> + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Stored<T>> + use<T, W> {
        self.queue(false, work)
    }

    /// As [`Self::ask`], for work that must see all the progress so far.
    pub fn ask_when_saved<T: Send + 'static, W: FnOnce(&Store) -> Stored<T> + Send + 'static>(
        &self,
        work: W,
    ) -> impl Future<Output = Stored<T>> + use<T, W> {
        self.queue(true, work)
    }

    fn queue<T: Send + 'static, W: FnOnce(&Store) -> Stored<T> + Send + 'static>(
        &self,
        saves: bool,
        work: W,
    ) -> impl Future<Output = Stored<T>> + use<T, W> {
        let (reply, answer) = oneshot::channel();
        let _ = self.jobs.send(Job::Ask(
            saves,
            Box::new(move |store| drop(reply.send(store.and_then(work)))),
        ));
        async {
            answer
                .await
                .unwrap_or(Err(StoreError::Refused("the request went wrong")))
        }
    }
}

struct Archivist {
    store: Store,
    tray: Tray,
    waiting: Vec<(Arc<Ticket>, Progress)>,
    due: Option<Instant>,
    trouble: watch::Sender<Option<String>>,
}

impl Archivist {
    fn work(&mut self, queue: &mpsc::Receiver<Job>) {
        loop {
            match queue.recv_timeout(self.due.map_or(Duration::MAX, |due| {
                due.saturating_duration_since(Instant::now())
            })) {
                Ok(Job::Gather) => {
                    self.due.get_or_insert_with(|| Instant::now() + GATHERING);
                }
                Ok(Job::Ask(saves, work)) => {
                    let result = if saves { self.commit() } else { Ok(()) };
                    // A panic here fails the one request.
                    let _ = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
                        work(result.map(|()| &self.store));
                    }));
                }
                Err(mpsc::RecvTimeoutError::Timeout) => {}
                Err(mpsc::RecvTimeoutError::Disconnected) => return drop(self.commit()),
            }
            if self.due.is_some_and(|due| due <= Instant::now()) {
                let _ = self.commit();
            }
        }
    }

    /// What cannot be written stays, in order, for the next try.
    fn commit(&mut self) -> Stored<()> {
        self.waiting.append(&mut lock(&self.tray));
        if self.waiting.is_empty() {
            self.due = None;
            return Ok(());
        }
        let now = calendar::now();
        let result = self.store.atomically(|store| {
            self.waiting
                .iter()
                .try_for_each(|(ticket, progress)| store.commit(ticket.run, progress, now))
        });
        let was_failing = self.trouble.borrow().is_some();
        if was_failing != result.is_err() {
            self.trouble
                .send_replace(result.as_ref().err().map(ToString::to_string));
        }
        match (&result, was_failing) {
            (Err(error), false) => error!(%error, "cannot save; trying again every second"),
            (Ok(()), true) => info!("saving again"),
            _ => {}
        }
        self.due = result.is_err().then(|| Instant::now() + RETRY);
        if result.is_ok() {
            self.waiting
                .drain(..)
                .for_each(|(ticket, _)| _ = ticket.unwritten.fetch_sub(1, Ordering::Relaxed));
        }
        result
    }
}
