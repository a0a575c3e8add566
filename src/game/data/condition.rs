//! The `if` of a reaction: a test of its owner (or the owner's bearer), or of the event's target.

use std::ops::Range;

use strum::{EnumString, IntoStaticStr, VariantNames};

use super::figure::{Awareness, Figure, Light};
use super::var;
use crate::engine::entity::{KindId, Var};

#[derive(Clone, Debug, PartialEq)]
pub struct Condition {
    pub of_target: bool,
    pub test: Test,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Test {
    State(State),
    Value(Var, Range<i32>),
    /// It has this status.
    Is(KindId),
    IsNot(KindId),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum State {
    /// In any light.
    #[default]
    Lit,
    /// In none.
    Dark,
    /// In a beam, or within half the radius of a light of radius 5 or more.
    Bright,
    /// Anything less than bright.
    Shaded,
    /// Asleep or wandering.
    Unaware,
    /// After the hero.
    Hunting,
    /// Below its full health.
    Wounded,
    /// At half its health or less.
    Bloodied,
    /// At no health.
    Dead,
}

impl Condition {
    pub fn holds(&self, owner: &Figure, target: Option<&Figure>) -> bool {
        let Some(figure) = (if self.of_target { target } else { Some(owner) }) else {
            return false;
        };
        let health = || figure.get(var::HEALTH);
        let max_health = || figure.get(var::MAX_HEALTH);
        match self.test {
            Test::Value(var, ref range) => range.contains(&figure.get(var)),
            Test::Is(status) => figure.worn.contains(&status),
            Test::IsNot(status) => !figure.worn.contains(&status),
            Test::State(State::Lit) => figure.is_lit(),
            Test::State(State::Dark) => !figure.is_lit(),
            Test::State(State::Bright) => figure.light == Light::Bright,
            Test::State(State::Shaded) => figure.light != Light::Bright,
            Test::State(State::Unaware) => {
                !figure.is_ally() && figure.awareness().is_some_and(|mind| !mind.knows_of_hero())
            }
            Test::State(State::Hunting) => figure.awareness() == Some(Awareness::Hunting),
            Test::State(State::Wounded) => health() < max_health(),
            Test::State(State::Bloodied) => 2 * health() <= max_health(),
            Test::State(State::Dead) => health() <= 0,
        }
    }
}
