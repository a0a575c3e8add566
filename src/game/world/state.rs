//! The true state of a run. Only a [`Dungeon`] changes it.

use std::cell::Cell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::dungeon::Dungeon;
use super::level::{Parked, Passage};
use super::light::Lamp;
use super::shelter::Shelter;
use crate::engine::dice::Dice;
use crate::engine::entity::{Entities, Entity, EntityId, KindId, Schedule, Serial, Tick};
use crate::engine::events::Events;
use crate::engine::grid::{Grid, Mask};
use crate::game::data::{Course, Definitions, Event, Fate, Level, Media, Place, Tally, TerrainId};

/// With the entities and the parked levels, this is all that a save needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct WorldState {
    pub seed: String,
    /// The file of the hand-made level that the run began on, if it did.
    pub campaign: String,
    #[serde(default)]
    pub course: Course,
    pub turn: u32,
    pub tick: Tick,
    pub fate: Fate,
    pub dice: Dice,
    pub next_serial: u32,
    pub actions: i32,
    /// The kinds that are still unknown, each with its guise.
    pub guises: Vec<(KindId, KindId)>,
    pub level: Level,
}

pub struct World {
    pub state: WorldState,
    /// Those on the hero's level.
    pub entities: Entities<Place>,
    pub parked: BTreeMap<u8, Parked>,
    pub hero: EntityId,
    pub events: Events<Event>,
    /// What is counted across runs. It is no part of the simulation, and changes nothing in it.
    pub tally: Tally,
    pub awaits_command: bool,
    /// What this command has cost so far, and whether any of it has been cut short.
    pub work: Cell<u64>,
    pub was_cut: bool,
    /// There is one if the hero began this command at full health.
    pub shelter: Option<Shelter>,
    /// How the hero is to leave the level once the queue is empty.
    pub passage: Option<Passage>,
    pub(super) schedule: Schedule,
    pub(super) survey: Survey,
}

/// Quick answers about the level, which follow from its ground and entities and are never saved.
#[derive(Default)]
pub struct Survey {
    /// The level's covers, in a form that is quick to look up.
    pub cover: Grid<Option<TerrainId>>,
    /// Cells that can be walked on.
    pub open: Mask,
    /// Cells that light passes through.
    pub clear: Mask,
    /// Cells that missiles and gases pass through.
    pub airy: Mask,
    pub sure: Mask,
    /// Cells whose ground, and cells whose cover, is a plain danger.
    pub pits: Mask,
    pub fumes: Mask,
    pub restless: Mask,
    pub media: Media,
    /// Cells that give light, and cells that they light.
    pub glowing: Mask,
    pub aglow: Mask,
    /// Cells that have changed since light was last worked out.
    pub stale: Mask,
    /// Cells that have changed during this command.
    pub changed: Mask,
    /// Cells with something solid in them.
    pub occupied: Mask,
    /// Those of them where it casts a shadow.
    pub bulky: Mask,
    /// Cells in the hero's line of sight, lit or not. By symmetry, those that can see the hero.
    pub sightline: Mask,
    /// Everything that is worn, oldest first, and by whom.
    pub worn: Vec<(EntityId, Serial)>,
    /// Whether anything that is held has come, gone or changed during this command.
    pub has_held_changed: bool,
    /// Everything that shines, oldest first.
    pub lamps: Vec<Lamp>,
}

impl World {
    /// Forgets what the last command did.
    pub fn begin_command(&mut self) {
        self.work.set(0);
        self.was_cut = false;
        self.survey.has_held_changed = false;
        if !self.survey.changed.is_empty() {
            self.survey.changed = Mask::default();
        }
    }

    /// The first of `entities` is the hero.
    pub fn assemble(
        content: &Definitions,
        state: WorldState,
        entities: Vec<Entity<Place>>,
        parked: BTreeMap<u8, Parked>,
    ) -> Self {
        let mut world = Self {
            state,
            entities: Entities::default(),
            parked,
            hero: EntityId::default(),
            events: Events::default(),
            tally: Tally::default(),
            awaits_command: true,
            work: Cell::new(0),
            was_cut: false,
            shelter: None,
            passage: None,
            schedule: Schedule::default(),

            survey: Survey::default(),
        };
        for (index, entity) in entities.into_iter().enumerate() {
            let due = entity.due;
            let id = world.entities.insert(entity);
            if index == 0 {
                world.hero = id;
            }
            if let Some(due) = due {
                world.schedule.book(&mut world.entities, id, due);
            }
        }
        Dungeon::new(content, &mut world).survey_level();
        world
    }
}
