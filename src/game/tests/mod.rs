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
mod lantern;
mod levels;
mod light;
mod monsters;
mod pack;
mod predictions;
mod rehearsals;
pub mod scene;
mod sound;
mod tactics;
mod world;

pub use scene::Scene;
