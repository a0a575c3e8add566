//! Bonuses, resistances and weaknesses.

use super::prelude::*;
use crate::game::blow::Side;
use crate::game::condition::Condition;
use crate::game::{Blow, Content, Element, Figure};

/// Changes the `blows` that its owner, or its owner's bearer, has dealt or taken.
pub struct Adjusts {
    blows: Side,
    element: Option<Element>,
    conditions: Vec<Condition>,
    /// Added to the chance to hit.
    chance: i32,
    /// What is left of the damage.
    percent: i32,
}

impl Read for Adjusts {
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

impl Mechanic for Adjusts {
    fn topics(&self) -> Topics {
        Topics::default()
    }

    fn handle(&self, _: EntityId, _: Event, _: &mut Context) {}

    fn adjust(
        &self,
        blow: Blow,
        side: Side,
        content: &Content,
        owner: &Figure,
        other: Option<&Figure>,
    ) -> Blow {
        let applies = side == self.blows
            && self.element.is_none_or(|element| element == blow.element)
            && self
                .conditions
                .iter()
                .all(|condition| condition.holds(content, owner, other));
        if !applies {
            return blow;
        }
        Blow {
            chance: blow.chance + self.chance,
            ..blow.map_damage(|damage| damage * self.percent / 100)
        }
    }
}
