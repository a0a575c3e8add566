//! Fighting from a distance.

use super::foes::{foe, lantern_in_view};
use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::engine::grid::Ray;
use crate::game::data::{Awareness, EventKind, Surroundings as _, THROW_RANGE, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, lead};

fn is_lit_and_seen(me: EntityId, cx: &Context) -> bool {
    cx.hero_seen_from() > 1 && cx.can_see_hero(me)
}

/// Fires at a hero whom it is hunting and can see within `range`, if nothing is in the way.
/// It needs `shoots`. A hero in the dark is safe from it, and it shoots at their lantern instead.
#[derive(Clone, Debug, PartialEq)]
pub struct Snipes {
    pub range: i32,
}

impl Read for Snipes {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            range: fields.within("range", 2..=THROW_RANGE, 7),
        })
    }
}

impl Instinct for Snipes {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let foe = foe(me, cx)?;
        let (from, at) = (cx.position(me), cx.position(foe));
        let ready = cx.awareness(me) != Awareness::Fleeing && cx.get(me, var::RELOAD) <= 0;
        let is_seen = || foe != cx.hero() || is_lit_and_seen(me, cx);
        let in_range = || (2..=self.range).contains(&from.steps_to(at)) && is_seen();
        let clear_shot = || {
            Ray { from, through: at }
                .path(cx.clear())
                .find(|&cell| !cx.is_free(cell))
                == Some(at)
        };
        if !ready {
            return None;
        }
        if in_range() && clear_shot() {
            return Some(EventKind::Fire { at });
        }
        let at = cx.position(lantern_in_view(me, cx)?);
        let is_drawn = !cx.can_see_hero(me) && (2..=self.range).contains(&from.steps_to(at));
        is_drawn.then_some(EventKind::Fire { at })
    }
}

/// While hunting in sight of the foe, holds still within `steps` + 1, and sometimes backs off
/// when the hero is nearer than `steps`. It hesitates, so it can be caught.
#[derive(Clone, Debug, PartialEq)]
pub struct KeepsDistance {
    pub steps: i32,
}

impl Read for KeepsDistance {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            steps: fields.within("steps", 2..=THROW_RANGE, 4),
        })
    }
}

impl Instinct for KeepsDistance {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let (here, foe) = (cx.position(me), cx.position(cx.hero()));
        let distance = here.steps_to(foe);
        let watching = lead(me, cx).is_some() && is_lit_and_seen(me, cx);
        if cx.awareness(me) != Awareness::Hunting || !watching || distance > self.steps + 1 {
            return None;
        }
        if distance > 1 {
            cx.spend_action();
        }
        (distance < self.steps && cx.dice().percent(40))
            .then(|| steering::away(me, foe, cx))
            .flatten()
    }
}
