//! Statuses are entities that a creature wears, with variables and mechanics of their own.

use super::Outcome;
use crate::game::mechanics::prelude::*;

/// Gives a creature a status, or renews the `life` of the one that it has.
pub struct Afflict(KindId);

impl Read for Afflict {
    fn read(node: Node) -> Self {
        Self(node.kind_of(&[Role::Status]))
    }
}

impl Outcome for Afflict {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        if !cx.role(target).is_creature() || cx.get(target, var::HEALTH) <= 0 {
            return;
        }
        if let Some(status) = find(target, self.0, cx) {
            cx.set(status, var::LIFE, cx.content[self.0].vars.get(var::LIFE));
        } else if let Some(status) = cx.spawn(self.0, Place::Carried(cx.serial(target))) {
            cx.wear(target, status);
        }
    }
}

/// Ends a status.
pub struct Cure(KindId);

impl Read for Cure {
    fn read(node: Node) -> Self {
        Self(node.kind_of(&[Role::Status]))
    }
}

impl Outcome for Cure {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        if let Some(status) = find(target, self.0, cx) {
            cx.despawn(status);
        }
    }
}

fn find(bearer: EntityId, kind: KindId, cx: &Context) -> Option<EntityId> {
    cx.worn(bearer).find(|&status| cx.kind(status) == kind)
}
