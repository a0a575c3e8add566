//! Tests of the rules. Each draws its situation as a map.

mod beams;
mod catalogue;
mod content;
mod entities;
mod events;
mod growth;
mod hostile;
mod levels;
mod light;
mod monsters;
mod pack;
pub mod scene;
mod tactics;
mod world;

pub use scene::Scene;
