//! Hand-drawn rooms that the generator sets into its levels.

use std::collections::BTreeMap;

use strum::{EnumString, VariantNames};

use super::catalog::TerrainId;
use crate::engine::entity::KindId;
use crate::engine::grid::{Direction, Grid, Point};

#[derive(Clone)]
pub struct Vault {
    pub key: String,
    /// The first and the last that have it.
    pub depths: [i32; 2],
    /// The region that it keeps to, where a stage has several.
    pub region: Option<String>,
    /// How its map is drawn, if that is not by hand.
    pub machine: Option<Machine>,
    /// What is said at its entrance, if it is the tomb of a fallen lamplighter.
    pub epitaph: Option<String>,
    /// 0 for a keeper's lair, which its region names.
    pub weight: i32,
    /// What is put somewhere else on its level, such as its key.
    pub outside: Vec<KindId>,
    pub letters: Grid<char>,
    pub legend: Legend,
    /// Each `@`, and the way out from it.
    pub entrances: Vec<(Point, Direction)>,
}

/// What a generated puzzle is made of, and how hard it is.
#[derive(Clone)]
pub struct Machine {
    pub sort: MachineSort,
    /// Its eyes or its plates; or for a shadow, its lamps.
    pub goals: i32,
    /// The turns on a beam's way, and whether it forks at a prism and not at a mirror.
    pub turns: i32,
    pub has_prisms: bool,
    pub blocks: i32,
    /// Mirrors that lead nowhere, or posts that are in a block's way.
    pub decoys: i32,
    /// The bounds on its shortest solution.
    pub least_ideas: i32,
    pub most_moves: i32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum MachineSort {
    /// Mirrors are swung until a beam has fallen on each eye.
    #[default]
    Beam,
    /// Blocks are pushed until their shadows cover a place beside a dark eye.
    Shadow,
    /// A block is pushed over each plate.
    Plate,
}

impl Vault {
    /// In a tomb, the one who lies there.
    pub const FALLEN: char = 'F';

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
#[derive(Clone)]
pub struct Legend(pub BTreeMap<char, Meaning>);
