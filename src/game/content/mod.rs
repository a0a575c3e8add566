//! Everything in `levels/`, read and checked once and then shared by every game.

mod catalog;
mod census;
mod fault;
mod hand_made;
mod kinds;
mod legend;
mod load;
mod node;
mod pictures;
mod read;
mod regions;
mod source;
mod starts;
mod terrain;
mod tree;
mod vaults;

use std::ops::Index;
use std::sync::Arc;

pub use census::Counts;
pub use terrain::{Change, Ground};
pub use vaults::Vault;

pub use catalog::{
    Appearance, Catalog, GROUND_MARKS, Peril, Role, Slot, Stairs, Terrain, TerrainId,
};
pub use fault::{Fault, Faults, did_you_mean};
pub use hand_made::HandMade;
pub use kinds::Kind;
pub use node::{Fields, Node};
pub use read::{Read, Saying};
pub use regions::{Layout, Patch, Region};
pub use source::Source;
pub use starts::{Achievement, Deed, Hint, Kit, Occasion};

use super::{Names, Response, Rule, Trigger};

use super::mechanics::Attached;
use crate::engine::entity::{KindId, Var};

pub struct Content {
    /// How everything looks.
    pub catalog: Arc<Catalog>,
    pub kits: Vec<Kit>,
    /// Differs if the release or any content file does.
    pub fingerprint: u64,
    pub(super) hero: KindId,
    pub(super) kinds: Vec<Kind>,
    names: Names,
    pub(super) sayings: Vec<Arc<str>>,
    pub achievements: Vec<Achievement>,
    pub(super) hints: Vec<Hint>,
    /// The built-in ones, and then the player's own, the first of which every run starts on.
    pub(super) hand_made: Vec<HandMade>,
    first_level: Option<usize>,
    /// What was laid over the built-in content, and a number that stands for it: 0 for nothing.
    pub laid_over: Vec<Source>,
    pub pack: u64,
    grounds: Vec<Ground>,
    pub(super) vaults: Vec<Vault>,
    /// The region of each depth, from 1.
    descent: Vec<Arc<Region>>,
}

impl Content {
    /// The built-in content, with `sources` laid over it.
    ///
    /// # Errors
    /// Every fault that was found, not only the first.
    pub fn load(sources: Vec<Source>) -> Result<Self, Faults> {
        load::load(&Source::built_in(), sources)
    }

    /// What each index stands for.
    pub fn names(&self) -> &Names {
        &self.names
    }

    /// How many levels there are.
    pub fn depths(&self) -> u8 {
        self.descent.len() as u8
    }

    /// The hand-made levels that the title screen offers, in order.
    pub fn listed_levels(&self) -> Vec<&HandMade> {
        let mut levels: Vec<_> = self
            .hand_made
            .iter()
            .filter(|level| level.listed.is_some())
            .collect();
        levels.sort_by_key(|level| level.listed);
        levels
    }

    /// The level in the file of this name, and each that follows it. With no such file, the
    /// player's own if there is one.
    pub(super) fn campaign(&self, first: &str) -> impl Iterator<Item = &HandMade> {
        let first = self
            .hand_made
            .iter()
            .rposition(|level| level.key == first)
            .or(self.first_level);
        std::iter::successors(first, |&index| self.hand_made[index].next)
            .map(|index| &self.hand_made[index])
            .take(self.depths().into())
    }

    pub fn kit(&self, name: &str) -> Option<&Kit> {
        self.kits
            .iter()
            .find(|kit| kit.key.eq_ignore_ascii_case(name))
    }

    /// # Errors
    /// A message with a suggestion, if there is no kit of this name.
    pub fn check_kit(&self, name: &str) -> Result<(), String> {
        self.kit(name).map(drop).ok_or_else(|| {
            did_you_mean(
                "kit",
                name,
                &self.kits.iter().map(|kit| &kit.key).collect::<Vec<_>>(),
            )
        })
    }

    /// The item with this name in the content, or on the screen.
    pub fn item(&self, name: &str) -> Option<KindId> {
        let matches = |&kind: &KindId| {
            [&self[kind].key, &self.catalog[kind].name]
                .iter()
                .any(|own| own.eq_ignore_ascii_case(name))
        };
        self.counted(Role::Item).find(matches)
    }

    /// Whether an item of this kind does anything when used.
    pub fn is_usable(&self, kind: KindId) -> bool {
        self[kind].topics.has(super::event::Topic::Used)
    }

    /// Whether using an item of this kind heals or cures its bearer, or moves them.
    pub fn is_remedy(&self, kind: KindId) -> bool {
        let helps = |gist: &super::Gist| {
            matches!(
                (gist.name, &gist.about),
                ("restore", super::About::Var(super::var::HEALTH)) | ("cure" | "blink" | "leap", _)
            )
        };
        self.responses(kind, Trigger::Event(super::On::Used))
            .any(|response| response.outcomes.iter().any(helps))
    }

    /// Whether using an item of this kind heals or cures, at once or through a status.
    pub fn is_healing(&self, kind: KindId) -> bool {
        let heals = |gist: &super::Gist| {
            matches!(
                (gist.name, &gist.about),
                ("restore", super::About::Var(super::var::HEALTH)) | ("cure", _)
            )
        };
        let does = |kind, test: &dyn Fn(&super::Gist) -> bool| {
            self.rules(kind).any(|rule| rule.gists().iter().any(test))
        };
        does(kind, &|gist| {
            heals(gist)
                || matches!((gist.name, &gist.about), ("afflict", &super::About::Kind(status)) if does(status, &heals))
        })
    }

    /// What a kind does.
    pub fn rules(&self, kind: KindId) -> impl Iterator<Item = Rule> {
        self[kind].mechanics.iter().map(Attached::rule)
    }

    /// What a kind does on one trigger.
    pub fn responses(&self, kind: KindId, when: Trigger) -> impl Iterator<Item = Response> {
        self.rules(kind).filter_map(move |rule| match rule {
            Rule::Reacts(response) if response.when.contains(&when) => Some(response),
            _ => None,
        })
    }

    /// Whether a kind keeps a status off itself or its bearer.
    pub fn wards_off(&self, kind: KindId, status: KindId) -> bool {
        self[kind]
            .mechanics
            .iter()
            .any(|mechanic| mechanic.logic.wards_off(status))
    }

    /// What a terrain does to those in it.
    pub fn ground_rules(&self, terrain: TerrainId) -> impl Iterator<Item = Rule> {
        self.ground(terrain).mechanics.iter().map(Attached::rule)
    }

    pub(super) fn region(&self, depth: u8) -> &Region {
        &self.descent[usize::from(depth.clamp(1, self.depths())) - 1]
    }

    pub fn ground(&self, terrain: TerrainId) -> &Ground {
        &self.grounds[usize::from(terrain.0)]
    }

    pub fn var_name(&self, var: Var) -> &str {
        &self.names.vars[usize::from(var.0)]
    }
}

impl std::fmt::Debug for Content {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "content {:016x}", self.fingerprint)
    }
}

impl Index<KindId> for Content {
    type Output = Kind;
    fn index(&self, kind: KindId) -> &Kind {
        &self.kinds[usize::from(kind.0)]
    }
}
