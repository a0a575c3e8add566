//! Bonuses, resistances and weaknesses.

use super::prelude::*;
use crate::game::{Adjustment, Blow, Figure, Side};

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

impl Mechanic for Adjustment {
    fn rule(&self) -> Rule {
        Rule::Adjusts(self.clone())
    }

    fn adjust(&self, blow: Blow, side: Side, owner: &Figure, other: Option<&Figure>) -> Blow {
        let applies = side == self.blows
            && self.element.is_none_or(|element| element == blow.element)
            && self
                .conditions
                .iter()
                .all(|condition| condition.holds(owner, other));
        if !applies {
            return blow;
        }
        Blow {
            chance: blow.chance + self.chance,
            ..blow.map_damage(|damage| damage * self.percent / 100)
        }
    }
}
