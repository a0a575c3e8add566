//! Content that players write: levels, campaigns and folders, through the real binary.

use crate::{Sandbox, in_repository};

const FIRST: &str = "name = 'One'\ngoal = { reach = 'stairs_down' }\nnext = 'two.toml'\npack = ['dart']\nmap = '''\n  #####\n  #@.>#\n  #####\n'''\n";
const SECOND: &str =
    "name = 'Two'\ngoal = { survive = 3 }\nmap = '#@n#'\n[notes]\nn = 'Press {wait}.'\n";
const SCRIPT: &str = "level one.toml\nkeys ll\nexpect depth 2\nexpect screen \"Live to turn 4\"\nkeys l\nexpect screen \"Press ..\"\nkeys ..\nexpect outcome won\nprint state\n";

/// The manual's fenced blocks that begin with a file's name are those files, and its `sh` blocks are run.
#[test]
fn the_manuals_examples_work() {
    let (sandbox, manual) = (
        Sandbox::new(),
        std::fs::read_to_string(in_repository("docs/modding.md")).unwrap(),
    );
    let mut commands = 0;
    for (language, block) in manual
        .split("```")
        .skip(1)
        .step_by(2)
        .filter_map(|block| block.split_once('\n'))
    {
        if let Some((name, _)) = block
            .strip_prefix("# ")
            .and_then(|rest| rest.split_once('\n'))
        {
            sandbox.write(name, block);
        }
        for line in block.lines().filter(|_| language == "sh") {
            sandbox.out(
                &line
                    .split_whitespace()
                    .skip(1)
                    .take_while(|&word| word != "#")
                    .collect::<Vec<_>>(),
            );
            commands += 1;
        }
    }
    assert!(commands >= 5);
}

#[test]
fn a_campaign_plays_the_same_however_its_files_were_saved() {
    let habits: [fn(&str) -> String; 4] = [
        str::to_string,
        |text| text.replace('\n', "\r\n"),
        |text| format!("\u{feff}{text}"),
        |text| text.replace('\n', "  \n"),
    ];
    let results = habits.map(|habit| {
        let sandbox = Sandbox::new();
        for (name, text) in [
            ("one.toml", FIRST),
            ("two.toml", SECOND),
            ("s", SCRIPT),
            ("two.toml~", "junk"),
            (".two.toml.swp", "junk"),
            ("#two.toml#", "junk"),
        ] {
            sandbox.write(&format!("уровни 地図/{name}"), habit(text));
        }
        sandbox.out(&["check", "уровни 地図"]);
        sandbox.out(&["run", "уровни 地図/s"])
    });
    assert!(results.iter().all(|result| *result == results[0]));
}

#[test]
fn content_cannot_name_a_file_outside_its_folder() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.toml", "the secret");
    for name in [
        "../secret.toml",
        sandbox.path("secret.toml").to_str().unwrap(),
        "link.toml",
    ] {
        sandbox.write("mod/one.toml", FIRST.replace("two.toml", name));
        let _ =
            std::os::unix::fs::symlink(sandbox.path("secret.toml"), sandbox.path("mod/link.toml"));
        for path in ["mod", "mod/one.toml"] {
            assert!(
                !sandbox.fails(1, &["check", path]).contains("the secret"),
                "{name}"
            );
        }
    }
}

#[test]
fn check_reports_each_kind_of_fault_at_once() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "mod/vaults.toml",
        format!(
            "[huge]\nmap = '@{}'\n[odd]\nmap = '@Q'\nweight = -1\n[shut]\nmap = '#.#'",
            ".".repeat(30)
        ),
    );
    sandbox.write("mod/kinds.toml", "[a]\nlike = 'b'\n[b]\nlike = 'a'\n[c]\nlike = 'ratt'\n[d]\nlike = 'glowcap'\nmechanics = ['strikes']\ncolor = 1");
    sandbox.write(
        "mod/maps/tab.toml",
        "map = '''\n#@\t.#\n'''\ngoal = { kill = 'wratt' }",
    );
    sandbox.write("mod/maps/wide.toml", "map = '#@壁#'");
    let report = sandbox.fails(1, &["check", "mod"]);
    let expected = [
        "larger than 27x13",
        "`Q` is not in the legend",
        "from 0 to 1000",
        "needs an `@`",
        "circle",
        "did you mean `rat`?",
        "no variable `damage`",
        "did you mean `colour`?",
        "a tab",
        "two cells wide",
        "mod/vaults.toml:4",
    ];
    assert!(
        expected.iter().all(|text| report.contains(text)),
        "{report}"
    );
    assert!(
        sandbox
            .fails(1, &["--levels", "mod", "bot"])
            .contains("did you mean `rat`?")
    );
}

#[test]
fn a_run_keeps_its_content_and_is_scored_apart() {
    let sandbox = Sandbox::new();
    let hero = std::fs::read_to_string(in_repository("levels/hero.toml")).unwrap();
    sandbox.write(
        "mod/hero.toml",
        hero.replace("health = 30", "health = 77").replace(
            "\"obeys\",",
            "\"obeys\", { when = 'turn', every = 3, do = [{ harm = { by = 900 } }] },",
        ),
    );
    sandbox
        .play(&["--levels", "mod", "--seed", "1"])
        .wait_for("HP 77/77")
        .press(".")
        .wait_for("Turn 1")
        .press("\x03")
        .finish();
    std::fs::remove_dir_all(sandbox.path("mod")).unwrap();
    let mut game = sandbox.play(&[]);
    game.wait_for("Continue").press("\r").wait_for("HP 77/77");
    for turn in 2..=6 {
        game.press(".").wait_for(&format!("Turn {turn}"));
        std::thread::sleep(std::time::Duration::from_millis(150));
    }
    game.wait_for("The run is over").press("\x03").finish();
    let count = |args: &[&str]| sandbox.json(args).as_array().unwrap().len();
    assert_eq!(
        [
            count(&["scores", "--json"]),
            count(&["scores", "--json", "--levels", "mod"])
        ],
        [0, 1]
    );
}

#[test]
fn saving_a_level_restarts_it_and_a_mistake_is_shown() {
    let sandbox = Sandbox::new();
    sandbox.write("level.toml", "name = 'Before'\nmap = '#@..#'");
    let mut game = sandbox.play(&["--level", "level.toml"]);
    game.wait_for("Before").press("l").wait_for("Turn 1");
    sandbox.write("level.toml", "name = 'Broken'\nmap = '#@Q#'");
    game.wait_for("`Q` is not in the legend");
    sandbox.write("level.toml", "name = 'After'\nmap = '#@...#'");
    assert_eq!(
        game.wait_for("After")
            .wait_for("Turn 0")
            .press("\x03")
            .finish(),
        0
    );
}

#[test]
fn what_a_seed_holds_is_what_its_preview_shows() {
    let sandbox = Sandbox::new();
    let (listed, preview) = (
        sandbox.json(&["seed", "7", "--json", "--route", "cellars"]),
        sandbox.out(&[
            "preview", "level", "--seed", "7", "--depth", "4", "--route", "cellars",
        ]),
    );
    assert!(
        listed.as_array().unwrap().len() == 20 && listed[3]["monsters"]["Poling Ferryman"] == 1
    );
    assert!(
        listed[3]["monsters"]
            .as_object()
            .unwrap()
            .keys()
            .all(|name| preview.contains(name)),
        "{preview}"
    );
    assert!(
        sandbox
            .fails(2, &["preview", "vault", "chandlry"])
            .contains("did you mean `chandlery`?")
    );
}
