//! The rules. The world is private to this module: a [`Game`] takes [`Command`]s, and gives back
//! only [`Sight`], which is what the hero perceives and remembers.

mod ai;
mod auto_action;
mod blow;
mod blueprint;
mod check;
mod command;
mod condition;
mod content;
mod element;
mod event;
mod execute;
mod figure;
mod generate;
mod listeners;
mod lore;
mod mechanics;
mod outcomes;
mod pattern;
mod renumber;
mod route;
mod run;
mod sight;
mod snapshot;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod trace;
pub mod var;
mod world;

pub use auto_action::{AutoAction, AutoPlayer, Stop};
pub use blow::{Blow, Side};
pub use blueprint::Blueprint;
pub use check::{Refusal, THROW_RANGE, check, could_have_helped};
pub use command::{Command, Letter, Shutter};
pub use condition::{Condition, State, Test};
pub use content::{
    Appearance, Catalog, Content, Counts, Fault, Faults, GROUND_MARKS, Peril, Role, Slot, Source,
    Stairs, Terrain, TerrainId, did_you_mean,
};
pub use element::Element;
pub use event::{Cause, Spectacle};
pub use figure::{Awareness, Figure, Light};
pub use listeners::Tally;
pub use lore::{About, Adjustment, Amount, Gist, Response, Rule};
pub use mechanics::{On, Target, Trigger, Whom};
pub use pattern::{Obstacles, Pattern};
pub use renumber::{Numbering, Renumber};
pub use route::Routes;
pub use run::{Game, Setup};
pub use sight::{
    Carried, Changes, Chart, Danger, Entry, Flash, Glow, Lying, News, Sight, Thing, Who,
};
pub use snapshot::{Names, SavedLevel, Snapshot, SnapshotError};
pub use summary::{Listing, Lobby, Outcome, Playing, RunId, SeekTarget, Summary, TitleData};
pub use world::{Fate, GROUND_GLOW, Goal, strength};

pub use crate::engine::entity::{KindId, Serial, Var};
