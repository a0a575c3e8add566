//! `wickdeep scores`

use clap::Args;

use super::options::Places;
use super::{Ending, print};
use crate::host::scoreboard;
use crate::store::Board;

#[derive(Args)]
pub struct Scores {
    /// One JSON list, mode by mode, the best of each first
    #[arg(long)]
    json: bool,
    /// A line of tab-separated fields for each run, the oldest first, as roguelike scoreboards read
    #[arg(long, conflicts_with = "json")]
    xlogfile: bool,
    #[command(flatten)]
    mode: super::options::ModeOptions,
}

impl Scores {
    pub fn run(self, places: &Places) -> Ending {
        let runs = places
            .existing_store()?
            .map(|store| {
                store.scores(
                    Board::All,
                    &places.levels_name(),
                    self.mode.given(),
                    u32::MAX,
                )
            })
            .transpose()?
            .unwrap_or_default();
        print(&match self {
            Self { json: true, .. } => scoreboard::json(&runs),
            Self { xlogfile: true, .. } => scoreboard::xlogfile(runs),
            _ => scoreboard::table(&runs),
        })
    }
}
