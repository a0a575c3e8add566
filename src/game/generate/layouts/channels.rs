//! A marsh: wide channels that wind from side to side, with pools between them and islets in them.

use super::oval;
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};
use crate::game::generate::SIZE;

const CHANNELS: i32 = 3;

pub fn dig(dice: &mut Dice) -> Mask {
    let inside = SIZE.area().inset(2, 2);
    let lane = inside.height / CHANNELS;
    let mut floor = Mask::default();
    for channel in 0..CHANNELS {
        let middle = inside.y + channel * lane + lane / 2;
        let (mut y, mut slope, mut half) = (middle, 1, 1);
        for x in inside.x + dice.between(0, 8)..inside.right() - dice.between(0, 8) {
            if (y - middle).abs() >= lane / 3 {
                slope = (middle - y).signum();
            }
            y += slope * i32::from(dice.percent(40));
            half = (half + dice.between(-1, 1) * i32::from(dice.percent(30))).clamp(1, 2);
            floor |= &Mask::covering(Area::new(x, y - half, 1, 2 * half + 1));
        }
    }
    for bank in 1..CHANNELS {
        for third in 0..3 {
            let x = inside.x + third * inside.width / 3 + dice.between(6, 16);
            let pool = Area::at(Point::new(x, inside.y + bank * lane), Size::new(1, 1));
            floor |= &oval(pool.inset(-dice.between(2, 6), -dice.between(3, 4)));
        }
    }
    for _ in 0..14 {
        let open: Vec<_> = floor.interior().interior().iter().collect();
        let Some(islet) = dice.pick(&open) else { break };
        floor -= &Mask::covering(Area::at(islet, Size::new(dice.between(1, 2), 1)));
    }
    floor
}
