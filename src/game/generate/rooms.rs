//! The floor of one room. Its middle is always part of it.

use crate::game::content::Shape;
use crate::grid::{Area, Mask, Point};
use crate::kernel::Dice;

pub fn carve(shape: Shape, room: Area, dice: &mut Dice) -> Mask {
    let mut floor = match shape {
        Shape::Hall => Mask::covering(room),
        Shape::Pillared => room
            .points()
            .filter(|&cell| !is_pillar(room, cell))
            .collect(),
        Shape::Round => oval(room),
        Shape::Cross => {
            let mut floor = Mask::covering(room.inset(room.width / 4, 0));
            floor |= &Mask::covering(room.inset(0, room.height / 4));
            floor
        }
        Shape::Cave => cave(room, dice),
    };
    floor.insert(room.centre());
    floor
}

/// Two rows of pillars, spaced from the nearer end so that they are symmetric.
fn is_pillar(room: Area, cell: Point) -> bool {
    let from_end = (cell.x - room.x).min(room.right() - 1 - cell.x);
    let from_side = (cell.y - room.y).min(room.bottom() - 1 - cell.y);
    room.height > 4 && from_side == 1 && from_end % 3 == 1 && 2 * from_end + 2 < room.width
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

/// Overlapping ovals that spill over the room's edge, with a few stalagmites.
fn cave(room: Area, dice: &mut Dice) -> Mask {
    let mut floor = oval(room.inset(1, 0));
    let somewhere = |dice: &mut Dice| {
        Point::new(
            dice.between(room.x, room.right() - 1),
            dice.between(room.y, room.bottom() - 1),
        )
    };
    for _ in 0..5 {
        let middle = somewhere(dice);
        floor |= &oval(
            Area::new(middle.x, middle.y, 1, 1).inset(-dice.between(2, 4), -dice.between(1, 2)),
        );
    }
    for _ in 0..3 {
        floor.remove(somewhere(dice));
    }
    floor
}
