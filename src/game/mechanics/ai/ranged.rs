//! Fighting from a distance.

use super::foes::{foe, has_line, lantern_in_view};
use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::engine::grid::{Point, Ray};
use crate::game::data::{Awareness, EventKind, Surroundings as _, THROW_RANGE, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, lead};

fn is_lit_and_seen(me: EntityId, cx: &Context) -> bool {
    cx.hero_seen_from() > 1 && cx.can_see_hero(me)
}

/// Fires at a hero whom it is hunting and can see within `range`, if nothing is in the way.
/// It needs `shoots`. Once they have gone dark it shoots at their lantern, or else at where it last saw
/// them, until a shot finds that they have moved.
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
        let is_clear_to = |through| {
            let mut path = Ray { from, through }.path(cx.clear());
            path.find(|&cell| cell == through || !cx.is_free(cell)) == Some(through)
        };
        if !ready {
            return None;
        }
        if in_range() && is_clear_to(at) {
            return Some(EventKind::Fire { at });
        }
        let is_in_range = |at: &Point| (2..=self.range).contains(&from.steps_to(*at));
        if cx.is_ally(me) || is_lit_and_seen(me, cx) {
            return None;
        } else if let Some(lantern) = lantern_in_view(me, cx) {
            let at = Some(cx.position(lantern)).filter(is_in_range)?;
            return Some(EventKind::Fire { at });
        }
        let last_seen = lead(me, cx).filter(|lead| is_in_range(lead) && is_clear_to(*lead))?;
        if last_seen != at {
            cx.set_cell(me, var::cell::LEAD, None);
        }
        Some(EventKind::Fire { at: last_seen })
    }
}

/// While hunting in sight of the foe, holds still within `steps` + 1, and sometimes backs off
/// when the hero is nearer than `steps`. It hesitates, so it can be caught. It comes no nearer than that
/// to where it last saw or heard them, so waiting for it in the dark is no use.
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
        if !watching && distance > 1 && !cx.is_ally(me) {
            let is_near = |lead| here.steps_to(lead) <= self.steps + 1 && has_line(here, lead, cx);
            if lead(me, cx).is_some_and(is_near) {
                cx.spend_action();
            }
            return None;
        }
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
