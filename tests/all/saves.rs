//! No run is ever lost.

use std::time::Duration;

use rusqlite::Connection;
use rustix::process::Signal;
use wickdeep::engine::dice::Dice;

use crate::Sandbox;
use crate::pty::Pty;

const DOOMED: &str = "map = '#@O#'\nlegend = { O = 'ogre' }\n[kinds.ogre]\nlike = 'rat'\nvars = { damage = 200, aim = 200, awareness = 2 }";

impl Sandbox {
    /// Plays so many turns of a seed, and leaves.
    pub fn play_turns(&self, seed: &str, turns: usize) {
        self.play(&["--seed", seed])
            .wait_for("Depth 1")
            .press(&".".repeat(turns))
            .wait_for(&format!("Turn {turns}"))
            .press("\x03")
            .finish();
    }

    pub fn database(&self) -> Connection {
        Connection::open(self.path("data/wickdeep.db")).unwrap()
    }
}

/// `WICKDEEP_KILLS` sets how many.
#[test]
fn every_resume_after_a_kill_at_a_random_moment_is_whole() {
    let kills = std::env::var("WICKDEEP_KILLS").map_or(36, |count| count.parse().unwrap());
    let (sandbox, mut dice) = (Sandbox::new(), Dice::new("kills", 0));
    let (mut shown, mut finished, mut deepest) = (0, 0, 0);
    // How far the hero gets before each kill depends on the machine's load, and these few keys lose
    // most fights. So extra rounds begin beside the stairs, until one has taken them.
    sandbox.write("first.toml", "map = '#@>#'\nnext = 'second.toml'");
    sandbox.write("second.toml", "map = '#@..#'\ngoal = { survive = 999 }");
    for round in 0..kills + 50 {
        if round >= kills && deepest > 1 {
            break;
        }
        if round == kills {
            shown = 0;
        }
        let (seed, levels): (_, &[_]) = if round < kills {
            ("11", &[])
        } else {
            ("12", &["--level", "first.toml"])
        };
        let mut pty = sandbox.play(&[&["--seed", seed], levels].concat());
        pty.wait_until(|pty| pty.number("Turn ") == Some(shown))
            .wait_for("HP ");
        for _ in 0..=dice.below(60) {
            pty.press(
                dice.pick(&["o", "o", "o", "\t", "\t", "\t", "z", ">", "l", "j", "s"])
                    .unwrap(),
            );
            pty.read(Duration::from_micros(dice.below(1500) as u64));
        }
        pty.signal(Signal::KILL).finish();
        // The recording holds every turn that was shown, and simulating it again gives the
        // checksums of all the resumed games.
        let verified = sandbox.out(&[&["replay", "--verify"], levels].concat());
        let turns: u32 = verified
            .split(' ')
            .find_map(|word| word.parse().ok())
            .unwrap();
        assert!(
            Some(turns) >= pty.number("Turn "),
            "{verified}{}",
            pty.text()
        );
        let scores = sandbox
            .json(&["scores", "--json"])
            .as_array()
            .unwrap()
            .len();
        shown = if std::mem::replace(&mut finished, scores) == scores {
            turns
        } else {
            0
        };
        deepest = deepest.max(pty.number("Depth ").unwrap_or(0));
    }
    assert!(deepest > 1, "the stairs were never tested");
}

#[test]
fn a_kill_or_a_hang_up_resumes_with_the_same_screen_menu_and_settings() {
    for signal in [Signal::KILL, Signal::HUP] {
        let sandbox = Sandbox::new();
        let mut pty = sandbox.play(&["--seed", "1"]);
        let before = pty
            .wait_for("Depth 1")
            .press("...+ic\x1b[B")
            .wait_for("> t  Throw")
            .at_rest();
        pty.signal(signal).finish();
        sandbox
            .play(&[])
            .wait_for("Continue")
            .press("\r")
            .wait_until(|pty| pty.text() == before);
    }
}

#[test]
fn a_kill_cannot_undo_a_death_which_is_then_in_the_scores() {
    let sandbox = Sandbox::new();
    sandbox.write("doom.toml", DOOMED);
    let args = [
        "--level",
        "doom.toml",
        "--seed",
        "1",
        "--name",
        "Mo\tth\x1b[2J'--",
    ];
    sandbox
        .play(&args)
        .wait_for("Depth 1")
        .press(".")
        .wait_for("You die")
        .signal(Signal::KILL)
        .finish();
    let scores = sandbox.json(&["scores", "--json"]);
    assert_eq!(
        (
            &scores[0]["outcome"],
            &scores[0]["seed"],
            &scores[0]["name"]
        ),
        (&"died".into(), &"1".into(), &"Mo?th?[2J'--".into())
    );
    let xlog = sandbox.out(&["scores", "--xlogfile"]);
    assert!(
        xlog.trim_end().split('\t').all(|field| field.contains('='))
            && xlog.contains("\tdeath=killed by ogre\t"),
        "{xlog}"
    );

    let mut pty = sandbox.play(&args);
    pty.wait_for("HP 30/30")
        .press(".")
        .wait_for("You die")
        .press("\r")
        .wait_for("Killed by an ogre")
        .press("w")
        .wait_for(" x4, turn")
        .press("qe")
        .wait_for("Wrote");
    assert!(
        std::fs::read_to_string(sandbox.path("data/exports/run-2.txt"))
            .unwrap()
            .contains("Killed by an ogre")
    );
    assert_eq!(
        sandbox
            .json(&["scores", "--json"])
            .as_array()
            .unwrap()
            .len(),
        2
    );
}

