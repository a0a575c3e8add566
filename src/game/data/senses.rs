//! Who can see the hero, and whom a sudden light would blind. The world and the hero's sight both
//! ask here.

use super::definitions::Definitions;
use super::figure::{Awareness, Figure};
use super::var;
use crate::engine::entity::{KindId, Var};

/// Steps from which a hero who stands in any light but their own can be seen.
const SEEN_WHEN_LIT: i32 = 9;
/// No `stealth` hides a light from closer than this.
const SEEN_AT_LEAST: i32 = 3;
/// One that is awake and on the watch sees this far in the dark, less the hero's `stealth`. It is further
/// than the hero's adapted eyes do, so walking about shut is not a way to ambush everything.
const ON_WATCH: i32 = 3;
/// A monster that is already hunting keeps track from this much further, in the dark and of a light.
const TRACKING_IN_DARK: i32 = 1;
const TRACKING_A_LIGHT: i32 = 4;

/// Steps from which the hero can be seen. `beacon` is how far the lantern in hand shows them, and
/// `total` gives their variables with those of what they wear.
pub fn seen_from(beacon: i32, is_in_other_light: bool, total: impl Fn(Var) -> i32) -> i32 {
    let steps = beacon.max(if is_in_other_light { SEEN_WHEN_LIT } else { 1 });
    if total(var::VEIL) > 0 {
        return 1;
    }
    (steps - total(var::STEALTH)).max(steps.min(SEEN_AT_LEAST))
}

impl Definitions {
    /// Steps from which a monster sees a hero in its line of sight, unless it has no eyes.
    pub fn sight_range(
        &self,
        kind: KindId,
        mind: Awareness,
        seen_from: i32,
        stealth: i32,
    ) -> Option<i32> {
        let in_dark = self[kind].sight?;
        Some(match (mind, seen_from) {
            (Awareness::Asleep, _) => in_dark.max(seen_from),
            (Awareness::Wandering, _) => in_dark.max(seen_from).max(ON_WATCH - stealth),
            (_, ..=1) => in_dark.max(1) + TRACKING_IN_DARK,
            _ => (in_dark + TRACKING_IN_DARK).max(seen_from + TRACKING_A_LIGHT),
        })
    }

    /// Whether a sudden light would give a monster `status`, if it had been in the dark.
    pub fn can_be_startled(&self, monster: &Figure, status: KindId) -> bool {
        let mut own = monster.worn.iter().chain([&monster.kind]);
        self[monster.kind].sight.is_some()
            && !monster.is_ally()
            && monster.get(var::WARY) <= 0
            && !own.any(|&kind| self.wards_off(kind, status))
    }
}
