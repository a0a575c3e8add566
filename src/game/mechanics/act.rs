//! What a reaction and a cast have in common: conditions, a target, a saying and outcomes.

use super::prelude::*;
use super::target::Focus;
use crate::game::content::{Fields, Saying};
use crate::game::outcomes::Outcomes;
use crate::game::{Condition, Response, Target, Trigger};

pub struct Act {
    conditions: Vec<Condition>,
    /// Percent.
    chance: i32,
    pub to: Target,
    says: Option<Saying>,
    outcomes: Outcomes,
}

impl Act {
    pub fn read(fields: &mut Fields, to: Target) -> Self {
        Self {
            conditions: fields.or("if", Vec::new()),
            chance: fields.within("chance", 1..=100, 100),
            to: fields.or("to", to),
            says: fields.maybe("says"),
            outcomes: fields.or("do", Outcomes::default()),
        }
    }

    /// Tests its conditions, and rolls for its chance.
    pub fn comes_off(&self, owner: EntityId, other: Option<EntityId>, cx: &mut Context) -> bool {
        if cx.is_runaway() {
            return false;
        }
        cx.count(Work::Scan(self.conditions.len()));
        let met = |cx: &Context| {
            let (bearer, other) = (
                cx.figure(cx.bearer(owner)),
                other.map(|other| cx.figure(other)),
            );
            self.conditions
                .iter()
                .all(|condition| condition.holds(&bearer, other.as_ref()))
        };
        (self.conditions.is_empty() || met(cx))
            && (self.chance == 100 || cx.dice().percent(self.chance))
    }

    pub fn perform(&self, owner: EntityId, focus: Focus, cx: &mut Context) {
        let named = self.to.named(owner, focus, cx);
        let cells = (named.is_none() || self.outcomes.cover_cells())
            .then(|| self.to.cells(owner, focus, cx));
        let targets = named
            .or_else(|| Some(self.to.among(cells.as_ref()?, owner, focus, cx)))
            .unwrap_or_default();
        if let Some(saying) = self
            .says
            .filter(|_| !targets.is_empty() || self.outcomes.cover_cells())
        {
            cx.publish(owner, EventKind::Said(saying.0));
        }
        self.outcomes.apply(owner, &targets, cells.as_ref(), cx);
    }

    /// The variables that its owner must have.
    pub fn needs(&self) -> Vec<Var> {
        self.outcomes.needs(self.to == Target::Owner)
    }

    pub fn rule(&self, when: Vec<Trigger>, every: i32) -> Rule {
        Rule::Reacts(Response {
            when,
            every,
            conditions: self.conditions.clone(),
            chance: self.chance,
            to: self.to,
            outcomes: self.outcomes.gists(),
        })
    }
}
