//! What a run starts with, and what it adds to: its setup, kits, achievements and hints.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::event::Cause;
use super::{Condition, Definitions, Fallen, Figure, GameMode, var};
use crate::engine::entity::KindId;

/// How a run begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: String,
    /// The player's name, which the rules ignore.
    pub name: String,
    /// The first kit if there is none of this name.
    pub kit: String,
    /// 0 is taken as 1.
    pub depth: u8,
    /// The names of extra items.
    pub gifts: Vec<String>,
    /// The names of the hand-made level and the folder of content that it is played with, if any.
    pub level: String,
    pub levels: String,
    /// It is neither saved nor scored, and has undo. The hero is given what the depths above its
    /// first would always have held.
    pub is_practice: bool,
    pub mode: GameMode,
    /// The regions to take where the hero does not choose, in place of those that the seed picks.
    pub route: Vec<String>,
    /// Only a run with a seed of its own has any.
    pub fallen: Vec<Fallen>,
}

pub struct Kit {
    pub key: String,
    pub description: String,
    pub items: Vec<KindId>,
}

impl Definitions {
    /// The conducts that a hero has kept so far.
    pub fn conducts<'a>(&'a self, hero: &'a Figure) -> impl Iterator<Item = &'a Achievement> {
        self.achievements
            .iter()
            .filter(|conduct| conduct.is_conduct && conduct.is_allowed(hero, None))
    }
}

impl Achievement {
    pub fn is_allowed(&self, hero: &Figure, subject: Option<&Figure>) -> bool {
        (!self.is_conduct || hero.get(var::IS_TRACKED) > 0)
            && self
                .conditions
                .iter()
                .all(|condition| condition.holds(hero, subject))
    }
}

pub struct Achievement {
    pub key: String,
    pub name: Arc<str>,
    pub description: String,
    /// How often the deed must be done, in any number of runs.
    pub times: i32,
    pub deed: Deed,
    pub kind: Option<KindId>,
    /// What a death must be caused by.
    pub by: Option<Cause>,
    /// What must hold of the hero, and of what the deed is done to.
    pub conditions: Vec<Condition>,
    /// Whether it is a way of playing, which is shown for as long as its conditions hold.
    pub is_conduct: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Deed {
    /// A foe dies.
    #[default]
    Kill,
    /// A fixture turns into its lit form.
    Light,
    /// An unknown thing becomes known.
    Learn,
    /// A monster becomes an ally.
    Befriend,
    /// An enchantment is spent.
    Enchant,
    /// The hero falls down a pit.
    Fall,
    /// The hero comes to a new level.
    Enter,
    /// A sudden light blinds a foe.
    Blind,
    /// An item's trait wakes.
    Wake,
    /// Something on offer is taken for nothing, or for oil.
    Choose,
    /// Something on offer is taken for oil.
    Buy,
    /// The run is won.
    Win,
}

/// Advice that is given once.
pub struct Hint {
    /// Its name in a tally.
    pub key: String,
    pub when: Occasion,
    pub text: Arc<str>,
}

#[derive(Clone, Copy, Debug, Default, EnumString, VariantNames, strum::VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Occasion {
    #[default]
    Start,
    Hunted,
    Sleeper,
    Marked,
    Noise,
    Wounded,
    Thirsty,
    Unknown,
    Equipment,
    Offer,
    Fixture,
    Beam,
    Stairs,
    /// The hero's eyes have adapted, with a foe about.
    Adapted,
    /// The dark's notice is half full.
    Noticed,
    /// Two or more foes are hunting, some steps off.
    Outnumbered,
    /// The lantern is out of hand.
    Parted,
    /// Equipment in the pack has a trait that sleeps.
    Latent,
    /// A block of a machine is in view.
    Block,
}

/// A set of occasions.
#[derive(Clone, Copy, Debug, Default)]
pub struct Occasions(u32);

impl Occasions {
    pub fn has(self, occasion: Occasion) -> bool {
        self.0 >> occasion as u16 & 1 == 1
    }
}

impl FromIterator<Occasion> for Occasions {
    fn from_iter<I: IntoIterator<Item = Occasion>>(occasions: I) -> Self {
        Self(
            occasions
                .into_iter()
                .fold(0, |bits, occasion| bits | 1 << occasion as u16),
        )
    }
}
