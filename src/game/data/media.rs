//! Ground that changes the light that falls on it: mist scatters it, and ice carries it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::Light;
use crate::engine::grid::{Flood, Mask, Point};

/// The steps that light spreads through each.
pub const SCATTERED: i32 = 3;
pub const CARRIED: i32 = 5;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Optics {
    #[default]
    Plain,
    /// Light spreads through it, round corners too, and is never bright in it.
    Scatters,
    /// Light runs on through it, and is always bright in it.
    Carries,
}

/// Where a level has such ground. Most have none, and then it takes no room.
#[derive(Clone, Debug, Default)]
pub struct Media(Option<Arc<Cells>>);

#[derive(Clone, Debug, Default, PartialEq)]
struct Cells {
    scatter: Mask,
    carry: Mask,
}

impl PartialEq for Media {
    fn eq(&self, other: &Self) -> bool {
        let none = Arc::default();
        self.0.as_ref().unwrap_or(&none) == other.0.as_ref().unwrap_or(&none)
    }
}

impl Media {
    pub fn at(&self, cell: Point) -> Optics {
        match &self.0 {
            Some(cells) if cells.scatter.contains(cell) => Optics::Scatters,
            Some(cells) if cells.carry.contains(cell) => Optics::Carries,
            _ => Optics::Plain,
        }
    }

    /// Says whether that is a change.
    pub fn set(&mut self, cell: Point, optics: Optics) -> bool {
        let is_change = self.at(cell) != optics;
        if is_change {
            let cells = Arc::make_mut(self.0.get_or_insert_default());
            cells.scatter.set(cell, optics == Optics::Scatters);
            cells.carry.set(cell, optics == Optics::Carries);
        }
        is_change
    }

    /// The most steps that any light can go beyond its radius.
    pub fn furthest(&self) -> i32 {
        if self.0.is_some() {
            SCATTERED + CARRIED
        } else {
            0
        }
    }

    /// Adds the cells that the light on `lit` spreads to.
    pub fn spread(&self, lit: &mut Mask) {
        let Some(cells) = &self.0 else { return };
        for (medium, steps) in [(&cells.carry, CARRIED), (&cells.scatter, SCATTERED)] {
            if medium.overlaps(lit) {
                let mut entered = medium.clone();
                entered &= &*lit;
                *lit |= &Flood::new(medium, entered).reach(steps as usize);
            }
        }
    }

    /// What becomes of the light that falls on a cell.
    pub fn alter(&self, cell: Point, light: Light) -> Light {
        match (light, self.at(cell)) {
            (Light::Dark, _) | (_, Optics::Plain) => light,
            (_, Optics::Scatters) => Light::Dim,
            (_, Optics::Carries) => Light::Bright,
        }
    }
}
