//! The world's own subscribers. Each hears of events on its own, and none is named by the code
//! that publishes them.

mod achievements;
mod bestiary;
mod elements;
mod goal;
mod hints;
mod learning;
mod noise;
mod notes;
mod passages;
mod salvage;
mod score;
mod statistics;
mod witness;

use crate::engine::entity::Dispatcher;
use crate::game::world::DungeonRules;

pub use witness::Witness;

/// Subscribes all but the witness, in the order that they hear an event.
pub fn subscribe_all(dispatcher: &mut Dispatcher<DungeonRules>) {
    dispatcher.subscribe(salvage::Salvage);
    dispatcher.subscribe(elements::Elements);
    dispatcher.subscribe(learning::Learning);
    dispatcher.subscribe(noise::Noise);
    dispatcher.subscribe(score::Score);
    dispatcher.subscribe(statistics::Statistics);
    dispatcher.subscribe(goal::Goals);
    dispatcher.subscribe(passages::Passages);
    dispatcher.subscribe(achievements::Achievements);
    dispatcher.subscribe(bestiary::Bestiary);
    dispatcher.subscribe(hints::Hints::default());
    dispatcher.subscribe(notes::Notes);
}
