//! Webs, paralysis, blindness: whatever takes an ability away.

use crate::engine::entity::{EntityId, Mechanic, MechanicId};
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// Switches off some of its bearer's mechanics for as long as it is worn.
#[derive(Clone, Debug, PartialEq)]
pub struct Disables(pub Vec<MechanicId>);

impl Read for Disables {
    fn read(node: Node) -> Self {
        Self(node.read())
    }
}

impl Mechanic<DungeonRules> for Disables {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Worn, Topic::Unworn])
    }

    fn handle(&self, _: EntityId, event: Event, cx: &mut Context) {
        for &mechanic in &self.0 {
            match event.kind {
                EventKind::Worn { by } => cx.disable(by, mechanic),
                EventKind::Unworn { by } => cx.enable(by, mechanic),
                _ => {}
            }
        }
    }
}
