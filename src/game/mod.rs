//! The rules. The world is private to this module: a [`Game`] takes [`Command`]s, and gives back
//! only [`Sight`], which is what the hero perceives and remembers.
//!
//! Its parts are layers, and each uses only those before it: `data`, `read`, `world`, `outcomes`,
//! `mechanics`, `content`, `sight`, `listeners`, `generate`, `load` and `run`.

mod content;
mod data;
mod generate;
mod listeners;
mod load;
mod mechanics;
mod outcomes;
mod read;
mod run;
mod sight;
#[cfg(test)]
pub(crate) mod tests;
mod world;

pub use content::Content;
pub use data::{
    Adjustment, Amount, Appearance, Awareness, Blow, CARRIED, Catalog, Cause, Command, Condition,
    Definitions, Element, Fallen, Fate, Fault, Faults, Figure, GROUND_GLOW, GROUND_MARKS, GameMode,
    Glow, Goal, HandMade, Handling, Letter, Light, Media, Move, Names, Numbering, Obstacles,
    Optics, Pattern, Peril, Refusal, Renumber, Role, SCATTERED, Setup, Shutter, Side, Slot,
    SnapshotError, Source, Spectacle, Stairs, State, Surface, Surroundings, THROW_RANGE, Tally,
    Terrain, TerrainId, Test, TraitSort, did_you_mean, var,
};
pub use load::Counts;
pub use mechanics::{MechanicName, On, Response, Rule, Tactic, Target, Trigger, Warmth, Whom};
pub use outcomes::{Effect, Worth};
pub use run::{Blueprint, Game, Luck, Rehearsal, SavedLevel, Snapshot};
pub use sight::{
    AutoAction, AutoPlayer, Carried, Changes, Chart, Danger, Entry, Flash, Forecast, Lights, Lying,
    News, Offer, Pool, Routes, RunStatus, Sight, Stop, Summary, Thing, Who, check,
    could_have_helped, fetch,
};

pub use crate::engine::entity::{KindId, Serial, Var};
