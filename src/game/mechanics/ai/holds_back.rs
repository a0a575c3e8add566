//! A group does not file into a passage to be killed one by one.

use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::game::data::{Awareness, EventKind, Saying, var};
use crate::game::read::{Node, Read};
use crate::game::world::Context;

/// From further than this, it cannot tell that the hero is lying in wait.
const NEAR: i32 = 6;
/// A cell with fewer open neighbours than this is a passage or the mouth of one.
const ROOMY: usize = 5;
/// With no more than this, it is inside one.
const NARROW: usize = 3;

/// While it is unhurt and its group is so many `strong`, it will not leave open ground for a passage
/// in which the hero stands. The first of the group to stop `says` so. It is listed before `hunts`.
#[derive(Clone, Debug, PartialEq)]
pub struct HoldsBack {
    strong: i32,
    says: Option<Saying>,
}

impl Read for HoldsBack {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            strong: fields.within("strong", 1..=20, 3),
            says: fields.maybe("says"),
        })
    }
}

impl Instinct for HoldsBack {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let (from, hero) = (cx.position(me), cx.position(cx.hero()));
        let band = cx.get(me, var::BAND);
        let is_roomy = |cell| cx.open().near(cell, 1).len() > ROOMY;
        let is_tempted = band != 0
            && !cx.is_ally(me)
            && cx.awareness(me) == Awareness::Hunting
            && cx.get(me, var::HEALTH) >= cx.get(me, var::MAX_HEALTH)
            && from.steps_to(hero) <= NEAR
            && !cx.can_reach(me, cx.hero())
            && cx.open().near(hero, 1).len() <= NARROW + 1
            && is_roomy(from);
        if !is_tempted
            || !matches!(steering::towards(me, hero, cx), Some(EventKind::Step { to }) if !is_roomy(to))
        {
            return None;
        }
        let members = cx.on_floor().map(|(id, _)| id);
        let members: Vec<_> = members
            .filter(|&id| cx.get(id, var::BAND) == band)
            .collect();
        if (members.len() as i32) < self.strong {
            return None;
        }
        let is_first = members.iter().all(|&id| cx.get(id, var::HELD_BACK) == 0);
        if let Some(saying) = self.says.filter(|_| is_first) {
            cx.publish(cx.hero(), EventKind::Said(saying.0));
        }
        cx.set(me, var::HELD_BACK, 1);
        cx.spend_action();
        None
    }
}