#[test]
fn several_runs_wait_and_each_is_played_by_one_process() {
    let sandbox = Sandbox::new();
    sandbox.play_turns("1", 3);
    sandbox.play_turns("2", 5);
    let mut first = sandbox.play(&["--seed", "1"]);
    first.wait_for("Turn 3");
    let mut second = sandbox.play(&["--seed", "1"]);
    assert_eq!(second.finish(), 1);
    assert!(second.text().replace('\n', "").contains("another window"));
    sandbox
        .play(&[])
        .wait_for("Continue")
        .press("\r")
        .wait_for("Turn 5");
    first.press(".").wait_for("Turn 4");
}

#[test]
fn a_save_that_cannot_be_read_is_reported_and_left_and_the_others_open() {
    for (damage, expected) in [
        ("substr(entry, 1, 30)", "cut short"),
        (
            "CAST(substr(entry, 1, 4) || x'6300' || substr(entry, 7) AS BLOB)",
            "newer",
        ),
    ] {
        let sandbox = Sandbox::new();
        sandbox.play_turns("1", 3);
        sandbox.play_turns("2", 5);
        sandbox
            .database()
            .execute(
                &format!("UPDATE journal SET entry = {damage} WHERE run = 2"),
                [],
            )
            .unwrap();
        let file = || std::fs::read(sandbox.path("data/wickdeep.db")).unwrap();
        let (before, mut pty) = (file(), sandbox.play(&["--seed", "2"]));
        assert_eq!(pty.finish(), 1);
        assert!(
            pty.text().replace('\n', "").contains(expected) && file() == before,
            "{}",
            pty.text()
        );
        sandbox
            .play(&[])
            .wait_for("Continue")
            .press("\r")
            .wait_for("run 2 cannot be opened")
            .press("rj\r\r")
            .wait_for("Turn 3");
    }
}

#[test]
fn a_database_that_is_damaged_or_newer_is_left_untouched() {
    let spoilers: [fn(&Sandbox); 2] = [
        |sandbox| sandbox.write("data/wickdeep.db", [7; 9000]),
        |sandbox| {
            sandbox
                .database()
                .pragma_update(None, "user_version", 99)
                .unwrap();
        },
    ];
    for spoil in spoilers {
        let sandbox = Sandbox::new();
        sandbox.play_turns("1", 1);
        spoil(&sandbox);
        let file = || std::fs::read(sandbox.path("data/wickdeep.db")).unwrap();
        let before = file();
        assert_eq!(sandbox.play(&["--seed", "1"]).finish(), 1);
        assert!(sandbox.fails(1, &["scores"]).contains("wickdeep.db") && file() == before);
    }
}

#[test]
fn a_run_that_is_left_by_the_menu_resumes_on_the_map() {
    let sandbox = Sandbox::new();
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("Turn 0")
        .press("\x1b")
        .wait_for("Carry on")
        .press("t")
        .wait_for("Continue");
    pty.press("\r")
        .wait_for("Turn 0")
        .press(".")
        .wait_for("Turn 1");
    pty.press("\x1b").wait_for("Carry on").press("q").finish();
    sandbox
        .play(&["--seed", "1"])
        .wait_for("Turn 1")
        .press(".")
        .wait_for("Turn 2");
}

#[test]
fn achievements_count_across_runs_and_the_daily_run_is_continued() {
    let sandbox = Sandbox::new();
    sandbox.write("rat.toml", "map = '#@r#'\nlegend = { r = 'rat' }");
    for seed in ["1", "2"] {
        sandbox
            .play(&["--level", "rat.toml", "--seed", seed])
            .wait_for("Depth 1")
            .press(&"\t".repeat(20))
            .wait_for("Score 5")
            .press("\x03")
            .finish();
    }
    sandbox
        .play(&[])
        .wait_for("Wickdeep")
        .press("v")
        .wait_for("2/50");
    sandbox
        .play(&["--daily"])
        .wait_for("Turn 0")
        .press(".")
        .wait_for("Turn 1")
        .press("\x03")
        .finish();
    assert!(
        sandbox
            .out(&["replay", "--summary"])
            .contains("seed daily-20")
    );
}

#[cfg(target_os = "linux")]
#[test]
fn on_a_full_disk_the_player_is_told_the_last_save_stands_and_saving_resumes() {
    use rustix::process::{Resource, Rlimit, prlimit};
    let limit = |pty: &Pty, current| {
        prlimit(
            Some(pty.pid()),
            Resource::Fsize,
            Rlimit {
                current,
                maximum: None,
            },
        )
        .unwrap()
    };
    let sandbox = Sandbox::new();
    for recovers in [false, true] {
        let mut pty = sandbox.play(&["--seed", "1"]);
        pty.wait_for("Depth 1")
            .press(if recovers { "" } else { ".." })
            .wait_for("Turn 2");
        limit(&pty, Some(0));
        pty.press("...").wait_for("Turn 5").wait_for("NOT SAVED");
        if recovers {
            limit(&pty, None);
            pty.wait_until(|pty| !pty.text().contains("NOT SAVED"));
        }
        pty.signal(Signal::KILL).finish();
    }
    assert!(
        sandbox
            .out(&["replay", "--verify"])
            .contains("all its 5 turns")
    );
}

#[test]
fn with_nowhere_to_save_the_game_says_so_and_saves_when_it_can() {
    let sandbox = Sandbox::new();
    sandbox.write("data", "a file is in the way");
    let mut pty = sandbox.play(&["--seed", "1"]);
    pty.wait_for("NOT SAVED").press("..").wait_for("Turn 2");
    std::fs::remove_file(sandbox.path("data")).unwrap();
    pty.wait_until(|pty| !pty.text().contains("NOT SAVED"))
        .signal(Signal::KILL)
        .finish();
    sandbox.play(&["--seed", "1"]).wait_for("Turn 2");
}
