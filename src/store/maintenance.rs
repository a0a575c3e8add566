//! What a server and its operator do to the store as a whole.

use std::path::Path;
use std::time::Duration;

use super::{Quota, Store, StoreError, Stored, file};

/// How long erasing waits for a running server's readers and writer.
const ERASE_TIMEOUT: Duration = Duration::from_secs(30);
/// In bytes. The longer the log, the more of its changes to a page are copied as one.
const LONG_LOG: u64 = 32 << 20;

#[derive(Clone, Copy, Debug)]
pub struct StoreCounts {
    pub accounts: i64,
    pub guests: i64,
    pub unfinished: i64,
    pub finished: i64,
    pub recording_bytes: i64,
}

impl Store {
    /// Suits the store to a server, which must then call [`Self::checkpoint`] when the log is long.
    pub fn configure_for_server(&mut self, quota: Quota) -> Stored<()> {
        file::make_private(&self.folder)?;
        self.quota = Some(quota);
        self.db.pragma_update(None, "wal_autocheckpoint", 250_000)?;
        self.db.pragma_update(None, "cache_size", -8000)?;
        self.db
            .pragma_update(None, "journal_size_limit", (LONG_LOG * 3 / 4) as i64)?;
        self.prepare_to_write()
    }

    pub fn has_long_log(&self) -> bool {
        file::log_length(&self.folder) > LONG_LOG
    }

    /// Copies the write-ahead log into the file, and waits for the disk. Others can write meanwhile.
    /// It says whether that was all of the log.
    pub fn checkpoint(&self) -> Stored<bool> {
        let rows = self.rows::<(bool, i64, i64)>("PRAGMA wal_checkpoint(PASSIVE)", [])?;
        Ok(rows
            .iter()
            .all(|&(is_busy, pages, copied)| !is_busy && pages == copied))
    }

    /// Copies all of the log into the file and cuts it to nothing, once nobody else is using it.
    pub(super) fn empty_log(&self) -> Stored<()> {
        match self.value("PRAGMA wal_checkpoint(TRUNCATE)", [])? {
            // Another process's open transaction keeps the log, but may leave nothing in it to copy.
            Some(true) if !self.checkpoint()? => Err(StoreError::Busy),
            _ => Ok(()),
        }
    }

    /// Rewrites the file and empties its log, so that nothing deleted can be read from either.
    pub fn erase_deleted(&self) -> Stored<()> {
        self.prepare_to_write()?;
        self.set_busy_timeout(ERASE_TIMEOUT)?;
        self.db.execute_batch("VACUUM")?;
        match self.value("PRAGMA wal_checkpoint(TRUNCATE)", [])? {
            Some(true) => Err(StoreError::Busy),
            _ => Ok(()),
        }
    }

    /// A number that changes when another process commits.
    pub fn outside_changes(&self) -> Stored<i64> {
        Ok(self.value("PRAGMA data_version", [])?.unwrap_or(0))
    }

    pub fn counts(&self) -> Stored<StoreCounts> {
        let sql = "SELECT (SELECT count(*) FROM accounts WHERE NOT is_guest), (SELECT count(*) FROM accounts WHERE is_guest),
            (SELECT count(*) FROM runs WHERE outcome = 'playing'), (SELECT count(*) FROM runs WHERE outcome != 'playing'),
            (SELECT coalesce(sum(recorded), 0) FROM runs)";
        let (accounts, guests, unfinished, finished, recording_bytes) =
            self.rows(sql, [])?.pop().unwrap_or_default();
        Ok(StoreCounts {
            accounts,
            guests,
            unfinished,
            finished,
            recording_bytes,
        })
    }

    /// Copies the store as it is at this moment to a new file, which gets its name only when it
    /// is whole and on the disk.
    pub fn back_up(&self, to: &Path) -> Stored<()> {
        let to = std::path::absolute(to)?;
        if to.symlink_metadata().is_ok() {
            return Err(StoreError::Refused("there is already a file of that name"));
        }
        self.copy_into(to.parent().unwrap_or(&to))?
            .persist_noclobber(&to)
            .map_err(|failure| failure.error)?;
        Ok(())
    }

    fn copy_into(&self, folder: &Path) -> Stored<tempfile::NamedTempFile> {
        let partial = tempfile::Builder::new()
            .prefix(".partial-")
            .tempfile_in(folder)?;
        let name = partial.path().as_os_str().as_encoded_bytes();
        self.db.execute("VACUUM INTO CAST(? AS TEXT)", [name])?;
        partial.as_file().sync_all()?;
        Ok(partial)
    }

    /// Writes a store whose file or log has been deleted back to where it was.
    pub fn put_back(&self) -> Stored<()> {
        let path = Self::path(&self.folder);
        if self.file_state() == super::FileState::LogDeleted {
            self.copy_into(&self.folder)?
                .persist(path)
                .map_err(|failure| failure.error)?;
            file::remove_log_index(&self.folder);
            return Ok(());
        }
        std::fs::create_dir_all(&self.folder)?;
        self.back_up(&path)
    }
}
