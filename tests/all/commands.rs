//! The command line, as a user or another program meets it.

use std::io::Read;
use std::process::Stdio;

use crate::{Sandbox, in_repository};

const PLAY: &str = "seed 9\nkeys oooo<Tab><Tab>z>oooo<Tab>sootf<Enter>oo";

#[test]
fn a_scripts_mistakes_are_all_named_with_a_place_and_a_suggestion() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "a.script",
        "print state\nkeyz l\nkeys l<Escp>\ndo wiat\nexpect tunr 1\nseed 1",
    );
    let ran = sandbox.run(&["run", "a.script"]);
    assert_eq!((ran.status, ran.out.as_str()), (1, ""));
    for expected in [
        "a.script:2:1",
        "`keys`",
        "a.script:3:7",
        "`<Esc>`",
        "`wait`",
        "`turn`",
        "headers come before",
    ] {
        assert!(
            ran.errors.contains(expected),
            "{expected} is not in {}",
            ran.errors
        );
    }
}

#[test]
fn a_failed_expectation_shows_its_line_both_values_and_the_screen() {
    let sandbox = Sandbox::new();
    sandbox.write("a.script", "keys ..\nexpect turn 3");
    let errors = sandbox.fails(1, &["run", "a.script"]);
    assert!(
        ["a.script:2", "expected turn 3, found 2", "Depth 1 Turn 2"]
            .iter()
            .all(|part| errors.contains(part)),
        "{errors}"
    );
}

