//! Everything in `levels/`, read and checked once and then shared by every game.

mod catalog;
mod fault;
mod hand_made;
mod kinds;
mod load;
mod node;
mod pictures;
mod read;
mod regions;
mod source;
mod starts;
mod terrain;

use std::ops::Index;
use std::sync::Arc;

use serde::Serialize;

pub use catalog::{Appearance, Catalog, Role, Slot, Stairs, Terrain, TerrainId};
pub use fault::{Fault, Faults, did_you_mean};
pub use kinds::Kind;
pub use node::Node;
pub use read::{Read, Saying};
pub use regions::{Region, Shape};
pub use source::Source;
pub use starts::{Achievement, Deed, Kit};

use super::Names;
use super::generate::Plan;
use super::mechanics::{Attached, MECHANICS};
use crate::kernel::{KindId, Var};

pub struct Content {
    /// How everything looks.
    pub catalog: Arc<Catalog>,
    pub kits: Vec<Kit>,
    /// Differs if the rules or any content file does.
    pub fingerprint: u64,
    pub(super) hero: KindId,
    pub(super) kinds: Vec<Kind>,
    names: Names,
    pub(super) sayings: Vec<Arc<str>>,
    pub achievements: Vec<Achievement>,
    /// A hand-made level, which takes the place of depth 1.
    pub(super) first_level: Option<Plan>,
    terrain_mechanics: Vec<Vec<Attached>>,
    /// The region of each depth, from 1.
    descent: Vec<Arc<Region>>,
}

#[derive(Clone, Copy, Debug, Default, Serialize)]
pub struct Counts {
    pub monsters: usize,
    pub items: usize,
    pub terrains: usize,
    pub statuses: usize,
    pub vaults: usize,
    pub mechanics: usize,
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
        self.catalog.kinds(Role::Item).find(matches)
    }

    /// Whether an item of this kind does anything when used.
    pub fn is_usable(&self, kind: KindId) -> bool {
        self[kind].topics.has(super::event::Topic::Used)
    }

    /// Whether using an item of this kind adds to a variable, as its description would say.
    pub fn raises(&self, kind: KindId, var: Var) -> bool {
        self[kind].mechanics.iter().any(|mechanic| {
            mechanic.topics.has(super::event::Topic::Used) && mechanic.logic.raises(var)
        })
    }

    pub fn counts(&self) -> Counts {
        let count = |role| self.catalog.kinds(role).count();
        Counts {
            monsters: count(Role::Monster),
            items: count(Role::Item),
            terrains: self.catalog.terrains.len(),
            statuses: count(Role::Status),
            // The generator places no hand-drawn rooms.
            vaults: 0,
            mechanics: MECHANICS.len() + super::outcomes::OUTCOMES.len(),
        }
    }

    pub(super) fn region(&self, depth: u8) -> &Region {
        &self.descent[usize::from(depth.clamp(1, self.depths())) - 1]
    }

    pub(super) fn on_enter(&self, terrain: TerrainId) -> &[Attached] {
        &self.terrain_mechanics[usize::from(terrain.0)]
    }

    pub(super) fn var_name(&self, var: Var) -> &str {
        &self.names.vars[usize::from(var.0)]
    }
}

impl Index<KindId> for Content {
    type Output = Kind;
    fn index(&self, kind: KindId) -> &Kind {
        &self.kinds[usize::from(kind.0)]
    }
}
