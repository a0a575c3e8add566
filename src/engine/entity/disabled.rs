//! Which of an entity's mechanics are switched off, and how many times over.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// Identifies a mechanic, to disable or enable it. In a [`World`](super::World) it is the
/// mechanic's index in its kind's list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct MechanicId(pub u8);

/// A mechanic is listed once for each cause that disables it, and hears no events while listed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Disabled(SmallVec<MechanicId, 8>);

impl Disabled {
    /// Adds one cause for the mechanic to be off. Each call needs its own [`Self::enable`].
    pub fn disable(&mut self, mechanic: MechanicId) {
        self.0.push(mechanic);
    }

    /// Lifts one cause. The mechanic is subscribed again when no other is left.
    pub fn enable(&mut self, mechanic: MechanicId) {
        if let Some(index) = self.0.iter().position(|&held| held == mechanic) {
            self.0.remove(index);
        }
    }

    /// Whether the mechanic is enabled, which it is when no cause is left.
    pub fn allows(&self, mechanic: MechanicId) -> bool {
        !self.0.contains(&mechanic)
    }

    /// The disabled mechanics, each repeated once for every cause.
    pub fn iter(&self) -> impl Iterator<Item = MechanicId> {
        self.0.iter().copied()
    }
}

impl FromIterator<MechanicId> for Disabled {
    fn from_iter<I: IntoIterator<Item = MechanicId>>(held: I) -> Self {
        Self(held.into_iter().collect())
    }
}
