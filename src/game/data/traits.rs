//! A trait is variables and mechanics that are laid on a thing. Item traits, champions, moods, rites
//! and rungs differ only in what lays them, and on what.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};
use strum::{EnumString, VariantNames};

use super::{Definitions, GameMode, Role};
use crate::engine::entity::{KindId, Var};

/// What lays a trait on a thing.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum TraitSort {
    /// Only the outcome `give` does.
    #[default]
    Given,
    /// The generator lays it on equipment, whose wearer has it once it has woken.
    Item,
    /// The generator lays it on a group's leader.
    Champion,
    /// The hero has it while on a level that was dealt it.
    Mood,
    /// It is among what an `offer` of `rites` draws from.
    Rite,
    /// The hero has it from the start, on its `rung` and on those further from 0.
    Rung,
    /// The hero has it from the start of a short game.
    Short,
}

impl Definitions {
    pub fn traits(&self, sort: TraitSort) -> impl Iterator<Item = KindId> {
        let all = self.catalog.kinds(Role::Trait);
        all.filter(move |&kind| self.catalog[kind].sort == Some(sort))
    }

    /// Those of a sort that are `found` by a depth, with their weights.
    pub fn trait_table(&self, sort: TraitSort, tier: i32) -> Vec<(KindId, i32)> {
        let found = self
            .traits(sort)
            .filter(|&kind| self[kind].found > 0 && self[kind].from_depth <= tier);
        found.map(|kind| (kind, self[kind].found)).collect()
    }

    /// Those that can be laid on an item of this kind.
    pub fn traits_for(&self, item: KindId, tier: i32) -> Vec<(KindId, i32)> {
        let Some(slot) = self.catalog[item].slot else {
            return Vec::new();
        };
        let mut table = self.trait_table(TraitSort::Item, tier);
        table.retain(|&(kind, _)| self[kind].fits.contains(&slot));
        table
    }

    /// The traits that a hero sets out with.
    pub fn traits_of_mode(&self, mode: GameMode) -> impl Iterator<Item = KindId> {
        let reached = mode.rung.min(0)..=mode.rung.max(0);
        let rungs = self
            .traits(TraitSort::Rung)
            .filter(move |&kind| reached.contains(&self[kind].rung));
        rungs.chain(self.traits(TraitSort::Short).filter(move |_| mode.is_short))
    }

    /// The sum of one of their variables.
    pub fn total_of_mode(&self, mode: GameMode, var: Var) -> i32 {
        let values = self
            .traits_of_mode(mode)
            .map(|kind| self[kind].vars.get(var));
        values.fold(0, super::var::sum)
    }

    pub fn rungs(&self) -> RangeInclusive<i8> {
        let all = || self.traits(TraitSort::Rung).map(|kind| self[kind].rung);
        all().fold(0, i8::min)..=all().fold(0, i8::max)
    }
}
