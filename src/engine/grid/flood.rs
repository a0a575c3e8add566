//! Breadth-first search that advances a whole frontier at a time, for pathfinding, distances and
//! connectivity.

use super::{Direction, Mask, Point};

/// Yields the source, then the open cells one step from it, then two, until none is left.
pub struct Flood {
    unreached: Mask,
    wave: Mask,
}

impl Flood {
    /// A flood from every cell of `source` through the `open` cells, in eight directions. The
    /// source itself need not be open.
    pub fn new(open: &Mask, source: Mask) -> Self {
        let mut unreached = open.clone();
        unreached -= &source;
        Self {
            unreached,
            wave: source,
        }
    }

    /// A flood that starts from a single cell, which need not be open.
    pub fn from_point(open: &Mask, source: Point) -> Self {
        Self::new(open, Mask::from_iter([source]))
    }

    /// Every cell within `steps` of the source.
    pub fn reach(self, steps: usize) -> Mask {
        let mut reached = Mask::default();
        self.take(steps.saturating_add(1))
            .for_each(|wave| reached |= &wave);
        reached
    }
}

impl Iterator for Flood {
    type Item = Mask;

    fn next(&mut self) -> Option<Mask> {
        if self.wave.is_empty() {
            return None;
        }
        let mut next = self.wave.grown();
        next &= &self.unreached;
        self.unreached -= &next;
        Some(std::mem::replace(&mut self.wave, next))
    }
}

/// The first move of a shortest walk from `from` to the nearest of `goals`, if one is within
/// `most` steps. Of equally short moves it takes the straightest.
pub fn first_step(open: &Mask, from: Point, goals: Mask, most: usize) -> Option<Direction> {
    let goal = goals
        .iter()
        .min_by_key(|&goal| from.distance_squared(goal))?;
    Flood::new(open, goals).take(most).find_map(|wave| {
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| wave.contains(from + way));
        ways.min_by_key(|&way| goal.distance_squared(from + way))
    })
}
