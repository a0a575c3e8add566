//! The hero's memory of one level.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::engine::entity::{KindId, Serial};
use crate::engine::grid::{Area, Grid, Mask, Point, Size};
use crate::game::data::{Catalog, Glow, Goal, Media, Peril, TerrainId, shine, with_walls};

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
    /// Cells that are not known to stop a missile or a gas. It is not stored: see [`Self::resurvey`].
    #[serde(skip)]
    pub maybe_airy: Mask,
    /// Nor is this.
    #[serde(skip)]
    pub media: Media,
    /// Known cells that are a snare or worse, and those that are a plain danger.
    pub snares: Mask,
    pub perils: Mask,
    /// The cells in view where something casts a shadow.
    #[serde(default, skip_serializing_if = "Mask::is_empty")]
    pub bulky: Mask,
    /// Items and fixtures where they were last seen, oldest first.
    pub things: Vec<Thing>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Thing {
    pub serial: Serial,
    pub kind: KindId,
    pub at: Point,
    pub count: i32,
    pub lying: Lying,
    pub is_solid: bool,
    /// What a fire has given.
    #[serde(default)]
    pub spent: i32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub has_trait: bool,
}

/// Only what lies loose is picked up in passing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lying {
    Loose,
    Dropped,
    /// One of several, of which only one can be taken.
    Offered,
}

impl Chart {
    pub(in crate::game) fn blank(
        depth: u8,
        name: Arc<str>,
        goal: Option<Goal>,
        size: Size,
    ) -> Self {
        let ground = Grid::filled(size, TerrainId::default());
        Self {
            depth,
            name,
            goal,
            ground,
            maybe_clear: Mask::covering(size.area()),
            maybe_airy: Mask::covering(size.area()),
            ..Self::default()
        }
    }

    /// A chart of no real level, all of which is known.
    pub fn drawn(size: Size, catalog: &Catalog, ground: impl Fn(Point) -> TerrainId) -> Self {
        let mut chart = Self::blank(0, "".into(), None, size);
        size.area()
            .points()
            .for_each(|cell| chart.note(cell, ground(cell), catalog));
        chart
    }

    /// The cells that are not known to stop a step.
    pub fn maybe_open(&self) -> Mask {
        let mut cells = Mask::covering(self.area());
        cells -= &self.known;
        cells |= &self.open;
        cells
    }

    /// The known cells that have an unknown neighbour.
    pub fn edge(&self) -> Mask {
        let mut unknown = Mask::covering(self.area());
        unknown -= &self.known;
        let mut edge = unknown.grown();
        edge &= &self.known;
        edge
    }

    /// Those of them that could be walked on safely when they were last seen.
    pub fn frontier(&self) -> Mask {
        let mut edge = self.edge();
        edge &= &self.open;
        edge -= &self.perils;
        edge
    }

    /// The cells that `earlier` does not have, or has as other ground.
    pub(in crate::game) fn news_since(&self, earlier: &Self) -> Mask {
        let mut news = self.known.clone();
        news -= &earlier.known;
        let width = self.area().width.max(1) as usize;
        let rows = self
            .ground
            .cells()
            .chunks(width)
            .zip(earlier.ground.cells().chunks(width));
        for (y, (now, then)) in (0..).zip(rows).filter(|(_, (now, then))| now != then) {
            (0..)
                .zip(now.iter().zip(then))
                .filter(|(_, (now, then))| now != then)
                .for_each(|(x, _)| news.insert(Point::new(x, y)));
        }
        news
    }

    pub fn area(&self) -> Area {
        self.ground.area()
    }

    /// It differs if the ground of any cell does, or what casts a shadow on it.
    pub fn hash_of_ground(&self) -> u64 {
        let mut bytes: Vec<_> = self
            .ground
            .cells()
            .iter()
            .map(|terrain| terrain.0)
            .collect();
        bytes.extend(self.bulky.iter().flat_map(|cell| cell.pack().to_le_bytes()));
        xxhash_rust::xxh3::xxh3_64(&bytes)
    }

    /// The ground as it was last seen.
    pub fn terrain(&self, cell: Point) -> Option<TerrainId> {
        let &terrain = self.ground.get(cell)?;
        self.known.contains(cell).then_some(terrain)
    }

    pub fn things_at(&self, cell: Point) -> impl DoubleEndedIterator<Item = &Thing> {
        self.things.iter().filter(move |thing| thing.at == cell)
    }

    /// The clear cells that a light falls on, going by what is known.
    pub fn shine(&self, glow: Glow) -> Mask {
        let mut cells = shine(&self.maybe_clear, &self.bulky, glow.at, glow.radius);
        self.media.spread(&mut cells);
        cells
    }

    /// Those of them that are `visible`, and the walls beside them.
    pub fn reach_of(&self, glow: Glow, visible: &Mask) -> Mask {
        let mut cells = self.shine(glow);
        cells &= visible;
        with_walls(&cells, &self.maybe_clear, visible)
    }

    /// Whether a fixture was there.
    pub fn is_blocked(&self, cell: Point) -> bool {
        self.things_at(cell).any(|thing| thing.is_solid)
    }

    pub(in crate::game) fn note(&mut self, cell: Point, terrain: TerrainId, catalog: &Catalog) {
        self.ground[cell] = terrain;
        self.known.insert(cell);
        self.open.set(cell, catalog[terrain].walkable);
        self.snares
            .set(cell, catalog[terrain].peril >= Peril::Snare);
        self.perils
            .set(cell, catalog[terrain].peril == Peril::Plain);
        self.maybe_clear.set(cell, catalog[terrain].clear);
        self.maybe_airy.set(cell, catalog[terrain].is_airy());
        self.media.set(cell, catalog[terrain].optics);
    }

    /// Works out from the known ground what a stored chart lacks.
    pub(in crate::game) fn resurvey(&mut self, catalog: &Catalog) {
        let may_be_airy = |&cell: &Point| {
            self.terrain(cell)
                .is_none_or(|terrain| catalog[terrain].is_airy())
        };
        self.maybe_airy = self.area().points().filter(may_be_airy).collect();
        for cell in self.known.iter() {
            self.media.set(cell, catalog[self.ground[cell]].optics);
        }
    }
}
