//! Accounts, resuming, the lobby and the ranking.

use super::die;
use crate::Sandbox;

#[test]
fn the_first_key_owns_a_name_and_any_one_of_several_keys_will_do() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    drop(server.join("moth", &[1]).play(3));
    let mut stranger = server.join("Moth", &[2, 3]);
    stranger.wait_for("name is taken").wait_for("[status 1]");
    assert!(!stranger.text().contains("Continue"));
    server
        .join("MOTH", &[2, 3, 1])
        .wait_for("Continue: depth 1, turn 3");
    server
        .join("no\x1b[2Jgood", &[1])
        .wait_for("A name has up to");
}

#[test]
fn a_code_adds_one_key_once() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let code = server
        .join("moth", &[1])
        .wait_for("Lobby")
        .press("la")
        .code_after("moth+");
    server
        .join("moth+aaaaaaaaaaaa", &[2])
        .wait_for("code is wrong");
    server.join(&format!("moth+{code}"), &[2]).wait_for("Lobby");
    server
        .join(&format!("moth+{code}"), &[3])
        .wait_for("code is wrong");
    server.join("moth", &[2]).wait_for("Lobby");
    assert!(server.exec("moth", &[2], "add-key").0.out.contains("moth+"));
    assert_eq!(server.exec("moth", &[3], "add-key").0.status, 1);
}

#[test]
fn a_guest_is_shown_a_code_that_resumes_the_run_and_gets_nothing_of_a_name() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    drop(server.join("moth", &[1]).play(3));
    let mut guest = server.join("moth", &[]);
    let code = guest.code_after("guest+");
    assert!(!guest.text().contains("Continue"));
    guest
        .play(7)
        .press("\x03")
        .wait_for(&format!("guest+{code}"))
        .wait_for("[status 0]");
    server
        .join(&format!("guest+{code}"), &[])
        .wait_for("Continue: depth 1, turn 7");
    server.join("guest+wrong", &[]).wait_for("code is wrong");
}

#[test]
fn a_drop_resumes_on_the_same_screen_and_a_second_login_takes_over() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let before = server
        .join("moth", &[1])
        .play(2)
        .press("+ic")
        .wait_for("Throw")
        .at_rest();
    let mut second = server.join("moth", &[1]);
    second
        .wait_for("Continue")
        .press("\r")
        .wait_until(|client| client.text() == before)
        .press("d")
        .wait_for("Turn 3");
    let mut third = server.join("moth", &[1]);
    second.wait_for("taken over").wait_for("[status 0]");
    third.wait_for("Continue: depth 1, turn 3");
}

#[test]
fn colours_and_size_follow_the_players_terminal() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let colours = |term, size| {
        let mut client = server.join_on("moth", &[1], term, size);
        client.wait_for("Wickdeep").at_rest();
        String::from_utf8_lossy(&client.received).contains("38;5;")
    };
    assert_eq!(
        [
            colours("xterm-256color", (0, 0)),
            colours("linux", (80, 24))
        ],
        [true, false]
    );
    let mut client = server.join_on("moth", &[1], "xterm", (60, 24));
    client.wait_for("This one is");
    crate::ssh::RUNTIME
        .block_on(client.link.channel.window_change(80, 24, 0, 0))
        .unwrap();
    client.wait_for("New run");
}

#[test]
fn a_game_is_watched_live_and_its_player_sees_how_many_and_can_refuse() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let (mut player, mut watcher) = (server.join("moth", &[1]).play(2), server.join("owl", &[2]));
    watcher
        .wait_for("Lobby")
        .press("l")
        .wait_for("moth")
        .press("\x1b[F\r")
        .wait_for("Watching moth")
        .wait_for("Turn 2");
    // A spectator's keys change their own look, and never the game.
    watcher.press("+l.").at_rest();
    player.wait_for("1 watching").press(".").wait_for("Turn 3");
    watcher.wait_for("Turn 3");
    player
        .press("\x1b")
        .wait_for("may watch you")
        .press("w")
        .wait_until(|client| !client.text().contains("watching"));
    watcher
        .wait_for("can no longer be")
        .press("l")
        .wait_for("cannot be watched");
}

#[test]
fn only_fresh_runs_of_accounts_are_ranked_and_a_death_can_be_fetched_and_watched() {
    let sandbox = Sandbox::new();
    sandbox.frail_hero();
    let server = sandbox.serve(&["--levels", "frail"]);
    let mut ranked = server.join("moth", &[1]).play(1);
    let secret = server.exec("moth", &[1], "recording 1").0;
    assert!(
        secret.status == 1 && secret.out.is_empty() && secret.errors.contains("until it is over")
    );
    die(&mut ranked);
    die(&mut server.join("guest", &[]).play(0));
    die(server.join("owl", &[2]).wait_for("Quit").press("e42\r"));

    let scores: serde_json::Value = server
        .exec("anyone", &[], "scores --json")
        .0
        .out
        .parse()
        .unwrap();
    assert_eq!(
        scores
            .as_array()
            .unwrap()
            .iter()
            .map(|run| run["name"].as_str().unwrap())
            .collect::<Vec<_>>(),
        ["moth"]
    );
    sandbox.write("1.wdr", server.exec("anyone", &[9], "recording 1").1);
    sandbox.out(&["replay", "1.wdr", "--verify", "--levels", "frail"]);
    server
        .join("newt", &[3])
        .wait_for("Lobby")
        .press("lr")
        .wait_for("guest-")
        .press("\rw")
        .wait_for("Ended");
}

