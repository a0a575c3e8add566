//! Mistakes in content are all found at once, each with its place.

use super::scene::{fixture, level};

/// Each fault as "line: message".
fn faults(file: &str, text: &str) -> Vec<String> {
    let found = fixture(&level("#@#", ""), &[(file, text)])
        .expect_err("a fault")
        .0;
    assert!(found.iter().all(|fault| fault.file == file), "{found:?}");
    found
        .iter()
        .map(|fault| format!("{}: {}", fault.line, fault.message))
        .collect()
}

#[test]
fn every_unknown_name_is_reported_with_a_suggestion() {
    let text = "[imp]\nlike = 'dummy'\nsprite = 'ipm'\nmechanics = ['wlaks']\ncolor = '#ffffff'";
    assert_eq!(
        faults("new.toml", text),
        [
            "3: unknown sprite `ipm`",
            "4: unknown mechanic `wlaks`; did you mean `walks`?",
            "5: unknown field `color`; did you mean `colour`?"
        ]
    );
}

#[test]
fn what_the_rules_rely_on_is_checked_at_load() {
    let cases = [
        (
            "mechanics = ['strikes']",
            "has no variable `damage`, which its mechanic `strikes` needs",
        ),
        (
            "mechanics = [{ when = 'turn', do = { drain = { var = 'health', by = 1 } } }]",
            "health cannot be drained",
        ),
        ("symbol = '~'", "kept for ground"),
        ("vars = { health = 99999999999 }", "must be from"),
        ("name = \"\\u001b[2J\"", "control characters"),
    ];
    for (line, expected) in cases {
        let found = faults("new.toml", &format!("[imp]\nlike = 'dummy'\n{line}"));
        assert!(
            found.iter().any(|fault| fault.contains(expected)),
            "{line}: {found:?}"
        );
    }
    assert!(
        faults("new.toml", "[a]\nlike = 'b'\n[b]\nlike = 'a'")
            .iter()
            .any(|fault| fault.contains("circle"))
    );
}

#[test]
fn a_map_that_cannot_be_played_is_refused() {
    let wide = format!("@{}", ".".repeat(200));
    let cases = [
        ("#..#", "", "needs one `@`"),
        ("#@Q#", "", "`Q` is not in the legend"),
        (&wide, "", "larger than 128x48"),
        ("#@#g#", "goal = { kill = 'gnat' }", "cannot be reached"),
    ];
    for (map, extra, expected) in cases {
        let found = fixture(&level(map, extra), &[])
            .expect_err("a fault")
            .to_string();
        assert!(found.contains(expected), "{found}");
    }
}
