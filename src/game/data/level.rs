//! A level, where things are on it, and how a run can end.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::catalog::{Catalog, TerrainId};
use super::event::Cause;
use super::group::Pursuer;
use crate::engine::entity::{KindId, Serial, Vars};
use crate::engine::grid::{Grid, Point};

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
    /// The trait that the hero has while on it.
    #[serde(default)]
    pub mood: Option<KindId>,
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

/// A level before anything has happened on it.
#[derive(Clone, Default)]
pub struct Plan {
    pub level: Level,
    pub spawns: Vec<Placement>,
    /// The names of its hand-drawn vaults, and of its machine.
    pub vaults: Vec<String>,
    pub machine: Option<String>,
}

#[derive(Clone, Copy)]
pub struct Placement {
    pub kind: KindId,
    pub at: Point,
    pub awake: bool,
    /// Of the items with the same number here, one can be taken. It is 0 for any other.
    pub offer: i32,
    /// The monsters with the same number here fight together. It is 0 for any other.
    pub band: i32,
    /// A trait that is laid on it, or equipment that it wears.
    pub bears: Option<KindId>,
}

impl Placement {
    /// One that is asleep, if it can be, and belongs with nothing else.
    pub fn alone(kind: KindId, at: Point) -> Self {
        Self {
            kind,
            at,
            awake: false,
            offer: 0,
            band: 0,
            bears: None,
        }
    }
}

pub struct HandMade {
    /// Its file's name.
    pub key: String,
    /// Where it comes in the title screen's list, if it is there, and what is said of it.
    pub listed: Option<i32>,
    pub description: String,
    /// The index of the level that meeting its goal leads to.
    pub next: Option<usize>,
    /// What the hero is given on arriving. On a first level it takes the place of the kit.
    pub pack: Option<Vec<KindId>>,
    /// What the hero's variables are set to on arriving.
    pub hero: Vars,
    pub pursuer: Option<Pursuer>,
    pub plan: Plan,
}

impl HandMade {
    pub fn name(&self) -> &str {
        &self.plan.level.name
    }
}

/// Nothing more is spawned on a level that holds this many entities.
pub const MOST_ENTITIES: usize = 2_000;
