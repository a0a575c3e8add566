//! The store under faults that a running game cannot easily be put through.

use std::fs;
use std::panic::{AssertUnwindSafe, catch_unwind};

use tempfile::TempDir;

use super::*;
use crate::game::tests::scene::CONTENT;
use crate::game::{Command, GameMode, Setup, Tally};
use crate::record::{RecordError, Recording, Run};

/// A run that is committed to a store turn by turn.
struct StoredRun {
    id: RunId,
    run: Run,
}

impl StoredRun {
    fn begin(store: &Store, player: Player) -> Self {
        let setup = Setup::default();
        let id = store
            .begin(player, &setup, &Ranking::Unranked, &CONTENT, 0)
            .unwrap();
        Self {
            id,
            run: Run::begin(CONTENT.clone(), setup, Tally::default()),
        }
    }

    fn resume(store: &Store, id: RunId) -> Self {
        let (run, _) =
            Run::resume(CONTENT.clone(), &store.saved(id).unwrap(), Tally::default()).unwrap();
        Self { id, run }
    }

    fn wait(&mut self, store: &Store, turns: u32) -> Stored<()> {
        (0..turns).for_each(|_| self.run.perform(Command::Wait).unwrap());
        store.commit(self.id, &self.run.progress(&[]).unwrap(), 0)
    }

    /// Commands that fill segments, and pass no turn.
    fn fidget(&mut self, store: &Store, commands: u32) {
        for _ in 0..commands {
            let next = self.run.game().sight().shutter().next();
            self.run.perform(Command::Shutter(next)).unwrap();
        }
        self.wait(store, 1).unwrap();
    }
}

fn with_a_run(turns: u32) -> (TempDir, Store, StoredRun) {
    let folder = TempDir::new().unwrap();
    let store = Store::open(folder.path()).unwrap();
    let mut player = StoredRun::begin(&store, Player::LOCAL);
    player.wait(&store, turns).unwrap();
    (folder, store, player)
}

fn turns(store: &Store) -> u32 {
    store.listing(RunId(1)).unwrap().summary.turns
}

/// The files as a kill would leave them.
fn copy_files(from: &Path) -> TempDir {
    let copy = TempDir::new().unwrap();
    for name in ["wickdeep.db", "wickdeep.db-wal", "wickdeep.db-mark"] {
        fs::copy(from.join(name), copy.path().join(name)).unwrap();
    }
    copy
}

#[test]
fn a_panic_rolls_back_and_later_saves_are_committed() {
    let (folder, store, mut player) = with_a_run(1);
    let panicking = |store: &Store| -> Stored<()> {
        store.execute("DELETE FROM runs", [])?;
        panic!("on purpose")
    };
    assert!(catch_unwind(AssertUnwindSafe(|| store.atomically(panicking))).is_err());
    player.wait(&store, 1).unwrap();
    assert_eq!(turns(&Store::connect(folder.path()).unwrap()), 2);
}

#[test]
fn a_commit_notices_another_writer() {
    let (_folder, store, mut first) = with_a_run(1);
    StoredRun::resume(&store, first.id).wait(&store, 5).unwrap();
    assert!(matches!(
        first.wait(&store, 1),
        Err(StoreError::Conflict(_))
    ));
    assert_eq!(
        StoredRun::resume(&store, first.id).run.game().sight().turn,
        6
    );
}

#[test]
fn the_log_of_a_killed_process_is_applied_to_its_own_file_and_to_no_restored_copy() {
    let (folder, store, player) = with_a_run(1);
    let backups = TempDir::new().unwrap();
    let (backup, plain_copy) = (backups.path().join("backup"), backups.path().join("copy"));
    store.back_up(&backup).unwrap();
    store.close().unwrap();
    fs::copy(Store::path(folder.path()), &plain_copy).unwrap();
    let store = Store::open(folder.path()).unwrap();
    StoredRun::resume(&store, player.id)
        .wait(&store, 6)
        .unwrap();

    assert_eq!(
        turns(&Store::open(copy_files(folder.path()).path()).unwrap()),
        7
    );
    for restored in [backup, plain_copy] {
        let killed = copy_files(folder.path());
        fs::copy(restored, Store::path(killed.path())).unwrap();
        let store = Store::open(killed.path()).unwrap();
        assert_eq!(turns(&store), 1);
        StoredRun::resume(&store, player.id)
            .wait(&store, 1)
            .unwrap();
        assert_eq!(
            store
                .value::<String>("PRAGMA journal_mode", [])
                .unwrap()
                .unwrap(),
            "wal"
        );
    }
}

