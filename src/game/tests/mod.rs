//! Tests of the rules. Each draws its situation as a map.

mod beams;
mod catalogue;
mod chores;
mod commands;
mod content;
mod dangers;
mod darkness;
mod entities;
mod events;
mod fairness;
mod groups;
mod growth;
mod healing;
mod hostile;
mod keepers;
mod ladder;
mod lantern;
mod levels;
mod light;
mod machines;
mod monsters;
mod offers;
mod optics;
mod pack;
mod predictions;
mod rehearsals;
mod routes;
pub mod scene;
mod sound;
mod tactics;
mod traits;
mod vault_beams;
mod world;

pub use scene::Scene;
