//! Outcomes that change what a creature knows or wants.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::EntityId;
use crate::game::data::{Awareness, EventKind, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, alert};

without_settings! {
    /// Tells a monster where the hero is.
    Rouse
}

impl Outcome for Rouse {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        if cx.has(target, var::AWARENESS) {
            alert(target, cx.position(cx.hero()), cx);
        }
    }
}

without_settings! {
    /// Makes an ally of a monster, unless it is `heavy`.
    Befriend
}

impl Outcome for Befriend {
    fn worth(&self) -> Worth {
        Worth::Ally
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        if cx.has(target, var::AWARENESS)
            && cx.total(target, var::HEAVY) <= 0
            && !cx.is_ally(target)
        {
            cx.set(target, var::ALLY, 1);
            cx.set(target, var::AWARENESS, Awareness::Wandering as i32);
            cx.publish(target, EventKind::Befriended);
        }
    }
}

without_settings! {
    /// Makes known everything in the target's pack, and wakes its traits.
    Identify
}

impl Outcome for Identify {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        for item in cx.pack(target).collect::<Vec<_>>() {
            cx.learn(cx.kind(item));
            cx.wake_trait(item);
        }
    }
}
