//! A run as plain data. The hero's level is a [`Snapshot`] and each other level a [`SavedLevel`], so
//! saving a turn costs the same however long the run has been.
//!
//! Things are stored by index, beside the [`Names`] that the indices stood for, and renumbered
//! on loading. So content can be added to or reordered.

use std::borrow::Cow;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64;

use super::game::Game;
use crate::engine::entity::{Entity, KindId};
use crate::game::content::Content;
use crate::game::data::{Level, Names, Numbering, Place, Renumber, SnapshotError, Tally};
use crate::game::sight::{Chart, Sight};
use crate::game::world::{Parked, World, WorldState};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Snapshot<'a> {
    state: Cow<'a, WorldState>,
    /// Oldest first, so the hero is first.
    entities: Vec<Cow<'a, Entity<Place>>>,
    sight: Cow<'a, Sight>,
}

/// A level that the hero has left, and the hero's memory of it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SavedLevel {
    parked: Parked,
    chart: Chart,
}

impl Game {
    pub fn snapshot(&self) -> Snapshot<'_> {
        let entities = self
            .world
            .entities
            .iter()
            .map(|(_, entity)| Cow::Borrowed(entity))
            .collect();
        Snapshot {
            state: Cow::Borrowed(&self.world.state),
            entities,
            sight: Cow::Borrowed(self.sight()),
        }
    }

    /// The depths that the hero has been to and is not on.
    pub fn saved_depths(&self) -> impl Iterator<Item = u8> {
        self.world.parked.keys().copied()
    }

    pub fn saved_level(&self, depth: u8) -> Option<SavedLevel> {
        Some(SavedLevel {
            parked: self.world.parked.get(&depth)?.clone(),
            chart: self.sight().atlas.get(&depth)?.clone(),
        })
    }

    /// # Errors
    /// If the run holds something that `content` lacks, or contradicts itself.
    pub fn restore(
        content: Arc<Content>,
        names: &Names,
        snapshot: Snapshot,
        saved_levels: Vec<SavedLevel>,
        tally: Tally,
    ) -> Result<Self, SnapshotError> {
        let numbering = Numbering::between(names, content.names());
        let (mut state, mut sight) = (snapshot.state.into_owned(), snapshot.sight.into_owned());
        let mut entities: Vec<_> = snapshot.entities.into_iter().map(Cow::into_owned).collect();
        state.fate.renumber(&numbering)?;
        state.level.renumber(&numbering)?;
        state.guises.renumber(&numbering)?;
        entities.renumber(&numbering)?;
        add_new_vars(&mut entities, &content);
        sight.renumber(&numbering)?;
        sight.chart.resurvey(&content.catalog);
        let has_hero = entities
            .first()
            .is_some_and(|hero| hero.kind == content.hero && matches!(hero.place, Place::Floor(_)));
        if !has_hero || !agree(&state.level, &entities, &sight.chart) {
            return Err(SnapshotError::Inconsistent);
        }
        let mut parked = std::collections::BTreeMap::new();
        for mut saved_level in saved_levels {
            saved_level.parked.level.renumber(&numbering)?;
            saved_level.parked.entities.renumber(&numbering)?;
            add_new_vars(&mut saved_level.parked.entities, &content);
            saved_level.chart.renumber(&numbering)?;
            saved_level.chart.resurvey(&content.catalog);
            if !agree(
                &saved_level.parked.level,
                &saved_level.parked.entities,
                &saved_level.chart,
            ) {
                return Err(SnapshotError::Inconsistent);
            }
            Arc::make_mut(&mut sight.atlas).insert(saved_level.chart.depth, saved_level.chart);
            parked.insert(saved_level.parked.level.depth, saved_level.parked);
        }
        let world = World::assemble(&content, state, entities, parked);
        let mut game = Self::around(content, world, sight, tally);
        game.catch_up(names);
        Ok(game)
    }

    /// Gives the hero the region's head start, if the content that had these `names` had none.
    fn catch_up(&mut self, names: &Names) {
        let mut cx = self.dungeon();
        let kinds = &cx.content.names().kinds;
        let is_new = |kind: &KindId| !names.kinds.contains(&kinds[usize::from(kind.0)]);
        if let Some(head_start) = cx.head_start().filter(is_new) {
            cx.lay_trait(cx.hero(), head_start);
            self.drain();
            self.settle();
        }
    }

    /// A hash of the whole simulation. Two runs with the same one will go on alike.
    pub fn checksum(&self) -> u64 {
        let entities: Vec<_> = self
            .world
            .entities
            .iter()
            .map(|(_, entity)| entity)
            .collect();
        let parked: Vec<_> = self
            .world
            .parked
            .values()
            .map(|parked| parked.digest)
            .collect();
        digest(&(&self.world.state, entities, parked))
    }
}

/// Gives entities the variables that their kinds have gained since they were saved.
fn add_new_vars(entities: &mut [Entity<Place>], content: &Content) {
    for entity in entities {
        let own = entity.vars();
        let mut gained = content[entity.kind]
            .vars
            .iter()
            .filter(|&(var, _)| !own.has(var))
            .peekable();
        if gained.peek().is_some() {
            let vars = own.iter().chain(gained).collect();
            let mut new = Entity::new(entity.serial, entity.kind, entity.place, vars);
            new.disabled = entity.disabled.clone();
            new.due = entity.due;
            *entity = new;
        }
    }
}

/// Whether a chart is of this level, and its things are on it.
fn agree(level: &Level, entities: &[Entity<Place>], chart: &Chart) -> bool {
    let area = level.ground.area();
    let is_astray =
        |entity: &Entity<Place>| matches!(entity.place, Place::Floor(at) if !area.contains(at));
    (chart.depth, chart.area()) == (level.depth, area)
        && level.depth > 0
        && area.contains(level.start)
        && !entities.iter().any(is_astray)
}

/// A hash that is the same on every processor.
pub fn digest(value: &impl Serialize) -> u64 {
    let mut bytes = Vec::with_capacity(8 << 10);
    rmp_serde::encode::write(&mut bytes, value).expect("plain data is written to memory");
    xxh3_64(&bytes)
}
