//! How far a light reaches. The world and the hero's sight both ask here.

use serde::{Deserialize, Serialize};

use super::figure::Light;
use crate::engine::entity::KindId;
use crate::engine::grid::{Mask, Point, field_of_view};

/// The largest radius of a light.
pub const MOST_GLOW: i32 = 20;

/// Steps that the light of burning or glowing ground spreads.
pub const GROUND_GLOW: i32 = 2;

/// A light of this radius or more is bright, as far as half of it. So is a beam.
const BRIGHT_FROM: i32 = 5;

/// The clear cells that a light reaches.
pub fn shine(clear: &Mask, at: Point, radius: i32) -> Mask {
    let mut cells = field_of_view(clear, at, radius).near(at, radius);
    cells &= clear;
    cells.insert(at);
    cells
}

/// Adds the walls beside lit `cells`, as far as they are in `view`. Going by its neighbours
/// keeps a wall dark when the light is on its other side.
pub fn with_walls(cells: &Mask, clear: &Mask, view: &Mask) -> Mask {
    let mut all = cells.grown();
    all -= clear;
    all |= cells;
    all &= view;
    all
}

/// What a light of `radius` at `source` makes of a cell that it reaches.
pub fn strength(source: Point, radius: i32, cell: Point) -> Light {
    if radius >= BRIGHT_FROM && source.within(radius / 2, cell) {
        Light::Bright
    } else {
        Light::Dim
    }
}

/// A light that falls on something in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glow {
    pub at: Point,
    pub radius: i32,
    /// The kind whose colours it has.
    pub kind: KindId,
}
