//! The machinery under the rules: variables, entities, deferred events, the schedule and dice.
//! It knows nothing of dungeons.

mod aggregator;
mod dice;
mod entities;
mod holds;
mod schedule;
mod vars;

pub use aggregator::Aggregator;
pub use dice::Dice;
pub use entities::{Entities, Entity, EntityId, KindId, Serial};
pub use holds::{Holds, MechanicId};
pub use schedule::{Schedule, Tick};
pub use vars::{Change, Var, Vars};
