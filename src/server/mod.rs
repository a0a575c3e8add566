//! `wickdeep serve`: the same `App` for each of thousands of players, in one process.
//!
//! russh's task for a connection has a [`handler`] take requests and post keys to an [`inbox`]. Each
//! [`channel`] is a task that runs a [`command`] or a game [`session`]. One thread, the
//! [`store_writer`], does all the writing to the disk.

mod backend;
mod backlog;
mod channel;
mod channel_writer;
mod command;
mod connection;
mod gate;
mod handler;
mod housekeeping;
mod inbox;
mod lobby;
mod rate_limit;
pub mod server_dir;
mod session;
mod socket;
mod store_writer;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tracing::{info, warn};

use crate::engine::render::cells::Canvas;
use crate::game::Content;
use crate::store::{Quota, Store, StoreError, Stored};
use gate::Gate;
use lobby::Seats;
use server_dir::ServerDir;
use store_writer::StoreWriter;

/// How long players get to take their goodbye when the server stops.
const CLOSING_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug)]
pub struct Options {
    pub listen: SocketAddr,
    pub folder: PathBuf,
    /// The name of the folder of content, which runs are scored under.
    pub levels: String,
    pub max_players: u32,
    pub max_per_address: u32,
    pub max_runs: u32,
    pub login_time: Duration,
    pub idle_time: Duration,
    /// In bytes.
    pub recording_budget: Option<i64>,
    pub quota: Quota,
}

#[derive(Debug, thiserror::Error)]
pub enum ServeError {
    #[error("cannot listen on {0}: {1}")]
    Listen(SocketAddr, std::io::Error),
    #[error("another server is using {}", .0.display())]
    Occupied(PathBuf),
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, String),
    #[error("{}: {}", .0.display(), .1)]
    Store(PathBuf, StoreError),
    #[error("the last turns could not be saved: {0}")]
    Unsaved(String),
    #[error("{} was replaced while the server ran; {}", .0.display(), .1)]
    Replaced(PathBuf, String),
    #[error("every turn is saved, but {} is complete only with the -wal file beside it: {}", .0.display(), .1)]
    Incomplete(PathBuf, StoreError),
}

/// What all connections share.
struct Shared {
    options: Options,
    content: Arc<Content>,
    content_cache: crate::record::ContentCache,
    server_dir: ServerDir,
    ssh: Arc<russh::server::Config>,
    writer: StoreWriter,
    gate: Gate,
    seats: Seats,
    /// Those that no worker is drawing with. They are not kept by thread, as workers change threads.
    canvases: Mutex<Vec<Canvas>>,
    /// For work that takes milliseconds. It is done one piece at a time, off the workers.
    slow_lane: tokio::sync::Mutex<Canvas>,
    is_closing: watch::Sender<bool>,
}

pub struct Server {
    listener: TcpListener,
    shared: Arc<Shared>,
}

impl Server {
    /// It must be called within a runtime of several threads.
    ///
    /// # Errors
    /// If the data folder or the address cannot be used.
    pub fn open(options: Options, content: Arc<Content>) -> Result<Self, ServeError> {
        let server_dir = ServerDir::take(&options.folder)?;
        let writer = StoreWriter::open(&options.folder, options.quota)?;
        let socket = if options.listen.is_ipv4() {
            TcpSocket::new_v4()
        } else {
            TcpSocket::new_v6()
        };
        let listener = socket.and_then(|socket| {
            socket
                .set_reuseaddr(true)
                .and(socket.bind(options.listen))
                .and_then(|()| socket.listen(1024))
        });
        let listener = listener.map_err(|error| ServeError::Listen(options.listen, error))?;
        let shared = Shared {
            ssh: Arc::new(handler::config(server_dir.host_keys(), options.login_time)),
            gate: Gate::new(options.max_players, options.max_per_address),
            seats: Seats::default(),
            canvases: Mutex::default(),
            slow_lane: Canvas::default().into(),
            is_closing: watch::Sender::new(false),
            options: Options {
                listen: listener.local_addr().unwrap_or(options.listen),
                ..options
            },
            content,
            server_dir,
            writer,
            content_cache: crate::record::ContentCache::default(),
        };
        Ok(Self {
            listener,
            shared: Arc::new(shared),
        })
    }

    pub fn address(&self) -> SocketAddr {
        self.shared.options.listen
    }

    pub fn fingerprint(&self) -> String {
        self.shared
            .server_dir
            .host_key
            .fingerprint(russh::keys::HashAlg::Sha256)
            .to_string()
    }

    /// Serves until `stop`, then saves everyone and says goodbye.
    ///
    /// # Errors
    /// If what is left cannot be saved.
    pub async fn run(self, stop: impl Future<Output = ()>) -> Result<(), ServeError> {
        let Self { listener, shared } = self;
        let accept = async {
            loop {
                match listener.accept().await {
                    Ok((socket, peer)) => connection::accept(&shared, socket, peer),
                    Err(error) => {
                        warn!(%error, "cannot accept a connection");
                        tokio::time::sleep(Duration::from_millis(100)).await;
                    }
                }
            }
        };
        tokio::select! { () = accept => {}, () = housekeeping::keep_house(&shared) => {}, () = stop => {} }
        drop(listener);
        info!(players = shared.seats.count(), "stopping");
        shared.is_closing.send_replace(true);
        // Each connection holds a receiver until it has said goodbye.
        let _ = tokio::time::timeout(CLOSING_TIME, shared.is_closing.closed()).await;
        shared.writer.close().await
    }
}

impl Shared {
    /// Uses the store on a thread and a connection of its own, so that nobody's save waits for it.
    async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Stored<T> + Send + 'static,
    ) -> Stored<T> {
        let folder = self.options.folder.clone();
        let task = tokio::task::spawn_blocking(move || work(&Store::connect(&folder)?));
        task.await.unwrap_or(Err(backlog::PANICKED))
    }
    fn quickly<T>(&self, work: impl FnOnce(&mut Canvas) -> T) -> T {
        let mut canvas = lock(&self.canvases).pop().unwrap_or_default();
        let result = work(&mut canvas);
        lock(&self.canvases).push(canvas);
        result
    }
    async fn slowly<T>(&self, work: impl FnOnce(&mut Canvas) -> T) -> T {
        let mut canvas = self.slow_lane.lock().await;
        tokio::task::block_in_place(|| work(&mut canvas))
    }
}

/// One connection's panic must not spread to others through a lock.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
