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
pub const BRIGHT_FROM: i32 = 5;

/// The clear cells that a light reaches. What stands in one of `bulky` is lit, and casts a shadow.
pub fn shine(clear: &Mask, bulky: &Mask, at: Point, radius: i32) -> Mask {
    let mut passes = clear.clone();
    passes -= bulky;
    passes.set(at, clear.contains(at));
    let mut cells = field_of_view(&passes, at, radius).near(at, radius);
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

/// A light that falls on something in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glow {
    pub at: Point,
    pub radius: i32,
    /// The kind whose colours it has.
    pub kind: KindId,
    /// Whether it is bright to its very edge.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hard: bool,
}

impl Glow {
    pub fn new(at: Point, radius: i32, kind: KindId) -> Self {
        Self {
            at,
            radius,
            kind,
            is_hard: false,
        }
    }

    /// The one of `glows` that someone at `cell` may be holding.
    pub fn held_at(cell: Point, glows: &[Self]) -> Option<Self> {
        let is_held = |glow: &&Self| glow.at == cell && glow.radius > 0 && !glow.is_hard;
        glows.iter().find(is_held).copied()
    }

    /// What it makes of a cell that it reaches. One with no radius is a cell of a beam.
    pub fn strength(self, cell: Point) -> Light {
        let is_near = self.radius >= BRIGHT_FROM && self.at.within(self.radius / 2, cell);
        if self.is_hard || self.radius == 0 || is_near {
            Light::Bright
        } else {
            Light::Dim
        }
    }
}
