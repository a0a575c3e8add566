//! Stairs.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Takes the stairs that it stands on when told to. A monster that does so is gone. A hero has it
    /// unless it is `without` it.
    Climbs
}

impl Mechanic<DungeonRules> for Climbs {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Climb])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let leads = cx
            .shown(cx.position(owner))
            .and_then(|terrain| cx.content.catalog[terrain].leads);
        if let EventKind::Climb(way) = event.kind
            && leads == Some(way)
        {
            cx.publish(owner, EventKind::Climbed(way));
        }
    }
}
