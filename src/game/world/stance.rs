//! Where creatures stand and face, and whose side they are on.

use super::dungeon::Dungeon;
use crate::engine::entity::EntityId;
use crate::engine::grid::{Direction, Point};
use crate::game::data::{Awareness, EventKind, Place, Role, Surroundings as _, var};

impl Dungeon<'_> {
    /// Moves an entity to a free cell, as a step or otherwise.
    pub fn shift(&mut self, id: EntityId, to: Point) {
        self.put(id, Place::Floor(to));
        self.publish(id, EventKind::Moved);
    }

    pub fn swap(&mut self, a: EntityId, b: EntityId) {
        let (here, there) = (self.position(a), self.position(b));
        self.shift(a, there);
        self.shift(b, here);
        self.survey_solids();
    }

    pub fn facing(&self, id: EntityId) -> Direction {
        Direction::North.turned(self.get(id, var::FACING))
    }

    pub fn face(&mut self, id: EntityId, cell: Point) {
        if let Some(way) = Direction::towards(self.position(id), cell) {
            self.set(id, var::FACING, way as i32);
        }
    }

    /// Whatever is not a monster is on the hero's side.
    pub fn are_foes(&self, a: EntityId, b: EntityId) -> bool {
        let is_hostile = |id| self.role(id) == Role::Monster && self.get(id, var::ALLY) <= 0;
        is_hostile(a) != is_hostile(b)
    }

    /// Whether a blow from one would reach the other.
    pub fn can_reach(&self, attacker: EntityId, target: EntityId) -> bool {
        self.reaches(self.position(attacker), self.position(target), || {
            self.total(attacker, var::SPAN)
        })
    }

    pub fn is_ally(&self, id: EntityId) -> bool {
        self.get(id, var::ALLY) > 0
    }

    pub fn awareness(&self, id: EntityId) -> Awareness {
        Awareness::nearest(self.get(id, var::AWARENESS))
    }
}
