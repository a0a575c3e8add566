//! Each part of `src` may use only the parts that the architecture allows it.

use crate::in_repository;

/// In the order of the table in `docs/architecture.md`. `*` is everything above.
const LAYERS: [(&str, &[&str]); 15] = [
    ("engine", &[]),
    ("game", &["engine"]),
    ("settings", &["engine"]),
    ("actions", &["engine", "settings"]),
    ("runs", &["game"]),
    ("view", &["*"]),
    ("record", &["engine", "game", "settings", "actions", "runs"]),
    ("app", &["*"]),
    ("store", &["game", "settings", "runs", "record"]),
    ("bot", &["engine", "game", "record"]),
    ("host", &["*"]),
    ("script", &["*"]),
    ("local", &["*"]),
    ("server", &["*"]),
    ("cli", &["*"]),
];

/// The parts of a folder, each of which may use only those before it.
const PARTS: [(&str, &str); 4] = [
    (
        "engine",
        "dice grid picture events entity input root stage bind render terminal prelude",
    ),
    (
        "game",
        "data read world outcomes mechanics content sight listeners generate load run",
    ),
    (
        "view",
        "style model text sheets map placed screens control reader",
    ),
    (
        "server",
        "options lock rate_limit socket gate inbox lobby run_handle backlog store_writer server_dir shared admission channel_writer backend session command handler channel connection housekeeping",
    ),
];

/// Only these may touch the world outside.
const DO_IO: [&str; 7] = [
    "engine/terminal/run",
    "store",
    "host",
    "script",
    "local",
    "server",
    "cli",
];
const OUTSIDE: [&str; 7] = [
    "std::fs",
    "std::env",
    "std::net",
    "std::process",
    "Instant",
    "SystemTime",
    "Timestamp::now",
];

/// Every path in `code`, the text of `module`, that starts at `crate` or `super`. Each is given from
/// the crate's root, and ends early at a brace.
fn paths<'a>(module: &[&'a str], code: &'a str) -> Vec<Vec<&'a str>> {
    let words = code.split(|letter: char| !letter.is_alphanumeric() && !"_:".contains(letter));
    let from_the_root = |word: &'a str| {
        let parts: Vec<_> = word.split("::").collect();
        let up = parts.iter().take_while(|&&part| part == "super").count();
        match parts[..] {
            ["crate", ref rest @ ..] if !rest.is_empty() => Some(rest.to_vec()),
            ["super", _, ..] => {
                Some([&module[..module.len().saturating_sub(up)], &parts[up..]].concat())
            }
            _ => None,
        }
    };
    words.filter_map(from_the_root).collect()
}

fn may_use(module: &[&str], path: &[&str]) -> bool {
    let place = |name| LAYERS.iter().position(|&(layer, _)| layer == name);
    let own = place(module[0]).unwrap_or_else(|| panic!("`{}` is in no layer", module[0]));
    if path[0] != module[0] {
        let allowed = LAYERS[own].1;
        let is_above = place(path[0]).is_some_and(|other| other < own);
        return path[0] == "event_kinds"
            || allowed.contains(&path[0])
            || allowed == ["*"] && is_above;
    }
    let Some(((_, parts), part)) = PARTS
        .iter()
        .find(|(folder, _)| *folder == module[0])
        .zip(module.get(1))
    else {
        return true;
    };
    let place = |name| parts.split(' ').position(|part| part == name);
    let own = place(*part).unwrap_or_else(|| panic!("`{part}` is in no layer of {}", module[0]));
    // A name that the folder exports again would hide which part it is from, and so is refused.
    path.get(1)
        .and_then(|&other| place(other))
        .is_some_and(|other| other <= own)
}

/// What `source` uses and may not.
fn trespasses(module: &str, source: &str) -> Vec<String> {
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let lines = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//") && !line.contains("::tests::"));
    let code = lines
        .collect::<Vec<_>>()
        .join("\n")
        .replace("pub(in crate::", "");
    let parts: Vec<_> = module.split('/').collect();
    let used = paths(&parts, &code)
        .into_iter()
        .filter(|path| !may_use(&parts, path));
    let does_io = DO_IO.iter().any(|allowed| module.starts_with(allowed));
    let outside = OUTSIDE
        .into_iter()
        .filter(|name| !does_io && code.contains(name));
    used.map(|path| path.join("::"))
        .chain(outside.map(String::from))
        .collect()
}

#[test]
fn no_file_uses_what_its_layer_may_not() {
    let root = in_repository("src");
    let (mut checked, mut found) = (0, Vec::new());
    for entry in walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap) {
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
        let module = path.strip_suffix(".rs");
        if let Some(module) =
            module.filter(|module| !module.contains("tests") && !["lib", "main"].contains(module))
        {
            let source = std::fs::read_to_string(entry.path()).unwrap();
            let used = trespasses(module.trim_end_matches("/mod"), &source);
            found.extend(used.iter().map(|used| format!("src/{path} uses {used}")));
            checked += 1;
        }
    }
    assert!(found.is_empty(), "{found:#?}");
    assert!(checked > 200);
}

#[test]
fn the_check_catches_each_way_of_trespassing() {
    let source = "use crate::view::Ui; use super::super::run::Game; use crate::{app, game}; use crate::game::Sight;
        use crate::game::data::Role; use super::Work; use crate::engine::grid::Point; std::fs::read(x);";
    assert_eq!(
        trespasses("game/world/light", source),
        ["view::Ui", "game::run::Game", "", "game::Sight", "std::fs"]
    );
}

#[test]
fn the_engine_has_no_word_of_the_dungeon() {
    for entry in walkdir::WalkDir::new(in_repository("src/engine"))
        .into_iter()
        .map(Result::unwrap)
    {
        let text = std::fs::read_to_string(entry.path())
            .unwrap_or_default()
            .to_lowercase();
        let words: Vec<_> = text.split(|letter: char| !letter.is_alphabetic()).collect();
        for word in [
            "dungeon", "hero", "monster", "lantern", "oil", "shutter", "stairs",
        ] {
            assert!(
                !words.contains(&word),
                "{} says {word}",
                entry.path().display()
            );
        }
    }
}
