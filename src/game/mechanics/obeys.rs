//! The player's hold on the hero.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Stops time for a command. While it is disabled, the hero's turns go by unused.
    Obeys
}

impl Mechanic<DungeonRules> for Obeys {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Update])
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        if owner == cx.hero() {
            cx.publish(owner, EventKind::Ready);
        }
    }
}
