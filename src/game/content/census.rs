//! How much content there is.

use std::collections::BTreeMap;

use serde::Serialize;

use super::{Content, Role, TerrainId};
use crate::engine::entity::KindId;
use crate::game::mechanics::{Attached, MECHANICS};
use crate::game::outcomes::OUTCOMES;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Counts {
    pub monsters: usize,
    /// Guises are not counted.
    pub items: usize,
    pub terrains: usize,
    pub statuses: usize,
    pub vaults: usize,
    pub mechanics: usize,
}

impl Content {
    /// The kinds with this role, but for guises.
    pub fn counted(&self, role: Role) -> impl Iterator<Item = KindId> {
        self.catalog
            .kinds(role)
            .filter(|&kind| self[kind].guise_for.is_none())
    }

    pub fn counts(&self) -> Counts {
        let count = |role| self.counted(role).count();
        Counts {
            monsters: count(Role::Monster),
            items: count(Role::Item),
            terrains: self.catalog.terrains.len(),
            statuses: count(Role::Status),
            vaults: self.vaults.len(),
            mechanics: MECHANICS.len() + OUTCOMES.len(),
        }
    }

    /// The mechanics and outcomes that only one kind or terrain uses, each with its user.
    pub fn single_uses(&self) -> BTreeMap<&'static str, &str> {
        let kinds = self.kinds.iter().map(|kind| (&kind.key, &kind.mechanics));
        let terrains = self
            .names
            .terrains
            .iter()
            .zip(0..=u8::MAX)
            .map(|(key, id)| (key, &self.ground(TerrainId(id)).mechanics));
        let mut users = BTreeMap::<_, Vec<&str>>::new();
        for (key, mechanics) in kinds.chain(terrains) {
            let names = |mechanic: &Attached| {
                mechanic
                    .rule()
                    .gists()
                    .iter()
                    .map(|gist| gist.name)
                    .chain([mechanic.name()])
                    .collect::<Vec<_>>()
            };
            mechanics
                .iter()
                .flat_map(names)
                .for_each(|name| users.entry(name).or_default().push(key));
        }
        users
            .into_iter()
            .filter(|(_, keys)| keys.iter().all(|key| *key == keys[0]))
            .map(|(name, keys)| (name, keys[0]))
            .collect()
    }
}
