//! Bonuses, resistances and weaknesses.

use crate::engine::entity::Mechanic;
use crate::game::data::{Adjustment, Side};
use crate::game::read::{Node, Read};
use crate::game::world::DungeonRules;

impl Read for Adjustment {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            blows: fields.or("blows", Side::Dealt),
            element: fields.maybe("element"),
            conditions: fields.or("if", Vec::new()),
            chance: fields.within("chance", -100..=100, 0),
            percent: fields.within("percent", 0..=1000, 100),
        })
    }
}

impl Mechanic<DungeonRules> for Adjustment {}
