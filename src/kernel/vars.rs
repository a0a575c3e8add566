//! An entity's data: a short list of named whole numbers.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

/// A variable's name, turned into an index when content is loaded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Var(pub u16);

/// What observers of a variable are told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub var: Var,
    pub from: i32,
    pub to: i32,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Vars(SmallVec<[(Var, i32); 10]>);

impl Vars {
    /// A variable that is not there reads as 0.
    pub fn get(&self, var: Var) -> i32 {
        self.0
            .iter()
            .find(|entry| entry.0 == var)
            .map_or(0, |entry| entry.1)
    }

    pub fn has(&self, var: Var) -> bool {
        self.0.iter().any(|entry| entry.0 == var)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Var, i32)> + '_ {
        self.0.iter().copied()
    }

    /// A copy that lacks some variables.
    pub fn without(&self, left_out: &[Var]) -> Self {
        let mut vars = Self(SmallVec::from_slice(&self.0));
        vars.0.retain(|entry| !left_out.contains(&entry.0));
        vars
    }

    /// The list with one value changed. An entity's own list is never handed over, so this is no
    /// way round its setter.
    pub fn with(mut self, var: Var, change: impl FnOnce(i32) -> i32) -> Self {
        self.replace(var, change(self.get(var)));
        self
    }

    /// Writes a value and returns the one before. Outside the kernel, the only way here is
    /// [`super::Entities::set`].
    pub(super) fn replace(&mut self, var: Var, value: i32) -> i32 {
        if let Some(entry) = self.0.iter_mut().find(|entry| entry.0 == var) {
            return std::mem::replace(&mut entry.1, value);
        }
        self.0.push((var, value));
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
