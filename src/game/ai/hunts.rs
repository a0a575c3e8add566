//! The chase.

use super::{Instinct, foe, is_ally, lead, set_awareness, steering};
use crate::game::Awareness;
use crate::game::mechanics::prelude::*;

/// An ally with nothing to fight stays within this many steps of the hero.
const HEEL: i32 = 2;

without_settings! {
    /// Attacks a foe in reach, and otherwise makes for where the hero last was. If the trail
    /// ends there, it goes back to wandering. An ally with no foe follows the hero.
    Hunts
}

impl Instinct for Hunts {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let foe = foe(me, cx);
        if let Some(target) = foe.filter(|&foe| cx.can_reach(me, foe)) {
            return Some(EventKind::Attack { target });
        }
        if is_ally(me, cx) {
            let goal = cx.position(foe.unwrap_or(cx.hero()));
            cx.spend_action();
            return (foe.is_some() || cx.position(me).steps_to(goal) > HEEL)
                .then(|| steering::towards(me, goal, cx))?;
        }
        foe?;
        let Some(goal) = lead(me, cx) else {
            set_awareness(me, Awareness::Wandering, cx);
            return None;
        };
        let step = steering::towards(me, goal, cx);
        if step.is_none() && !cx.hero_sees(cx.position(me)) {
            cx.set(me, var::LEAD, 0);
        }
        step
    }
}
