//! What is counted across runs.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// What is counted across runs: progress towards each achievement by its name in the content, the
/// monsters that have been met, and the hints that have been given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub BTreeMap<String, i32>);

impl Tally {
    pub fn key_for_meeting(monster: &str) -> String {
        format!("met {monster}")
    }

    pub fn key_for_advice(monster: &str) -> String {
        format!("hint on {monster}")
    }

    pub fn key_for_win(rung: i8) -> String {
        format!("won on rung {rung}")
    }

    /// The rung above the highest that has been won, or 0.
    pub fn next_rung(&self) -> i8 {
        let is_won = |&rung: &i8| self.0.contains_key(&Self::key_for_win(rung));
        (0..i8::MAX).rfind(is_won).map_or(0, |rung| rung + 1)
    }

    /// The deeds that have been done since it was `earlier`.
    pub fn since(&self, earlier: &Self) -> Self {
        let gains = self
            .0
            .iter()
            .map(|(key, count)| (key, count - earlier.0.get(key).unwrap_or(&0)));
        Self(
            gains
                .filter(|&(_, gain)| gain > 0)
                .map(|(key, gain)| (key.clone(), gain))
                .collect(),
        )
    }

    pub fn add(&mut self, deeds: &Self) {
        for (key, &more) in &deeds.0 {
            let count = self.0.entry(key.clone()).or_default();
            *count = count.saturating_add(more);
        }
    }
}
