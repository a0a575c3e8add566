//! Starting, stopping and looking after a server.

use std::os::unix::fs::PermissionsExt;
use std::time::Duration;

use rustix::process::Signal;

use super::die;
use crate::Sandbox;

#[test]
fn the_host_key_is_made_once_and_is_the_owners_alone() {
    let sandbox = Sandbox::new();
    let keys = [0; 2].map(|_| {
        let _server = sandbox.serve(&[]);
        assert!(
            sandbox
                .fails(1, &["serve", "--listen", "127.0.0.1:0"])
                .contains("another server")
        );
        std::fs::read(sandbox.path("data/host_key")).unwrap()
    });
    assert_eq!(keys[0], keys[1]);
    for file in ["data/host_key", "data/wickdeep.db"] {
        assert_eq!(
            std::fs::metadata(sandbox.path(file))
                .unwrap()
                .permissions()
                .mode()
                & 0o777,
            0o600
        );
    }
    assert!(
        sandbox
            .out(&["serve", "--help"])
            .contains("default: 127.0.0.1:2222")
    );
}

#[test]
fn on_sigterm_everyone_is_saved_and_told() {
    let sandbox = Sandbox::new();
    let mut server = sandbox.serve(&[]);
    let mut client = server.join("moth", &[1]).play(4);
    assert_eq!(server.stop(Signal::TERM), Some(0));
    assert!(
        !client
            .wait_for("server is stopping")
            .terminal
            .screen()
            .alternate_screen()
    );
    sandbox
        .serve(&[])
        .join("moth", &[1])
        .wait_for("Continue: depth 1, turn 4");
}

#[test]
fn a_kill_loses_at_most_a_second_and_never_a_death() {
    let sandbox = Sandbox::new();
    sandbox.frail_hero();
    let mut server = sandbox.serve(&["--levels", "frail"]);
    let (_alive, mut doomed) = (
        server.join("moth", &[1]).play(4),
        server.join("owl", &[2]).play(0),
    );
    std::thread::sleep(Duration::from_secs(1));
    die(&mut doomed);
    server.stop(Signal::KILL);
    assert_eq!(
        sandbox.json(&["scores", "--json", "--levels", "frail"])[0]["name"],
        "owl"
    );
    sandbox
        .serve(&["--levels", "frail"])
        .join("moth", &[1])
        .wait_for("Continue: depth 1, turn 4");
}

#[test]
fn accounts_are_listed_banned_rekeyed_backed_up_and_deleted_while_it_runs() {
    let sandbox = Sandbox::new();
    sandbox.write("data/motd.txt", "\u{feff}Mind the \x1b[31mmoths.\r\n");
    let server = sandbox.serve(&[]);
    let mut client = server.join("moth", &[1]);
    client.wait_for("Mind the [31mmoths.");
    let mut client = client.play(2);
    assert!(
        sandbox.out(&["admin", "status"]).contains("listening on")
            && sandbox.out(&["admin", "accounts"]).contains("moth")
    );

    sandbox.out(&["admin", "ban", "moth"]);
    client.wait_for("operator");
    server.join("moth", &[1]).wait_for("banned");
    sandbox.out(&["admin", "unban", "moth"]);
    let login = sandbox
        .out(&["admin", "rekey", "moth"])
        .split_whitespace()
        .last()
        .unwrap()
        .to_string();
    server.join("moth", &[1]).wait_for("name is taken");
    server.join(&login, &[2]).wait_for("turn 2");

    let copy = Sandbox::new();
    copy.write("data/motd.txt", "");
    let backup = [
        "admin",
        "backup",
        &copy.path("data/wickdeep.db").display().to_string(),
    ]
    .map(String::from);
    sandbox.out(&backup.each_ref().map(String::as_str));
    sandbox.fails(1, &backup.each_ref().map(String::as_str));
    copy.serve(&[]).join("moth", &[2]).wait_for("turn 2");

    sandbox.out(&["admin", "delete", "moth"]);
    assert!(
        !server
            .join("moth", &[3])
            .wait_for("Quit")
            .text()
            .contains("Continue")
    );
    assert!(
        sandbox
            .fails(1, &["admin", "ban", "nobody"])
            .contains("no account named nobody")
    );
}

#[test]
fn a_budget_prunes_lost_runs_and_keeps_their_scores_and_none_prunes_nothing() {
    let sandbox = Sandbox::new();
    sandbox.frail_hero();
    die(&mut sandbox
        .serve(&["--levels", "frail"])
        .join("moth", &[1])
        .play(0));
    assert_eq!(sandbox.serve(&[]).exec("a", &[], "recording 1").0.status, 0);
    let server = sandbox.serve(&["--recording-budget", "0", "--levels", "frail"]);
    assert!(
        server
            .exec("a", &[], "recording 1")
            .0
            .errors
            .contains("removed")
    );
    assert!(server.exec("a", &[], "scores").0.out.contains("moth"));
}

#[test]
fn a_disk_that_stalls_holds_up_no_key_and_loses_none() {
    let sandbox = Sandbox::new();
    let mut server = sandbox.serve(&[]);
    let mut client = server.join("moth", &[1]).play(1);
    let database = rusqlite::Connection::open(sandbox.path("data/wickdeep.db")).unwrap();
    database.execute_batch("BEGIN IMMEDIATE").unwrap();
    client.wait_until(|client| client.number("Turn ") == Some(1));
    let mut turn = 1;
    while !client.text().contains("NOT SAVED") {
        turn += 1;
        client
            .press(".")
            .wait_for(&format!("Turn {turn}"))
            .at_rest();
    }
    drop(database);
    client.wait_until(|client| !client.text().contains("NOT SAVED"));
    server.stop(Signal::TERM);
    assert!(
        sandbox
            .out(&["replay", "1", "--verify"])
            .contains(&format!("all its {turn} turns"))
    );
}
