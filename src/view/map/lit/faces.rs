//! A wall is seen from above and a little to the south: a dark top, with a face on each open side.

use super::Pixel;
use crate::engine::grid::{Mask, Point};

/// In the order of how much light each seems to take.
#[derive(Clone, Copy, PartialEq)]
pub enum Face {
    Front,
    Side,
    Back,
}

/// Which of the eight tiles round one are in some set.
#[derive(Clone, Copy)]
pub struct Neighbours([[bool; 3]; 3]);

impl Neighbours {
    pub fn of(tile: Point, among: &Mask) -> Self {
        Self([-1, 0, 1].map(|y| [-1, 0, 1].map(|x| among.contains(tile + Point::new(x, y)))))
    }

    /// The face that a pixel of the wall is part of, if it looks towards one of these.
    pub fn face(self, Pixel { within, detail, .. }: Pixel) -> Option<Face> {
        let [north, level, south] = self.0;
        let is_west = within.x < (detail.width / 4).max(1);
        let is_east = within.x >= detail.width - (detail.width / 4).max(1);
        let is_north = within.y < (detail.height / 4).max(1);
        let is_south = within.y >= detail.height / 2;
        let beside = |row: [bool; 3]| is_west && row[0] || is_east && row[2];
        if is_south && south[1] {
            Some(Face::Front)
        } else if beside(level) || is_south && beside(south) {
            Some(Face::Side)
        } else if is_north && (north[1] || beside(north)) {
            Some(Face::Back)
        } else {
            None
        }
    }
}
