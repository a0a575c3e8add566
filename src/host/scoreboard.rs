//! Finished runs as text, for people and for other programs.

use jiff::Timestamp;

use super::printable;
use crate::game::{RunStatus, Summary};
use crate::runs::Listing;

pub fn json(runs: &[Listing]) -> String {
    serde_json::to_string(runs).unwrap_or_default() + "\n"
}

/// A line of tab-separated fields for each run, the oldest first.
pub fn xlogfile(mut runs: Vec<Listing>) -> String {
    runs.sort_by_key(|run| (run.last_played, run.id.0));
    runs.iter().map(xlog_line).collect()
}

pub fn table(runs: &[Listing]) -> String {
    let line = |Listing {
                    id, summary: run, ..
                }: &Listing| {
        let level = crate::view::variant(run).map_or_default(|variant| format!(", {variant}"));
        printable(&format!(
            "{:>5} {:>7} {:>5} {:>6}  {:24}  {}{level}",
            id.0,
            run.score,
            run.depth,
            run.turns,
            run.name,
            ending(run)
        )) + "\n"
    };
    match runs {
        [] => "No run has been finished yet.\n".into(),
        _ => format!(
            "  Run   Score Depth  Turns  {:24}  End\n{}",
            "Name",
            runs.iter().map(line).collect::<String>()
        ),
    }
}

fn ending(run: &Summary) -> String {
    if run.outcome == RunStatus::Won {
        "won".into()
    } else {
        format!("killed by {}", run.cause)
    }
}

fn xlog_line(listing: &Listing) -> String {
    let (run, day) = (&listing.summary, |seconds| {
        Timestamp::from_second(seconds)
            .unwrap_or_default()
            .strftime("%Y%m%d")
            .to_string()
    });
    let fields = [
        ("version", env!("CARGO_PKG_VERSION").into()),
        ("points", run.score.to_string()),
        ("deathlev", run.depth.to_string()),
        ("maxlvl", run.deepest.to_string()),
        ("deathdate", day(listing.last_played)),
        ("birthdate", day(listing.started)),
        ("role", run.kit.clone()),
        ("name", run.name.clone()),
        // Scoreboards know a win by this word.
        (
            "death",
            if run.outcome == RunStatus::Won {
                "ascended".into()
            } else {
                ending(run)
            },
        ),
        ("turns", run.turns.to_string()),
        ("starttime", listing.started.to_string()),
        ("endtime", listing.last_played.to_string()),
        ("seed", run.seed.clone()),
        ("rung", run.mode.rung.to_string()),
        (
            "mode",
            if run.mode.is_short { "short" } else { "normal" }.into(),
        ),
    ];
    fields
        .map(|(key, value)| format!("{key}={}", printable(&value)))
        .join("\t")
        + "\n"
}
