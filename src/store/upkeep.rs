//! What a server and its operator do to the store as a whole.

use std::path::Path;

use super::{Store, Stored};

/// The most runs whose recordings one pruning removes, so that it never holds up saving for long.
const MOST_PRUNED: u32 = 500;
/// In bytes. The longer the log, the more of its changes to a page are copied as one.
const LONG_LOG: u64 = 32 << 20;

#[derive(Clone, Copy, Debug)]
pub struct Census {
    pub accounts: i64,
    pub guests: i64,
    pub unfinished: i64,
    pub finished: i64,
    pub recording_bytes: i64,
}

impl Store {
    /// Suits the store to many players. It is then for the caller to [`Self::fold_log`].
    pub fn expect_crowds(&self) -> Stored<()> {
        Ok(self.db.execute_batch(&format!("PRAGMA wal_autocheckpoint = 250000; PRAGMA cache_size = -8000; PRAGMA journal_size_limit = {}", LONG_LOG * 3 / 4))?)
    }

    pub fn has_long_log(&self) -> bool {
        std::fs::metadata(Self::path(&self.folder).with_extension("db-wal"))
            .is_ok_and(|log| log.len() > LONG_LOG)
    }

    /// Copies the write-ahead log into the file, and waits for the disk. Others can write meanwhile.
    pub fn fold_log(&self) -> Stored<()> {
        self.rows::<(i64, i64, i64)>("PRAGMA wal_checkpoint(PASSIVE)", [])
            .map(drop)
    }

    /// A number that changes when another process commits.
    pub fn outside_changes(&self) -> Stored<i64> {
        Ok(self
            .rows::<(i64,)>("PRAGMA data_version", [])?
            .pop()
            .map_or(0, |row| row.0))
    }

    pub fn census(&self) -> Stored<Census> {
        let sql = "SELECT (SELECT count(*) FROM accounts WHERE NOT is_guest), (SELECT count(*) FROM accounts WHERE is_guest),
            (SELECT count(*) FROM runs WHERE outcome = 'playing'), (SELECT count(*) FROM runs WHERE outcome != 'playing'),
            (SELECT coalesce(sum(recorded), 0) FROM runs)";
        let (accounts, guests, unfinished, finished, recording_bytes) =
            self.rows(sql, [])?.pop().unwrap_or_default();
        Ok(Census {
            accounts,
            guests,
            unfinished,
            finished,
            recording_bytes,
        })
    }

    /// Removes the recordings of the oldest lost runs while all take more than `budget` bytes, and
    /// says how many. Their scores stay.
    pub fn prune(&self, budget: i64) -> Stored<usize> {
        self.atomically(|store| {
            let (mut excess, mut pruned) = (store.census()?.recording_bytes - budget, 0);
            let oldest = "SELECT id, recorded FROM runs WHERE outcome = 'died' AND recorded > 0 ORDER BY played LIMIT ?";
            for (run, bytes) in store.rows::<(i64, i64)>(oldest, [if excess > 0 { MOST_PRUNED } else { 0 }])? {
                if excess > 0 {
                    store.execute("DELETE FROM reels WHERE run = ?", [run])?;
                    store.execute("UPDATE runs SET recorded = 0 WHERE id = ?", [run])?;
                    (excess, pruned) = (excess - bytes, pruned + 1);
                }
            }
            Ok(pruned)
        })
    }

    /// Copies the store as it is at this moment. The file must be empty, or not there.
    pub fn back_up(&self, to: &Path) -> Stored<()> {
        self.execute(
            "VACUUM INTO ?",
            [std::path::absolute(to)?.to_string_lossy()],
        )
        .map(drop)
    }
}
