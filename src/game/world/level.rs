//! A level, and the way from one level to another. A level that the hero leaves is parked,
//! with everything on it, and time stands still there.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{Context, Place, Survey};
use crate::engine::entity::{Entity, EntityId, KindId};
use crate::engine::grid::{Grid, Point};
use crate::game::content::HandMade;
use crate::game::event::EventKind;
use crate::game::snapshot::digest;
use crate::game::{Catalog, Fate, Role, Stairs, TerrainId, generate, var};

/// Allies within this many steps go up and down stairs with the hero.
const ESCORT: i32 = 8;
/// Where those who are between levels stand, so as to be in nothing's way.
const NOWHERE: Place = Place::Floor(Point::new(-1, -1));

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Level {
    pub depth: u8,
    pub name: Arc<str>,
    pub ground: Grid<TerrainId>,
    /// Gases, flames, webs and slicks, by packed cell.
    pub cover: BTreeMap<i32, TerrainId>,
    /// Where the hero first stood.
    pub start: Point,
    pub goal: Option<Goal>,
    /// Whether its pits lead nowhere, so that a keeper or a goal cannot be fallen past.
    pub is_bottom: bool,
    /// Whether it is hand-made.
    pub is_drawn: bool,
    /// What is said when the hero first stands on a cell, by packed cell.
    pub notes: BTreeMap<i32, Arc<str>>,
}

/// A way out of a level other than its stairs. None can be taken in the middle of an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Passage {
    Fall,
    NextLevel,
}

/// What a cell looks like: its cover, unless that would hide a worse danger.
pub fn uppermost(ground: TerrainId, cover: Option<TerrainId>, catalog: &Catalog) -> TerrainId {
    let shows = |&cover: &TerrainId| {
        catalog[cover].peril >= catalog[ground].peril || !catalog[cover].walkable
    };
    cover.filter(shows).unwrap_or(ground)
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

impl<'a> Context<'a> {
    pub fn begin_fall(&mut self) {
        self.world.passage.get_or_insert(Passage::Fall);
    }

    /// Says whether another hand-made level follows this one.
    pub fn begin_next_level(&mut self) -> bool {
        let has_next = self.hand_made().is_some_and(|level| level.next.is_some());
        if has_next {
            self.world.passage = Some(Passage::NextLevel);
        }
        has_next
    }

    pub(super) fn hand_made(&self) -> Option<&'a HandMade> {
        self.hand_made_at(self.level().depth)
    }

    fn hand_made_at(&self, depth: u8) -> Option<&'a HandMade> {
        let first = Some(&self.world.state.campaign).filter(|first| !first.is_empty())?;
        self.content
            .campaign(first)
            .nth(usize::from(depth).checked_sub(1)?)
    }

    /// The note in the hero's cell. It is then gone from every cell that had it.
    pub fn take_note(&mut self) -> Option<Arc<str>> {
        let cell = self.position(self.hero()).pack();
        let notes = &mut self.world.state.level.notes;
        let note = notes.remove(&cell)?;
        notes.retain(|_, other| *other != note);
        Some(note)
    }

    /// Says whether there was a passage to end.
    pub fn end_passage(&mut self) -> bool {
        let Some(passage) = self
            .world
            .passage
            .take()
            .filter(|_| self.fate() == Fate::Playing)
        else {
            return false;
        };
        let is_back = passage == Passage::Fall && self.level().is_bottom;
        if passage == Passage::Fall {
            self.publish(self.hero(), EventKind::Fell { is_back });
        }
        if is_back {
            self.land(self.hero(), self.level().start);
        } else {
            self.climb(Stairs::Down);
        }
        true
    }

    pub fn climb(&mut self, way: Stairs) {
        let here = self.position(self.hero());
        let escort: Vec<_> = self
            .on_floor()
            .filter(|&(id, at)| self.get(id, var::ALLY) > 0 && at.steps_to(here) <= ESCORT)
            .map(|found| found.0)
            .collect();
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
            .filter(|&id| self.bearer(id) != self.hero() && !escort.contains(&self.bearer(id)))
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
        escort
            .iter()
            .for_each(|&ally| self.world.entities[ally].place = NOWHERE);
        self.arrive(next, way);
        for ally in escort {
            match self.free_cell(self.position(self.hero()), 1) {
                Some(cell) => self.put(ally, Place::Floor(cell)),
                None => self.despawn(ally),
            }
        }
    }

    /// Puts the hero on the level at `depth`, having gone that `way`.
    pub(super) fn arrive(&mut self, depth: u8, way: Stairs) {
        let hero = self.hero();
        self.world.entities[hero].place = NOWHERE;
        let is_new = !self.world.parked.contains_key(&depth);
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
        self.land(hero, landing);
        self.publish(hero, EventKind::Arrived);
        if let Some(level) = self.hand_made().filter(|_| is_new) {
            level
                .hero
                .iter()
                .for_each(|(var, value)| self.set(hero, var, value));
            level
                .pack
                .iter()
                .flatten()
                .for_each(|&item| self.outfit(item, true));
        }
        let region = self.content.region(depth);
        if let Some(greeting) = region
            .greeting
            .filter(|_| is_new && region.depths[0] == i32::from(depth) && !self.level().is_drawn)
        {
            self.publish(hero, EventKind::Said(greeting.0));
        }
    }

    /// Puts an entity in a cell, and moves aside whatever was there.
    fn land(&mut self, id: EntityId, cell: Point) {
        if let Some((squatter, aside)) = self
            .solid_at(cell)
            .and_then(|other| Some((other, self.free_cell(cell, 1)?)))
        {
            self.put(squatter, Place::Floor(aside));
        }
        self.put(id, Place::Floor(cell));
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
        let mut plan = self.hand_made_at(depth).map_or_else(
            || generate::plan(self.content, &self.world.state.seed, depth),
            |level| level.plan.clone(),
        );
        plan.level.depth = depth;
        if let Some(Goal::Survive(turns)) = &mut plan.level.goal {
            *turns = turns.saturating_add(self.turn() as i32);
        }
        self.world.state.level = plan.level;
        self.survey_level();
        for spawn in plan.spawns {
            let mut vars = self.content[spawn.kind].vars.clone();
            if spawn.awake && vars.has(var::AWARENESS) {
                vars = vars.with(var::AWARENESS, |own| own.max(1));
            }
            if spawn.offer != 0 {
                vars = vars.with(var::OFFER, |_| spawn.offer);
            }
            self.create(spawn.kind, Place::Floor(spawn.at), vars);
        }
    }

    pub(super) fn survey_level(&mut self) {
        let mut cover = Grid::filled(self.level().ground.size(), None);
        self.level()
            .cover
            .iter()
            .for_each(|(&cell, &terrain)| cover[Point::unpack(cell)] = Some(terrain));
        self.world.survey = Survey {
            cover,
            ..Survey::default()
        };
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
        self.refresh_light();
    }
}
