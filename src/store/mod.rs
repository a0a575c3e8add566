//! One `SQLite` file, which holds every run, recording, score and setting.

mod accounts;
mod file;
mod listings;
mod lock;
mod maintenance;
mod players;
mod quota;
mod recordings;
mod runs;
#[cfg(test)]
mod tests;
mod transfer;
mod versions;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::types::FromSql;
use rusqlite::{Connection, ErrorCode, OpenFlags, OptionalExtension};

pub use accounts::{Account, Admission, Claim};
pub use file::FileState;
pub use listings::Board;
pub use lock::RunLock;
pub use maintenance::StoreCounts;
pub use players::Player;
pub use quota::Quota;
pub use recordings::RecordingReader;
pub use runs::Ranking;

use crate::runs::RunId;
use file::DatabaseFile;

/// How long to wait for another process's commit.
pub const BUSY_TIMEOUT: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    // No `#[source]`: the error chain would print the same message twice.
    #[error("{0}")]
    Database(rusqlite::Error),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("it was written by a newer Wickdeep (format {0}; this one reads format {version})", version = versions::VERSION)]
    Newer(i32),
    #[error("it is another program's database")]
    Foreign,
    #[error("there is no run {}", .0.0)]
    NoSuchRun(RunId),
    #[error("run {} is over", .0.0)]
    Over(RunId),
    #[error("run {} is being played in another window", .0.0)]
    InUse(RunId),
    #[error("run {} has been changed by another window or a restored copy", .0.0)]
    Conflict(RunId),
    #[error("the data folder has been deleted or replaced")]
    Moved,
    #[error("{0}")]
    ReadOnly(String),
    #[error("another process is using the store")]
    Busy,
    /// It has no tables, and they cannot be made, for this reason.
    #[error("{0}")]
    Blank(String),
    #[error(transparent)]
    Denied(#[from] crate::runs::Denial),
    /// A server's rules forbid the request.
    #[error("{0}")]
    Refused(&'static str),
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        Self::Database(error)
    }
}

impl StoreError {
    /// Whether the fault is in the file itself, so that waiting will not help.
    pub fn is_lasting(&self) -> bool {
        match self {
            Self::Database(error) => matches!(
                error.sqlite_error_code(),
                Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt)
            ),
            Self::Newer(_) | Self::Foreign => true,
            _ => false,
        }
    }

    /// Whether another process holds a lock.
    pub fn is_busy(&self) -> bool {
        match self {
            Self::Database(error) => error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy),
            Self::Busy => true,
            _ => false,
        }
    }
}

pub type Stored<T> = Result<T, StoreError>;

pub struct Store {
    db: Connection,
    /// Declared after the connection, so that it is closed after it. A second connection of one
    /// process has none.
    file: Option<DatabaseFile>,
    folder: PathBuf,
    access: RefCell<Access>,
    /// Only a server has one.
    quota: Option<Quota>,
}

enum Access {
    /// Nothing has been written yet, so the file is just as it was found.
    Untouched,
    Writing,
    /// The store cannot be written, for this reason.
    ReadOnly(String),
}

impl Store {
    pub fn path(folder: &Path) -> PathBuf {
        file::path(folder)
    }

    /// Opens the store in `folder`, and makes both if need be. A file that is not ours is left as
    /// it is. On a full or read-only disk the store can be read, and each write fails.
    pub fn open(folder: &Path) -> Stored<Self> {
        // An absolute path cannot be taken for a `file:` address.
        let folder = std::path::absolute(folder)?;
        let file = DatabaseFile::open(&folder)?;
        file.forget_marker_of_no_log();
        let writable = || -> Stored<Self> {
            file.set_aside_stale_log()?;
            let store = Self::connect(&folder)?;
            store.version()?;
            Ok(store)
        };
        let mut store = match writable() {
            Err(error) if !error.is_lasting() && !error.is_busy() => {
                let store = Self::over(file.connect_read_only()?, &folder)?;
                store.access.replace(Access::ReadOnly(error.to_string()));
                store
            }
            store => store?,
        };
        store.file = Some(file);
        store.bring_up_to_date()?;
        Ok(store)
    }

    /// One more connection to a store that this process has open, for another thread.
    pub fn connect(folder: &Path) -> Stored<Self> {
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let path = std::path::absolute(Self::path(folder))?;
        Self::over(Connection::open_with_flags(path, flags)?, folder)
    }

    fn over(db: Connection, folder: &Path) -> Stored<Self> {
        db.busy_timeout(BUSY_TIMEOUT)?;
        db.set_prepared_statement_cache_capacity(80);
        db.pragma_update(None, "wal_autocheckpoint", 4000)?;
        // The page cache, in KiB. A run only appends to its journal, so more would be of no use.
        db.pragma_update(None, "cache_size", -256)?;
        // With a write-ahead log, a commit outlives a kill without waiting for the disk.
        db.pragma_update(None, "synchronous", "NORMAL")?;
        Ok(Self {
            db,
            file: None,
            folder: folder.into(),
            access: RefCell::new(Access::Untouched),
            quota: None,
        })
    }

