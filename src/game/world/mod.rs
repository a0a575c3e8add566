//! The true state of a run. Only a [`Context`] changes it.

mod bodies;
mod context;
mod ground;
mod knowledge;
mod level;
mod light;
mod pack;
mod shelter;
mod stance;
mod time;
mod work;

use crate::engine::dice::Dice;
use std::cell::Cell;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

pub use bodies::MOST_ENTITIES;
pub use context::Context;
pub use knowledge::deal_guises;
pub use level::{Goal, Level, Parked, uppermost};
pub use light::{GROUND_GLOW, MOST_GLOW, shine, strength, with_walls};

pub use work::{SLOW_WORK, Work};

use super::event::Event;
use super::{Cause, Content, Setup, Stairs, TerrainId};
use crate::engine::entity::{Entities, Entity, EntityId, KindId, Schedule, Serial, Tick};
use crate::engine::events::Events;
use crate::engine::grid::{Grid, Mask, Point};

/// The stream of the seed that serves play. Each depth's number is the stream that generates it.
const PLAY_STREAM: u64 = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Place {
    Floor(Point),
    Carried(Serial),
    /// Equipment and statuses.
    Worn(Serial),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Fate {
    #[default]
    Playing,
    Died(Cause),
    Won,
}

/// With the entities and the parked levels, this is all that a save needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub seed: String,
    /// The file of the hand-made level that the run began on, if it did.
    pub campaign: String,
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
    pub state: State,
    /// Those on the hero's level.
    pub entities: Entities<Place>,
    pub parked: BTreeMap<u8, Parked>,
    pub hero: EntityId,
    pub events: Events<Event>,
    pub awaits_command: bool,
    /// What this command has cost so far, and whether any of it has been cut short.
    pub work: Cell<u64>,
    pub was_cut: bool,
    /// There is one if the hero began this command at full health.
    shelter: Option<shelter::Shelter>,
    /// How the hero is to leave the level once the queue is empty.
    passage: Option<level::Passage>,
    schedule: Schedule,
    /// Entities to remove when the queue is empty.
    doomed: Vec<EntityId>,
    survey: Survey,
}

/// Quick answers about the level, which follow from its ground and entities and are never saved.
#[derive(Default)]
struct Survey {
    /// The level's covers, in a form that is quick to look up.
    cover: Grid<Option<TerrainId>>,
    /// Cells that can be walked on.
    open: Mask,
    /// Cells that light passes through.
    clear: Mask,
    /// Cells that missiles and gases pass through.
    airy: Mask,
    sure: Mask,
    /// Cells whose ground, and cells whose cover, is a plain danger.
    pits: Mask,
    fumes: Mask,
    restless: Mask,
    /// Cells that give light, and cells that they light.
    glowing: Mask,
    aglow: Mask,
    /// Cells that have changed since light was last worked out.
    stale: Mask,
    /// Cells that have changed since the hero last saw them, or may have.
    unseen: Mask,
    /// Cells with something solid in them.
    occupied: Mask,
    /// Cells in the hero's line of sight, lit or not. By symmetry, those that can see the hero.
    sightline: Mask,
    /// Everything that is worn, oldest first, and by whom.
    worn: Vec<(EntityId, Serial)>,
    /// Whether nothing that is held has come, gone or changed since the hero last took stock.
    is_stock_taken: bool,
    /// Everything that shines, oldest first.
    lamps: Vec<light::Lamp>,
}

impl World {
    /// A new run, with the events of the hero's arrival still to be delivered.
    pub fn begin(content: &Content, setup: &Setup) -> Self {
        let state = State {
            seed: setup.seed.clone(),
            campaign: content
                .campaign(&setup.level)
                .next()
                .map(|level| level.key.clone())
                .unwrap_or_default(),
            turn: 0,
            tick: 0,
            fate: Fate::Playing,
            dice: Dice::new(&setup.seed, PLAY_STREAM),
            next_serial: 1,
            actions: 0,
            guises: deal_guises(content, &setup.seed),
            level: Level::default(),
        };
        let hero = Entity::new(
            Serial(0),
            content.hero,
            Place::Floor(Point::default()),
            content[content.hero].vars.clone(),
        );
        let mut world = Self::assemble(content, state, vec![hero], BTreeMap::new());
        let mut cx = Context::new(content, &mut world);
        cx.arrive(setup.depth.clamp(1, content.depths()), Stairs::Down);
        let kit = content.kit(&setup.kit).unwrap_or(&content.kits[0]);
        if cx.hand_made().is_none_or(|level| level.pack.is_none()) {
            kit.items.iter().for_each(|&item| cx.outfit(item, true));
        }
        if setup.is_practice {
            let skipped = (1..cx.level().depth)
                .flat_map(|depth| &content.region(depth).always)
                .filter(|always| content.catalog[always.0].role == super::Role::Item);
            let is_boon =
                |gist: &super::Gist| matches!(gist.about, super::About::Var(super::var::BOONS));
            for item in skipped.flat_map(|&(item, count)| (0..count).map(move |_| item)) {
                // Nobody wants to read fifteen scrolls before they begin.
                if content
                    .rules(item)
                    .any(|rule| rule.gists().iter().any(is_boon))
                {
                    cx.add(cx.hero(), super::var::BOONS, 1);
                } else {
                    cx.outfit(item, false);
                }
            }
        }
        setup
            .gifts
            .iter()
            .filter_map(|name| content.item(name))
            .for_each(|item| cx.outfit(item, false));
        world
    }

    /// The first of `entities` is the hero.
    pub fn assemble(
        content: &Content,
        state: State,
        entities: Vec<Entity<Place>>,
        parked: BTreeMap<u8, Parked>,
    ) -> Self {
        let mut world = Self {
            state,
            entities: Entities::default(),
            parked,
            hero: EntityId::default(),
            events: Events::default(),
            awaits_command: true,
            work: Cell::new(0),
            was_cut: false,
            shelter: None,
            passage: None,
            schedule: Schedule::default(),
            doomed: Vec::new(),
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
        Context::new(content, &mut world).survey_level();
        world
    }
}
