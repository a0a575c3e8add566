//! Moths.

use super::foes::has_line;
use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::engine::grid::Point;
use crate::game::data::{EventKind, Role, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, Work, alert};

/// Goes to the brightest light that it can see within `from` steps, and stays there. If that is
/// in the hero's hand, it attacks; so a flare draws it off. A lantern on the floor outshines all.
#[derive(Clone, Debug, PartialEq)]
pub struct SeeksLight {
    pub from: i32,
}

impl Read for SeeksLight {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            from: fields.within("from", 1..=40, 12),
        })
    }
}

impl Instinct for SeeksLight {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        if cx.is_ally(me) {
            return None;
        }
        let here = cx.position(me);
        let seen = |at: Point| {
            cx.count(Work::Cell);
            here.steps_to(at) <= self.from && has_line(here, at, cx)
        };
        let lantern = cx.loose_lantern();
        let lights = cx
            .lights()
            .filter(|&(light, at)| cx.role(cx.bearer(light)) != Role::Monster && seen(at));
        let (light, at) = lights.max_by_key(|&(light, at)| {
            (
                Some(light) == lantern,
                cx.get(light, var::GLOW),
                -here.steps_to(at),
            )
        })?;
        // One that has been hurt there looks for who did it.
        if Some(light) == lantern && cx.get(me, var::HEALTH) < cx.get(me, var::MAX_HEALTH) {
            return None;
        }
        if cx.bearer(light) == cx.hero() {
            alert(me, at, cx);
            return None;
        }
        cx.spend_action();
        (here.steps_to(at) > 1)
            .then(|| steering::towards(me, at, cx))
            .flatten()
    }
}
