//! One `SQLite` file, which holds every run, recording, score and setting.

#![expect(
    clippy::missing_errors_doc,
    reason = "every method fails alike: if the file cannot be read or written"
)]

mod accounts;
mod listings;
mod lock;
mod players;
mod runs;
mod upkeep;

use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags};

pub use accounts::{Account, Admission, Claim};
pub use listings::Board;
pub use lock::RunLock;
pub use players::Player;
pub use runs::Ranking;
pub use upkeep::Census;

use crate::game::RunId;

const FILE: &str = "wickdeep.db";
const VERSION: i32 = 1;
/// "Wick", which marks the file as ours.
const APPLICATION: i32 = 0x5769_636b;
/// How long to wait for another process's commit.
const PATIENCE: Duration = Duration::from_secs(2);

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error(transparent)]
    Database(#[from] rusqlite::Error),
    #[error(transparent)]
    File(#[from] std::io::Error),
    #[error("it was written by a newer Wickdeep (format {0}; this one reads format {VERSION})")]
    Newer(i32),
    #[error("it is another program's database")]
    Foreign,
    #[error("there is no run {}", .0.0)]
    NoSuchRun(RunId),
    #[error("run {} is over", .0.0)]
    Over(RunId),
    #[error("run {} is being played in another window", .0.0)]
    InUse(RunId),
    /// By a server's rules.
    #[error("{0}")]
    Refused(&'static str),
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
}

pub type Stored<T> = Result<T, StoreError>;

pub struct Store {
    db: Connection,
    folder: PathBuf,
}

impl Store {
    pub fn path(folder: &Path) -> PathBuf {
        folder.join(FILE)
    }

    /// Opens the store in `folder`, and makes both if need be. A file that is not ours to write
    /// is left as it is.
    pub fn open(folder: &Path) -> Stored<Self> {
        std::fs::create_dir_all(folder)?;
        let flags = OpenFlags::SQLITE_OPEN_READ_WRITE
            | OpenFlags::SQLITE_OPEN_CREATE
            | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        // An absolute path cannot be taken for a `file:` address.
        let store = Self {
            db: Connection::open_with_flags(std::path::absolute(Self::path(folder))?, flags)?,
            folder: folder.into(),
        };
        store.db.busy_timeout(PATIENCE)?;
        store.db.set_prepared_statement_cache_capacity(80);
        store.db.pragma_update(None, "wal_autocheckpoint", 4000)?;
        // In KiB. A run only adds to the end of its journal, so more would hold nothing of use.
        store.db.pragma_update(None, "cache_size", -256)?;
        // With a write-ahead log, a commit outlives a kill without waiting for the disk.
        store.db.pragma_update(None, "synchronous", "NORMAL")?;
        if store.is_blank()? {
            // A turn changes a few hundred bytes in each of two pages, and whole pages are written.
            store
                .db
                .execute_batch("PRAGMA page_size = 1024; PRAGMA journal_mode = WAL")?;
            store.atomically(|store| {
                if store.is_blank()? {
                    store.db.execute_batch(include_str!("schema.sql"))?;
                    store
                        .db
                        .pragma_update(None, "application_id", APPLICATION)?;
                    store.db.pragma_update(None, "user_version", VERSION)?;
                }
                Ok(())
            })?;
        }
        Ok(store)
    }

    /// Does all of `work` or none of it.
    pub fn atomically<T>(&self, work: impl FnOnce(&Self) -> Stored<T>) -> Stored<T> {
        self.transaction("BEGIN IMMEDIATE", work)
    }

    /// Reads what `work` asks for as it was at one moment.
    fn consistently<T>(&self, work: impl FnOnce(&Self) -> Stored<T>) -> Stored<T> {
        self.transaction("BEGIN", work)
    }

    /// rusqlite's own transactions parse `BEGIN` and `COMMIT` anew at every turn.
    fn transaction<T>(&self, begin: &str, work: impl FnOnce(&Self) -> Stored<T>) -> Stored<T> {
        if !self.db.is_autocommit() {
            return work(self);
        }
        self.execute(begin, [])?;
        let result = work(self).and_then(|value| self.execute("COMMIT", []).map(|_| value));
        if !self.db.is_autocommit() {
            self.execute("ROLLBACK", [])?;
        }
        result
    }

    /// Whether the file is new. It is an error if it is neither that nor of this version.
    fn is_blank(&self) -> Stored<bool> {
        let marks = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
        match self
            .db
            .query_row(marks, [], |row| <(i32, i32, i32)>::try_from(row))?
        {
            (0, 0, 0) => Ok(true),
            (APPLICATION, VERSION, _) => Ok(false),
            (APPLICATION, newer, _) if newer > VERSION => Err(StoreError::Newer(newer)),
            _ => Err(StoreError::Foreign),
        }
    }

    fn execute(&self, sql: &str, params: impl rusqlite::Params) -> Stored<usize> {
        Ok(self.db.prepare_cached(sql)?.execute(params)?)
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
