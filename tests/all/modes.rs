//! Rungs, the short game and the fallen, through the binary.

use crate::Sandbox;

/// The headers of the script of a stored run.
fn headers(sandbox: &Sandbox, run: &str) -> String {
    sandbox.out(&["replay", run, "--script", "out.script"]);
    let script = std::fs::read_to_string(sandbox.path("out.script")).unwrap();
    sandbox.out(&["run", "out.script"]);
    script.split("\n\n").next().unwrap().into()
}

#[test]
fn a_seed_has_a_run_of_its_own_in_each_mode_and_each_exports_a_script_that_repeats_it() {
    let sandbox = Sandbox::new();
    for options in [&[][..], &["--rung", "-1"], &["--short", "--rung", "3"]] {
        let mut pty = sandbox.play(&[&["--seed", "5"], options].concat());
        pty.wait_for("Turn 0").press(".").wait_for("Turn 1");
        assert_eq!(pty.press("\x03").finish(), 0);
    }
    assert_eq!(headers(&sandbox, "1"), "seed 5\nkit warden");
    assert_eq!(headers(&sandbox, "3"), "seed 5\nkit warden\nrung 3\nshort");
}

#[test]
fn only_a_fresh_seed_has_fallen_and_its_recording_verifies() {
    let sandbox = Sandbox::new();
    for (options, key) in [(&[][..], "n"), (&["--daily"], "")] {
        let mut pty = sandbox.play(options);
        pty.wait_until(|pty| pty.text().contains("New run") || pty.text().contains("Turn 0"));
        pty.press(key)
            .wait_for("Turn 0")
            .press(".")
            .wait_for("Turn 1");
        assert_eq!(pty.press("\x03").finish(), 0);
    }
    assert!(headers(&sandbox, "1").contains("\nfallen "));
    assert!(!headers(&sandbox, "2").contains("fallen"));
    assert!(
        sandbox
            .out(&["replay", "1", "--verify"])
            .contains("matches")
    );
}

#[test]
fn a_rung_or_a_region_that_is_not_there_is_refused() {
    let sandbox = Sandbox::new();
    let refusal = |args: &[&str]| sandbox.run(&[&["seed", "1"], args].concat());
    assert!(refusal(&["--rung", "11"]).errors.contains("from -1 to 10"));
    assert!(
        refusal(&["--route", "fenn"])
            .errors
            .contains("did you mean `fen`")
    );
    let depths = sandbox.json(&["seed", "1", "--json", "--short", "--route", "fen,works"]);
    let regions = [0, 3, 4].map(|index| depths[index]["region"].as_str().unwrap());
    assert_eq!(regions, ["fen", "works", "unlit"]);
}
