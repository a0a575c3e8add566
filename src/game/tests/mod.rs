//! Tests of the rules. Each draws its situation as a map.

mod content;
mod entities;
mod events;
mod levels;
mod light;
mod monsters;
mod pack;
pub mod scene;

pub use scene::Scene;
