//! Spending enchantments, and drawing them out again.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// Spends one of its `boons` on an item's `growth` when told to, or draws them all out of an item, for so
/// much `oil` each. A hero has it unless it is `without` it.
#[derive(Clone, Debug, PartialEq)]
pub struct Enchants {
    oil: i32,
}

impl Read for Enchants {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            oil: fields.within("oil", 0..=10_000, 40),
        })
    }
}

impl Enchants {
    /// The oil that it takes to draw out so many.
    pub fn price(&self, rank: i32) -> i32 {
        self.oil.saturating_mul(rank)
    }
}

impl Mechanic<DungeonRules> for Enchants {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Enchant, Topic::Disenchant])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match event.kind {
            EventKind::Enchant { item }
                if cx.holds(owner, item) && cx.get(owner, var::BOONS) > 0 =>
            {
                transfer(1, owner, item, cx);
                cx.publish(item, EventKind::Enchanted);
            }
            EventKind::Disenchant { item } if cx.holds(owner, item) => {
                let rank = cx.get(item, var::RANK);
                if rank > 0 && cx.get(owner, var::OIL) > self.price(rank) {
                    cx.add(owner, var::OIL, -self.price(rank));
                    transfer(-rank, owner, item, cx);
                    cx.publish(item, EventKind::Disenchanted);
                }
            }
            _ => {}
        }
    }
}

/// Moves so many enchantments from the owner into an item, or if that is negative, back.
fn transfer(count: i32, owner: EntityId, item: EntityId, cx: &mut Context) {
    cx.add(owner, var::BOONS, -count);
    for (var, by) in cx.content[cx.kind(item)]
        .growth
        .iter()
        .chain([(var::RANK, 1)])
    {
        cx.add(item, var, by.saturating_mul(count));
    }
}
