//! Keeps a run to one process. The lock is the operating system's, so it ends when the process
//! does, however that happens. It only saves a second player the trouble of starting: what keeps a
//! run whole is that each commit names the save that it follows.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::{Store, StoreError, Stored};
use crate::runs::RunId;

pub struct RunLock {
    _held: File,
    path: PathBuf,
}

impl Store {
    /// `None` if the disk cannot hold a lock, as when it is full or read-only.
    pub fn lock(&self, run: RunId) -> Stored<Option<RunLock>> {
        let folder = self.folder.join("locks");
        let path = folder.join(run.0.to_string());
        // NFS gives an exclusive lock only on a file that is open for writing.
        let opened = fs::create_dir_all(&folder)
            .and_then(|()| File::options().append(true).create(true).open(&path));
        let Ok(file) = opened else {
            return Ok(None);
        };
        match file.try_lock() {
            Ok(()) => Ok(Some(RunLock { _held: file, path })),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(run)),
            Err(TryLockError::Error(_)) => Ok(None),
        }
    }
}

impl RunLock {
    /// For a run that is over, which nothing can want to lock again.
    pub fn discard(self) {
        let _ = fs::remove_file(&self.path);
    }
}
