//! An entity as it can be perceived. Conditions and blows are worked out from figures, so the
//! world and the hero's `Sight` get the same answers from the same code.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use strum::{Display, VariantArray};

use super::var;
use crate::engine::entity::{KindId, Serial, Var, Vars};
use crate::engine::grid::Point;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Figure {
    pub serial: Serial,
    pub kind: KindId,
    pub at: Point,
    pub light: Light,
    /// Its variables but for the hidden ones, with those shared by what it wears added in.
    pub vars: Vars,
    /// Its equipment and statuses.
    pub worn: SmallVec<KindId, 8>,
}

impl Figure {
    pub fn get(&self, var: Var) -> i32 {
        self.vars.get(var)
    }

    /// Adds equipment or a status, whose variables are `vars`.
    pub fn put_on(&mut self, kind: KindId, vars: &Vars) {
        self.worn.push(kind);
        for (var, value) in vars.iter().filter(|(var, _)| var::SHARED.contains(var)) {
            self.vars = std::mem::take(&mut self.vars).with(var, |own| var::sum(own, value));
        }
    }

    pub fn is_lit(&self) -> bool {
        self.light > Light::Dark
    }

    pub fn is_ally(&self) -> bool {
        self.get(var::ALLY) > 0
    }

    /// `None` for what has no mind to be caught unawares, such as the hero.
    pub fn awareness(&self) -> Option<Awareness> {
        self.vars
            .has(var::AWARENESS)
            .then(|| Awareness::nearest(self.get(var::AWARENESS)))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Awareness {
    Asleep,
    Wandering,
    Hunting,
    Fleeing,
}

impl Awareness {
    /// The state that a variable's value stands for, or the nearest one.
    pub fn nearest(value: i32) -> Self {
        Self::VARIANTS[value.clamp(0, 3) as usize]
    }

    pub fn knows_of_hero(self) -> bool {
        self >= Self::Hunting
    }
}

/// How much light is on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Light {
    #[default]
    Dark,
    Dim,
    Bright,
}
