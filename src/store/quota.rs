//! Limits on the space that recordings take: for a run, for a player and for a whole server.

use super::{Player, Store, StoreError, Stored};
use crate::record::Recording;
use crate::runs::RunId;

/// The most runs whose recordings one pruning removes, so that it never holds up saving for long.
const MOST_PRUNED: u32 = 500;
/// Of a recording's segments. It leaves room for the rest, so that every recording can be opened.
const MOST_RUN_BYTES: i64 = Recording::MOST_BYTES as i64 * 3 / 4;
/// What a run counts as beside its recording, in bytes: about the size of its row and indices.
const RUN_OVERHEAD: i64 = 512;

/// The bytes that one player of a server may store.
#[derive(Clone, Copy, Debug)]
pub struct Quota {
    pub account: i64,
    pub guest: i64,
}

impl Store {
    /// Removes the recordings of the oldest lost runs while all take more than `budget` bytes, and
    /// says how many. Their scores stay.
    pub fn prune(&self, budget: i64) -> Stored<usize> {
        self.atomically(|store| {
            let excess = store.counts()?.recording_bytes - budget;
            if excess <= 0 {
                return Ok(0);
            }
            let oldest = "SELECT id, recorded FROM runs WHERE outcome = 'died' AND recorded > 0 ORDER BY played LIMIT ?";
            store.remove_recordings(store.rows(oldest, [MOST_PRUNED])?, excess)
        })
    }

    /// Says whether a run's recording may grow by `bytes`. To keep its player within their quota,
    /// the recordings of their oldest lost runs go first.
    pub(super) fn make_room(&self, run: RunId, bytes: i64) -> Stored<bool> {
        let mut found = self.rows("SELECT player, recorded FROM runs WHERE id = ?", [run.0])?;
        let (player, recorded): (i64, i64) = found.pop().ok_or(StoreError::NoSuchRun(run))?;
        Ok(recorded + bytes <= MOST_RUN_BYTES && self.make_room_for(Player(player), bytes)?)
    }

    /// A new run may go unrecorded, but the rows alone must stay within the quota.
    pub(super) fn check_room_for_a_run(&self, player: Player) -> Stored<()> {
        let Some(limit) = self.limit_of(player)? else {
            return Ok(());
        };
        let runs: Option<i64> =
            self.value("SELECT count(*) FROM runs WHERE player = ?", [player.0])?;
        if runs.unwrap_or(0) * RUN_OVERHEAD >= limit {
            return Err(StoreError::Refused(
                "you have as many runs as this server keeps for one player",
            ));
        }
        Ok(())
    }

    fn make_room_for(&self, player: Player, bytes: i64) -> Stored<bool> {
        let Some(limit) = self.limit_of(player)? else {
            return Ok(true);
        };
        let excess = || -> Stored<i64> {
            let sql = "SELECT coalesce(sum(recorded + ?), 0) FROM runs WHERE player = ?";
            Ok(self
                .value::<i64>(sql, (RUN_OVERHEAD, player.0))?
                .unwrap_or(0)
                + bytes
                - limit)
        };
        let over = excess()?;
        if over <= 0 {
            return Ok(true);
        }
        let oldest = "SELECT id, recorded FROM runs WHERE player = ? AND outcome = 'died' AND recorded > 0 ORDER BY played LIMIT ?";
        self.remove_recordings(self.rows(oldest, (player.0, MOST_PRUNED))?, over)?;
        Ok(excess()? <= 0)
    }

    fn limit_of(&self, player: Player) -> Stored<Option<i64>> {
        let Some(quota) = self.quota else {
            return Ok(None);
        };
        let is_guest = self.value("SELECT is_guest FROM accounts WHERE id = ?", [player.0])?;
        Ok(is_guest.map(|is_guest| if is_guest { quota.guest } else { quota.account }))
    }

    /// Removes the recordings of `runs`, each given with its size, until `excess` bytes are free.
    /// Returns how many were removed.
    fn remove_recordings(&self, runs: Vec<(i64, i64)>, mut excess: i64) -> Stored<usize> {
        let mut removed = 0;
        for (run, bytes) in runs {
            if excess <= 0 {
                break;
            }
            self.execute("DELETE FROM reels WHERE run = ?", [run])?;
            self.execute("UPDATE runs SET recorded = 0 WHERE id = ?", [run])?;
            excess -= bytes;
            removed += 1;
        }
        Ok(removed)
    }
}
