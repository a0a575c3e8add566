//! How much content there is.

use std::collections::BTreeMap;

use serde::Serialize;

use super::mechanics::HEROS_OWN;
use crate::game::content::Content;
use crate::game::data::{Role, TraitSort};
use crate::game::mechanics::MECHANICS;
use crate::game::outcomes::{Effect, OUTCOMES};

#[derive(Clone, Debug, Default, Serialize)]
pub struct Counts {
    pub monsters: usize,
    /// Guises are not counted.
    pub items: usize,
    pub terrains: usize,
    pub statuses: usize,
    pub vaults: usize,
    pub groups: usize,
    pub mechanics: usize,
    pub regions: usize,
    pub item_traits: usize,
    pub champions: usize,
    pub moods: usize,
    pub rites: usize,
    pub achievements: usize,
}

impl Content {
    pub fn counts(&self) -> Counts {
        let count = |role| self.counted(role).count();
        Counts {
            monsters: count(Role::Monster),
            items: count(Role::Item),
            terrains: self.catalog.terrains.len(),
            statuses: count(Role::Status),
            vaults: self.vaults.len(),
            groups: self.groups.len(),
            regions: self.regions().count(),
            item_traits: self.traits(TraitSort::Item).count(),
            champions: self.traits(TraitSort::Champion).count(),
            moods: self.traits(TraitSort::Mood).count(),
            rites: self.traits(TraitSort::Rite).count(),
            achievements: self.achievements.len(),
            mechanics: MECHANICS.len() + OUTCOMES.len(),
        }
    }

    /// The mechanics and outcomes that only one kind or terrain uses, each with its user.
    pub fn single_uses(&self) -> BTreeMap<&'static str, &str> {
        let kinds = self.names.kinds.iter().zip(&self.of_kinds);
        let terrains = self.names.terrains.iter().zip(&self.of_terrains);
        let mut users = BTreeMap::<_, Vec<&str>>::new();
        for (key, mechanics) in kinds.chain(terrains) {
            // The hero's own are not listed in any content.
            for rule in mechanics
                .list()
                .iter()
                .map(|mechanic| &mechanic.logic)
                .filter(|rule| !HEROS_OWN.iter().any(|&own| rule.id() == own.into()))
            {
                let outcomes = rule
                    .response()
                    .into_iter()
                    .flat_map(|response| &response.outcomes);
                for name in outcomes.map(Effect::name).chain([rule.name()]) {
                    users.entry(name).or_default().push(key);
                }
            }
        }
        users
            .into_iter()
            .filter(|(_, keys)| keys.iter().all(|key| *key == keys[0]))
            .map(|(name, keys)| (name, keys[0]))
            .collect()
    }
}
