//! The chase.

use super::{Instinct, awareness, lead, set_awareness, steering};
use crate::game::Awareness;
use crate::game::mechanics::prelude::*;

without_settings! {
    /// Attacks a hero in reach, and otherwise makes for where the hero last was. If the trail
    /// ends there, it goes back to wandering.
    Hunts
}

impl Instinct for Hunts {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<What> {
        if !awareness(me, cx).knows_of_hero() {
            return None;
        }
        let target = cx.hero();
        if cx.position(me).steps_to(cx.position(target)) <= 1 {
            return Some(What::Attack { target });
        }
        let Some(goal) = lead(me, cx) else {
            set_awareness(me, Awareness::Wandering, cx);
            return None;
        };
        let step = steering::towards(me, goal, cx);
        if step.is_none() && !cx.sightline().contains(cx.position(me)) {
            cx.set(me, var::LEAD, 0);
        }
        step
    }
}
