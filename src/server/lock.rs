//! Locking a mutex even if a panic has poisoned it.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// One connection's panic must not spread to others through a lock.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
