//! Moths.

use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::engine::grid::{Point, Ray};
use crate::game::data::{EventKind, Role, Surroundings as _, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, Work, alert};

/// Goes to the brightest light that it can see within `from` steps, and stays there. If that is
/// the hero's lantern, it attacks; so a flare draws it off.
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
            here.steps_to(at) <= self.from
                && Ray {
                    from: here,
                    through: at,
                }
                .path(cx.clear())
                .last()
                .unwrap_or(here)
                    == at
        };
        let lights = cx
            .lights()
            .filter(|&(light, at)| cx.role(cx.bearer(light)) != Role::Monster && seen(at));
        let (light, at) =
            lights.max_by_key(|&(light, at)| (cx.get(light, var::GLOW), -here.steps_to(at)))?;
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
