//! Copies a run into the store that has taken its own store's place.

use rusqlite::types::Value;

use super::{Store, Stored};
use crate::runs::RunId;

impl Store {
    /// Adds a run of `from` as a new one, with its save, its recording and its content.
    pub fn import(&self, from: &Self, run: RunId) -> Stored<RunId> {
        self.atomically(|store| {
            // Each query is of the run `?1`, and has `?2` where the run's new number goes.
            let copy = |table: &str, query: &str, new: Option<i64>| -> Stored<()> {
                let mut select = from.db.prepare(query)?;
                let columns = select.column_count();
                let insert = format!(
                    "INSERT OR IGNORE INTO {table} VALUES ({})",
                    vec!["?"; columns].join(", ")
                );
                let numbers = [Some(run.0), new]
                    .into_iter()
                    .take(select.parameter_count());
                let mut rows = select.query(rusqlite::params_from_iter(numbers))?;
                while let Some(row) = rows.next()? {
                    let values: Vec<Value> = (0..columns)
                        .map(|index| row.get(index))
                        .collect::<Result<_, _>>()?;
                    store.execute(&insert, rusqlite::params_from_iter(values))?;
                }
                Ok(())
            };
            let sql = "SELECT group_concat(iif(pk, '?2', name) ORDER BY cid)
                       FROM pragma_table_info('runs')";
            let columns: String = from.value(sql, [])?.unwrap_or_default();
            copy(
                "runs",
                &format!("SELECT {columns} FROM runs WHERE id = ?1"),
                None,
            )?;
            let new = store.db.last_insert_rowid();
            for (table, query) in DEPENDENTS {
                copy(table, query, Some(new))?;
            }
            Ok(RunId(new))
        })
    }
}

/// The other tables that hold parts of a run, each with a query for those rows.
const DEPENDENTS: [(&str, &str); 5] = [
    (
        "packs",
        "SELECT packs.* FROM packs JOIN runs USING (pack) WHERE id = ?1",
    ),
    (
        "editions",
        "SELECT * FROM editions WHERE fingerprint IN (SELECT edition FROM reels WHERE run = ?1 UNION SELECT edition FROM runs WHERE id = ?1)",
    ),
    (
        "journal",
        "SELECT NULL, ?2, played, score, turns, kills, entry, frames FROM journal WHERE run = ?1 ORDER BY number",
    ),
    (
        "shelves",
        "SELECT ?2, depth, shelf FROM shelves WHERE run = ?1",
    ),
    (
        "reels",
        "SELECT NULL, ?2, edition, reel FROM reels WHERE run = ?1 ORDER BY id",
    ),
];
