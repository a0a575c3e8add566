//! A clock: a train of wheels that mesh, each a rim with spokes to its hub, or else a solid plate.

use super::{oval, passage};
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Mask, Point, Size};
use crate::game::generate::SIZE;

const PLOTS: Size = Size::new(4, 2);
const PLOT: Size = Size::new(17, 15);
/// The width of a rim, across and down.
const RIM: Size = Size::new(4, 3);

pub fn dig(dice: &mut Dice) -> Mask {
    let mut floor = Mask::default();
    for plot in PLOTS.area().points() {
        let (across, down) = (dice.between(7, 10), dice.between(6, 8));
        let wanted = Point::new(
            plot.x * PLOT.width + dice.between(10, 12),
            plot.y * PLOT.height + dice.between(8, 10),
        );
        let hub = SIZE.area().inset(across + 1, down + 1).nearest(wanted);
        let point = Area::at(hub, Size::new(1, 1));
        let rim = point.inset(-across, -down);
        let mut wheel = oval(rim);
        if across == 7 || dice.percent(25) {
            wheel -= &Mask::covering(point.inset(-1, -1));
        } else {
            wheel -= &oval(rim.inset(RIM.width, RIM.height));
            wheel |= &oval(point.inset(-2, -1));
            let spoke = if dice.percent(50) {
                Point::new(across, 0)
            } else {
                Point::new(0, down)
            };
            wheel |= &passage(hub - spoke, hub + spoke);
        }
        floor |= &wheel;
    }
    floor
}
