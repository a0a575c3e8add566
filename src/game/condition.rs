//! The `if` of a reaction: a test of its owner (or the owner's bearer), or of the event's target.

use std::ops::Range;

use strum::{EnumString, VariantNames};

use super::content::{Node, Read};
use super::{Awareness, Content, Figure, Slot, var};
use crate::kernel::Var;

#[derive(Clone, Debug)]
pub struct Condition {
    of_target: bool,
    test: Test,
}

#[derive(Clone, Debug)]
enum Test {
    State(State),
    Value(Var, Range<i32>),
}

#[derive(Clone, Copy, Debug, Default, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
enum State {
    #[default]
    Lit,
    Dark,
    Unaware,
    Hunting,
    Wounded,
    Armed,
}

impl Condition {
    pub fn holds(&self, content: &Content, owner: &Figure, target: Option<&Figure>) -> bool {
        let Some(figure) = (if self.of_target { target } else { Some(owner) }) else {
            return false;
        };
        match &self.test {
            Test::Value(var, range) => range.contains(&figure.get(*var)),
            Test::State(State::Lit) => figure.lit,
            Test::State(State::Dark) => !figure.lit,
            Test::State(State::Unaware) => {
                figure.awareness().is_some_and(|mind| !mind.knows_of_hero())
            }
            Test::State(State::Hunting) => figure.awareness() == Some(Awareness::Hunting),
            Test::State(State::Wounded) => figure.get(var::HEALTH) < figure.get(var::MAX_HEALTH),
            Test::State(State::Armed) => figure
                .worn
                .iter()
                .any(|&kind| content.catalog[kind].slot == Some(Slot::Weapon)),
        }
    }
}

/// `"lit"`, `"target_lit"`, or `{ var = "oil", at_least = 1, below = 100, of_target = true }`.
impl Read for Condition {
    fn read(node: Node) -> Self {
        if node.is_table() {
            return node.table(|fields| {
                let range = fields.or("at_least", i32::MIN)..fields.or("below", i32::MAX);
                Self {
                    of_target: fields.or("of_target", false),
                    test: Test::Value(fields.need("var"), range),
                }
            });
        }
        let own = State::VARIANTS.iter().map(ToString::to_string);
        let names: Vec<_> = own
            .chain(State::VARIANTS.iter().map(|name| format!("target_{name}")))
            .collect();
        let index = node.choose("condition", &names).unwrap_or(0);
        let state = State::VARIANTS[index % State::VARIANTS.len()]
            .parse()
            .unwrap_or_default();
        Self {
            of_target: index >= State::VARIANTS.len(),
            test: Test::State(state),
        }
    }
}
