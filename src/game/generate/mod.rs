//! Makes a level from a seed and a depth. Each depth has dice of its own, so a seed's dungeon
//! is the same however it is played.

mod layout;
mod populate;
mod rooms;

use super::world::Level;
use super::{Content, KindId};
use crate::grid::{Grid, Point};
use crate::kernel::Dice;

/// A level before anything has happened on it.
#[derive(Clone)]
pub struct Plan {
    pub level: Level,
    pub spawns: Vec<Spawn>,
}

#[derive(Clone, Copy)]
pub struct Spawn {
    pub kind: KindId,
    pub at: Point,
    pub awake: bool,
}

/// The chance, in percent, that a doorway has a door.
const DOORS: i32 = 55;
/// Steps in a patch that is a pool or a carpet, and not a scatter.
const WIDE_PATCH: i32 = 30;

pub fn plan(content: &Content, seed: &str, depth: u8) -> Plan {
    if let Some(plan) = content.first_level.as_ref().filter(|_| depth == 1) {
        return plan.clone();
    }
    let (region, dice) = (content.region(depth), &mut Dice::new(seed, depth.into()));
    let layout = layout::dig(region, dice);
    let mut ground = Grid::filled(layout::SIZE, region.wall);
    layout
        .floor
        .iter()
        .for_each(|cell| ground[cell] = region.floor);

    let cells: Vec<_> = layout.floor.iter().collect();
    for patch in region
        .patches
        .iter()
        .flat_map(|patch| (0..patch.count).map(move |_| patch))
    {
        let mut cell = dice.pick(&cells).unwrap_or(layout.start);
        for _ in 0..patch.size {
            // A wide patch is laid with a wide brush, so that it has no holes.
            let brush = layout.floor.near(cell, i32::from(patch.size >= WIDE_PATCH));
            brush
                .iter()
                .filter(|&near| near.distance_squared(cell) <= 1)
                .for_each(|near| ground[near] = patch.terrain);
            let next = cell + Point::new(dice.between(-2, 2), dice.between(-1, 1));
            cell = if layout.floor.contains(next) {
                next
            } else {
                cell
            };
        }
    }
    if let Some(door) = region.door {
        layout
            .doorways
            .iter()
            .filter(|_| dice.percent(DOORS))
            .for_each(|&cell| ground[cell] = door);
    }

    let goal = region.goal.filter(|_| region.depths[1] == i32::from(depth));
    ground[layout.start] = if depth > 1 { region.up } else { region.floor };
    ground[layout.end] = if goal.is_some() || depth == content.depths() {
        region.floor
    } else {
        region.down
    };
    let level = Level {
        depth,
        name: region.name.clone(),
        ground,
        start: layout.start,
        goal,
    };
    Plan {
        spawns: populate::populate(content, &level, &layout, dice),
        level,
    }
}
