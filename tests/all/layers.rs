//! Each part of `src` may use only the parts that the architecture allows it.

use crate::in_repository;

const OPEN_TO_ALL: [&str; 3] = ["grid", "picture", "settings"];

/// In the order of the table in `docs/architecture.md`. `*` is everything above.
const LAYERS: [(&str, &[&str]); 14] = [
    ("grid", &[]),
    ("picture", &[]),
    ("settings", &[]),
    ("kernel", &[]),
    ("game", &["kernel"]),
    ("stage", &[]),
    ("render", &["stage"]),
    ("input", &[]),
    ("view", &["game", "stage", "input"]),
    ("record", &["game", "input"]),
    ("app", &["*"]),
    ("store", &["record", "game"]),
    ("host", &["*"]),
    ("cli", &["*"]),
];

/// Only these may touch the world outside.
const DO_IO: [&str; 3] = ["store", "host", "cli"];
const OUTSIDE: [&str; 8] = [
    "std::fs",
    "std::env",
    "std::net",
    "std::process",
    "Instant",
    "SystemTime",
    "Timestamp::now",
    "crossterm",
];

/// What `source`, a file of `layer` that is `depth` modules deep, uses and may not.
fn trespasses(layer: &str, depth: usize, source: &str) -> Vec<String> {
    let index = LAYERS
        .iter()
        .position(|entry| entry.0 == layer)
        .unwrap_or_else(|| panic!("`{layer}` is in no layer"));
    let may_use = |other: &str| {
        let is_above = LAYERS[..index].iter().any(|entry| entry.0 == other);
        other == layer
            || OPEN_TO_ALL.contains(&other)
            || LAYERS[index].1.contains(&other)
            || LAYERS[index].1 == ["*"] && is_above
    };
    let code = source.split("#[cfg(test)]\nmod tests {").next().unwrap();
    let code: String = code
        .lines()
        .filter(|line| !line.trim_start().starts_with("//"))
        .collect();
    let from_the_root = code.replace(&"super::".repeat(depth), "crate::");
    // `crate::{a, b}` has no name here, and so is refused.
    let used = from_the_root.split("crate::").skip(1).map(|path| {
        path.split(|letter: char| !letter.is_alphanumeric())
            .next()
            .unwrap()
    });
    let outside = OUTSIDE
        .into_iter()
        .filter(|name| !DO_IO.contains(&layer) && code.contains(name));
    used.filter(|other| !may_use(other))
        .chain(outside)
        .map(String::from)
        .collect()
}

#[test]
fn no_file_uses_what_its_layer_may_not() {
    let (root, mut checked) = (in_repository("src"), 0);
    for entry in walkdir::WalkDir::new(&root)
        .min_depth(2)
        .into_iter()
        .map(Result::unwrap)
    {
        let path = entry.path().strip_prefix(&root).unwrap().to_str().unwrap();
        if let Some(module) = path
            .strip_suffix(".rs")
            .filter(|module| !module.contains("tests"))
        {
            let parts: Vec<_> = module.trim_end_matches("/mod").split('/').collect();
            let found = trespasses(
                parts[0],
                parts.len(),
                &std::fs::read_to_string(entry.path()).unwrap(),
            );
            assert!(found.is_empty(), "src/{path} uses {found:?}");
            checked += 1;
        }
    }
    assert!(checked > 100);
}

#[test]
fn the_check_catches_each_way_of_trespassing() {
    let source = "use crate::engine::render::png; use super::super::kernel::Dice; use crate::{app, game}; use crate::game::Sight; std::fs::read(x);";
    assert_eq!(
        trespasses("view", 2, source),
        ["render", "kernel", "", "std::fs"]
    );
}
