//! What all connections share.

use std::sync::{Arc, Mutex};

use tokio::sync::watch;

use super::backlog;
use super::gate::Gate;
use super::lobby::Seats;
use super::lock::lock;
use super::options::Options;
use super::server_dir::ServerDir;
use super::store_writer::StoreWriter;
use crate::engine::render::cells::Canvas;
use crate::game::Content;
use crate::store::{Store, Stored};

pub struct Shared {
    pub options: Options,
    pub content: Arc<Content>,
    pub content_cache: crate::record::ContentCache,
    pub server_dir: ServerDir,
    pub ssh: Arc<russh::server::Config>,
    pub writer: StoreWriter,
    pub gate: Gate,
    pub seats: Seats,
    /// A pool of idle canvases. They are not thread-local, as workers change threads.
    pub canvases: Mutex<Vec<Canvas>>,
    /// For work that takes milliseconds. It is done one piece at a time, off the workers.
    pub slow_lane: tokio::sync::Mutex<Canvas>,
    pub is_closing: watch::Sender<bool>,
}

impl Shared {
    /// Uses the store on a thread and a connection of its own, so that nobody's save waits for it.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store) -> Stored<T> + Send + 'static,
    ) -> Stored<T> {
        let folder = self.options.folder.clone();
        let task = tokio::task::spawn_blocking(move || work(&Store::connect(&folder)?));
        task.await.unwrap_or(Err(backlog::PANICKED))
    }
    pub fn quickly<T>(&self, work: impl FnOnce(&mut Canvas) -> T) -> T {
        let mut canvas = lock(&self.canvases).pop().unwrap_or_default();
        let result = work(&mut canvas);
        lock(&self.canvases).push(canvas);
        result
    }
    pub async fn slowly<T>(&self, work: impl FnOnce(&mut Canvas) -> T) -> T {
        let mut canvas = self.slow_lane.lock().await;
        tokio::task::block_in_place(|| work(&mut canvas))
    }
}
