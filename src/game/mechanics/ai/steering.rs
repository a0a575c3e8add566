//! Choosing a step towards or away from a cell.

use crate::engine::entity::EntityId;
use crate::engine::grid::{Direction, Mask, Point, Ray, first_step};
use crate::game::data::EventKind;
use crate::game::world::Context;

/// The longest way round that a monster looks for.
const LONGEST_PATH: usize = 30;

pub fn towards(me: EntityId, goal: Point, cx: &Context) -> Option<EventKind> {
    let here = cx.position(me);
    let closer = || {
        let steps = here
            .neighbours()
            .filter(|&to| cx.is_safe_for(me, to) && to.steps_to(goal) < here.steps_to(goal));
        steps.min_by_key(|to| to.distance_squared(goal))
    };
    let way_round = || {
        first_step(
            &cx.ways_for(me),
            here,
            Mask::from_iter([goal]),
            LONGEST_PATH,
        )
        .map(|way: Direction| here + way)
    };
    // A straight line needs no search. Where the way is blocked by others, it presses closer.
    let straight = Ray {
        from: here,
        through: goal,
    }
    .path(cx.open())
    .take_while(|&cell| !cx.is_pit(cell))
    .last()
        == Some(goal);
    let to = straight
        .then(closer)
        .flatten()
        .or_else(way_round)
        .or_else(closer)?;
    cx.is_safe_for(me, to).then_some(EventKind::Step { to })
}

pub fn away(me: EntityId, threat: Point, cx: &Context) -> Option<EventKind> {
    let here = cx.position(me);
    let steps = here
        .neighbours()
        .filter(|&to| cx.is_safe_for(me, to) && to.steps_to(threat) > here.steps_to(threat));
    steps
        .max_by_key(|to| to.distance_squared(threat))
        .map(|to| EventKind::Step { to })
}
