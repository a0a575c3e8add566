//! The `when` of a reaction.

use strum::{EnumString, VariantNames};

use crate::engine::entity::Var;
use crate::game::data::{Element, Topic};
use crate::game::read::{Node, Read, read_by_name};

/// The events that content can name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum On {
    /// A turn passes. An item hears of it only while it is worn.
    #[default]
    Turn,
    /// It is the owner's time to act. The reaction takes the place of the action.
    Acts,
    /// It has stepped, or been moved.
    Moves,
    /// The hero tries to step and cannot.
    Struggles,
    /// A monster starts to hunt.
    Notices,
    /// A noise reaches it.
    Hears,
    /// It attacks the target.
    Attacks,
    /// Its blow lands on the target.
    Hits,
    /// It loses health. The target is whatever struck it.
    Hurt,
    /// The target's blow misses it.
    Dodges,
    /// It dies.
    Dies,
    /// The target walks into it, or picks it up if it is `weightless`.
    Touched,
    /// The hero uses it.
    Used,
    /// Equipment is put on, or a status begins.
    Worn,
    /// The hero comes to a level.
    Arrives,
    /// It comes to rest after a flight. For a terrain, something does so on it.
    Lands,
    /// It takes the place of an earlier phase.
    Rises,
    /// The hero comes to a level for the first time.
    Enters,
    /// The hero's sudden light blinds the target.
    Blinds,
    /// The hero's lantern comes to rest after a flight.
    #[strum(serialize = "lantern_lands")]
    LanternLands,
    /// A fire heals the hero.
    Warmed,
    /// The target takes one of the things that it offers.
    Chosen,
}

impl From<On> for Topic {
    fn from(on: On) -> Self {
        match on {
            On::Turn => Self::Turn,
            On::Acts => Self::Update,
            On::Moves => Self::Moved,
            On::Struggles => Self::Struggled,
            On::Notices => Self::Noticed,
            On::Hears => Self::Heard,
            On::Attacks => Self::Attack,
            On::Hits => Self::Hit,
            On::Hurt => Self::Hurt,
            On::Dodges => Self::Missed,
            On::Dies => Self::Died,
            On::Touched => Self::Touched,
            On::Used => Self::Used,
            On::Worn => Self::Worn,
            On::Arrives => Self::Arrived,
            On::Lands => Self::Landed,
            On::Rises => Self::Rose,
            On::Enters => Self::Entered,
            On::Blinds => Self::Blinded,
            On::LanternLands => Self::LanternLanded,
            On::Warmed => Self::Warmed,
            On::Chosen => Self::Chosen,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Event(On),
    /// The variable falls to this much, or below.
    RunsOut(Var, i32),
    Exposed(Element),
    /// A monster chooses to, with its foe within `range`.
    Casts {
        range: i32,
        is_announced: bool,
    },
    /// A monster has been lured to the lantern, which is the target.
    ReachesLantern,
}

/// `"hits"`, `{ runs_out = "oil" }` or `{ exposed = "fire" }`.
impl Read for Trigger {
    fn read(node: Node) -> Self {
        if node.is_table() {
            return node.table(|fields| match fields.maybe("exposed") {
                Some(element) => Self::Exposed(element),
                None => Self::RunsOut(fields.need("runs_out"), fields.or("leaving", 0)),
            });
        }
        Self::Event(node.read())
    }
}

read_by_name!(On: "trigger");
