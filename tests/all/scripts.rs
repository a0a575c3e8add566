//! Every `.script` under `tests/` is a test. What it prints, if anything, is a snapshot.

use crate::{Sandbox, in_repository};

#[test]
fn every_script_passes() {
    let files = walkdir::WalkDir::new(in_repository("tests"))
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let scripts: Vec<_> = files
        .filter(|path| {
            path.extension()
                .is_some_and(|extension| extension == "script")
        })
        .collect();
    assert_ne!(scripts, [] as [std::path::PathBuf; 0]);
    for script in scripts {
        let printed = Sandbox::new().out(&["run", script.to_str().unwrap()]);
        // A checksum changes with any content; `commands.rs` checks what must hold of it.
        let lines: Vec<_> = printed
            .lines()
            .map(|line| {
                line.strip_prefix("{\"checksum\":")
                    .map_or(line, |rest| &rest[19..])
            })
            .collect();
        if !lines.is_empty() {
            insta::assert_snapshot!(
                script.file_stem().unwrap().to_str().unwrap(),
                lines.join("\n")
            );
        }
    }
}

#[test]
fn keys_clicks_and_commands_in_a_script_give_the_same_checksum() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "row.toml",
        "map = '''\n#######\n#@..r.#\n#######'''\nlegend = { r = 'rat' }",
    );
    let state = |steps: &str| {
        sandbox.write(
            "play.script",
            format!("level row.toml\n{steps}\nexpect turn 3\nprint state"),
        );
        sandbox.out(&["run", "play.script"])
    };
    let by_keys = state("keys l.h");
    assert_eq!(by_keys, state("do move east\ndo wait\ndo move west"));
    assert_eq!(by_keys, state("click 49 10\nclick 49 10\nclick 48 10"));
}
