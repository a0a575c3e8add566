//! What a monster does when it has nothing better to do.

use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::game::data::{Awareness, EventKind, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, lead};

/// The chance, in percent, of dawdling for an action, and of veering.
const DAWDLE: i32 = 30;
const VEER: i32 = 15;

without_settings! {
    /// Goes to look at what it heard, or else keeps roughly to a heading and follows walls.
    Wanders
}

impl Instinct for Wanders {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        if cx.awareness(me) != Awareness::Wandering {
            return None;
        }
        if let Some(step) = lead(me, cx).and_then(|goal| steering::towards(me, goal, cx)) {
            return Some(step);
        }
        cx.set_cell(me, var::cell::LEAD, None);
        // A group keeps its ground until it is disturbed.
        if cx.get(me, var::BAND) > 0 || cx.dice().percent(DAWDLE) {
            return None;
        }
        let hand = if cx.dice().percent(50) { 1 } else { -1 };
        let veer = if cx.dice().percent(VEER) { hand } else { 0 };
        let (here, heading) = (cx.position(me), cx.facing(me).turned(veer));
        let mut ways = [0, 1, -1, 2, -2, 3, -3, 4]
            .into_iter()
            .map(|eighths| heading.turned(eighths * hand));
        let way = ways.find(|&way| cx.is_safe_for(me, here + way))?;
        Some(EventKind::Step { to: here + way })
    }
}
