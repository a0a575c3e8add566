//! Outcomes that change what a creature knows or wants.

use super::Outcome;
use crate::game::mechanics::prelude::*;
use crate::game::{Awareness, ai};

without_settings! {
    /// Tells a monster where the hero is.
    Rouse
}

impl Outcome for Rouse {
    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        if cx.has(target, var::AWARENESS) {
            ai::alert(target, cx.position(cx.hero()), cx);
        }
    }
}

without_settings! {
    /// Makes an ally of a monster, unless it is `heavy`.
    Befriend
}

impl Outcome for Befriend {
    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        if cx.has(target, var::AWARENESS)
            && cx.total(target, var::HEAVY) <= 0
            && !ai::is_ally(target, cx)
        {
            cx.set(target, var::ALLY, 1);
            cx.set(target, var::AWARENESS, Awareness::Wandering as i32);
            cx.publish(target, EventKind::Befriended);
        }
    }
}

without_settings! {
    /// Makes known everything in the target's pack.
    Identify
}

impl Outcome for Identify {
    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        for item in cx.pack(target).collect::<Vec<_>>() {
            cx.learn(cx.kind(item));
        }
    }
}
