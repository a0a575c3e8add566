//! Spending enchantments.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Spends one of its `boons` on an item's `growth` when told to. A hero has it unless it is
    /// `without` it.
    Enchants
}

impl Mechanic<DungeonRules> for Enchants {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Enchant])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let EventKind::Enchant { item } = event.kind else {
            return;
        };
        if !cx.holds(owner, item) || cx.get(owner, var::BOONS) <= 0 {
            return;
        }
        cx.add(owner, var::BOONS, -1);
        for (var, by) in cx.content[cx.kind(item)]
            .growth
            .iter()
            .chain([(var::RANK, 1)])
        {
            cx.add(item, var, by);
        }
        cx.publish(item, EventKind::Enchanted);
    }
}