#[test]
fn the_daily_run_is_one_try_and_is_secret_until_its_day_ends() {
    let sandbox = Sandbox::new();
    sandbox.frail_hero();
    let server = sandbox.serve(&["--levels", "frail"]);
    let [mut first, mut second] =
        [("moth", 1), ("owl", 2)].map(|(name, key)| server.join(name, &[key]));
    let maps = [&mut first, &mut second].map(|client| {
        client
            .wait_for("Quit")
            .press("d")
            .wait_for("Turn 0")
            .at_rest()
    });
    assert_eq!(maps[0], maps[1]);
    die(&mut first).press("\rw").wait_for("until its day has");
    first
        .press("td")
        .wait_for("one try")
        .press("l")
        .wait_for("cannot be watched")
        .press("d")
        .wait_for("moth")
        .press("\r")
        .wait_for("Seed secret");
    server
        .join("guest", &[])
        .wait_for("Quit")
        .press("d")
        .wait_for("needs a login with a key");

    let database = rusqlite::Connection::open(sandbox.path("data/wickdeep.db")).unwrap();
    let seed: String = database
        .query_one("SELECT seed FROM runs WHERE id = 1", [], |row| row.get(0))
        .unwrap();
    let asked = [
        "scores --json",
        "daily --xlogfile",
        "recording 1",
        "recording 2",
    ]
    .map(|command| server.exec("moth", &[1], command).0);
    assert_eq!(asked.each_ref().map(|ran| ran.status), [0, 0, 1, 1]);
    let output = [
        asked.map(|ran| ran.out).concat(),
        sandbox.out(&["scores", "--json", "--levels", "frail"]),
        String::from_utf8_lossy(&first.received).into(),
        std::fs::read_to_string(sandbox.path("log")).unwrap(),
    ];
    assert!(seed.len() == 16 && !output.concat().contains(&seed));

    database
        .execute(
            "UPDATE runs SET day = date('now', '-1 day'), played = played - 86400000",
            [],
        )
        .unwrap();
    assert_eq!(server.exec("newt", &[], "recording 1").0.status, 0);
    assert!(
        server
            .exec("newt", &[], "scores --json")
            .0
            .out
            .contains(&seed)
    );
    // Its seed is out, so the run that was left unfinished no longer counts.
    die(&mut second);
    assert!(!server.exec("newt", &[], "scores").0.out.contains("owl"));

    let elsewhere = Sandbox::new();
    assert_ne!(
        elsewhere
            .serve(&[])
            .join("moth", &[1])
            .wait_for("Quit")
            .press("d")
            .wait_for("Turn 0")
            .at_rest(),
        maps[0]
    );
}

#[test]
fn a_menu_offers_what_the_server_would_allow_and_marks_what_it_would_deny() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&["--max-runs", "1"]);
    let mut guest = server.join("guest", &[]);
    guest.wait_for("Today's dungeon (not now)");
    // A guest's run is not ranked, so its recording is no secret.
    let mut guest = guest.play(1);
    guest.press("\x1b").wait_for("Export this run so far");
    assert!(!guest.text().contains("(not now)"));
    guest.press("e").wait_for("To fetch it");

    let mut member = server.join("moth", &[1]);
    assert!(!member.wait_for("Quit").text().contains("(not now)"));
    member
        .play(1)
        .press("\x1b")
        .wait_for("Export this run so far (not now)")
        .press("t")
        .wait_for("New run (not now)")
        .wait_for("Today's dungeon (not now)")
        .press("r\r")
        .wait_for("Watch it (not now)")
        .press("c")
        .wait_for("Turn 1");
}

#[test]
fn a_pseudo_terminal_in_utf8_mode_gets_blocks_though_no_locale_is_sent() {
    let sandbox = Sandbox::new();
    let server = sandbox.serve(&[]);
    let is_ascii = |modes: &[_]| {
        let connection = server.log_in("moth", &[1], 1 << 21).unwrap();
        let mut received = Vec::new();
        crate::ssh::RUNTIME.block_on(async {
            let mut channel =
                crate::ssh_client::shell(&connection, "xterm-256color", (80, 24), modes).await;
            while !received.ends_with(b"\x1b[?2026l\x1b[c") {
                if let russh::ChannelMsg::Data { data } = channel.wait().await.unwrap() {
                    received.extend(data.iter());
                }
            }
        });
        received.is_ascii()
    };
    assert_eq!(
        [is_ascii(&[]), is_ascii(&[(russh::Pty::IUTF8, 1)])],
        [true, false]
    );
}
