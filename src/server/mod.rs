//! `wickdeep serve`: the same `App` for each of thousands of players, in one process.
//!
//! russh's task for a connection has a [`handler`] take requests and post keys to an [`inbox`]. Each
//! [`channel`] is a task that runs a [`command`] or a game [`session`]. One thread, the
//! [`store_writer`], does all the writing to the disk.

mod admission;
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
mod lock;
mod options;
mod rate_limit;
mod run_handle;
pub mod server_dir;
mod session;
mod shared;
mod socket;
mod store_writer;
#[cfg(test)]
mod tests;

use std::net::SocketAddr;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use tokio::net::{TcpListener, TcpSocket};
use tokio::sync::watch;
use tracing::{info, warn};

use crate::engine::render::cells::Canvas;
use crate::game::Content;
use gate::Gate;
use lobby::Seats;
pub use options::{Options, ServeError};
use server_dir::ServerDir;
use shared::Shared;
use store_writer::StoreWriter;

/// How long players get to take their goodbye when the server stops.
const CLOSING_TIME: Duration = Duration::from_secs(5);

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
