//! A small sample of what `docs/balance.md` measures.

use crate::Sandbox;

#[test]
fn the_careful_bot_gets_deep_with_every_kit_opens_in_many_ways_and_is_never_stuck() {
    let report = Sandbox::new().json(&[
        "bot",
        "--games",
        "4",
        "--seed",
        "9000",
        "--last-depth",
        "12",
        "--json",
    ]);
    let depths = report["depths"].as_array().unwrap();
    let deepest = depths.iter().filter_map(serde_json::Value::as_u64).max();
    assert!(report["stuck"] == 0 && deepest > Some(12), "{report}");
    let kits = report["kits"].as_object().unwrap();
    assert!(kits.values().all(|kit| kit["games"] == 1), "{report}");
    let openings = report["openings"].as_object().unwrap().values();
    let openings: Vec<_> = openings.filter_map(serde_json::Value::as_u64).collect();
    let fights: u64 = openings.iter().sum();
    assert!(
        openings.len() >= 6 && openings.iter().all(|&times| 2 * times < fights),
        "{report}"
    );
}

#[test]
fn each_rival_opens_its_fights_in_its_own_way() {
    for (policy, opening) in [("habit", "open"), ("lurer", "leave"), ("ambusher", "snap")] {
        let report = Sandbox::new().json(&[
            "bot",
            "--games",
            "2",
            "--policy",
            policy,
            "--max-turns",
            "400",
            "--json",
        ]);
        let openings: Vec<_> = report["openings"].as_object().unwrap().keys().collect();
        assert_eq!(openings, [opening], "{report}");
    }
}

#[test]
fn the_random_bot_never_wins() {
    let report = Sandbox::new().json(&["bot", "--games", "20", "--policy", "random", "--json"]);
    assert!(
        report["wins"] == 0 && report["deaths_by_depth"]["1"].as_u64() > Some(10),
        "{report}"
    );
}
