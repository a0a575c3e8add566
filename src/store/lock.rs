//! Keeps a run to one process. The lock is the operating system's, so it ends when the process
//! does, however that happens.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use super::{Store, StoreError, Stored};
use crate::game::RunId;

pub struct RunLock {
    _held: File,
    path: PathBuf,
}

impl Store {
    pub fn lock(&self, run: RunId) -> Stored<RunLock> {
        let folder = self.folder.join("locks");
        let path = folder.join(run.0.to_string());
        if !path.exists() {
            fs::create_dir_all(&folder)?;
            File::options().append(true).create(true).open(&path)?;
        }
        // Opened only for reading, so that a run can be resumed on a read-only disk.
        let file = File::open(&path)?;
        match file.try_lock() {
            Ok(()) => Ok(RunLock { _held: file, path }),
            Err(TryLockError::WouldBlock) => Err(StoreError::InUse(run)),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }
}

impl RunLock {
    /// For a run that is over, which nothing can want to lock again.
    pub fn discard(self) {
        let _ = fs::remove_file(&self.path);
    }
}
