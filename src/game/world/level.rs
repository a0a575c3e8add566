//! The level that the hero is on, and the ways out of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dungeon::Dungeon;
use super::state::Survey;
use crate::engine::entity::Entity;
use crate::engine::grid::{Grid, Mask, Point};
use crate::game::data::{
    HandMade, Level, Optics, Peril, Place, Stairs, Storey, Terrain, TerrainId,
};

/// A way out of a level. None can be taken in the middle of an event.
#[derive(Clone, Copy, PartialEq)]
pub enum Passage {
    Stairs(Stairs),
    Fall,
    NextLevel,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Parked {
    pub level: Level,
    pub entities: Vec<Entity<Place>>,
    /// Its part in the run's checksum, worked out once so that depth does not make that slower.
    pub digest: u64,
}

impl<'a> Dungeon<'a> {
    /// Has the hero leave the level when the queue is empty, unless they are already to.
    pub fn begin_passage(&mut self, passage: Passage) {
        self.world.passage.get_or_insert(passage);
    }

    /// Says whether another hand-made level follows this one.
    pub fn begin_next_level(&mut self) -> bool {
        let has_next = self.hand_made().is_some_and(|level| level.next.is_some());
        if has_next {
            self.world.passage = Some(Passage::NextLevel);
        }
        has_next
    }

    pub fn storey(&self) -> Storey<'a> {
        self.content
            .storey(&self.world.state.course, self.level().depth)
    }

    pub fn hand_made(&self) -> Option<&'a HandMade> {
        self.hand_made_at(self.level().depth)
    }

    pub fn hand_made_at(&self, depth: u8) -> Option<&'a HandMade> {
        let first = Some(&self.world.state.campaign).filter(|first| !first.is_empty())?;
        self.content
            .campaign(first)
            .nth(usize::from(depth).checked_sub(1)?)
    }

    /// The note in the hero's cell.
    pub fn note(&self) -> Option<&Arc<str>> {
        self.level().notes.get(&self.position(self.hero()).pack())
    }

    /// Takes that note from every cell that has it.
    pub fn remove_note(&mut self) {
        if let Some(note) = self.note().cloned() {
            self.world
                .state
                .level
                .notes
                .retain(|_, other| *other != note);
        }
    }

    pub fn survey_level(&mut self) {
        let mut cover = Grid::filled(self.level().ground.size(), None);
        self.level()
            .cover
            .iter()
            .for_each(|(&cell, &terrain)| cover[Point::unpack(cell)] = Some(terrain));
        self.world.survey = Survey {
            cover,
            ..Survey::default()
        };
        // Most of a level is plain rock, which is in none of the survey's sets.
        let is_rock = |(terrain, id): (&Terrain, u8)| {
            let is_dull = terrain.light.is_none()
                && terrain.peril == Peril::None
                && terrain.optics == Optics::Plain;
            is_dull
                && !terrain.walkable
                && !terrain.clear
                && !terrain.is_sure
                && !self.content.ground(TerrainId(id)).is_restless()
        };
        let is_rock: Vec<_> = self
            .content
            .catalog
            .terrains
            .iter()
            .zip(0..=u8::MAX)
            .map(is_rock)
            .collect();
        let area = self.level().ground.area();
        self.world.survey.changed = Mask::covering(area);
        for cell in area.points() {
            if !is_rock[usize::from(self.level().ground[cell].0)] || self.cover(cell).is_some() {
                self.survey_cell(cell);
            }
        }
        self.look_around();
        for id in self
            .world
            .entities
            .iter()
            .map(|(id, _)| id)
            .collect::<Vec<_>>()
        {
            self.enter_survey(id);
        }
        self.refresh_light();
    }
}
