//! Making the tables, and bringing those of an earlier release up to date.

use super::{Store, StoreError, Stored};

pub(super) const VERSION: i32 = 2;
/// "Wick", which marks the file as ours.
const APPLICATION: i32 = 0x5769_636b;
/// What makes each version of the one before.
const MIGRATIONS: [&str; VERSION as usize] =
    [include_str!("version-1.sql"), include_str!("version-2.sql")];
/// Lets a file of version 1 that cannot be written be read as it would be afterwards.
const AS_IF_MIGRATED: &str = "
    PRAGMA temp_store = MEMORY;
    CREATE TEMP VIEW runs AS SELECT *, 0 AS rung, 0 AS short, '' AS lens FROM main.runs";

impl Store {
    /// It is 0 for a new file, and an error for one that is not ours or is too new.
    pub(super) fn version(&self) -> Stored<i32> {
        let marks = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version";
        match self
            .db
            .query_row(marks, [], |row| <(i32, i32, i32)>::try_from(row))?
        {
            (0, 0, 0) => Ok(0),
            (APPLICATION, version @ 1..=VERSION, _) => Ok(version),
            (APPLICATION, newer, _) if newer > VERSION => Err(StoreError::Newer(newer)),
            _ => Err(StoreError::Foreign),
        }
    }

    pub(super) fn bring_up_to_date(&self) -> Stored<()> {
        match self.version()? {
            VERSION => Ok(()),
            0 => self
                .create_tables()
                .map_err(|error| StoreError::Blank(error.to_string())),
            _ => match self.migrate() {
                Err(error) if !error.is_lasting() && !error.is_busy() => {
                    self.access
                        .replace(super::Access::ReadOnly(error.to_string()));
                    Ok(self.db.execute_batch(AS_IF_MIGRATED)?)
                }
                result => result,
            },
        }
    }

    fn create_tables(&self) -> Stored<()> {
        // A turn changes a few hundred bytes in each of two pages, and whole pages are written.
        self.db.pragma_update(None, "page_size", 1024)?;
        self.migrate()
    }

    fn migrate(&self) -> Stored<()> {
        self.atomically(|store| {
            // Another process may have got there first.
            for migration in &MIGRATIONS[store.version()? as usize..] {
                store.db.execute_batch(migration)?;
            }
            store
                .db
                .pragma_update(None, "application_id", APPLICATION)?;
            Ok(store.db.pragma_update(None, "user_version", VERSION)?)
        })
    }
}
