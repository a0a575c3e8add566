//! Outcomes that move creatures.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::EntityId;
use crate::engine::grid::{Direction, Mask};
use crate::game::data::{Element, EventKind, Place, Surroundings as _, THROW_RANGE, var};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::Context;

/// The damage for each step of a push that a wall or a body cuts short.
const SLAM: i32 = 2;

fn can_be_moved(id: EntityId, cx: &Context) -> bool {
    cx.role(id).is_creature() && cx.total(id, var::HEAVY) <= 0 && !cx.is_doomed(id)
}

/// Moves a creature to a cell that is so many steps' walk away.
#[derive(Clone, Debug, PartialEq)]
pub struct Blink(pub i32);

impl Read for Blink {
    fn read(node: Node) -> Self {
        Self(node.within(1..=100))
    }
}

impl Outcome for Blink {
    fn worth(&self) -> Worth {
        Worth::Escape
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        if (target == cx.bearer(owner) && cx.role(target).is_creature() || can_be_moved(target, cx))
            && let Some(cell) = cx.free_cell(cx.position(target), self.0 as usize)
        {
            cx.shift(target, cell);
        }
    }
}

/// Drives a creature so many steps away from the owner, or if that is negative, draws it in.
/// It stops over the first pit.
#[derive(Clone, Debug, PartialEq)]
pub struct Push(pub i32);

impl Read for Push {
    fn read(node: Node) -> Self {
        Self(node.within(-20..=20))
    }
}

impl Outcome for Push {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let (source, start) = (cx.position(owner), cx.position(target));
        let mut at = start;
        for left in (1..=self.0.abs())
            .rev()
            .filter(|_| can_be_moved(target, cx))
            .collect::<Vec<_>>()
        {
            let Some(way) = (if self.0 > 0 {
                Direction::towards(source, start)
            } else {
                Direction::towards(at, source)
            }) else {
                break;
            };
            if !cx.is_free(at + way) {
                if self.0 > 0 {
                    cx.publish(
                        target,
                        EventKind::Harm {
                            by: cx.source,
                            amount: SLAM * left,
                            element: Element::Physical,
                            cause: cx.cause,
                        },
                    );
                }
                break;
            }
            at = at + way;
            if cx.is_pit(at) && cx.total(target, var::FLIGHT) <= 0 {
                break;
            }
        }
        if at != start {
            cx.face(target, at);
            cx.shift(target, at);
        }
    }
}

without_settings! {
    /// Takes the bearer to the furthest of the cells that it is safe in: a charge, or a jump.
    Leap
}

impl Outcome for Leap {
    fn worth(&self) -> Worth {
        Worth::Leap
    }

    fn cover(&self, owner: EntityId, cells: &Mask, cx: &mut Context) {
        let (leaper, from) = (cx.bearer(owner), cx.position(owner));
        let landing = cells
            .iter()
            .filter(|&cell| cx.is_safe_for(leaper, cell))
            .max_by_key(|&cell| from.distance_squared(cell));
        if let Some(cell) = landing
            && cx.role(leaper).is_creature()
        {
            cx.face(leaper, cell);
            cx.shift(leaper, cell);
        }
    }

    fn covers_cells(&self) -> bool {
        true
    }
}

without_settings! {
    /// The bearer and the target change places, if there is a way to walk between them.
    Swap
}

impl Outcome for Swap {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let bearer = cx.bearer(owner);
        let is_reachable = || {
            cx.walk_from(cx.position(bearer), cx.open())
                .any(|wave| wave.contains(cx.position(target)))
        };
        if cx.role(bearer).is_creature()
            && target != bearer
            && can_be_moved(target, cx)
            && is_reachable()
        {
            cx.swap(bearer, target);
        }
    }
}

without_settings! {
    /// Carries a creature one more step the way that it is facing.
    Slide
}

impl Outcome for Slide {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        let to = cx.position(target) + cx.facing(target);
        if can_be_moved(target, cx) && cx.is_free(to) {
            cx.shift(target, to);
        }
    }
}

without_settings! {
    /// Drops the hero to the level below. It is the end of a monster.
    Fall
}

impl Outcome for Fall {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        if target == cx.hero() {
            cx.publish(target, EventKind::Undermined);
        } else {
            cx.publish(target, EventKind::Perish { cause: cx.cause });
        }
    }
}

/// Sends a thing that lies on the floor flying so many steps: away from the owner, or any way if it is
/// the owner or is under it.
#[derive(Clone, Debug, PartialEq)]
pub struct Kick(pub i32);

impl Read for Kick {
    fn read(node: Node) -> Self {
        Self(node.within(1..=THROW_RANGE))
    }
}

impl Outcome for Kick {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let Place::Floor(from) = cx.place(target) else {
            return;
        };
        let way = Direction::towards(cx.position(owner), from)
            .unwrap_or_else(|| Direction::North.turned(cx.dice().between(0, 7)));
        let far = (0..self.0).fold(from, |cell, _| cell + way);
        let at = cx.level().ground.area().nearest(far);
        cx.publish(target, EventKind::Launch { at });
    }
}
