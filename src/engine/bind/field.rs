//! Observable fields, and the record of which have been read and written.

use std::ops::Deref;
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

const MOST_FIELDS: usize = 64;

/// Dependency tracking for one model: it makes the model's fields, and records which of them each
/// binding reads. A model has at most 64 fields.
#[derive(Clone, Default)]
pub struct Tracker(Arc<Shared>);

/// One thread uses a model at a time. These are atomic only so that it can be handed to another.
struct Shared {
    fields: AtomicU64,
    /// A bit for each field that the running selector has read.
    read: AtomicU64,
    /// A logical clock, which rises by one at each write of any field.
    clock: AtomicU64,
    /// The clock at each field's last write.
    written: [AtomicU64; MOST_FIELDS],
    runs: AtomicU64,
}

impl Default for Shared {
    fn default() -> Self {
        Self {
            fields: 0.into(),
            read: 0.into(),
            clock: 0.into(),
            written: [0; MOST_FIELDS].map(AtomicU64::new),
            runs: 0.into(),
        }
    }
}

/// The fields that a selector read when it last ran.
#[derive(Clone, Copy, Default)]
pub(super) struct Reads {
    fields: u64,
    /// The clock at that time, or `None` if it has never run.
    at: Option<u64>,
}

impl Tracker {
    /// Makes a field of the model, with its first value.
    ///
    /// # Panics
    /// If the model has 64 already.
    pub fn field<T>(&self, value: T) -> Field<T> {
        let index = self.0.fields.fetch_add(1, Relaxed) as usize;
        assert!(
            index < MOST_FIELDS,
            "a model has at most {MOST_FIELDS} fields"
        );
        Field {
            tracker: self.clone(),
            index,
            value,
        }
    }

    /// Like [`Self::field`], with the type's default value.
    pub fn blank<T: Default>(&self) -> Field<T> {
        self.field(T::default())
    }

    /// How many times selectors have run, for tests and profiles.
    pub fn runs(&self) -> u64 {
        self.0.runs.load(Relaxed)
    }

    /// Runs a selector, and notes in `reads` what it read.
    pub(super) fn track<T>(&self, reads: &mut Reads, select: impl FnOnce() -> T) -> T {
        let outer = self.0.read.swap(0, Relaxed);
        self.0.runs.fetch_add(1, Relaxed);
        let value = select();
        *reads = Reads {
            fields: self.0.read.swap(outer, Relaxed),
            at: Some(self.0.clock.load(Relaxed)),
        };
        value
    }

    /// Whether a field among `reads` has been written since.
    pub(super) fn has_woken(&self, reads: Reads) -> bool {
        let Some(at) = reads.at else { return true };
        let mut fields = reads.fields;
        while fields != 0 {
            if self.0.written[fields.trailing_zeros() as usize].load(Relaxed) > at {
                return true;
            }
            fields &= fields - 1;
        }
        false
    }

    /// Has the running selector subscribe to all that another read.
    pub(super) fn inherit(&self, reads: Reads) {
        self.note_read(reads.fields);
    }

    fn note_read(&self, fields: u64) {
        self.0
            .read
            .store(self.0.read.load(Relaxed) | fields, Relaxed);
    }
}

/// An observable value. Dereferencing it reads it, which subscribes the binding that is running.
pub struct Field<T: ?Sized> {
    tracker: Tracker,
    index: usize,
    value: T,
}

impl<T: ?Sized> Deref for Field<T> {
    type Target = T;

    fn deref(&self) -> &T {
        self.subscribe();
        &self.value
    }
}

impl<T: ?Sized> Field<T> {
    /// The value, to change in place. Its readers are woken.
    pub fn edit(&mut self) -> &mut T {
        let shared = &self.tracker.0;
        let clock = shared.clock.load(Relaxed) + 1;
        shared.clock.store(clock, Relaxed);
        shared.written[self.index].store(clock, Relaxed);
        &mut self.value
    }

    /// A number that rises each time that it is written.
    pub fn version(&self) -> u64 {
        self.tracker.0.written[self.index].load(Relaxed)
    }

    /// Subscribes the running binding, for a field that stands for a value which is kept elsewhere.
    pub fn subscribe(&self) {
        self.tracker.note_read(1 << self.index);
    }

    /// The value, without subscribing to it.
    pub fn peek(&self) -> &T {
        &self.value
    }

    /// The value, for bookkeeping that changes nothing which a binding reads. Nothing is woken.
    pub fn edit_unobserved(&mut self) -> &mut T {
        &mut self.value
    }
}

impl<T: PartialEq> Field<T> {
    /// Writes a value. Its readers are woken only if it is a new one.
    pub fn set(&mut self, value: T) {
        if self.value != value {
            *self.edit() = value;
        }
    }

    /// Like [`Self::set`], but it clones `value` only if it differs from the current one.
    pub fn copy_from(&mut self, value: &T)
    where
        T: Clone,
    {
        if self.value != *value {
            self.edit().clone_from(value);
        }
    }
}
