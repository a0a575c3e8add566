//! All the content that is plain data. `Content` adds the mechanics.

use std::ops::Index;
use std::sync::Arc;

use super::catalog::{Catalog, Role, TerrainId};
use super::command::Refusal;
use super::event::Topic;
use super::fault::did_you_mean;
use super::figure::Figure;
use super::group::Group;
use super::kind::Kind;
use super::level::HandMade;
use super::numbering::Names;
use super::region::Region;
use super::source::Source;
use super::starts::{Achievement, Hint, Kit};
use super::terrain::TerrainRules;
use super::var;
use super::vault::Vault;
use crate::engine::entity::{KindId, Var};

pub struct Definitions {
    /// How everything looks.
    pub catalog: Arc<Catalog>,
    pub kits: Vec<Kit>,
    /// Differs if the release or any content file does.
    pub fingerprint: u64,
    pub hero: KindId,
    /// What the hero's lantern is while it is out of hand, if it can be.
    pub lantern: Option<KindId>,
    pub kinds: Vec<Kind>,
    pub names: Names,
    pub sayings: Vec<Arc<str>>,
    pub achievements: Vec<Achievement>,
    pub hints: Vec<Hint>,
    /// The built-in ones, and then the player's own, the first of which every run starts on.
    pub hand_made: Vec<HandMade>,
    pub first_level: Option<usize>,
    /// What was laid over the built-in content, and a number that stands for it: 0 for nothing.
    pub laid_over: Vec<Source>,
    pub pack: u64,
    pub grounds: Vec<TerrainRules>,
    pub vaults: Vec<Vault>,
    pub groups: Vec<Group>,
    /// The region of each depth, from 1.
    pub descent: Vec<Arc<Region>>,
    /// The regions that a run may have instead of one of those; and the names of all that were written so,
    /// also of those that a mod has left no place for.
    pub alternatives: Vec<Arc<Region>>,
    pub alternative_names: Vec<String>,
}

impl Definitions {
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
    pub fn campaign(&self, first: &str) -> impl Iterator<Item = &HandMade> {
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
        self[kind].topics.has(Topic::Used)
    }

    /// Whether a kind keeps a status off itself or its bearer.
    pub fn wards_off(&self, kind: KindId, status: KindId) -> bool {
        self[kind].wards.contains(&status)
    }

    pub fn ground(&self, terrain: TerrainId) -> &TerrainRules {
        &self.grounds[usize::from(terrain.0)]
    }

    pub fn var_name(&self, var: Var) -> &str {
        &self.names.vars[usize::from(var.0)]
    }
}

impl Index<KindId> for Definitions {
    type Output = Kind;
    fn index(&self, kind: KindId) -> &Kind {
        &self.kinds[usize::from(kind.0)]
    }
}

impl Definitions {
    /// The kinds with this role, but for guises.
    pub fn counted(&self, role: Role) -> impl Iterator<Item = KindId> {
        self.catalog
            .kinds(role)
            .filter(|&kind| self[kind].guise_for.is_none())
    }

    /// Whether a creature can pay a thing's `cost`, and meets its `needs`.
    ///
    /// # Errors
    /// What it lacks.
    pub fn may_use(&self, kind: KindId, user: &Figure) -> Result<(), Refusal> {
        if self[kind].needs_lantern && user.get(var::PARTED) > 0 {
            return Err(Refusal::LanternAway);
        }
        let cost = self[kind].cost;
        if cost > 0 && user.get(var::OIL) <= cost {
            return Err(Refusal::TooLittleOil(cost));
        }
        let met = self[kind].needs.iter().all(|need| need.holds(user, None));
        if met {
            Ok(())
        } else {
            Err(Refusal::Unmet(kind))
        }
    }
}
