//! The items that one run can hold. It is dealt half of each sort, so that the next run has others.

use std::collections::BTreeMap;

use super::{Definitions, Role};
use crate::engine::dice::Dice;
use crate::engine::entity::KindId;

const LOOT_STREAM: u64 = 700;

/// Kinds with their weights.
pub struct Loot {
    /// What lies about.
    pub found: Vec<(KindId, i32)>,
    /// What is offered.
    pub treasure: Vec<(KindId, i32)>,
}

impl Definitions {
    pub fn loot(&self, seed: &str, tier: i32) -> Loot {
        let dice = &mut Dice::new(seed, LOOT_STREAM);
        let (mut dealt, mut by_symbol) = (Vec::new(), BTreeMap::<_, Vec<_>>::new());
        for kind in self.catalog.kinds(Role::Item) {
            if self[kind].is_staple {
                dealt.push(kind);
            } else if self[kind].found > 0 || self[kind].treasure > 0 {
                by_symbol
                    .entry(self.catalog[kind].symbol)
                    .or_default()
                    .push(kind);
            }
        }
        for mut alike in by_symbol.into_values() {
            dice.shuffle(&mut alike);
            dealt.extend(&alike[..alike.len().div_ceil(2)]);
        }
        dealt.retain(|&kind| self[kind].from_depth <= tier);
        let table = |weight: &dyn Fn(KindId) -> i32| {
            let weighed = dealt.iter().map(|&kind| (kind, weight(kind)));
            weighed.filter(|&(_, weight)| weight > 0).collect()
        };
        Loot {
            found: table(&|kind| self[kind].found),
            treasure: table(&|kind| self[kind].treasure),
        }
    }
}
