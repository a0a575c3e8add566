//! Outcomes that make, change, move and remove things.

use super::Outcome;
use crate::game::TerrainId;
use crate::game::mechanics::prelude::*;

/// Makes something a walk of `away` steps from the target.
pub struct Spawn {
    kind: KindId,
    away: i32,
}

impl Read for Spawn {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            kind: fields.need_with("kind", |name| name.kind_of(&Role::PLACEABLE)),
            away: fields.within("away", 0..=100, 0),
        })
    }
}

impl Outcome for Spawn {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        let here = cx.position(target);
        let fits_here = self.away == 0 && !cx.content.catalog[self.kind].role.is_solid();
        if let Some(cell) = if fits_here {
            Some(here)
        } else {
            cx.free_cell(here, self.away as usize)
        } {
            cx.spawn(self.kind, Place::Floor(cell));
        }
    }
}

/// Replaces the target, or one of its stack, with something else on the floor.
pub struct Become(KindId);

impl Read for Become {
    fn read(node: Node) -> Self {
        Self(node.kind_of(&Role::PLACEABLE))
    }
}

impl Outcome for Become {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        if target == cx.hero() || cx.is_doomed(target) {
            return;
        }
        if cx.role(target).is_solid() {
            cx.spawn(self.0, cx.place(target));
        } else {
            Spawn {
                kind: self.0,
                away: 0,
            }
            .apply(target, cx);
        }
        cx.use_up(target);
        cx.publish(target, What::Became);
    }
}

without_settings! {
    /// Removes the target, or one of its stack. It is not a death.
    Vanish
}

impl Outcome for Vanish {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        cx.use_up(target);
    }
}

/// Moves a creature to a cell that is so many steps' walk away.
pub struct Blink(i32);

impl Read for Blink {
    fn read(node: Node) -> Self {
        Self(node.within(1..=100))
    }
}

impl Outcome for Blink {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        if cx.role(target).is_creature()
            && let Some(cell) = cx.free_cell(cx.position(target), self.0 as usize)
        {
            cx.put(target, Place::Floor(cell));
            cx.publish(target, What::Moved);
        }
    }
}

/// Changes the ground under the target. Stairs stay, and nothing is walled in.
pub struct Reshape(TerrainId);

impl Read for Reshape {
    fn read(node: Node) -> Self {
        Self(node.read())
    }
}

impl Outcome for Reshape {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        let (cell, catalog) = (cx.position(target), &cx.content.catalog);
        if catalog[self.0].walkable
            && cx
                .terrain(cell)
                .is_some_and(|old| catalog[old].leads.is_none())
        {
            cx.reshape(cell, self.0);
        }
    }
}
