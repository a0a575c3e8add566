//! A monster's mind is a list of mechanics like any other. Senses set its `awareness` and its
//! `lead`. Instincts are offered each `Update` in the order listed, and the first to act wins.

mod bands;
mod casts;
mod flees;
mod foes;
mod holds_back;
mod hunts;
mod instinct;
mod lured;
mod ranged;
mod returns;
mod seeks_light;
mod senses;
mod shuns;
mod steering;
mod wanders;

pub use bands::Bands;
pub use casts::Casts;
pub use flees::Flees;
pub use holds_back::HoldsBack;
pub use hunts::Hunts;
pub use lured::Lured;
pub use ranged::{KeepsDistance, Snipes};
pub use returns::Returns;
pub use seeks_light::SeeksLight;
pub use senses::{Hears, Sees};
pub use shuns::ShunsLight;
pub use wanders::Wanders;
