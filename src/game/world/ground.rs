//! Changes to the ground and to what covers it.
//!
//! Ground is *sure* if, whatever burns or melts, it can be walked on again in the end. The
//! generator joins the stairs, the keys and the oil by sure ground, and nothing here parts it.

use super::dungeon::Dungeon;
use super::work::Work;
use crate::engine::entity::EntityId;
use crate::engine::grid::{Flood, Mask, Point};
use crate::game::data::{
    Element, Peril, Place, Role, Surroundings, Terrain, TerrainId, Transform, uppermost, var,
};

impl Surroundings for Dungeon<'_> {
    fn clear(&self) -> &Mask {
        &self.world.survey.clear
    }

    fn airy(&self) -> &Mask {
        &self.world.survey.airy
    }

    fn walkable(&self) -> Mask {
        self.open().clone()
    }

    fn is_free(&self, cell: Point) -> bool {
        self.open().contains(cell) && !self.world.survey.occupied.contains(cell)
    }
}

impl Dungeon<'_> {
    /// The cells that can be walked on.
    pub fn open(&self) -> &Mask {
        &self.world.survey.open
    }

    /// The cells that spread, fade or give something off as turns pass.
    pub fn restless(&self) -> &Mask {
        &self.world.survey.restless
    }

    pub fn terrain(&self, cell: Point) -> Option<TerrainId> {
        self.level().ground.get(cell).copied()
    }

    pub fn cover(&self, cell: Point) -> Option<TerrainId> {
        *self.world.survey.cover.get(cell)?
    }

    /// The cover, if there is one, and then the ground.
    pub fn layers(&self, cell: Point) -> impl Iterator<Item = TerrainId> + use<> {
        self.cover(cell).into_iter().chain(self.terrain(cell))
    }

    pub fn shown(&self, cell: Point) -> Option<TerrainId> {
        Some(uppermost(
            self.terrain(cell)?,
            self.cover(cell),
            &self.content.catalog,
        ))
    }

    /// The cells that have changed during this command.
    pub fn changed_cells(&self) -> &Mask {
        &self.world.survey.changed
    }

    /// Whether the ground itself is a plain danger.
    pub fn is_pit(&self, cell: Point) -> bool {
        self.world.survey.pits.contains(cell)
    }

    /// Whether a monster would step there. One that is already in danger takes any way but a pit.
    pub fn is_safe_for(&self, id: EntityId, cell: Point) -> bool {
        self.count(Work::Scan(5));
        let (survey, habitat) = (&self.world.survey, &self.content[self.kind(id)].habitat);
        let fears_fumes = || {
            survey.fumes.contains(cell)
                && !survey.fumes.contains(self.position(id))
                && self.total(id, var::HEEDLESS) <= 0
        };
        let is_home = |cell| {
            self.terrain(cell)
                .is_some_and(|terrain| habitat.contains(&terrain))
        };
        let suits = || {
            if habitat.is_empty() {
                !self.is_pit(cell) || self.total(id, var::FLIGHT) > 0
            } else {
                is_home(cell)
            }
        };
        self.is_free(cell) && !fears_fumes() && suits()
    }

    /// The cells that a monster plans its way through.
    pub fn ways_for(&self, id: EntityId) -> Mask {
        self.count(Work::Area);
        let mut ways = self.free();
        if self.total(id, var::FLIGHT) <= 0 {
            ways -= &self.world.survey.pits;
        }
        if self.total(id, var::HEEDLESS) <= 0 {
            ways -= &self.world.survey.fumes;
        }
        ways
    }

    /// A flood over `ground` that stops at fixtures, and so at a locked door.
    pub fn walk_from(&self, from: Point, ground: &Mask) -> Flood {
        self.count(Work::Level);
        let mut ground = ground.clone();
        self.on_floor()
            .filter(|&(id, _)| self.role(id) == Role::Fixture)
            .for_each(|(_, at)| ground.remove(at));
        Flood::from_point(&ground, from)
    }

    /// `cell`, or if a thing left there could be lost, the nearest where it would not be.
    pub fn firm_ground(&self, cell: Point) -> Point {
        let sure = &self.world.survey.sure;
        if sure.contains(cell) {
            return cell;
        }
        self.walk_from(cell, self.open())
            .find_map(|wave| wave.iter().find(|&near| sure.contains(near)))
            .unwrap_or(cell)
    }

    /// Moves a thing that has come to rest to where it can be fetched.
    pub fn fetch_up(&mut self, id: EntityId) {
        if let Place::Floor(at) = self.place(id)
            && self.firm_ground(at) != at
        {
            self.put(id, Place::Floor(self.firm_ground(at)));
        }
    }

    /// Puts new ground or a cover on a cell, unless that would bury something or part sure ground.
    pub fn lay(&mut self, cell: Point, terrain: TerrainId) {
        self.count(Work::Cell);
        let (catalog, survey) = (&self.content.catalog, &self.world.survey);
        let Some(old) = self
            .terrain(cell)
            .map(|old| &catalog[old])
            .filter(|old| old.walkable && old.clear && !old.fixed)
        else {
            return;
        };
        let new = &catalog[terrain];
        let is_taken = || {
            self.on_floor().any(|(id, at)| {
                // A way past a fixture is not one that `can_spare` can judge.
                self.role(id) == Role::Fixture && at.steps_to(cell) <= 1 && !new.is_sure
                    || at == cell
                        && (!new.walkable
                            || !self.role(id).is_creature()
                            || self.total(id, var::HEAVY) > 0)
            })
        };
        let is_lost = !new.walkable || !new.is_sure;
        if is_lost {
            self.count(Work::Area);
        }
        if is_lost && is_taken()
            || old.is_sure
                && !new.is_sure
                && (cell == self.level().start || !survey.sure.can_spare(cell))
        {
            return;
        }
        // Nothing is laid on a pit: it would be an island.
        if new.is_cover || old.is_sure {
            self.resurface(cell, terrain);
        }
    }

    /// Lets the cover and the ground of a cell answer an element.
    pub fn change_ground(&mut self, cell: Point, element: Element) {
        self.count(Work::Scan(4));
        for terrain in self.layers(cell) {
            if let Some(change) = self.content.ground(terrain).change_by(element) {
                self.undergo(cell, terrain, change);
            }
        }
    }

    /// Has `terrain`, which is in `cell`, turn into something else.
    pub fn undergo(&mut self, cell: Point, terrain: TerrainId, change: Transform) {
        let catalog = &self.content.catalog;
        if catalog[terrain].is_cover {
            self.world.state.level.cover.remove(&cell.pack());
            self.world.survey.cover[cell] = None;
            self.survey_cell(cell);
        }
        match change.0 {
            Some(new) if catalog[new].is_cover || catalog[terrain].is_cover => self.lay(cell, new),
            Some(new) => self.resurface(cell, new),
            None => {}
        }
    }

    fn resurface(&mut self, cell: Point, terrain: TerrainId) {
        let level = &mut self.world.state.level;
        if self.content.catalog[terrain].is_cover {
            level.cover.insert(cell.pack(), terrain);
            self.world.survey.cover[cell] = Some(terrain);
        } else {
            level.ground[cell] = terrain;
        }
        self.survey_cell(cell);
        if self.is_pit(cell) {
            let lying: Vec<_> = self
                .on_floor()
                .filter(|&(id, at)| at == cell && !self.role(id).is_solid())
                .collect();
            lying.into_iter().for_each(|(id, _)| self.fetch_up(id));
        }
    }

    pub fn survey_cell(&mut self, cell: Point) {
        let (catalog, level) = (&self.content.catalog, &self.world.state.level);
        let ground = &catalog[level.ground[cell]];
        let cover = self.cover(cell).map(|cover| &catalog[cover]);
        let is_restless = self
            .layers(cell)
            .any(|terrain| self.content.ground(terrain).is_restless());
        let walkable = ground.walkable && cover.is_none_or(|cover| cover.walkable);
        let clear = ground.clear && cover.is_none_or(|cover| cover.clear);
        let glows = ground.light.is_some() || cover.is_some_and(|cover| cover.light.is_some());
        let optics = catalog[uppermost(level.ground[cell], self.cover(cell), catalog)].optics;
        let survey = &mut self.world.survey;
        if survey.media.set(cell, optics)
            || survey.clear.contains(cell) != clear
            || survey.glowing.contains(cell) != glows
        {
            survey.stale.insert(cell);
        }
        survey.changed.insert(cell);
        survey.open.set(cell, walkable);
        survey.clear.set(cell, clear);
        survey
            .airy
            .set(cell, ground.is_airy() && cover.is_none_or(Terrain::is_airy));
        survey.sure.set(cell, ground.is_sure);
        survey.pits.set(cell, ground.peril == Peril::Plain);
        survey
            .fumes
            .set(cell, cover.is_some_and(|cover| cover.peril == Peril::Plain));
        survey.glowing.set(cell, glows);
        survey.restless.set(cell, is_restless);
    }
}