#[test]
fn the_file_alone_is_complete_after_closing_even_if_another_process_has_it_open() {
    let (folder, store, _) = with_a_run(3);
    let other = Store::connect(folder.path()).unwrap();
    assert_eq!(turns(&other), 3);
    store.close().unwrap();
    let copy = TempDir::new().unwrap();
    fs::copy(Store::path(folder.path()), Store::path(copy.path())).unwrap();
    assert_eq!(turns(&Store::open(copy.path()).unwrap()), 3);
}

#[test]
fn a_store_is_read_with_or_without_its_log_where_no_file_can_be_made() {
    let (folder, store, _) = with_a_run(3);
    let killed = copy_files(folder.path());
    store.close().unwrap();
    for folder in [folder, killed] {
        // Nothing can make the log's index where a link leads nowhere, not even root.
        std::os::unix::fs::symlink("/nowhere/at/all", folder.path().join("wickdeep.db-shm"))
            .unwrap();
        let store = Store::open(folder.path()).unwrap();
        assert!(store.is_read_only());
        assert!(matches!(
            StoredRun::resume(&store, RunId(1)).wait(&store, 1),
            Err(StoreError::ReadOnly(_))
        ));
        let backup = TempDir::new().unwrap();
        store.back_up(&Store::path(backup.path())).unwrap();
        assert_eq!(turns(&Store::open(backup.path()).unwrap()), 3);
    }
}

#[test]
fn a_file_that_is_written_over_is_noticed_and_left_as_the_copy_made_it() {
    let (folder, store, mut player) = with_a_run(1);
    let backup = folder.path().join("backup");
    store.back_up(&backup).unwrap();
    player.wait(&store, 1).unwrap();
    fs::copy(&backup, Store::path(folder.path())).unwrap();
    assert!(matches!(player.wait(&store, 1), Err(StoreError::Moved)));
    drop(store);
    assert!(fs::read(backup).unwrap() == fs::read(Store::path(folder.path())).unwrap());
    assert_eq!(turns(&Store::open(folder.path()).unwrap()), 1);
}

#[test]
fn past_a_players_quota_their_oldest_losses_go_and_then_the_recording_ends_but_the_run_does_not() {
    let folder = TempDir::new().unwrap();
    let mut store = Store::open(folder.path()).unwrap();
    let quota = 24 << 10;
    store
        .configure_for_server(Quota {
            account: 1 << 30,
            guest: quota,
        })
        .unwrap();
    let claim = Claim::Guest {
        code: "x".into(),
        is_returning: false,
    };
    let Ok(Admission::Known(guest)) = store.admit(&claim, 0, || true) else {
        panic!("the guest was not let in");
    };
    let mut lost = StoredRun::begin(&store, guest.player);
    lost.fidget(&store, 300);
    store
        .execute("UPDATE runs SET outcome = 'died'", [])
        .unwrap();
    assert!(store.recording(lost.id).is_ok());

    let mut player = StoredRun::begin(&store, guest.player);
    (0..12).for_each(|_| player.fidget(&store, 900));
    assert!(store.recording(lost.id).is_err());
    assert!((quota / 2..=quota).contains(&store.counts().unwrap().recording_bytes));
    let recording = Recording::read(store.recording(player.id).unwrap()).unwrap();
    assert_eq!(recording.damage, Some(RecordError::Unkept));
    assert_eq!(
        StoredRun::resume(&store, player.id).run.game().sight().turn,
        12
    );
}

#[test]
fn a_store_of_version_1_is_migrated_or_if_it_cannot_be_written_read_as_it_is() {
    let released = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/server.db");
    let folder = TempDir::new().unwrap();
    fs::write(Store::path(folder.path()), fs::read(released).unwrap()).unwrap();
    let scores = |store: &Store| {
        store
            .scores(Board::All, "", Some(GameMode::default()), 100)
            .unwrap()
    };

    let file = DatabaseFile::open(folder.path()).unwrap();
    let locked = Store::over(file.connect_read_only().unwrap(), folder.path()).unwrap();
    locked.access.replace(Access::ReadOnly("read-only".into()));
    locked.bring_up_to_date().unwrap();
    let before = scores(&locked);
    assert!(!before.is_empty() && locked.version().unwrap() == 1);
    drop((locked, file));

    let store = Store::open(folder.path()).unwrap();
    assert_eq!((store.version().unwrap(), scores(&store)), (2, before));
}
