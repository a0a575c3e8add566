//! The ground, and the way from one level to another. A level that the hero leaves is parked,
//! with everything on it, and time stands still there.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Context, Place, Survey};
use crate::game::event::What;
use crate::game::snapshot::digest;
use crate::game::{Role, Stairs, TerrainId, generate, var};
use crate::grid::{Grid, Mask, Point};
use crate::kernel::{Entity, KindId};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Level {
    pub depth: u8,
    pub name: Arc<str>,
    pub ground: Grid<TerrainId>,
    /// Where the hero first stood.
    pub start: Point,
    pub goal: Option<Goal>,
}

/// What wins the run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Goal {
    /// Stand on this terrain.
    Reach(TerrainId),
    /// Leave none of this kind alive.
    Kill(KindId),
    /// Turn all of this kind into their lit form.
    Light(KindId),
    /// Live to this turn.
    Survive(i32),
    Score(i32),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parked {
    pub level: Level,
    pub entities: Vec<Entity<Place>>,
    /// Its part in the run's checksum, worked out once so that depth does not make that slower.
    pub digest: u64,
}

impl Context<'_> {
    /// The cells that can be walked on.
    pub fn open(&self) -> &Mask {
        &self.world.survey.open
    }

    /// The cells that light and missiles pass through.
    pub fn clear(&self) -> &Mask {
        &self.world.survey.clear
    }

    pub fn terrain(&self, cell: Point) -> Option<TerrainId> {
        self.level().ground.get(cell).copied()
    }

    pub fn reshape(&mut self, cell: Point, terrain: TerrainId) {
        let was_clear = self.clear().contains(cell);
        self.world.state.level.ground[cell] = terrain;
        self.survey_cell(cell);
        if was_clear != self.clear().contains(cell) {
            self.look_around();
            self.relight_near(cell);
        }
    }

    pub fn climb(&mut self, way: Stairs) {
        let depth = self.level().depth;
        let next = match way {
            Stairs::Down => depth.saturating_add(1).min(self.content.depths()),
            Stairs::Up => depth.saturating_sub(1).max(1),
        };
        let left: Vec<_> = self
            .world
            .entities
            .iter()
            .map(|entry| entry.0)
            .filter(|&id| self.bearer(id) != self.hero())
            .collect();
        let entities: Vec<_> = left
            .into_iter()
            .filter_map(|id| self.world.entities.remove(id))
            .collect();
        let level = std::mem::take(&mut self.world.state.level);
        self.world.parked.insert(
            depth,
            Parked {
                digest: digest(&(&level, &entities)),
                level,
                entities,
            },
        );
        self.arrive(next, way);
    }

    /// Puts the hero on the level at `depth`, having gone that `way`.
    pub(super) fn arrive(&mut self, depth: u8, way: Stairs) {
        let hero = self.hero();
        // Off the map while it is laid out, so as to be in nothing's way.
        self.world.entities[hero].place = Place::Floor(Point::new(-1, -1));
        if let Some(parked) = self.world.parked.remove(&depth) {
            self.unpark(parked);
        } else {
            self.lay_out(depth);
        }
        let mut cells = self.level().ground.iter();
        let stairs_down =
            cells.find(|cell| self.content.catalog[*cell.1].leads == Some(Stairs::Down));
        let landing = stairs_down
            .filter(|_| way == Stairs::Up)
            .map_or(self.level().start, |cell| cell.0);
        drop(cells);
        if let Some((squatter, aside)) = self
            .solid_at(landing)
            .and_then(|id| Some((id, self.free_cell(landing, 1)?)))
        {
            self.put(squatter, Place::Floor(aside));
        }
        self.put(hero, Place::Floor(landing));
        self.publish(hero, What::Arrived);
    }

    fn unpark(&mut self, parked: Parked) {
        self.world.state.level = parked.level;
        for entity in parked.entities {
            let id = self.world.entities.insert(entity);
            if self.role(id) == Role::Monster {
                self.book_first_action(id);
            }
        }
        self.survey_level();
    }

    fn lay_out(&mut self, depth: u8) {
        let plan = generate::plan(self.content, &self.world.state.seed, depth);
        self.world.state.level = plan.level;
        self.survey_level();
        for spawn in plan.spawns {
            let mut vars = self.content[spawn.kind].vars.clone();
            if spawn.awake && vars.has(var::AWARENESS) {
                vars = vars.with(var::AWARENESS, |own| own.max(1));
            }
            self.create(spawn.kind, Place::Floor(spawn.at), vars);
        }
    }

    pub(super) fn survey_level(&mut self) {
        self.world.survey = Survey::default();
        for cell in self.level().ground.area().points() {
            self.survey_cell(cell);
        }
        self.look_around();
        for id in self
            .world
            .entities
            .iter()
            .map(|entry| entry.0)
            .collect::<Vec<_>>()
        {
            self.enter_survey(id);
        }
    }

    fn survey_cell(&mut self, cell: Point) {
        let terrain = &self.content.catalog[self.level().ground[cell]];
        self.world.survey.open.set(cell, terrain.walkable);
        self.world.survey.clear.set(cell, terrain.clear);
    }
}
