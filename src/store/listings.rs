//! Lists of runs. None of them opens a save, so a damaged one hides no other.

use rusqlite::Row;

use super::{Player, Store, StoreError, Stored};
use crate::game::{Fallen, GameMode, Setup, Summary};
use crate::runs::{Listing, RunId, TitleData};

/// The finished runs in each of the title screen's lists.
const SHOWN: u32 = 100;

/// Each run with its latest figures, which are in its journal's last row if it has one.
const RUNS: &str = "
    SELECT id, name, seed, kit, level, coalesce(j.score, runs.score), depth, deepest, coalesce(j.turns, runs.turns),
        coalesce(j.kills, runs.kills), outcome, cause, started, coalesce(j.played, runs.played) AS latest,
        ranked AND (day IS NULL OR day = iif(outcome = 'playing', date('now'), date(runs.played / 1000, 'unixepoch'))) AS counts,
        day IS date('now'), player, levels, rung, short
    FROM runs LEFT JOIN journal j ON j.run = id AND j.number = (SELECT max(number) FROM journal WHERE run = id)";

/// A list of finished runs. All but `Latest` have the best first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Board {
    All,
    Ranked,
    /// Today's daily runs.
    Daily,
    Latest,
}

impl Store {
    pub fn listing(&self, run: RunId) -> Stored<Listing> {
        self.list("WHERE id = ?", [run.0])?
            .pop()
            .ok_or(StoreError::NoSuchRun(run))
    }

    /// Every unfinished run and the latest finished ones, the most recently played first.
    pub fn runs(&self, player: Player) -> Stored<Vec<Listing>> {
        let own = "SELECT id FROM runs WHERE player = ?1 AND outcome";
        let latest =
            format!("SELECT id FROM ({own} != 'playing' ORDER BY played DESC LIMIT {SHOWN})");
        self.list(
            &format!(
                "WHERE id IN ({own} = 'playing' UNION ALL {latest}) ORDER BY latest DESC, id DESC"
            ),
            [player.0],
        )
    }

    /// The unfinished run with this seed and content that was played last. A hand-made level must
    /// not have been edited since.
    pub fn unfinished(&self, player: Player, setup: &Setup, pack: u64) -> Stored<Option<RunId>> {
        let which = "WHERE player = ? AND outcome = 'playing' AND seed = ? AND level = ? AND levels = ? AND (level = '' OR pack = ?) AND rung = ? AND short = ?";
        let found = self.list(
            &format!("{which} ORDER BY latest DESC LIMIT 1"),
            (
                player.0,
                &setup.seed,
                &setup.level,
                &setup.levels,
                pack as i64,
                setup.mode.rung,
                setup.mode.is_short,
            ),
        )?;
        Ok(found.first().map(|run| run.id))
    }

    pub fn count_unfinished(&self, player: Player) -> Stored<u32> {
        Ok(self
            .rows::<(u32,)>(
                "SELECT count(*) FROM runs WHERE player = ? AND outcome = 'playing'",
                [player.0],
            )?
            .pop()
            .map_or(0, |(count,)| count))
    }

    /// Whether they have begun that day's run.
    pub fn has_tried(&self, player: Player, day: &str) -> Stored<bool> {
        Ok(!self
            .rows::<(i64,)>(
                "SELECT 1 FROM runs WHERE day = ? AND player = ?",
                (day, player.0),
            )?
            .is_empty())
    }

    /// Of the runs that were played with the folder of content named `levels`, and in one mode or else in
    /// each in turn.
    pub fn scores(
        &self,
        board: Board,
        levels: &str,
        mode: Option<GameMode>,
        most: u32,
    ) -> Stored<Vec<Listing>> {
        let which = match board {
            Board::All => "ORDER BY short, rung, runs.score DESC, id",
            Board::Ranked => "AND ranked AND counts ORDER BY short, rung, runs.score DESC, id",
            Board::Daily => {
                "AND id IN (SELECT id FROM runs WHERE day = date('now')) ORDER BY +short, +runs.score DESC, id"
            }
            Board::Latest => "ORDER BY runs.played DESC",
        };
        let finished = "WHERE outcome != 'playing' AND levels = ?";
        match mode {
            Some(mode) => self.list(
                &format!("{finished} AND short = ? AND rung = ? {which} LIMIT {most}"),
                (levels, mode.is_short, mode.rung),
            ),
            None => self.list(&format!("{finished} {which} LIMIT {most}"), [levels]),
        }
    }

    /// The latest deaths in the long game on the built-in content, whoever's they were.
    pub fn fallen(&self) -> Stored<Vec<Fallen>> {
        let latest = "SELECT * FROM runs WHERE outcome != 'playing' AND levels = '' ORDER BY played DESC LIMIT 40";
        let deaths = format!(
            "SELECT depth, kit, lens, cause FROM ({latest}) WHERE outcome = 'died' AND level = '' AND NOT short"
        );
        let rows = self.rows(&deaths, [])?.into_iter();
        Ok(rows
            .map(|(depth, kit, lens, cause)| Fallen {
                depth,
                kit,
                lens,
                cause,
            })
            .collect())
    }

    pub fn title_data(
        &self,
        player: Player,
        board: Board,
        levels: &str,
        mode: GameMode,
    ) -> Stored<TitleData> {
        Ok(TitleData {
            runs: self.runs(player)?,
            scores: self.scores(board, levels, Some(mode), SHOWN)?,
            tally: self.tally(player)?,
            lobby: None,
        })
    }

    fn list(&self, which: &str, params: impl rusqlite::Params) -> Stored<Vec<Listing>> {
        let mut query = self.db.prepare_cached(&format!("{RUNS} {which}"))?;
        Ok(query
            .query_map(params, listing)?
            .collect::<Result<_, _>>()?)
    }
}

fn listing(row: &Row) -> rusqlite::Result<Listing> {
    let (is_ranked, is_todays): (bool, bool) = (row.get(14)?, row.get(15)?);
    let is_secret = is_todays || is_ranked && row.get::<_, String>(10)? == "playing";
    let summary = Summary {
        name: row.get(1)?,
        seed: if is_secret {
            String::new()
        } else {
            row.get(2)?
        },
        kit: row.get(3)?,
        level: row.get(4)?,
        levels: row.get(17)?,
        mode: GameMode {
            rung: row.get(18)?,
            is_short: row.get(19)?,
        },
        lens: String::new(),
        score: row.get(5)?,
        depth: row.get(6)?,
        deepest: row.get(7)?,
        turns: row.get(8)?,
        kills: row.get(9)?,
        outcome: row.get::<_, String>(10)?.parse().unwrap_or_default(),
        cause: row.get(11)?,
    };
    Ok(Listing {
        id: RunId(row.get(0)?),
        summary,
        started: row.get::<_, i64>(12)? / 1000,
        last_played: row.get::<_, i64>(13)? / 1000,
        is_ranked,
        is_todays,
        is_secret,
        owner: row.get(16)?,
    })
}
