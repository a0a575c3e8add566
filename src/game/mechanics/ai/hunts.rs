//! The chase.

use super::foes::foe;
use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::game::data::{Awareness, EventKind, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, lead, set_awareness};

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
        if cx.is_ally(me) {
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
            cx.set_cell(me, var::cell::LEAD, None);
        }
        step
    }
}
