//! Finds each of a level's fights its place: in the open, and well away from the others.

use super::groups::Deal;
use crate::engine::dice::Dice;
use crate::engine::entity::KindId;
use crate::engine::grid::{Flood, Mask, Point};
use crate::game::data::Group;

/// The cells that are tried for each group, of which the loneliest is taken.
const TRIES: usize = 12;
/// A group stands within this walk of its middle.
pub const SPREAD: usize = 2;

#[derive(Default)]
pub struct Camps<'a> {
    /// These are nearer the start than the groups.
    pub lessons: Vec<(KindId, Point)>,
    pub groups: Vec<(&'a Group, Point)>,
}

/// No monster may stand in `quiet`.
pub fn pitch<'a>(
    deal: &Deal<'a>,
    floor: &Mask,
    quiet: &Mask,
    start: Point,
    dice: &mut Dice,
) -> Camps<'a> {
    let mut roomy = floor.interior();
    roomy -= &quiet.grown();
    let by_walk = Flood::from_point(floor, start).flat_map(|mut wave| {
        wave &= &roomy;
        wave.iter().collect::<Vec<_>>()
    });
    let cells: Vec<_> = by_walk.collect();
    let (near, far) = cells.split_at(if deal.lessons.is_empty() {
        0
    } else {
        cells.len() / 6
    });
    let mut taken: Vec<Point> = Vec::new();
    let mut choose = |cells: &[Point]| {
        let tries = (0..TRIES).filter_map(|_| dice.pick(cells));
        let loneliest =
            tries.max_by_key(|cell| taken.iter().map(|other| other.steps_to(*cell)).min())?;
        taken.push(loneliest);
        Some(loneliest)
    };
    Camps {
        lessons: (deal.lessons.iter())
            .filter_map(|&kind| Some((kind, choose(near)?)))
            .collect(),
        groups: (deal.groups.iter())
            .filter_map(|&group| Some((group, choose(far)?)))
            .collect(),
    }
}
