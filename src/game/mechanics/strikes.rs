//! Melee.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Event, EventKind, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Turns an attack into a blow. Without it, or while it is disabled, attacks come to nothing.
    Strikes
}

impl Mechanic<DungeonRules> for Strikes {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Attack])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::DAMAGE]
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if let EventKind::Attack { target } = event.kind {
            cx.face(owner, cx.position(target));
            cx.publish(target, EventKind::Strike { by: owner });
        }
    }
}
