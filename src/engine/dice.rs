//! Seeded random numbers. Rolls are derived here from the raw output of a named generator, because
//! `rand` is free to change its own sampling between versions.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A deterministic random number generator (xoshiro256++). Its state can be serialised, so a loaded
/// game goes on with the same rolls.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Dice(Xoshiro256PlusPlus);

impl Dice {
    /// A generator seeded from any text. Each `stream` of a `seed` is independent of the others.
    pub fn new(seed: &str, stream: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(xxh3_64_with_seed(
            seed.as_bytes(),
            stream,
        )))
    }

    /// A number from 0 up to but not including `count`; 0 if `count` is 0.
    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    /// A number from `low` to `high`, both included.
    pub fn between(&mut self, low: i32, high: i32) -> i32 {
        low + self.below((high - low).max(0) as usize + 1) as i32
    }

    /// True with a probability of `chance` in 100: never at 0 or less, and always at 100 or more.
    pub fn percent(&mut self, chance: i32) -> bool {
        self.between(0, 99) < chance
    }

    /// One of `choices`, each equally likely, or `None` if there are none.
    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        choices.get(self.below(choices.len())).copied()
    }

    /// Puts a list in a random order.
    pub fn shuffle<T>(&mut self, list: &mut [T]) {
        for last in (1..list.len()).rev() {
            list.swap(last, self.below(last + 1));
        }
    }

    /// One of `choices`, with a probability in proportion to its weight. It is `None` if no weight
    /// is above 0.
    pub fn weighted<T: Copy>(&mut self, choices: &[(T, i32)]) -> Option<T> {
        let mut roll = self.between(1, choices.iter().map(|choice| choice.1).sum());
        choices.iter().find_map(|&(choice, weight)| {
            roll -= weight;
            (roll <= 0).then_some(choice)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_is_the_published_one() {
        // The first outputs of the reference xoshiro256++ from the state 1, 2, 3, 4.
        let state: Vec<u8> = [1u64, 2, 3, 4]
            .into_iter()
            .flat_map(u64::to_le_bytes)
            .collect();
        let mut generator = Xoshiro256PlusPlus::from_seed(state.try_into().unwrap());
        assert_eq!(
            [0; 3].map(|_| generator.next_u64()),
            [41_943_041, 58_720_359, 3_588_806_011_781_223]
        );
    }

    #[test]
    fn a_seed_gives_the_same_rolls_on_every_processor_and_in_every_release() {
        let mut dice = Dice::new("42", 0);
        assert_eq!(
            [0; 6].map(|_| dice.between(1, 1000)),
            [371, 613, 736, 6, 287, 218]
        );
    }
}
