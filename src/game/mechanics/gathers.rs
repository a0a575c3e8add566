//! Picking things up in passing.

use super::carries::gather;
use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, Topic, Topics};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Picks up the items that its owner steps on, but for those that it dropped.
    Gathers
}

impl Mechanic<DungeonRules> for Gathers {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Moved])
    }

    fn handle(&self, _: EntityId, event: Event, cx: &mut Context) {
        if cx.role(event.subject).is_creature() {
            gather(event.subject, false, cx);
        }
    }
}
