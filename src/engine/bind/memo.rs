//! A value that is derived from fields, and shared by several bindings.

use std::cell::RefCell;
use std::sync::Arc;

use super::Tracker;
use super::field::Reads;

/// A cached value. It is computed on demand, and kept until a field that it read is written.
pub struct Memo<T> {
    tracker: Tracker,
    kept: RefCell<Option<(Reads, Arc<T>)>>,
}

impl<T> Memo<T> {
    /// An empty cache, for a value derived from the fields that `tracker` made.
    pub fn new(tracker: &Tracker) -> Self {
        Self {
            tracker: tracker.clone(),
            kept: RefCell::new(None),
        }
    }

    /// The value. `compute` must be the same function each time. Whoever asks subscribes to all
    /// that it reads.
    pub fn get(&self, compute: impl FnOnce() -> T) -> Arc<T> {
        let kept = self
            .kept
            .take()
            .filter(|(reads, _)| !self.tracker.has_woken(*reads));
        let (reads, value) = kept.unwrap_or_else(|| {
            let mut reads = Reads::default();
            let value = self.tracker.track(&mut reads, compute);
            (reads, Arc::new(value))
        });
        self.tracker.inherit(reads);
        self.kept.replace(Some((reads, value.clone())));
        value
    }

    /// Frees the value's memory. It is computed again if it is asked for.
    pub fn release(&self) {
        self.kept.take();
    }
}
