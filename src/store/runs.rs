//! A run's save and its recording.

use super::{Player, Store, StoreError, Stored};
use crate::game::{Content, Outcome, RunId, Setup};
use crate::record::{Checkpoint, Progress, Saved, Tape};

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
        if content.pack != 0 {
            self.execute(
                "INSERT OR IGNORE INTO packs VALUES (?, ?)",
                (
                    content.pack as i64,
                    serde_json::to_string(&content.laid_over).unwrap_or_default(),
                ),
            )?;
        }
        self.execute(
    "INSERT INTO runs (player, name, seed, kit, level, levels, pack, setup, started, edition, ranked, day)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    (player.0, &setup.name, &setup.seed, &setup.kit, &setup.level, &setup.levels, content.pack as i64, Tape::setup_part(setup), now, content.fingerprint as i64, *ranking != Ranking::Unranked, day),
)?;
        Ok(RunId(self.db.last_insert_rowid()))
    }

    pub fn commit(&self, RunId(run): RunId, progress: &Progress, now: i64) -> Stored<()> {
        self.atomically(|store| {
            // An account may be deleted while its last turns are on their way.
            if progress.checkpoint.is_some() && store.rows::<(i64,)>("SELECT 1 FROM runs WHERE id = ?", [run])?.is_empty() {
                return Ok(());
            }
            let Progress { summary, content, checkpoint, entry, frames, deeds } = progress;
            if let Some(checkpoint) = checkpoint {
                store.checkpoint(run, checkpoint, content)?;
                store.execute(
                    "UPDATE runs SET edition = ?, played = ?, score = ?, depth = ?, deepest = ?, turns = ?, kills = ?, outcome = ?, cause = ? WHERE id = ?",
                    (content.fingerprint as i64, now, summary.score, summary.depth, summary.deepest, summary.turns, summary.kills, <&str>::from(summary.outcome), &summary.cause, run),
                )?;
            }
            if summary.outcome == Outcome::Playing {
                store.execute(
                    "INSERT INTO journal SELECT NULL, id, ?2, ?3, ?4, ?5, ?6, ?7 FROM runs WHERE id = ?1",
                    (run, now, summary.score, summary.turns, summary.kills, entry, frames),
                )?;
            } else {
                store.execute("DELETE FROM shelves WHERE run = ?", [run])?;
            }
            for (achievement, count) in &deeds.0 {
                store.execute(
                    "INSERT INTO tallies SELECT player, ?, ? FROM runs WHERE id = ? ON CONFLICT DO UPDATE SET count = min(count + excluded.count, 1 << 30)",
                    (achievement, count, run),
                )?;
            }
            Ok(())
        })
    }

    fn checkpoint(&self, run: i64, checkpoint: &Checkpoint, content: &Content) -> Stored<()> {
        let edition = content.fingerprint as i64;
        if self
            .rows::<(i64,)>("SELECT 1 FROM editions WHERE fingerprint = ?", [edition])?
            .is_empty()
        {
            self.execute(
                "INSERT INTO editions VALUES (?, ?)",
                (edition, Tape::edition_part(content)),
            )?;
        }
        if let Some(reel) = &checkpoint.leftover {
            self.execute("INSERT INTO reels (run, edition, reel) SELECT id, edition, ? FROM runs WHERE id = ?", (reel, run))?;
        }
        for reel in &checkpoint.reels {
            self.execute(
                "INSERT INTO reels (run, edition, reel) VALUES (?, ?, ?)",
                (run, edition, reel),
            )?;
        }
        let recorded: usize = checkpoint
            .leftover
            .iter()
            .chain(&checkpoint.reels)
            .map(Vec::len)
            .sum();
        self.execute(
            "UPDATE runs SET recorded = recorded + ? WHERE id = ?",
            (recorded as i64, run),
        )?;
        for (depth, shelf) in &checkpoint.shelves {
            self.execute("REPLACE INTO shelves VALUES (?, ?, ?)", (run, depth, shelf))?;
        }
        self.execute("DELETE FROM journal WHERE run = ?", [run])
            .map(drop)
    }

    /// The save of an unfinished run.
    pub fn saved(&self, run: RunId) -> Stored<Saved> {
        self.consistently(|store| {
            if store.listing(run)?.summary.outcome != Outcome::Playing {
                return Err(StoreError::Over(run));
            }
            let rows: Vec<(Vec<u8>, Vec<u8>)> = store.rows(
                "SELECT entry, frames FROM journal WHERE run = ? ORDER BY number",
                [run.0],
            )?;
            let (journal, frames): (_, Vec<_>) = rows.into_iter().unzip();
            let kept: Vec<(i64, String)> = store.rows(
                "SELECT pack, files FROM runs JOIN packs USING (pack) WHERE id = ?",
                [run.0],
            )?;
            let (pack, files) = kept
                .first()
                .map_or((0, "[]"), |(pack, files)| (*pack as u64, files));
            let laid_over = serde_json::from_str(files)
                .map_err(|_| StoreError::Refused("the content that it kept is damaged"))?;
            Ok(Saved {
                journal,
                pack,
                laid_over,
                frames: frames.concat(),
                shelves: store.rows("SELECT depth, shelf FROM shelves WHERE run = ?", [run.0])?,
            })
        })
    }

    /// A run's recording so far, as the bytes of a file.
    pub fn recording(&self, run: RunId) -> Stored<Vec<u8>> {
        self.consistently(|store| {
            let mut found = store.rows(
                "SELECT setup, edition, outcome = 'playing' OR recorded > 0 FROM runs WHERE id = ?",
                [run.0],
            )?;
            let (setup, open_edition, is_kept): (_, _, bool) =
                found.pop().ok_or(StoreError::NoSuchRun(run))?;
            if !is_kept {
                return Err(StoreError::Refused(
                    "its recording has been removed to save space",
                ));
            }
            let (mut tape, mut last_edition) = (Tape(setup), None);
            let mut turn_to = |edition: i64, tape: &mut Tape| -> Stored<()> {
                if last_edition.replace(edition) != Some(edition) {
                    let parts: Vec<(Vec<u8>,)> = store.rows(
                        "SELECT edition FROM editions WHERE fingerprint = ?",
                        [edition],
                    )?;
                    parts.iter().for_each(|(part,)| tape.add(part));
                }
                Ok(())
            };
            for (edition, reel) in store.rows::<(i64, Vec<u8>)>(
                "SELECT edition, reel FROM reels WHERE run = ? ORDER BY id",
                [run.0],
            )? {
                turn_to(edition, &mut tape)?;
                tape.add(&reel);
            }
            let frames: Vec<(Vec<u8>,)> = store.rows(
                "SELECT frames FROM journal WHERE run = ? ORDER BY number",
                [run.0],
            )?;
            turn_to(open_edition, &mut tape)?;
            tape.add_open_reel(
                &frames
                    .into_iter()
                    .flat_map(|(frames,)| frames)
                    .collect::<Vec<_>>(),
            );
            Ok(tape.0)
        })
    }
}
