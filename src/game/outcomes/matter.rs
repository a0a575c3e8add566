//! Outcomes that make, change, take and remove things.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::{EntityId, KindId};
use crate::game::data::{EventKind, Place, Role, var};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::Context;

/// No more monsters of a kind are made while the level has this many.
const MOST_OF_A_KIND: usize = 7;

/// Makes something a walk of `away` steps from the target. A monster takes its maker's side and
/// quarry, and is worth no score, so that there is nothing to farm.
#[derive(Clone, Debug, PartialEq)]
pub struct Spawn {
    pub kind: KindId,
    pub away: i32,
}

impl Read for Spawn {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            // A fixture could block the only way on.
            kind: fields.need_with("kind", |name| {
                name.kind_of(&[Role::Monster, Role::Item, Role::Scenery])
            }),
            away: fields.within("away", 0..=100, 0),
        })
    }
}

impl Outcome for Spawn {
    fn worth(&self) -> Worth {
        Worth::Makes {
            kind: self.kind,
            away: self.away,
        }
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let here = cx.position(target);
        let is_solid = cx.content.catalog[self.kind].role.is_solid();
        if is_solid
            && cx
                .on_floor()
                .filter(|&(id, _)| cx.kind(id) == self.kind)
                .count()
                >= MOST_OF_A_KIND
        {
            return;
        }
        let cell = if self.away == 0 && !is_solid {
            Some(cx.firm_ground(here))
        } else {
            cx.free_cell(here, self.away as usize)
        };
        let made = cell.and_then(|cell| cx.spawn(self.kind, Place::Floor(cell)));
        if let Some(made) = made
            && is_solid
        {
            take_after(made, cx.bearer(owner), cx);
            cx.set(made, var::WORTH, 0);
        }
    }
}

fn take_after(made: EntityId, maker: EntityId, cx: &mut Context) {
    for var in [var::AWARENESS, var::LEAD, var::ALLY] {
        if cx.role(made) == Role::Monster && cx.get(maker, var) > 0 {
            cx.set(made, var, cx.get(maker, var));
        }
    }
}

/// Replaces the target, or one of its stack, with something else on the floor.
#[derive(Clone, Debug, PartialEq)]
pub struct Become(pub KindId);

impl Read for Become {
    fn read(node: Node) -> Self {
        Self(node.kind_of(&Role::PLACEABLE))
    }
}

impl Outcome for Become {
    fn worth(&self) -> Worth {
        Worth::Becomes(self.0)
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let (was, will_be) = (cx.role(target), cx.content.catalog[self.0].role);
        // What could be walked past or killed never becomes something that blocks for good.
        if target == cx.hero()
            || cx.is_doomed(target)
            || will_be == Role::Fixture && was != Role::Fixture
        {
            return;
        }
        if !was.is_solid() {
            Spawn {
                kind: self.0,
                away: 0,
            }
            .apply(owner, target, cx);
        } else if let Some(made) = cx.spawn(self.0, cx.place(target)) {
            take_after(made, target, cx);
            // Putting a fire out and lighting it again gives it nothing more to give.
            cx.add(made, var::SPENT, cx.get(target, var::SPENT));
        }
        cx.use_up(target);
        cx.publish(target, EventKind::Became);
    }
}

without_settings! {
    /// Removes the target, or one of its stack. It is not a death.
    Vanish
}

impl Outcome for Vanish {
    fn worth(&self) -> Worth {
        Worth::Removes
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        cx.use_up(target);
    }
}

without_settings! {
    /// Takes the target if it is the lantern, and otherwise one thing that the target is not wearing.
/// It is dropped when the thief dies.
    Steal
}

impl Outcome for Steal {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let loose: Vec<_> = cx
            .pack(target)
            .filter(|&item| matches!(cx.place(item), Place::Carried(_)))
            .collect();
        let thief = cx.bearer(owner);
        if cx.role(thief) != Role::Monster {
            return;
        }
        if cx.loose_lantern() == Some(target) {
            // It goes on shining only if it is worn.
            cx.put(target, Place::Worn(cx.serial(thief)));
            cx.publish(target, EventKind::Stolen { by: thief });
        } else if let Some(stack) = cx.dice().pick(&loose) {
            let item = cx.split_one(stack);
            cx.put(item, Place::Carried(cx.serial(thief)));
            cx.publish(item, EventKind::Stolen { by: thief });
        }
    }
}
