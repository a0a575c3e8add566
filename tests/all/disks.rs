//! Local play when the disk or the data folder lets it down.

use std::fs;

use rustix::process::Signal;

use crate::pty::Pty;
use crate::{BINARY, Sandbox};

impl Sandbox {
    /// Runs the game with a limit of so many blocks on the size of files, as on a full disk.
    fn on_a_full_disk(&self, blocks: u32, args: &str) -> Pty {
        Pty::start(
            self,
            "/bin/sh",
            &[
                "-c",
                &format!("ulimit -f {blocks}; exec \"$0\" {args}"),
                BINARY,
            ],
        )
    }

    fn verified_turns(&self, turns: u32) {
        let verdict = self.out(&["replay", "--verify"]);
        assert!(
            verdict.contains(&format!("all its {turns} turns")),
            "{verdict}"
        );
    }
}

#[test]
fn on_a_disk_that_is_full_at_the_start_runs_are_read_and_none_is_begun_twice() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("1", 3);
    sandbox
        .on_a_full_disk(0, "")
        .wait_for("Continue: depth 1, turn 3");
    assert_eq!(sandbox.on_a_full_disk(0, "scores").finish(), 0);
    assert_eq!(
        sandbox
            .on_a_full_disk(0, "replay --summary")
            .wait_for("3 turns")
            .finish(),
        0
    );

    let mut pty = sandbox.on_a_full_disk(0, "--seed 1");
    pty.wait_for("Turn 3")
        .press("..")
        .wait_for("NOT SAVED")
        .wait_for("Turn 5");
    // The turns that are waiting are not lost by going to the title and back.
    pty.press("\x1b")
        .wait_for("Carry on")
        .press("t")
        .wait_for("Continue")
        .press("\r")
        .wait_for("Turn 5");
    assert_eq!(pty.press("\x03").finish(), 1);
    assert!(
        pty.text().replace('\n', "").contains("is lost"),
        "{}",
        pty.text()
    );
    sandbox.verified_turns(3);
}

#[test]
fn output_that_cannot_be_finished_leaves_no_file_and_spoils_none() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("1", 3);
    sandbox.write("out/old.wdr", "precious");
    for command in ["admin backup out/new.db", "replay --export out/old.wdr"] {
        assert_eq!(sandbox.on_a_full_disk(8, command).finish(), 1);
    }
    assert_eq!(fs::read_dir(sandbox.path("out")).unwrap().count(), 1);
    assert_eq!(fs::read(sandbox.path("out/old.wdr")).unwrap(), b"precious");
}

#[test]
fn a_data_folder_that_is_deleted_during_play_is_written_again() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("other", 7);
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::remove_dir_all(sandbox.path("data")).unwrap();
    pty.press(".")
        .wait_for("was deleted")
        .press(".")
        .wait_for("Turn 4");
    pty.signal(Signal::KILL).finish();
    sandbox.verified_turns(4);
    sandbox.play(&["--seed", "other"]).wait_for("Turn 7");
}

#[test]
fn a_run_follows_into_a_data_folder_that_replaces_its_own() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    other.play_turns("other", 7);
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::remove_dir_all(sandbox.path("data")).unwrap();
    fs::rename(other.path("data"), sandbox.path("data")).unwrap();
    pty.press(".")
        .wait_for("was replaced")
        .press(".")
        .wait_for("Turn 4");
    assert_eq!(pty.press("\x03").finish(), 0);
    sandbox.verified_turns(4);
    sandbox.play(&["--seed", "other"]).wait_for("Turn 7");
}

#[test]
fn with_the_locks_deleted_the_second_writer_wins_and_the_first_is_told() {
    let sandbox = Sandbox::new();
    let mut first = sandbox.play(&["--seed", "1"]);
    first.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::remove_dir_all(sandbox.path("data/locks")).unwrap();
    let mut second = sandbox.play(&["--seed", "1"]);
    second.wait_for("Turn 2").press("...").wait_for("Turn 5");
    first
        .press(".")
        .wait_for("Not saved")
        .wait_for("Continue: depth 1, turn 5");
    second.press(".").wait_for("Turn 6");
    sandbox.verified_turns(6);
}

#[test]
fn keys_are_played_while_another_process_holds_the_write_lock() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0");
    let database = sandbox.database();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    for turn in 1..=20 {
        pty.press(".").wait_for(&format!("Turn {turn}"));
    }
    pty.wait_for("NOT SAVED");
    drop(database);
    pty.wait_until(|pty| !pty.text().contains("NOT SAVED"));
    sandbox.verified_turns(20);
}

#[test]
fn a_log_that_is_deleted_during_play_loses_no_turn() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::remove_file(sandbox.path("data/wickdeep.db-wal")).unwrap();
    pty.press(".")
        .wait_for("was deleted")
        .press(".")
        .wait_for("Turn 4");
    pty.signal(Signal::KILL).finish();
    sandbox.verified_turns(4);
}

#[test]
fn a_run_outlives_a_backup_that_is_copied_over_its_store() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("other", 7);
    sandbox.out(&["admin", "backup", "backup.db"]);
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::copy(sandbox.path("backup.db"), sandbox.path("data/wickdeep.db")).unwrap();
    pty.press(".")
        .wait_for("was written over")
        .press(".")
        .wait_for("Turn 4");
    assert_eq!(pty.press("\x03").finish(), 0);
    assert!(sandbox.out(&["replay", "2", "--print"]).contains("Turn 4"));
    for (seed, turn) in [("1", "Turn 4"), ("other", "Turn 7")] {
        sandbox.play(&["--seed", seed]).wait_for(turn);
    }
}

#[test]
fn a_run_that_outlives_its_store_with_no_further_turn_says_that_its_beginning_is_missing() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("other", 7);
    sandbox.out(&["admin", "backup", "backup.db"]);
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::copy(sandbox.path("backup.db"), sandbox.path("data/wickdeep.db")).unwrap();
    assert_eq!(pty.press("\x03").finish(), 0);
    sandbox
        .play(&["--seed", "1"])
        .wait_for("Turn 2")
        .press(".")
        .wait_for("Turn 3")
        .press("\x03")
        .finish();
    let mut verify = sandbox.play(&["replay", "2", "--verify"]);
    assert_eq!(verify.wait_for("first turns are missing").finish(), 1);
}

#[test]
fn a_log_that_is_deleted_while_no_key_is_pressed_loses_no_turn() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("..").wait_for("Turn 2");
    fs::remove_file(sandbox.path("data/wickdeep.db-wal")).unwrap();
    pty.wait_for("was deleted").signal(Signal::KILL).finish();
    sandbox.verified_turns(2);
}
