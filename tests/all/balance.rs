//! A small sample of what `docs/balance.md` measures.

use crate::Sandbox;

#[test]
fn the_careful_bot_gets_deep_with_every_kit_and_is_never_stuck() {
    let report = Sandbox::new().json(&["bot", "--games", "8", "--seed", "9000", "--json"]);
    let deepest = report["depths"]
        .as_array()
        .unwrap()
        .iter()
        .filter_map(serde_json::Value::as_u64)
        .max();
    assert!(report["stuck"] == 0 && deepest > Some(12), "{report}");
    assert!(
        report["kits"]
            .as_object()
            .unwrap()
            .values()
            .all(|kit| kit["games"] == 2)
    );
}

#[test]
fn the_random_bot_never_wins() {
    let report = Sandbox::new().json(&["bot", "--games", "20", "--policy", "random", "--json"]);
    assert!(
        report["wins"] == 0 && report["deaths_by_depth"]["1"].as_u64() > Some(10),
        "{report}"
    );
}
