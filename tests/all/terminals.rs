//! The real binary in a pseudo-terminal. What depends only on the kind of terminal is tested in
//! `src/app/tests.rs`.

use std::fs::File;
use std::io::{Read, Write};
use std::time::Duration;

use rustix::process::Signal;
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};

use crate::Sandbox;
use crate::pty::Pty;

/// A game with every mode set, the mouse too.
fn in_play(sandbox: &Sandbox) -> Pty {
    set_every_mode(sandbox.play(&["--seed", "1"]))
}

fn set_every_mode(mut pty: Pty) -> Pty {
    pty.wait_for("Depth 1")
        .press("\x1b")
        .wait_for("Settings")
        .press("om");
    pty.wait_until(|pty| {
        pty.terminal.screen().mouse_protocol_mode() != vt100::MouseProtocolMode::None
    });
    assert!(pty.terminal.screen().alternate_screen() && pty.terminal.screen().bracketed_paste());
    pty
}

#[test]
fn a_person_plays_from_the_title_and_nothing_is_sent_while_idle() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&[]);
    pty.wait_for("Wickdeep")
        .press("n..")
        .wait_for("Turn 2")
        .at_rest();
    assert!(!pty.read(Duration::from_millis(1200)));
    assert_eq!(pty.press("\x03").finish(), 0);
    assert!(pty.is_restored());
}

#[test]
fn the_terminal_is_restored_after_a_signal() {
    for signal in [Signal::TERM, Signal::INT, Signal::QUIT, Signal::HUP] {
        let sandbox = Sandbox::new();
        let mut pty = in_play(&sandbox);
        pty.signal(signal).finish();
        assert!(pty.is_restored(), "{signal:?}");
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_game_goes_on() {
    let sandbox = Sandbox::new();
    // A shell with job control runs a wrapper script, which runs the game.
    let shell = r#"set -m; sh -c '"$0" --seed 1; exit $?' "$0"; echo at the shell; read line; fg"#;
    let mut pty = set_every_mode(Pty::start(
        &sandbox,
        "/bin/sh",
        &["-c", shell, crate::BINARY],
    ));
    let before = pty.at_rest();
    assert!(pty.press("\x1a").wait_for("at the shell").is_restored());
    pty.press("\n").wait_until(|pty| pty.text() == before);
    assert_eq!(pty.press("\x03").finish(), 0);
    assert!(pty.is_restored());
}

#[test]
fn ctrl_z_with_no_shell_to_go_back_to_says_so_and_plays_on() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0")
        .press("\x1a")
        .wait_for("no shell")
        .press(".")
        .wait_for("Turn 1");
}

#[test]
fn with_no_alternate_screen_the_cursor_is_left_below_the_last_frame() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0").press("\x03").finish();
    let mut plain = crate::emulator(24, 80);
    plain.process(
        String::from_utf8_lossy(&pty.received)
            .replace("?1049", "?9999")
            .as_bytes(),
    );
    assert_eq!(plain.screen().cursor_position(), (23, 0));
    assert!(crate::viewer::text(plain.screen()).ends_with("\n\n"));
}

#[test]
#[ignore = "the next test runs it in a terminal of its own"]
fn panics_in_play() {
    let mut console = wickdeep::local::console::Console::take().unwrap();
    console.send(b"\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?2004hplaying");
    while console.wait(None).is_empty() {}
    panic!("on purpose");
}

#[test]
fn the_terminal_is_restored_after_a_panic_and_shows_its_message() {
    let (sandbox, this) = (Sandbox::new(), std::env::current_exe().unwrap());
    let mut pty = Pty::start(
        &sandbox,
        this.to_str().unwrap(),
        &["--ignored", "--nocapture", "panics_in_play"],
    );
    pty.wait_for("playing").press("x").finish();
    assert!(
        pty.is_restored() && pty.text().contains("on purpose"),
        "{}",
        pty.text()
    );
}

