//! Things go for a lantern that has left the hero's hand.

use super::foes::lantern_in_view;
use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::{EntityId, Var};
use crate::game::data::{EventKind, var};
use crate::game::mechanics::response::Response;
use crate::game::mechanics::target::{Focus, Target};
use crate::game::mechanics::trigger::Trigger;
use crate::game::read::{Node, Read};
use crate::game::world::Context;

/// Goes to a lantern that lies burning in its sight, and spends so many `actions` on it, once in its
/// life. With each it may `do` something, to the lantern unless it says otherwise. One that is hurt or
/// can see the hero has better things to do, unless it is `eager`.
#[derive(Clone, Debug, PartialEq)]
pub struct Lured {
    pub actions: i32,
    pub is_eager: bool,
    pub response: Response,
}

impl Read for Lured {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            actions: fields.within("actions", 1..=1000, 3),
            is_eager: fields.or("eager", false),
            response: Response::read(fields, vec![Trigger::ReachesLantern], 1, Target::Other),
        })
    }
}

impl Instinct for Lured {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let lantern = lantern_in_view(me, cx)?;
        let is_busy =
            || cx.get(me, var::HEALTH) < cx.get(me, var::MAX_HEALTH) || cx.can_see_hero(me);
        if cx.get(me, var::STARED) >= self.actions || !self.is_eager && is_busy() {
            return None;
        }
        let at = cx.position(lantern);
        if cx.position(me).steps_to(at) > 1 {
            return steering::towards(me, at, cx);
        }
        cx.add(me, var::STARED, 1);
        let other = Some(lantern);
        if self.response.comes_off(me, other, cx) {
            self.response.perform(me, Focus { other, at }, cx);
        }
        cx.spend_action();
        None
    }

    fn needs(&self) -> Vec<Var> {
        self.response.needs()
    }
}
