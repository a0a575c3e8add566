//! What a server stores is whole and private, and it says so only when it is.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use rustix::process::Signal;

use crate::Sandbox;

fn turns_of_run(sandbox: &Sandbox, run: &str) -> String {
    sandbox
        .out(&["replay", run, "--verify"])
        .replace(|letter: char| !letter.is_ascii_digit(), "")
}

#[test]
fn after_any_clean_stop_the_database_file_alone_is_complete() {
    for signal in [Signal::TERM, Signal::INT, Signal::HUP] {
        let (sandbox, copy) = (Sandbox::new(), Sandbox::new());
        let mut server = sandbox.serve(&[]);
        drop(server.join("moth", &[1]).play(3));
        // While anyone else has it open, SQLite by itself leaves everything in the log.
        let other = sandbox.database();
        other
            .query_one("SELECT count(*) FROM runs", [], |_| Ok(()))
            .unwrap();
        assert_eq!(server.stop(signal), Some(0));
        copy.write(
            "data/wickdeep.db",
            fs::read(sandbox.path("data/wickdeep.db")).unwrap(),
        );
        assert_eq!(turns_of_run(&copy, "1"), "3");
    }
}

#[test]
fn one_run_that_cannot_be_written_blocks_no_other_and_its_player_is_told_the_truth() {
    let sandbox = Sandbox::new();
    let mut server = sandbox.serve(&[]);
    let (mut unlucky, mut other) = (
        server.join("moth", &[1]).play(0),
        server.join("owl", &[2]).play(0),
    );
    let refuse = "CREATE TRIGGER refuse BEFORE INSERT ON journal WHEN new.run = 1 BEGIN SELECT raise(FAIL, 'no room'); END";
    sandbox.database().execute_batch(refuse).unwrap();
    unlucky.press("..").wait_for("NOT SAVED");
    other
        .press("...")
        .wait_for("Turn 3")
        .press("\x03")
        .wait_for("Your run is saved.");
    assert_eq!(turns_of_run(&sandbox, "2"), "3");
    unlucky.press("\x03").wait_for("NOT SAVED yet: no room");

    let mut back = server.join("moth", &[1]).play(1);
    assert_eq!(back.number("Turn "), Some(3));
    assert_eq!(server.stop(Signal::TERM), Some(1));
    assert!(!back.wait_for("Goodbye").text().contains("is saved"));
}

#[test]
fn a_deleted_data_folder_is_written_again_and_a_replaced_one_stops_the_server() {
    let (sandbox, other) = (Sandbox::new(), Sandbox::new());
    let mut server = sandbox.serve(&[]);
    let mut client = server.join("moth", &[1]).play(2);
    let key = fs::read(sandbox.path("data/host_key")).unwrap();
    fs::rename(sandbox.path("data"), sandbox.path("gone")).unwrap();
    client
        .press(".")
        .wait_for("Turn 3")
        .wait_until(|_| sandbox.path("data/host_key").exists());
    assert_eq!(fs::read(sandbox.path("data/host_key")).unwrap(), key);
    assert!(sandbox.out(&["admin", "accounts"]).contains("moth"));

    other.play_turns("1", 1);
    fs::rename(
        other.path("data/wickdeep.db"),
        sandbox.path("data/wickdeep.db"),
    )
    .unwrap();
    client.wait_for("NOT SAVED");
    assert_eq!(server.wait(), Some(1));
    assert!(!sandbox.path("data/wickdeep.db-wal").exists());
    let log = fs::read_to_string(sandbox.path("log")).unwrap();
    let rescued = log.split("whole in ").nth(1).unwrap().trim();
    assert!(
        sandbox
            .out(&["replay", "1", "--verify", "--data", rescued])
            .contains("all its 3 turns")
    );
    assert_eq!(turns_of_run(&sandbox, "1"), "1");
}

#[test]
fn a_store_that_anyone_could_read_is_made_private_and_a_deleted_name_is_erased() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("1", 1);
    let database = sandbox.path("data/wickdeep.db");
    fs::set_permissions(&database, fs::Permissions::from_mode(0o644)).unwrap();
    let server = sandbox.serve(&[]);
    let mut client = server.join("Zebedee", &[1]).play(3);
    client.press("+").at_rest();
    let files = || {
        let paths = fs::read_dir(sandbox.path("data"))
            .unwrap()
            .map(|entry| entry.unwrap().path());
        paths.filter(|path| path.is_file() && !path.ends_with("wickdeep.db-mark"))
    };
    assert!(files().all(|path| path.metadata().unwrap().permissions().mode() & 0o777 == 0o600));
    let holds_the_name = || {
        files().any(|path| {
            fs::read(path)
                .unwrap()
                .windows(7)
                .any(|bytes| bytes == b"Zebedee")
        })
    };
    assert!(holds_the_name());
    sandbox.out(&["admin", "delete", "zebedee"]);
    client.press("-.").wait_for("operator").at_rest();
    assert!(!holds_the_name());
}

#[test]
fn a_run_whose_mod_the_server_no_longer_has_can_be_watched() {
    let sandbox = Sandbox::new();
    let kinds: Vec<_> = (0..300)
        .map(|n| format!("[aa{n}]\nlike = 'rat'\n"))
        .collect();
    sandbox.write("mod/kinds.toml", kinds.concat());
    let mut server = sandbox.serve(&["--levels", "mod"]);
    drop(server.join("moth", &[1]).play(2));
    server.stop(Signal::TERM);
    let server = sandbox.serve(&[]);
    let _player = server.join("moth", &[1]).play(1);
    let mut watcher = server.join("owl", &[2]);
    watcher
        .wait_for("Lobby")
        .press("l")
        .wait_for("moth")
        .press("\x1b[F\r");
    watcher
        .wait_for("Watching moth")
        .wait_for("Turn 3")
        .press("i")
        .wait_for("flask");
}
