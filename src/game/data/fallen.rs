//! Lamplighters who died before this one, and whose tombs a run may hold.

use serde::{Deserialize, Serialize};

use super::Definitions;
use crate::engine::dice::Dice;
use crate::engine::entity::KindId;

const FALLEN_STREAM: u64 = 702;

/// It has no name, so that a recording holds none but its own player's.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fallen {
    /// In the long game.
    pub depth: u8,
    pub kit: String,
    /// As the content or the screen names it, or nothing.
    pub lens: String,
    pub cause: String,
}

/// What the fallen are in one region.
pub struct Haunting {
    pub kind: KindId,
    /// Those that stand in while there are too few real deaths.
    pub stories: Vec<Fallen>,
}

impl Fallen {
    /// The most in one run.
    pub const MOST: usize = 2;
}

impl Definitions {
    /// Those of `deaths` that a seed's dungeon holds, each in a stage of its own. With none to take, it
    /// holds one of the content's.
    pub fn choose_fallen(&self, seed: &str, mut deaths: Vec<Fallen>) -> Vec<Fallen> {
        let dice = &mut Dice::new(seed, FALLEN_STREAM);
        let stage_of =
            |fallen: &Fallen| self.descent.get(usize::from(fallen.depth).checked_sub(1)?);
        // The first depth forgives a newcomer.
        deaths.retain(|fallen| fallen.depth > 1 && stage_of(fallen).is_some());
        if deaths.is_empty() {
            let hauntings = self.stages().filter_map(|stage| stage.fallen.as_ref());
            let stories: Vec<_> = hauntings.flat_map(|haunting| &haunting.stories).collect();
            return dice.pick(&stories).into_iter().cloned().collect();
        }
        let mut chosen = Vec::new();
        while chosen.len() < Fallen::MOST && !deaths.is_empty() {
            let fallen = deaths.swap_remove(dice.below(deaths.len()));
            let span = |fallen: &Fallen| stage_of(fallen).map(|stage| stage.depths);
            deaths.retain(|other| span(other) != span(&fallen));
            chosen.push(fallen);
        }
        chosen
    }
}