    /// How long a write waits for another process's before it fails.
    pub fn set_busy_timeout(&self, timeout: Duration) -> Stored<()> {
        Ok(self.db.busy_timeout(timeout)?)
    }

    /// A store that is read-only takes no locks, and should be opened again for each use.
    pub fn is_read_only(&self) -> bool {
        matches!(*self.access.borrow(), Access::ReadOnly(_))
    }

    pub fn file_state(&self) -> FileState {
        self.file
            .as_ref()
            .map_or(FileState::InPlace, DatabaseFile::state)
    }

    /// Puts the file in WAL mode, which a new one or a restored backup is not in.
    pub fn use_write_ahead_log(&self) -> Stored<()> {
        self.db.pragma_update(None, "journal_mode", "WAL")?;
        self.file.iter().for_each(DatabaseFile::note_header);
        Ok(())
    }

    /// Before the first write, ties the log to this file and to no earlier copy: see [`file`].
    fn prepare_to_write(&self) -> Stored<()> {
        match &*self.access.borrow() {
            Access::Untouched => {}
            Access::Writing => return Ok(()),
            Access::ReadOnly(why) => return Err(StoreError::ReadOnly(why.clone())),
        }
        self.use_write_ahead_log()?;
        if let Some(file) = self.file.as_ref().filter(|file| !file.is_marked()) {
            self.transaction("BEGIN IMMEDIATE", |store| {
                Ok(store
                    .db
                    .execute_batch("CREATE TABLE mark (unused); DROP TABLE mark")?)
            })?;
            self.checkpoint()?;
            file.mark()?;
        }
        self.access.replace(Access::Writing);
        self.file.iter().for_each(DatabaseFile::note_log);
        Ok(())
    }

    /// Does all of `work` or none of it. Every write goes through here.
    pub fn atomically<T>(&self, work: impl FnOnce(&Self) -> Stored<T>) -> Stored<T> {
        if self.db.is_autocommit() {
            if self.file_state() != FileState::InPlace {
                return Err(StoreError::Moved);
            }
            self.prepare_to_write()?;
        }
        let value = self.transaction("BEGIN IMMEDIATE", work)?;
        self.file.iter().for_each(DatabaseFile::note_log);
        Ok(value)
    }

    /// Reads what `work` asks for as it was at one moment.
    fn consistently<T>(&self, work: impl FnOnce(&Self) -> Stored<T>) -> Stored<T> {
        self.transaction("BEGIN", work)
    }

    /// rusqlite's own transactions parse `BEGIN` and `COMMIT` anew at every turn.
    fn transaction<T>(&self, begin: &str, work: impl FnOnce(&Self) -> Stored<T>) -> Stored<T> {
        /// Rolls back whatever was not committed, also in a panic.
        struct Rollback<'a>(&'a Connection);
        impl Drop for Rollback<'_> {
            fn drop(&mut self) {
                if !self.0.is_autocommit() {
                    let _ = self.0.execute_batch("ROLLBACK");
                }
            }
        }
        if !self.db.is_autocommit() {
            return work(self);
        }
        self.db.prepare_cached(begin)?.execute([])?;
        let _rollback = Rollback(&self.db);
        let value = work(self)?;
        self.db.prepare_cached("COMMIT")?.execute([])?;
        Ok(value)
    }

    /// Copies the log into the file, which is then complete by itself. Dropping a store does the
    /// same, but cannot say if it fails.
    pub fn close(self) -> Stored<()> {
        self.finish_writing()
    }

    fn finish_writing(&self) -> Stored<()> {
        let has_written = matches!(self.access.replace(Access::Untouched), Access::Writing);
        if self.file_state() != FileState::InPlace {
            // The log under this name may now be another file's.
            self.db
                .set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
        } else if has_written && self.file.is_some() {
            self.set_busy_timeout(BUSY_TIMEOUT)?;
            self.empty_log()?;
        }
        Ok(())
    }

    /// Runs a statement that writes, and says how many rows it changed.
    fn execute(&self, sql: &str, params: impl rusqlite::Params) -> Stored<usize> {
        self.atomically(|store| Ok(store.db.prepare_cached(sql)?.execute(params)?))
    }

    /// The first column of a query's first row, if it has one.
    fn value<T: FromSql>(&self, sql: &str, params: impl rusqlite::Params) -> Stored<Option<T>> {
        let mut query = self.db.prepare_cached(sql)?;
        Ok(query.query_row(params, |row| row.get(0)).optional()?)
    }

    /// The rows of a query, as tuples.
    fn rows<T>(&self, sql: &str, params: impl rusqlite::Params) -> Stored<Vec<T>>
    where
        T: for<'a> TryFrom<&'a rusqlite::Row<'a>, Error = rusqlite::Error>,
    {
        Ok(self
            .db
            .prepare_cached(sql)?
            .query_map(params, |row| T::try_from(row))?
            .collect::<Result<_, _>>()?)
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        let _ = self.finish_writing();
    }
}
