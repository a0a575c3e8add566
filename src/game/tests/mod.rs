//! Tests of the rules. Each draws its situation as a map.

mod beams;
mod catalogue;
mod commands;
mod content;
mod dangers;
mod entities;
mod events;
mod fairness;
mod growth;
mod hostile;
mod levels;
mod light;
mod monsters;
mod pack;
mod predictions;
pub mod scene;
mod sound;
mod tactics;
mod world;

pub use scene::Scene;