#[test]
fn the_game_ends_when_its_terminal_closes_even_with_no_signal() {
    let (sandbox, master) = (
        Sandbox::new(),
        openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC).unwrap(),
    );
    grantpt(&master).and_then(|()| unlockpt(&master)).unwrap();
    let name = ptsname(&master, Vec::new()).unwrap();
    let end = || {
        rustix::fs::open(
            &name,
            rustix::fs::OFlags::RDWR | rustix::fs::OFlags::NOCTTY | rustix::fs::OFlags::CLOEXEC,
            rustix::fs::Mode::empty(),
        )
        .unwrap()
    };
    // It is not the controlling terminal, so no hang-up is sent.
    let mut child = sandbox
        .command(&["--seed", "1"])
        .stdin(end())
        .stdout(end())
        .spawn()
        .unwrap();
    let mut master = File::from(master);
    master
        .read_exact(&mut [0; 100])
        .and_then(|()| master.write_all(b"."))
        .unwrap();
    drop(master);
    let ended = (0..3000).find_map(|_| {
        (
            std::thread::sleep(Duration::from_millis(10)),
            child.try_wait().unwrap(),
        )
            .1
    });
    child.kill().and_then(|()| child.wait()).unwrap();
    assert_eq!(ended.and_then(|status| status.code()), Some(0));
}

#[test]
fn no_size_crashes_it() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Depth 1");
    for (columns, rows) in [(0, 0), (1, 1), (0, 50), (500, 2), (600, 200), (70, 24)] {
        pty.resize(columns, rows);
        // The emulator does not know that wrapping is off, and is no judge of such sizes.
        pty.terminal = crate::emulator(200, 600);
        pty.at_rest();
    }
    pty.wait_for("needs a terminal of 80x24").resize(80, 24);
    pty.wait_for("Depth 1").press(".").wait_for("Turn 1");
}

#[test]
fn frames_are_skipped_on_a_stalled_link_and_keys_are_not() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1", "--colors", "true"]);
    pty.wait_for("Depth 1").at_rest();
    let whole_frame = std::mem::take(&mut pty.received).len();
    for _ in 0..300 {
        pty.press("\x0c");
        std::thread::sleep(Duration::from_millis(3));
    }
    pty.press("...");
    // They are played and saved while nothing is being read.
    assert!((0..300).any(|_| sandbox.out(&["replay", "--print"]).contains("Turn 3")));
    pty.wait_for("Turn 3").at_rest();
    assert!(
        pty.received.len() < 60 * whole_frame,
        "{} bytes, at {whole_frame} a frame",
        pty.received.len()
    );
}

#[test]
fn the_replay_viewer_pauses_steps_seeks_and_examines() {
    let sandbox = Sandbox::new();
    sandbox.out(&[
        "bot",
        "--games",
        "1",
        "--max-turns",
        "1200",
        "--seed",
        "40091",
        "--record",
        ".",
    ]);
    let mut pty = sandbox.play(&["replay", "seed-40091.wdr"]);
    pty.wait_for("Playing x8")
        .wait_until(|pty| pty.number("Turn ") > Some(2));
    pty.press(" t500\r")
        .wait_for("Paused x8, turn 500 of 1200")
        .press("l")
        .wait_for("Turn 501");
    pty.press("d2\r")
        .wait_for("Depth 2")
        .press("fx")
        .wait_for("Tab next");
    pty.press("xkk ")
        .wait_for("Playing x32")
        .press("\x1b[F")
        .wait_for("Turn 1200");
    assert_eq!(pty.press("q").finish(), 0);
    assert!(pty.is_restored());
}

#[test]
fn enter_on_a_fresh_profile_begins_the_tutorial() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&[]);
    pty.wait_for("Learn the trade first")
        .press("\r")
        .wait_for("Depth 1")
        .wait_for("Practice");
    assert_eq!(pty.press("\x03").finish(), 0);
}
