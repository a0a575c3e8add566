//! What is lit and what the hero sees. The rules know only lit and dark: colour is the view's.

use super::{Context, Place};
use crate::game::{Glow, Slot, var};
use crate::grid::{Mask, Point, field_of_view};
use crate::kernel::{EntityId, KindId};

/// The largest radius of a light.
pub const MOST_GLOW: i32 = 20;
/// Steps from which a hero who stands in any other light can be seen.
const SEEN_WHEN_LIT: i32 = 10;

/// A light, with the cells that it reaches. They are worked out again only when it changes.
pub struct Lamp {
    id: EntityId,
    at: Point,
    radius: i32,
    cells: Mask,
}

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

impl Context<'_> {
    pub fn sightline(&self) -> &Mask {
        &self.world.survey.sightline
    }

    pub fn is_lit(&self, cell: Point) -> bool {
        self.world
            .survey
            .lamps
            .iter()
            .any(|lamp| lamp.cells.contains(cell))
    }

    /// The hero sees every lit cell in line of sight, however far, and one step into the dark.
    pub fn hero_sees(&self, cell: Point) -> bool {
        self.sightline().contains(cell)
            && (self.position(self.hero()).steps_to(cell) <= 1 || self.is_lit(cell))
    }

    /// All the cells that the hero sees, with the walls round them.
    pub fn visible(&self) -> Mask {
        let mut lit = Mask::default();
        self.lamps_in_view().for_each(|lamp| lit |= &lamp.cells);
        lit &= self.sightline();
        let mut visible = with_walls(&lit, self.clear(), self.sightline());
        visible |= &self.sightline().near(self.position(self.hero()), 1);
        visible
    }

    /// The lights that reach a cell in the hero's line of sight.
    pub fn glows(&self) -> impl Iterator<Item = Glow> {
        self.lamps_in_view().map(|lamp| Glow {
            at: lamp.at,
            radius: lamp.radius,
            kind: self.tint(lamp.id),
        })
    }

    /// Every light, oldest first: what gives it, and where.
    pub fn lights(&self) -> impl Iterator<Item = (EntityId, Point)> {
        self.world
            .survey
            .lamps
            .iter()
            .map(|lamp| (lamp.id, lamp.at))
    }

    /// Steps from which the hero can be seen this turn.
    pub fn hero_seen_from(&self) -> i32 {
        let (hero, at) = (self.hero(), self.position(self.hero()));
        let lit = self
            .world
            .survey
            .lamps
            .iter()
            .any(|lamp| lamp.id != hero && lamp.cells.contains(at));
        self.get(hero, var::BEACON)
            .max(if lit { SEEN_WHEN_LIT } else { 1 })
    }

    pub(super) fn look_around(&mut self) {
        self.world.survey.sightline =
            field_of_view(self.clear(), self.position(self.hero()), Mask::LIMIT.width);
    }

    /// Brings an entity's light up to date with its place and its `glow`.
    pub(super) fn relight(&mut self, id: EntityId) {
        self.put_out(id);
        let radius = self.get(id, var::GLOW).min(MOST_GLOW);
        if radius <= 0 || matches!(self.place(id), Place::Carried(_)) {
            return;
        }
        let at = self.position(id);
        let cells = if id == self.hero() {
            // The same as `shine`, but the hero's field of view is already known.
            let mut cells = self.sightline().near(at, radius);
            cells &= self.clear();
            cells.insert(at);
            cells
        } else {
            shine(self.clear(), at, radius)
        };
        let index = self
            .world
            .survey
            .lamps
            .partition_point(|lamp| self.serial(lamp.id) < self.serial(id));
        self.world.survey.lamps.insert(
            index,
            Lamp {
                id,
                at,
                radius,
                cells,
            },
        );
    }

    /// Brings up to date the lights that could reach `cell`.
    pub(super) fn relight_near(&mut self, cell: Point) {
        let near = self
            .world
            .survey
            .lamps
            .iter()
            .filter(|lamp| lamp.at.steps_to(cell) <= lamp.radius);
        for id in near.map(|lamp| lamp.id).collect::<Vec<_>>() {
            self.relight(id);
        }
    }

    pub(super) fn put_out(&mut self, id: EntityId) {
        self.world.survey.lamps.retain(|lamp| lamp.id != id);
    }

    fn lamps_in_view(&self) -> impl Iterator<Item = &Lamp> {
        self.world
            .survey
            .lamps
            .iter()
            .filter(|lamp| lamp.cells.overlaps(self.sightline()))
    }

    /// The kind whose colours a light has: its lens's, or its own.
    fn tint(&self, id: EntityId) -> KindId {
        let mut worn = self.worn(id).map(|thing| self.kind(thing));
        worn.find(|&kind| self.content.catalog[kind].slot == Some(Slot::Lens))
            .unwrap_or(self.kind(id))
    }
}
