//! Running away.

use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::game::data::{Awareness, EventKind, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, set_awareness};

/// Runs from the hero while frightened, or while its health is `below` a percentage. Cornered,
/// it leaves the choice to its other instincts.
#[derive(Clone, Debug, PartialEq)]
pub struct Flees {
    pub below: i32,
}

impl Read for Flees {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            below: fields.within("below", 0..=100, 0),
        })
    }
}

impl Instinct for Flees {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        if cx.is_ally(me) {
            return None;
        }
        let aware = cx.awareness(me).knows_of_hero();
        let broken = || cx.get(me, var::HEALTH) * 100 < cx.get(me, var::MAX_HEALTH) * self.below;
        if cx.total(me, var::FEAR) <= 0 && !(aware && broken()) {
            if aware {
                set_awareness(me, Awareness::Hunting, cx);
            }
            return None;
        }
        if !cx.sightline().contains(cx.position(me)) {
            cx.set_cell(me, var::cell::LEAD, None);
            set_awareness(me, Awareness::Wandering, cx);
            return None;
        }
        set_awareness(me, Awareness::Fleeing, cx);
        let hero = cx.position(cx.hero());
        let step = steering::away(me, hero, cx);
        if step.is_none() && cx.position(me).steps_to(hero) > 1 {
            cx.spend_action();
        }
        step
    }
}
