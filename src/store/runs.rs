//! Beginning a run, committing its progress, and reading its save.

use super::{Player, Store, StoreError, Stored};
use crate::game::{Content, RunStatus, Setup, Source};
use crate::record::{Checkpoint, EntryId, Progress, RecordingWriter, Saved};
use crate::runs::RunId;

/// Only a server ranks runs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ranking {
    Unranked,
    Ranked,
    /// Ranked if it is finished on this day.
    Daily(String),
}

impl Store {
    /// Adds a run. Its first progress must be committed in the same transaction.
    pub fn begin(
        &self,
        player: Player,
        setup: &Setup,
        ranking: &Ranking,
        content: &Content,
        now: i64,
    ) -> Stored<RunId> {
        let day = if let Ranking::Daily(day) = ranking {
            Some(day)
        } else {
            None
        };
        self.check_room_for_a_run(player)?;
        if content.pack != 0 {
            self.execute(
                "INSERT OR IGNORE INTO packs VALUES (?, ?)",
                (
                    content.pack as i64,
                    serde_json::to_string(&content.laid_over).unwrap_or_default(),
                ),
            )?;
        }
        let sql = "
            INSERT INTO runs
                (player, name, seed, kit, level, levels, pack, setup, started, edition, ranked, day, rung, short)
            VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
        self.execute(
            sql,
            (
                player.0,
                &setup.name,
                &setup.seed,
                &setup.kit,
                &setup.level,
                &setup.levels,
                content.pack as i64,
                RecordingWriter::setup_part(setup),
                now,
                content.fingerprint as i64,
                *ranking != Ranking::Unranked,
                day,
                setup.mode.rung,
                setup.mode.is_short,
            ),
        )?;
        Ok(RunId(self.db.last_insert_rowid()))
    }

    /// Fails with [`StoreError::Conflict`] unless the stored save is the one that `progress` follows.
    pub fn commit(&self, id: RunId, progress: &Progress, now: i64) -> Stored<()> {
        let Progress {
            summary,
            content,
            checkpoint,
            follows,
            entry,
            frames,
            deeds,
        } = progress;
        let run = id.0;
        self.atomically(|store| {
            if store.last_entry(id)? != *follows {
                return Err(StoreError::Conflict(id));
            }
            if let Some(checkpoint) = checkpoint {
                store.restart_journal(id, checkpoint, content)?;
                store.execute(
                    "UPDATE runs SET edition = ?, played = ?, score = ?, depth = ?, deepest = ?,
                     turns = ?, kills = ?, outcome = ?, cause = ?, lens = ? WHERE id = ?",
                    (
                        content.fingerprint as i64,
                        now,
                        summary.score,
                        summary.depth,
                        summary.deepest,
                        summary.turns,
                        summary.kills,
                        <&str>::from(summary.outcome),
                        &summary.cause,
                        &summary.lens,
                        run,
                    ),
                )?;
            }
            if summary.outcome == RunStatus::Playing {
                store.execute(
                    "INSERT INTO journal
                     SELECT NULL, id, ?2, ?3, ?4, ?5, ?6, ?7 FROM runs WHERE id = ?1",
                    (
                        run,
                        now,
                        summary.score,
                        summary.turns,
                        summary.kills,
                        entry,
                        frames,
                    ),
                )?;
            } else {
                store.execute("DELETE FROM shelves WHERE run = ?", [run])?;
            }
            for (achievement, count) in &deeds.0 {
                store.execute(
                    "INSERT INTO tallies SELECT player, ?, ? FROM runs WHERE id = ?
                     ON CONFLICT DO UPDATE SET count = min(count + excluded.count, 1 << 30)",
                    (achievement, count, run),
                )?;
            }
            Ok(())
        })
    }

    /// The end of a run's journal. A run that is new, over or gone has none.
    pub fn last_entry(&self, run: RunId) -> Stored<Option<EntryId>> {
        let start: Option<Vec<u8>> = self.value(
            "SELECT substr(entry, 1, ?) FROM journal WHERE run = ? ORDER BY number DESC LIMIT 1",
            (EntryId::LENGTH as i64, run.0),
        )?;
        Ok(start.as_deref().map(EntryId::of))
    }

    fn restart_journal(&self, id: RunId, checkpoint: &Checkpoint, content: &Content) -> Stored<()> {
        self.add_segments(id, checkpoint, content)?;
        let run = id.0;
        for (depth, saved_level) in &checkpoint.saved_levels {
            self.execute(
                "REPLACE INTO shelves VALUES (?, ?, ?)",
                (run, depth, saved_level),
            )?;
        }
        self.execute("DELETE FROM journal WHERE run = ?", [run])
            .map(drop)
    }

    /// The save of an unfinished run.
    pub fn saved(&self, run: RunId) -> Stored<Saved> {
        self.consistently(|store| {
            if store.listing(run)?.summary.outcome != RunStatus::Playing {
                return Err(StoreError::Over(run));
            }
            let rows: Vec<(Vec<u8>, Vec<u8>)> = store.rows(
                "SELECT entry, frames FROM journal WHERE run = ? ORDER BY number",
                [run.0],
            )?;
            let (journal, frames): (_, Vec<_>) = rows.into_iter().unzip();
            let (pack, laid_over) = store.kept_files(run)?;
            Ok(Saved {
                journal,
                pack,
                laid_over,
                frames: frames.concat(),
                saved_levels: store
                    .rows("SELECT depth, shelf FROM shelves WHERE run = ?", [run.0])?,
            })
        })
    }

    /// The same, with progress that has not been committed yet laid over it.
    pub fn saved_with(&self, run: RunId, waiting: Vec<Progress>) -> Stored<Saved> {
        let mut saved = self.saved(run)?;
        for progress in waiting {
            if progress.summary.outcome != RunStatus::Playing {
                return Err(StoreError::Over(run));
            } else if progress.follows != saved.journal.last().map(|entry| EntryId::of(entry)) {
                return Err(StoreError::Conflict(run));
            }
            saved.add(progress);
        }
        Ok(saved)
    }

    /// The files that a run was begun with, over the built-in content, and their number.
    pub fn kept_files(&self, run: RunId) -> Stored<(u64, Vec<Source>)> {
        let kept: Vec<(i64, String)> = self.rows(
            "SELECT pack, files FROM runs JOIN packs USING (pack) WHERE id = ?",
            [run.0],
        )?;
        let Some((pack, files)) = kept.first() else {
            return Ok((0, Vec::new()));
        };
        let files = serde_json::from_str(files)
            .map_err(|_| StoreError::Refused("the content that it kept is damaged"))?;
        Ok((*pack as u64, files))
    }
}
