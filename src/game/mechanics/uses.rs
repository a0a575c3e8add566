//! Drinking, reading, lighting and pointing.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Uses an item in its pack when told to. A hero has it unless it is `without` it.
    Uses
}

impl Mechanic<DungeonRules> for Uses {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Use])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if let EventKind::Use { item, at } = event.kind
            && cx.holds(owner, item)
        {
            cx.publish(item, EventKind::Apply { by: owner, at });
        }
    }
}
