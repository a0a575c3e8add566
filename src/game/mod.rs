//! The rules. The world is private to this module: a [`Game`] takes [`Command`]s, and gives back
//! only [`Sight`], which is what the hero perceives and remembers.

mod ai;
mod blow;
mod check;
mod command;
mod condition;
mod content;
mod errand;
mod event;
mod execute;
mod figure;
mod generate;
mod listeners;
mod mechanics;
mod outcomes;
mod renumber;
mod run;
mod sight;
mod snapshot;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
pub mod var;
mod world;

pub use blow::{Blow, Element};
pub use check::{Refusal, THROW_RANGE, check};
pub use command::{Command, Letter, Shutter};
pub use content::{
    Appearance, Catalog, Content, Counts, Fault, Faults, Role, Slot, Source, Stairs, Terrain,
    TerrainId, did_you_mean,
};
pub use errand::{Errand, Stop, Walker};
pub use event::{Cause, Spectacle};
pub use figure::{Awareness, Figure};
pub use listeners::Tally;
pub use renumber::{Numbering, Renumber};
pub use run::{Game, Setup};
pub use sight::{Carried, Changes, Chart, Entry, Flash, Glow, News, Sight, Thing, Who};
pub use snapshot::{Names, Shelf, Snapshot, SnapshotError};
pub use summary::{Cue, Hall, Listing, Lobby, Outcome, Playing, RunId, Summary};
pub use world::{Fate, Goal};

pub use crate::kernel::{Dice, KindId, Serial, Var};
