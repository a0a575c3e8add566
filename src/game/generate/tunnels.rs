//! Joins the pieces of a layout into one, and adds short cuts so that it has loops.

use crate::engine::dice::Dice;
use crate::engine::grid::{Direction, Flood, Mask, Point};

/// A piece with fewer cells is filled in.
const SMALLEST_PIECE: usize = 10;
/// A short cut is at most so long, and saves a walk of more than `DETOUR`.
const SHORT_CUT: i32 = 7;
const DETOUR: usize = 26;
const SHORT_CUT_TRIES: usize = 60;

fn square_ways() -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().step_by(2)
}

/// One connected floor within `diggable`, which holds all of `doorsteps`.
pub fn join(mut rest: Mask, doorsteps: &Mask, diggable: &Mask, dice: &mut Dice) -> Mask {
    rest |= doorsteps;
    rest &= diggable;
    let mut pieces = Vec::new();
    while let Some(cell) = { rest.iter().next() } {
        let piece = Flood::from_point(&rest, cell).reach(usize::MAX);
        rest -= &piece;
        pieces
            .extend((piece.len() >= SMALLEST_PIECE || piece.overlaps(doorsteps)).then_some(piece));
    }
    pieces.sort_by_key(Mask::len);
    let mut floor = pieces.pop().unwrap_or_default();
    pieces.iter().for_each(|piece| rest |= piece);
    while let Some(tunnel) = shortest_tunnel(&floor, &rest, diggable) {
        let joined = Flood::new(&rest, tunnel).reach(usize::MAX);
        rest -= &joined;
        floor |= &joined;
    }
    let cells: Vec<_> = floor.iter().collect();
    for _ in 0..SHORT_CUT_TRIES {
        let from = dice.pick(&cells).unwrap_or_default();
        let way = Direction::North.turned(2 * dice.between(0, 3));
        short_cut(&mut floor, from, way, diggable);
    }
    floor
}

/// It turns only at right angles, and as seldom as it can.
fn shortest_tunnel(from: &Mask, to: &Mask, diggable: &Mask) -> Option<Mask> {
    let (mut waves, mut reached) = (vec![from.clone()], from.clone());
    let mut cell = loop {
        let mut wave = waves
            .last()
            .filter(|wave| !wave.is_empty() && !to.is_empty())?
            .spread();
        wave &= diggable;
        wave -= &reached;
        if wave.overlaps(to) {
            wave &= to;
            break wave.iter().nth(wave.len() / 2)?;
        }
        reached |= &wave;
        waves.push(wave);
    };
    let (mut tunnel, mut heading) = (Mask::from_iter([cell]), Direction::North);
    for wave in waves.iter().rev() {
        heading = [heading]
            .into_iter()
            .chain(square_ways())
            .find(|&way| wave.contains(cell + way))?;
        cell = cell + heading;
        tunnel.insert(cell);
    }
    Some(tunnel)
}

fn short_cut(floor: &mut Mask, from: Point, way: Direction, diggable: &Mask) {
    let line = || {
        std::iter::successors(Some(from + way), |&cell| Some(cell + way))
            .take(SHORT_CUT as usize + 1)
    };
    let rock: Mask = line()
        .take_while(|&cell| diggable.contains(cell) && !floor.contains(cell))
        .collect();
    let Some(end) = line()
        .nth(rock.len())
        .filter(|&end| !rock.is_empty() && floor.contains(end))
    else {
        return;
    };
    if !Flood::from_point(floor, from)
        .take(DETOUR)
        .any(|wave| wave.contains(end))
    {
        *floor |= &rock;
    }
}

/// The cells where a passage between two walls opens into a room. No two are side by side.
pub fn doorways(floor: &Mask) -> Mask {
    let mut doorways = Mask::default();
    for cell in floor.iter() {
        let opens = |way: Direction| {
            let is_floor = |eighths| floor.contains(cell + way.turned(eighths));
            // A pillar is no doorpost.
            let is_wall = |eighths| {
                !is_floor(eighths)
                    && !floor.contains(cell + way.turned(eighths) + way.turned(eighths))
            };
            is_wall(2) && is_wall(-2) && [4, 0, 1, -1].into_iter().all(is_floor)
        };
        if square_ways().any(opens) && doorways.near(cell, 2).is_empty() {
            doorways.insert(cell);
        }
    }
    doorways
}
