//! Equipment.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Puts equipment on and takes it off when told to. A hero has it unless it is `without` it.
    Equips
}

impl Mechanic<DungeonRules> for Equips {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Equip, Topic::Remove])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match event.kind {
            EventKind::Equip { item }
                if cx.holds(owner, item) && cx.content.catalog[cx.kind(item)].slot.is_some() =>
            {
                cx.wear(owner, item);
            }
            EventKind::Remove { item } if cx.holds(owner, item) => cx.take_off(item),
            _ => {}
        }
    }
}
