//! What the generator makes each stretch of the descent from.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::Haunting;
use super::amount::Saying;
use super::catalog::TerrainId;
use super::group::Pursuer;
use super::level::Goal;
use crate::engine::entity::KindId;

pub struct Region {
    /// Its name in the content, and that of the region that it is an alternative to.
    pub key: String,
    pub instead_of: Option<String>,
    /// The scenery that marks the way down to it, where there is a choice.
    pub signpost: Option<KindId>,
    /// A trait in place of the rites and traits that a hero would have found on the way here. It is for one who
    /// begins here in practice, or whose run was saved here before the trait was in the content.
    pub head_start: Option<KindId>,
    pub name: Arc<str>,
    /// Said on first coming to it.
    pub greeting: Option<Saying>,
    /// The first and the last.
    pub depths: [i32; 2],
    pub layout: Layout,
    pub wall: TerrainId,
    /// What lies between its floors, if that is not wall.
    pub gulf: Option<TerrainId>,
    pub floor: TerrainId,
    pub door: Option<TerrainId>,
    pub up: TerrainId,
    pub down: TerrainId,
    pub patches: Vec<Patch>,
    /// How many groups a level has, and at most how many of their leaders are first met alone, from the
    /// first depth to the last.
    pub fights: [i32; 2],
    pub lessons: [i32; 2],
    pub pursuer: Option<Pursuer>,
    /// How many monsters are scattered besides, from the first depth to the last.
    pub crowd: [i32; 2],
    /// The least and the most.
    pub loot: [i32; 2],
    pub vaults: [i32; 2],
    /// With their weights. An item's is added to its own `found`.
    pub monsters: Vec<(KindId, i32)>,
    pub items: Vec<(KindId, i32)>,
    /// What every level has, and how many of each.
    pub always: Vec<(KindId, i32)>,
    /// What one of its levels has.
    pub once: Vec<(KindId, i32)>,
    pub odds: RegionOdds,
    pub fallen: Option<Haunting>,
    /// The indexes of the vaults of which one holds its keeper, and its last depth's way on.
    pub lairs: Vec<usize>,
    /// It takes the place of the last depth's stairs down.
    pub goal: Option<Goal>,
}

/// Chances, in percent.
#[derive(Default)]
pub struct RegionOdds {
    /// That a group's leader is one.
    pub champion: i32,
    /// That a piece of equipment has one.
    pub item_trait: i32,
    /// That a level has each. A stray is a monster of the next stage.
    pub mood: i32,
    pub machine: i32,
    pub stray: i32,
}

impl Region {
    /// A count at one of its depths, from those at its first and its last.
    pub fn between(&self, [from, to]: [i32; 2], depth: i32) -> i32 {
        let [first, last] = self.depths;
        from + (to - from) * (depth - first) / (last - first).max(1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Layout {
    #[default]
    Rooms,
    Caverns,
    Catacombs,
    Halls,
    Islands,
    Channels,
    Floes,
    Courts,
    Wheels,
}

pub struct Patch {
    pub terrain: TerrainId,
    /// The least and the most on a level.
    pub count: [i32; 2],
    /// The steps of the wander that lays it.
    pub size: i32,
    /// What is in its middle, and what leads across it.
    pub heart: Option<TerrainId>,
    pub bridge: Option<TerrainId>,
}
