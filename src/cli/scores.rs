//! `wickdeep scores`

use clap::Args;
use jiff::Timestamp;

use super::options::Places;
use super::{Ending, print};
use crate::game::{Listing, Outcome};
use crate::host::printable;

#[derive(Args)]
pub struct Scores {
    #[arg(long)]
    json: bool,
    /// A line of tab-separated fields for each run, the oldest first, as roguelike scoreboards read
    #[arg(long, conflicts_with = "json")]
    xlogfile: bool,
}

impl Scores {
    pub fn run(self, places: &Places) -> Ending {
        let mut runs = places
            .existing_store()?
            .map(|store| store.scores(u32::MAX))
            .transpose()?
            .unwrap_or_default();
        if self.json {
            return print(&(serde_json::to_string(&runs)? + "\n"));
        } else if self.xlogfile {
            runs.sort_by_key(|run| (run.last_played, run.id.0));
            return print(&runs.iter().map(xlog_line).collect::<String>());
        }
        print(&table(&runs))
    }
}

pub fn table(runs: &[Listing]) -> String {
    let line = |Listing {
                    id, summary: run, ..
                }: &Listing| {
        printable(&format!(
            "{:>5} {:>7} {:>5} {:>6}  {:24}  {}",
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

fn ending(run: &crate::game::Summary) -> String {
    if run.outcome == Outcome::Won {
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
            if run.outcome == Outcome::Won {
                "ascended".into()
            } else {
                ending(run)
            },
        ),
        ("turns", run.turns.to_string()),
        ("starttime", listing.started.to_string()),
        ("endtime", listing.last_played.to_string()),
        ("seed", run.seed.clone()),
    ];
    fields
        .map(|(key, value)| format!("{key}={}", printable(&value)))
        .join("\t")
        + "\n"
}
