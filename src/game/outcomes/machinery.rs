//! Outcomes that move what is not a creature: blocks, and lamps.

use super::{Outcome, Worth};
use crate::engine::entity::EntityId;
use crate::engine::grid::Direction;
use crate::game::data::{Place, Role, Surroundings, var};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::Context;

without_settings! {
    /// Pushes its owner a step away from the target, but not on a diagonal, and only over its `habitat`.
    Shove
}

impl Outcome for Shove {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let Place::Floor(at) = cx.place(owner) else {
            return;
        };
        let way = Direction::towards(cx.position(target), at).filter(|way| way.is_square());
        let habitat = &cx.content[cx.kind(owner)].habitat;
        let is_track = |to| {
            cx.terrain(to)
                .is_some_and(|ground| habitat.contains(&ground))
        };
        // Nothing is buried under it.
        let is_bare = |to| {
            cx.on_floor()
                .all(|(id, at)| at != to || cx.role(id) == Role::Scenery)
        };
        if let Some(to) = way
            .map(|way| at + way)
            .filter(|&to| cx.is_free(to) && is_track(to) && is_bare(to))
        {
            cx.shift(owner, to);
        }
    }
}

/// Takes scenery a step the way that it faces. At a wall, a door or a fixture it turns clockwise by so
/// many eighths: by 4 it goes to and fro, and by 2 it goes round.
#[derive(Clone, Debug, PartialEq)]
pub struct Glide(pub i32);

impl Read for Glide {
    fn read(node: Node) -> Self {
        Self(node.within(1..=7))
    }
}

impl Outcome for Glide {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        if cx.role(target) != Role::Scenery {
            return;
        }
        let to = cx.position(target) + cx.facing(target);
        let is_fixture = |id| cx.role(id) == Role::Fixture;
        if cx.open().contains(to)
            && cx.airy().contains(to)
            && !cx.solid_at(to).is_some_and(is_fixture)
        {
            cx.shift(target, to);
        } else {
            Rotate(self.0).apply(owner, target, cx);
        }
    }
}

/// Turns the target, and its beam, clockwise by so many eighths.
#[derive(Clone, Debug, PartialEq)]
pub struct Rotate(pub i32);

impl Read for Rotate {
    fn read(node: Node) -> Self {
        Self(node.within(1..=7))
    }
}

impl Outcome for Rotate {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        cx.set(target, var::FACING, cx.facing(target).turned(self.0) as i32);
    }
}
