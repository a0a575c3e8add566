//! The bare floor of each sort of level. It need not be connected: tunnels see to that.

mod catacombs;
mod caverns;
mod channels;
mod courts;
mod floes;
mod halls;
mod islands;
mod rooms;
mod wheels;

use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point};
use crate::game::data::Layout;

pub fn dig(layout: Layout, dice: &mut Dice) -> Mask {
    match layout {
        Layout::Rooms => rooms::dig(dice),
        Layout::Caverns => caverns::dig(dice),
        Layout::Catacombs => catacombs::dig(dice),
        Layout::Halls => halls::dig(dice),
        Layout::Islands => islands::dig(dice),
        Layout::Channels => channels::dig(dice),
        Layout::Floes => floes::dig(dice),
        Layout::Courts => courts::dig(dice),
        Layout::Wheels => wheels::dig(dice),
    }
}

fn oval(room: Area) -> Mask {
    // Doubled, so that the middle of an even side is a whole number.
    let offset = |cell: Point| {
        (
            2 * (cell.x - room.x) + 1 - room.width,
            2 * (cell.y - room.y) + 1 - room.height,
        )
    };
    let inside = |(x, y): (i32, i32)| {
        (x * room.height).pow(2) + (y * room.width).pow(2) <= (room.width * room.height).pow(2)
    };
    room.points().filter(|&cell| inside(offset(cell))).collect()
}

fn passage(from: Point, to: Point) -> Mask {
    Mask::covering(Area::spanning(from, to))
}

/// Pairs of neighbouring plots, the upper or left one first, that connect them all. Each that is
/// not needed for that has a chance of `loops` percent.
fn links(plots: &[Point], loops: i32, dice: &mut Dice) -> Vec<(usize, usize)> {
    let pairs = (0..plots.len()).flat_map(|b| (0..b).map(move |a| (a, b)));
    let mut waiting: Vec<_> = pairs
        .filter(|&(a, b)| plots[a].distance_squared(plots[b]) == 1)
        .collect();
    let mut group: Vec<_> = (0..plots.len()).collect();
    let mut links = Vec::new();
    while !waiting.is_empty() {
        let (a, b) = waiting.swap_remove(dice.below(waiting.len()));
        let (kept, merged) = (group[a], group[b]);
        if kept != merged || dice.percent(loops) {
            group
                .iter_mut()
                .filter(|own| **own == merged)
                .for_each(|own| *own = kept);
            links.push((a, b));
        }
    }
    links
}
