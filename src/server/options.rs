//! How a server is set up, and why one cannot run.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::time::Duration;

use crate::store::{Quota, StoreError};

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
