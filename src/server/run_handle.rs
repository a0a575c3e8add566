//! A run that is open, as its session and the writer both see it.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::runs::RunId;

/// A run that is being played.
pub struct RunHandle {
    pub run: RunId,
    /// Progress that has been handed over and is not yet on the disk.
    pub(super) unwritten: AtomicUsize,
}

impl RunHandle {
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
