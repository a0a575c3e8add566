//! Who is updated next. Time is counted in ticks, and the older entity goes first in a tie.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Entities, EntityId, Serial};

/// A time in the simulation, counted in whole steps. The game decides how long a step is.
pub type Tick = u64;

/// A priority queue of the entities' `due` times. Stale entries are skipped, so removing or
/// rescheduling an entity needs no search.
#[derive(Clone, Debug, Default)]
pub struct Schedule(BinaryHeap<Reverse<(Tick, Serial, EntityId)>>);

impl Schedule {
    /// Schedules an entity's next update for the tick `due`, in place of any that it had.
    pub fn book<P>(&mut self, entities: &mut Entities<P>, id: EntityId, due: Tick) {
        entities[id].due = Some(due);
        self.0.push(Reverse((due, entities[id].serial, id)));
    }

    /// Unschedules the entity that is due soonest, and returns its tick and its id. It returns
    /// `None` if no entity is due earlier than `before`.
    pub fn take<P>(
        &mut self,
        entities: &mut Entities<P>,
        before: Tick,
    ) -> Option<(Tick, EntityId)> {
        while let Some(&Reverse((due, _, id))) = self.0.peek().filter(|next| next.0.0 < before) {
            self.0.pop();
            if entities
                .get(id)
                .is_some_and(|entity| entity.due == Some(due))
            {
                entities[id].due = None;
                return Some((due, id));
            }
        }
        None
    }
}
