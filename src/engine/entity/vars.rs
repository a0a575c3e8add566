//! An entity's data: a short list of named whole numbers.

use serde::{Deserialize, Serialize, Serializer};
use smallvec::SmallVec;

/// Identifies a variable. The game chooses the numbers, as constants or while loading its data.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Var(pub u16);

/// The event that is published when a variable gets a new value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    /// The variable that was written.
    pub var: Var,
    /// The old value, which is 0 if the entity did not have the variable.
    pub from: i32,
    /// The new value. It always differs from `from`.
    pub to: i32,
}

type List = SmallVec<(Var, i32), 10>;

/// An entity's variables: a small map from [`Var`] to `i32`, in insertion order. Up to ten need no
/// heap allocation.
#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(from = "List")]
pub struct Vars {
    list: List,
    /// The [`bit`] of each. Most reads are of a variable that is not there, and end here.
    present: u64,
}

fn bit(var: Var) -> u64 {
    1 << (var.0 % 64)
}

impl From<List> for Vars {
    fn from(list: List) -> Self {
        let present = list.iter().fold(0, |bits, entry| bits | bit(entry.0));
        Self { list, present }
    }
}

impl Serialize for Vars {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.list.serialize(serializer)
    }
}

impl Vars {
    /// The value of a variable, or 0 if it is not present.
    pub fn get(&self, var: Var) -> i32 {
        self.find(var).unwrap_or(0)
    }

    fn find(&self, var: Var) -> Option<i32> {
        if self.present & bit(var) == 0 {
            return None;
        }
        self.iter()
            .find(|entry| entry.0 == var)
            .map(|entry| entry.1)
    }

    /// Whether the variable is present, which tells a stored 0 from a missing variable.
    pub fn has(&self, var: Var) -> bool {
        self.find(var).is_some()
    }

    /// Each variable with its value, in insertion order.
    pub fn iter(&self) -> impl Iterator<Item = (Var, i32)> + '_ {
        self.list.iter().copied()
    }

    /// A copy that lacks some variables.
    pub fn without(&self, left_out: &[Var]) -> Self {
        let mut list = List::from(&self.list[..]);
        let bits = left_out.iter().fold(0, |bits, &var| bits | bit(var));
        list.retain(|&(var, _)| bits & bit(var) == 0 || !left_out.contains(&var));
        list.into()
    }

    /// The list with one value changed. An entity's own list is never handed over, so this is no
    /// way round its setter.
    pub fn with(mut self, var: Var, change: impl FnOnce(i32) -> i32) -> Self {
        self.replace(var, change(self.get(var)));
        self
    }

    /// Writes a value and returns the one before. Outside the module, the only way here is
    /// [`super::Entities::set`].
    pub(super) fn replace(&mut self, var: Var, value: i32) -> i32 {
        if let Some(entry) = self.list.iter_mut().find(|entry| entry.0 == var) {
            return std::mem::replace(&mut entry.1, value);
        }
        self.list.push((var, value));
        self.present |= bit(var);
        0
    }
}

/// A later value of a variable replaces an earlier one.
impl FromIterator<(Var, i32)> for Vars {
    fn from_iter<I: IntoIterator<Item = (Var, i32)>>(entries: I) -> Self {
        let mut vars = Self::default();
        for (var, value) in entries {
            vars.replace(var, value);
        }
        vars
    }
}
