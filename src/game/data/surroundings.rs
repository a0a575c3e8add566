//! Rules of space and of the pack that both the world and the hero's sight need. The world applies
//! them to what is so, and the sight to what is known, so a prediction is made by the code that
//! carries it out.

use super::catalog::Catalog;
use super::command::Letter;
use super::pattern::Obstacles;
use crate::engine::entity::KindId;
use crate::engine::grid::{Direction, Mask, Point, Ray};

/// What is on a level, in truth or as far as the hero knows.
pub trait Surroundings {
    /// The cells that light passes through.
    fn clear(&self) -> &Mask;

    /// The cells that missiles and gases pass through.
    fn airy(&self) -> &Mask;

    /// The cells whose ground can be walked on.
    fn walkable(&self) -> Mask;

    /// Whether something solid could step into a cell.
    fn is_free(&self, cell: Point) -> bool;

    /// Whether a blow from one cell would reach another: beside it, or with any `span`, two steps off
    /// in a straight line.
    fn reaches(&self, from: Point, to: Point, span: impl FnOnce() -> i32) -> bool {
        let is_spanned = |way| {
            from + way + way == to && self.is_free(from + way) && self.airy().contains(from + way)
        };
        from.steps_to(to) <= 1 || Direction::towards(from, to).is_some_and(is_spanned) && span() > 0
    }

    /// The cell that a missile tries to enter at this step of its flight, unless it drops short of it.
    fn next_in_flight(&self, ray: Ray, step: i32) -> Option<Point> {
        let to = ray.cell(step, self.airy());
        (step <= ray.from.steps_to(ray.through) && self.airy().contains(to)).then_some(to)
    }

    /// What stops or turns a pattern. Each of `fixtures` comes with the value of its `turns`.
    fn obstacles_with(&self, fixtures: Vec<(Point, i32)>) -> Obstacles<'_> {
        Obstacles {
            clear: self.clear(),
            airy: self.airy(),
            walkable: self.walkable(),
            fixtures,
        }
    }
}

/// Where an item goes in a pack.
pub enum PackPlace<T> {
    /// With others of its kind.
    Stack(T),
    Free(Letter),
}

impl Catalog {
    /// Where an item of this kind would go among what is `held`, if there is room for it.
    pub fn place_in_pack<T>(
        &self,
        kind: KindId,
        held: impl Iterator<Item = (T, KindId, Letter)>,
    ) -> Option<PackPlace<T>> {
        let mut taken = 0u32;
        for (item, own_kind, letter) in held {
            if own_kind == kind && self[kind].stacks {
                return Some(PackPlace::Stack(item));
            }
            taken |= 1 << (letter.0 % Letter::COUNT);
        }
        let free = taken.trailing_ones() as u8;
        (free < Letter::COUNT).then_some(PackPlace::Free(Letter(free)))
    }
}
