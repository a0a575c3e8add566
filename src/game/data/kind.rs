//! A kind of entity, as plain data.

use std::sync::Arc;

use super::blow::Adjustment;
use super::catalog::TerrainId;
use super::condition::Condition;
use super::event::Topics;
use super::{Part, Patch, Slot};
use crate::engine::entity::{KindId, MechanicId, Vars};

/// A list of variables and a list of mechanics. Its looks are in the catalog.
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own")]
pub struct Kind {
    /// Its name in the content.
    pub key: String,
    pub vars: Vars,
    /// What each enchantment adds to its variables.
    pub growth: Vars,
    /// The oil that using it takes.
    pub cost: i32,
    /// Whether using it needs a place to point it at.
    pub is_aimed: bool,
    /// The sort of guise that it wears until it is known; or, for a guise, the sort that it is.
    pub disguised_as: Option<String>,
    pub guise_for: Option<String>,
    /// The only ground that it lives on, if there is any such.
    pub habitat: Vec<TerrainId>,
    /// Those that are generated beside it.
    pub company: Vec<KindId>,
    /// Its weights as an item that lies about, and as one that a vault offers.
    pub found: i32,
    pub treasure: i32,
    /// Whether every run has it, and not only those that are dealt it.
    pub is_staple: bool,
    /// The oil that a trader asks for it.
    pub price: i32,
    /// What the solver of machines takes it for.
    pub part: Option<Part>,
    /// An item trait's slots; a rung's number; and what a mood adds to its level.
    pub fits: Vec<Slot>,
    pub rung: i8,
    pub patches: Vec<Patch>,
    pub always: Vec<(KindId, i32)>,
    /// Its mechanics, each with the events that it subscribes to.
    pub mechanics: Vec<(MechanicId, Topics)>,
    /// The statuses that it keeps off itself or its bearer.
    pub wards: Vec<KindId>,
    /// What it does to blows, in order.
    pub adjustments: Vec<Adjustment>,
    /// What any of its mechanics subscribes to.
    pub topics: Topics,
    /// What must hold of the hero for it to be used or touched; or for a status, of its bearer.
    pub needs: Vec<Condition>,
    /// The statuses that it would have been a rescue from, if it is none from anything else.
    pub rescue_from: Vec<KindId>,
    /// The generator keeps it from shallower levels.
    pub from_depth: i32,
    /// Steps from which it sees a hero who is in the dark, unless it has no eyes.
    pub sight: Option<i32>,
    /// Whether using it takes the lantern in hand.
    pub needs_lantern: bool,
    /// Whether autoexplore goes and walks into it.
    pub is_explored: bool,
    /// What to do about it. It is on its card, and is said at the first meeting.
    pub advice: Option<Arc<str>>,
}

impl Kind {
    /// Whether it can walk, and is not bound to some ground.
    pub fn can_follow(&self) -> bool {
        self.topics.has(super::Topic::Step) && self.habitat.is_empty()
    }
}
