//! What each release wrote, or documented, still opens. A version's files and tests never change.

use std::sync::Arc;

use rustix::process::Signal;
use wickdeep::bot::{Bot, Policy};
use wickdeep::game::{Command, Content, Fate, Setup, Tally};
use wickdeep::record::Run;
use wickdeep::runs::RunId;
use wickdeep::store::{Player, Ranking, Store};

use crate::{Sandbox, in_repository};

fn released(name: &str) -> String {
    in_repository("tests/released")
        .join(name)
        .display()
        .to_string()
}

fn with_database(name: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("data/wickdeep.db", std::fs::read(released(name)).unwrap());
    sandbox
}

#[test]
fn a_deep_save_of_version_1_resumes_with_its_pack_and_the_levels_above() {
    let sandbox = with_database("1/save.db");
    let mut pty = sandbox.play(&[]);
    pty.wait_for("Continue: depth 17, turn 9703")
        .press("\r")
        .wait_for("HP 110/110")
        .wait_for("longest watch")
        .press("i")
        .wait_for("boar spear +10")
        .press("\x1b")
        .at_rest();
    pty.press("<").wait_for("Depth 16");
    assert_eq!(pty.press("\x03").finish(), 0);
    assert!(
        sandbox
            .out(&["replay", "1", "--print", "--turn", "3000"])
            .contains("Turn 3000")
    );
}

#[test]
fn the_deep_save_of_version_1_can_be_won() {
    let sandbox = with_database("1/save.db");
    let content = Arc::new(Content::load(Vec::new()).unwrap());
    let store = Store::open(&sandbox.path("data")).unwrap();
    let saved = store.saved(RunId(1)).unwrap();
    // Each wait at the start deals the bot other dice.
    let wins_after = |waits| {
        let (mut run, _) = Run::resume(content.clone(), &saved, Tally::default()).unwrap();
        (0..waits).for_each(|_| run.perform(Command::Wait).unwrap());
        let mut bot = Bot::new(Policy::Careful, None, &content, "");
        while run.game().sight().fate == Fate::Playing {
            let command = bot.choose(&content, run.game().sight()).unwrap();
            run.perform(command).unwrap();
        }
        run.game().sight().fate == Fate::Won
    };
    assert!((0..12).any(wins_after));
}

#[test]
fn a_recording_of_version_1_plays_from_end_to_end() {
    let frame =
        |turn| Sandbox::new().out(&["replay", &released("1/run.wdr"), "--print", "--turn", turn]);
    assert!(frame("0").contains("Depth 1 Turn 0"));
    let last = frame("9703");
    assert!(
        last.contains("Depth 17 Turn 9703") && last.contains("HP 110/110"),
        "{last}"
    );
}

#[test]
fn a_server_database_of_version_1_keeps_its_accounts_runs_and_scores() {
    let sandbox = with_database("1/server.db");
    let server = sandbox.serve(&[]);
    server.join("moth", &[2]).wait_for("name is taken");
    server
        .join("moth", &[1])
        .wait_for("Continue: depth 1, turn 3")
        .press("\r")
        .wait_for("Turn 3");
    let scores = sandbox.json(&["scores", "--json"]);
    assert_eq!(
        (&scores[0]["name"], &scores[0]["outcome"]),
        (&"wren".into(), &"died".into())
    );
}

#[test]
fn a_level_and_a_script_of_version_1_play() {
    let sandbox = Sandbox::new();
    assert!(
        sandbox
            .out(&["check", &released("1/level.toml")])
            .contains("No mistakes")
    );
    assert_eq!(
        sandbox.run(&["run", &released("1/vestry.script")]).status,
        0
    );
}

/// Has the bot play to the first cell of depth 17, or to its end.
fn play_deep(
    store: &Store,
    content: &Arc<Content>,
    player: Player,
    setup: &Setup,
    policy: Policy,
) -> Fate {
    let id = store
        .begin(player, setup, &Ranking::Unranked, content, 0)
        .unwrap();
    let mut run = Run::begin(content.clone(), setup.clone(), Tally::default());
    let mut bot = Bot::new(policy, None, content, &setup.seed);
    loop {
        let sight = run.game().sight();
        let (fate, is_deep) = (sight.fate, sight.chart.depth == 17);
        let command = bot.choose(content, sight).unwrap();
        run.progress(&[])
            .iter()
            .for_each(|progress| store.commit(id, progress, 0).unwrap());
        if is_deep || fate != Fate::Playing {
            return fate;
        }
        run.perform(command).unwrap();
    }
}

#[test]
#[ignore = "it writes tests/released/new, for a release that changes a format"]
fn write_the_files_of_a_new_version() {
    let content = Arc::new(Content::load(Vec::new()).unwrap());
    let keep = |sandbox: &Sandbox, name| {
        sandbox
            .database()
            .execute("VACUUM INTO ?", [released(name)])
            .unwrap()
    };
    let open = |sandbox: &Sandbox| Store::open(&sandbox.path("data")).unwrap();
    std::fs::create_dir(released("new")).unwrap();

    let deep = (1..).map(|seed| {
        (
            Sandbox::new(),
            Setup {
                seed: seed.to_string(),
                ..Setup::default()
            },
        )
    });
    let is_alive = |(sandbox, setup): &(Sandbox, Setup)| {
        play_deep(
            &open(sandbox),
            &content,
            Player::LOCAL,
            setup,
            Policy::Careful,
        ) == Fate::Playing
    };
    let (local, _) = deep.take(20).find(is_alive).unwrap();
    local.out(&["replay", "1", "--export", &released("new/run.wdr")]);
    keep(&local, "new/save.db");

    let hosted = Sandbox::new();
    let mut server = hosted.serve(&[]);
    drop(server.join("moth", &[1]).play(3));
    server.join("wren", &[2]).wait_for("Lobby");
    server.stop(Signal::TERM);
    let wren = Setup {
        name: "wren".into(),
        depth: 9,
        ..Setup::default()
    };
    assert_ne!(
        play_deep(&open(&hosted), &content, Player(2), &wren, Policy::Random),
        Fate::Playing
    );
    keep(&hosted, "new/server.db");
}
