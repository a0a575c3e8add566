//! Hand-drawn rooms that the generator sets into its levels.

use std::collections::BTreeMap;

use super::catalog::TerrainId;
use crate::engine::entity::KindId;
use crate::engine::grid::{Direction, Grid, Point};

pub struct Vault {
    pub key: String,
    /// The first and the last that have it.
    pub depths: [i32; 2],
    /// 0 for a keeper's lair, which its region names.
    pub weight: i32,
    /// What is put somewhere else on its level, such as its key.
    pub outside: Vec<KindId>,
    pub letters: Grid<char>,
    pub legend: Legend,
    /// Each `@`, and the way out from it.
    pub entrances: Vec<(Point, Direction)>,
}

impl Vault {
    /// Not part of the vault.
    pub const BLANK: char = ' ';

    /// The region's own wall and floor.
    pub const WALL: char = '#';

    pub const FLOOR: char = '.';

    /// A monster of the region, an item, and a treasure that is offered.
    pub const MONSTER: char = 'M';

    pub const LOOT: char = '$';

    pub const TREASURE: char = '?';
}

#[derive(Clone, Default)]
pub struct Meaning {
    /// The floor, if it is not said.
    pub ground: Option<TerrainId>,
    pub cover: Option<TerrainId>,
    pub kinds: Vec<KindId>,
    /// Whether its items are among those of which only one can be taken.
    pub is_offer: bool,
    /// Whether its monster starts awake.
    pub is_awake: bool,
}

/// What each letter of a map stands for.
pub struct Legend(pub BTreeMap<char, Meaning>);
