//! A fight that is composed by hand: who is in it, and the ground that it is fought on.

use super::catalog::TerrainId;
use crate::engine::entity::KindId;

pub struct Group {
    pub key: String,
    /// The first and the last that have it.
    pub depths: [i32; 2],
    /// The region that it keeps to, where a stage has several.
    pub region: Option<String>,
    pub weight: i32,
    /// The first is its leader, which is met alone before it is met in company.
    pub members: Vec<KindId>,
    pub is_awake: bool,
    /// What is laid under and round it.
    pub ground: Option<TerrainId>,
    /// What stands near it: lights, and things that cast shadows.
    pub props: Vec<KindId>,
}

impl Group {
    pub fn suits(&self, depth: i32) -> bool {
        (self.depths[0]..=self.depths[1]).contains(&depth)
    }
}

/// What comes when open light has filled the gauge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pursuer {
    pub kind: KindId,
    /// The turns of open light that fill the gauge.
    pub after: i32,
}