#[test]
fn files_as_people_save_them_give_the_same_result() {
    let (sandbox, level) = (
        Sandbox::new(),
        std::fs::read_to_string(in_repository("levels/maps/first_light.toml")).unwrap(),
    );
    let script = "level l.toml\nkeys ll\ndo move east\nprint state\nprint screen\n";
    let results = [
        (script.to_string(), level.clone()),
        (
            script
                .replace("keys", "\n\t KEYS ")
                .replace("move east", "Move  East"),
            level.replace("goal", "Goal"),
        ),
    ]
    .map(|(script, level)| {
        let is_clean = !script.contains("KEYS");
        let saved = |text: String| {
            if is_clean {
                text
            } else {
                format!("\u{feff}{}", text.replace('\n', "  \r\n"))
            }
        };
        sandbox.write("s", saved(script));
        sandbox.write("l.toml", saved(level));
        sandbox.out(&["run", "s"])
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn a_recording_verifies_prints_the_screen_that_was_played_and_exports_a_script_that_repeats_it() {
    let sandbox = Sandbox::new();
    // A declined aim, an interrupted rest, a resize and a reload must not put it out of step.
    sandbox.write("s", format!("{PLAY}tf<Esc>\nresize 120x40\nreload\nkeys oz\nresize 80x24\nkeys .<Enter>\nprint state\nprint screen"));
    let played = sandbox.out(&["run", "s", "--record", "r.wdr"]);
    assert!(
        sandbox
            .out(&["replay", "r.wdr", "--verify"])
            .contains("matches")
    );
    assert_eq!(
        sandbox.out(&["replay", "r.wdr", "--print"]),
        played.split_once('\n').unwrap().1
    );
    assert!(
        sandbox
            .out(&["replay", "r.wdr", "--print", "--turn", "7"])
            .contains("Turn 7")
    );

    sandbox.out(&["replay", "r.wdr", "--script", "again"]);
    sandbox.write(
        "again",
        std::fs::read_to_string(sandbox.path("again")).unwrap() + "print state\nprint screen",
    );
    assert_eq!(sandbox.out(&["run", "again"]), played);
    assert!(!sandbox.path("data").exists());
}

#[test]
fn an_asciicast_ends_on_the_last_frame() {
    let sandbox = Sandbox::new();
    sandbox.write("s", PLAY);
    sandbox.out(&["run", "s", "--record", "r.wdr"]);
    sandbox.out(&["replay", "r.wdr", "--cast", "r.cast"]);
    let lines: Vec<serde_json::Value> = std::fs::read_to_string(sandbox.path("r.cast"))
        .unwrap()
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    assert_eq!(
        (&lines[0]["version"], &lines[0]["width"]),
        (&2.into(), &80.into())
    );
    let mut terminal = crate::emulator(24, 80);
    lines[1..lines.len() - 1]
        .iter()
        .for_each(|event| terminal.process(event[2].as_str().unwrap().as_bytes()));
    assert_eq!(
        crate::viewer::text(terminal.screen()),
        sandbox.out(&["replay", "r.wdr", "--print"])
    );
}

#[test]
fn what_is_not_a_recording_is_refused_by_name() {
    let sandbox = Sandbox::new();
    sandbox.write("notes\x1b[2J", "hello");
    assert_eq!(
        sandbox.fails(1, &["replay", "notes\x1b[2J", "--print"]),
        "error: notes?[2J: it is not a Wickdeep recording\n"
    );
    assert!(
        sandbox
            .fails(1, &["replay", "--print"])
            .contains("no run has been played")
    );
}

#[test]
fn the_bot_reports_and_game_n_has_seed_s_plus_n() {
    let sandbox = Sandbox::new();
    let bot = |seed, games| {
        sandbox.json(&[
            "bot",
            "--policy",
            "random",
            "--json",
            "--max-turns",
            "900",
            "--record",
            "out",
            "--seed",
            seed,
            "--games",
            games,
        ])
    };
    let (both, first, second) = (bot("5", "2"), bot("5", "1"), bot("6", "1"));
    assert_eq!(
        both["turns"].as_u64(),
        Some(first["turns"].as_u64().unwrap() + second["turns"].as_u64().unwrap())
    );
    assert_eq!(
        (
            &both["games"],
            &both["wins"],
            &both["stuck"],
            &both["depths"]
        ),
        (&2.into(), &0.into(), &0.into(), &serde_json::json!([1, 1]))
    );
    sandbox.out(&["replay", "out/seed-6.wdr", "--verify"]);
}

#[test]
fn the_short_game_can_be_won_and_lost() {
    let report = Sandbox::new().json(&["bot", "--json", "--games", "6", "--seed", "1", "--short"]);
    assert!(
        report["wins"].as_u64() > Some(0) && !report["deaths"].as_object().unwrap().is_empty(),
        "{report}"
    );
}

#[test]
fn check_counts_content_and_lists_each_error_with_its_file() {
    let sandbox = Sandbox::new();
    let built_in = sandbox.json(&["check", "--json", in_repository("levels").to_str().unwrap()]);
    sandbox.write("mod/newt.toml", "[newt]\nlike = 'rat'");
    assert_eq!(
        sandbox.json(&["check", "--json", "mod"])["counts"]["monsters"].as_u64(),
        built_in["counts"]["monsters"]
            .as_u64()
            .map(|count| count + 1)
    );
    sandbox.write("mod/newt.toml", "[newt]\nlike = 'ratt'");
    let ran = sandbox.run(&["check", "--json", "mod"]);
    let report: serde_json::Value = ran.out.parse().unwrap();
    assert_eq!(
        (ran.status, &report["errors"][0]["file"]),
        (1, &"mod/newt.toml".into())
    );
}

#[test]
fn wrong_usage_ends_with_status_2() {
    let sandbox = Sandbox::new();
    for args in [
        &["--colors", "7"][..],
        &["--kit", "wizard"],
        &["render"],
        &["render", "a", "--size", "0x0"],
        &["--seed", "1", "--daily"],
        &["--seed", "1", "bot"],
    ] {
        assert!(sandbox.fails(2, args).starts_with("error"));
    }
    assert!(sandbox.fails(1, &[]).contains("needs a terminal"));
}

#[test]
fn the_examples_in_the_help_are_accepted_and_shells_and_man_know_every_command() {
    let sandbox = Sandbox::new();
    let help = sandbox.out(&["--help"]);
    let examples: Vec<_> = help
        .lines()
        .filter_map(|line| line.strip_prefix("  wickdeep ")?.split("  ").next())
        .collect();
    assert!(examples.len() > 5);
    for example in examples {
        sandbox.out(
            &example
                .split_whitespace()
                .chain(["--help"])
                .collect::<Vec<_>>(),
        );
    }
    for shell in ["bash", "zsh", "fish"] {
        let script = sandbox.out(&["completions", shell]);
        assert!(
            script.contains("replay") && script.contains("xlogfile"),
            "{shell}"
        );
    }
    sandbox.out(&["man", "man1"]);
    let page = |name| std::fs::read_to_string(sandbox.path(name)).unwrap();
    assert!(
        page("man1/wickdeep.1").contains("practice")
            && page("man1/wickdeep-serve.1").contains("listen")
    );
}

#[test]
fn a_failure_is_the_status_even_if_nothing_reads_the_output() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "long.script",
        "print screen\n".repeat(200) + "expect turn 9",
    );
    sandbox.write("bad.toml", "[x]");
    for args in [
        &["run", "long.script"][..],
        &["check", "bad.toml", "--json"],
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = sandbox
            .command(args)
            .stdout(writer)
            .stderr(Stdio::null())
            .status();
        assert_eq!(status.unwrap().code(), Some(1), "{args:?}");
    }
}

#[test]
fn a_summary_names_keys_and_not_placeholders() {
    let sandbox = Sandbox::new();
    sandbox.write("dry.toml", "map = '#@.>#'\nhero = { oil = 4 }");
    sandbox.write("dry.script", "level dry.toml\nkeys ..");
    sandbox.out(&["run", "dry.script", "--record", "dry.wdr"]);
    assert!(
        sandbox
            .out(&["replay", "dry.wdr", "--summary"])
            .contains("Pour a flask (p)")
    );
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = Sandbox::new();
    sandbox.write("s", "print ansi\n".repeat(2000));
    let mut child = sandbox
        .command(&["run", "s"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child
        .stdout
        .take()
        .unwrap()
        .read_exact(&mut [0; 10])
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
