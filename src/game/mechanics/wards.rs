//! Immunities.

use crate::engine::entity::{KindId, Mechanic};
use crate::game::read::{Node, Read};
use crate::game::world::DungeonRules;

/// Keeps these statuses off its owner, or its owner's bearer.
#[derive(Clone, Debug, PartialEq)]
pub struct Wards(pub Vec<KindId>);

impl Read for Wards {
    fn read(node: Node) -> Self {
        Self(node.statuses())
    }
}

impl Mechanic<DungeonRules> for Wards {}
