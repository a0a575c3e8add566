//! The shape of a level: a room in each plot of a lattice, joined by a spanning tree of passages
//! and some more for loops.

use super::rooms;
use crate::game::content::Region;
use crate::grid::{Area, Flood, Mask, Point, Size};
use crate::kernel::Dice;

const PLOTS: Size = Size::new(4, 3);
const PLOT: Size = Size::new(18, 11);
pub const SIZE: Size = Size::new(PLOTS.width * PLOT.width + 1, PLOTS.height * PLOT.height + 1);
/// The chance, in percent, that a passage which the tree does not need is dug anyway.
const LOOPS: i32 = 45;

pub struct Layout {
    /// All of it can be reached from `start`.
    pub floor: Mask,
    pub doorways: Vec<Point>,
    pub start: Point,
    /// The middle of the room that is the longest walk from `start`, with space all round it.
    pub end: Point,
}

pub fn dig(region: &Region, dice: &mut Dice) -> Layout {
    let mut floor = Mask::default();
    let plots: Vec<_> = PLOTS.area().points().collect();
    let rooms: Vec<_> = plots.iter().map(|&plot| place_room(plot, dice)).collect();
    for &room in &rooms {
        floor |= &rooms::carve(dice.pick(&region.rooms).unwrap_or_default(), room, dice);
    }
    for (a, b) in links(&plots, dice) {
        let (from, to) = (rooms[a].centre(), rooms[b].centre());
        if region.winding {
            wind(&mut floor, from, to, dice);
        } else {
            // It bends on the line between the plots, which no room touches.
            let border = Point::new(plots[b].x * PLOT.width, plots[b].y * PLOT.height);
            let bend = |p: Point| {
                if plots[a].y == plots[b].y {
                    Point::new(border.x, p.y)
                } else {
                    Point::new(p.x, border.y)
                }
            };
            for leg in [from, bend(from), bend(to), to].windows(2) {
                floor |= &Mask::covering(Area::spanning(leg[0], leg[1]));
            }
        }
    }
    floor &= &Mask::covering(SIZE.area().inset(1, 1));

    let start = rooms[dice.below(rooms.len())].centre();
    let centres = |wave: Mask| {
        rooms
            .iter()
            .map(|room| room.centre())
            .find(|&centre| wave.contains(centre))
    };
    let end = Flood::from_point(&floor, start)
        .filter_map(centres)
        .last()
        .unwrap_or(start);
    floor |= &Mask::from_iter([start, end]).grown();
    let floor = Flood::from_point(&floor, start).reach(usize::MAX);
    let doorways = rooms
        .iter()
        .flat_map(|&room| doorways(room, &floor))
        .collect();
    Layout {
        floor,
        doorways,
        start,
        end,
    }
}

fn place_room(plot: Point, dice: &mut Dice) -> Area {
    let space = Area::new(
        plot.x * PLOT.width + 2,
        plot.y * PLOT.height + 2,
        PLOT.width - 3,
        PLOT.height - 3,
    );
    let (width, height) = (dice.between(7, space.width), dice.between(4, space.height));
    Area::new(
        dice.between(space.x, space.right() - width),
        dice.between(space.y, space.bottom() - height),
        width,
        height,
    )
}

/// Pairs of neighbouring plots, the upper or left one first, that connect them all.
fn links(plots: &[Point], dice: &mut Dice) -> Vec<(usize, usize)> {
    let pairs = (0..plots.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut waiting: Vec<_> = pairs
        .filter(|&(a, b)| plots[a].distance_squared(plots[b]) == 1)
        .collect();
    let mut group: Vec<_> = (0..plots.len()).collect();
    let mut links = Vec::new();
    while !waiting.is_empty() {
        let (a, b) = waiting.swap_remove(dice.below(waiting.len()));
        let (kept, merged) = (group[a], group[b]);
        if kept != merged || dice.percent(LOOPS) {
            group
                .iter_mut()
                .filter(|own| **own == merged)
                .for_each(|own| *own = kept);
            links.push((a, b));
        }
    }
    links
}

/// A tunnel that staggers towards its end.
fn wind(floor: &mut Mask, mut cell: Point, to: Point, dice: &mut Dice) {
    while cell != to {
        let step = |from: i32, to: i32, dice: &mut Dice| {
            if dice.percent(60) {
                (to - from).signum()
            } else {
                dice.between(-1, 1)
            }
        };
        let (x, y) = (step(cell.x, to.x, dice), step(cell.y, to.y, dice));
        floor.insert(cell + Point::new(x, 0));
        cell = SIZE.area().inset(1, 1).nearest(cell + Point::new(x, y));
        floor.insert(cell);
    }
}

/// The cells just outside a room where a passage runs between two walls.
fn doorways(room: Area, floor: &Mask) -> impl Iterator<Item = Point> {
    let across =
        |cell: Point, way: Point| [cell + way, cell - way].map(|side| floor.contains(side));
    room.inset(-1, -1).points().filter(move |&cell| {
        let sides = || {
            [
                across(cell, Point::new(1, 0)),
                across(cell, Point::new(0, 1)),
            ]
        };
        !room.contains(cell)
            && floor.contains(cell)
            && matches!(
                sides(),
                [[true, true], [false, false]] | [[false, false], [true, true]]
            )
    })
}
