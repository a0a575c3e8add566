//! The hero's memory of one level.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::world::Level;
use crate::game::{Catalog, Goal, KindId, Serial, TerrainId};
use crate::grid::{Area, Grid, Mask, Point};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Chart {
    pub depth: u8,
    pub name: Arc<str>,
    pub goal: Option<Goal>,
    /// Meaningful only where `known`.
    pub(in crate::game) ground: Grid<TerrainId>,
    pub known: Mask,
    /// Known cells that can be walked on.
    pub open: Mask,
    /// Cells that are not known to stop light.
    pub maybe_clear: Mask,
    /// Items and fixtures where they were last seen, oldest first.
    pub things: Vec<Thing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    pub serial: Serial,
    pub kind: KindId,
    pub at: Point,
    pub count: i32,
    pub dropped: bool,
}

impl Chart {
    pub(in crate::game) fn blank(level: &Level) -> Self {
        Self {
            depth: level.depth,
            name: level.name.clone(),
            goal: level.goal,
            ground: Grid::filled(level.ground.size(), TerrainId::default()),
            maybe_clear: Mask::covering(level.ground.area()),
            ..Self::default()
        }
    }

    pub fn area(&self) -> Area {
        self.ground.area()
    }

    /// The ground as it was last seen.
    pub fn terrain(&self, cell: Point) -> Option<TerrainId> {
        self.ground.get(cell).copied().filter(|_| self.known.contains(cell))
    }

    pub fn things_at(&self, cell: Point) -> impl DoubleEndedIterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.at == cell)
    }

    /// Copies `cells` from the real level.
    pub(in crate::game) fn record(&mut self, cells: &Mask, level: &Level, catalog: &Catalog) {
        for cell in cells.iter() {
            if let Some(&terrain) = level.ground.get(cell).filter(|&&real| self.ground[cell] != real || !self.known.contains(cell)) {
                self.note(cell, terrain, catalog);
            }
        }
    }

    pub fn note(&mut self, cell: Point, terrain: TerrainId, catalog: &Catalog) {
        self.ground[cell] = terrain;
        self.known.insert(cell);
        self.open.set(cell, catalog[terrain].walkable);
        self.maybe_clear.set(cell, catalog[terrain].clear);
    }
}
