//! What a reaction and a cast have in common: conditions, a target, a saying and outcomes.

use super::target::{Focus, Target};
use super::trigger::{On, Trigger};
use crate::engine::entity::{EntityId, Var};
use crate::game::data::{Amount, Condition, EventKind, Saying};
use crate::game::outcomes::{Effect, Worth};
use crate::game::read::Fields;
use crate::game::world::{Context, Work};

#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub when: Vec<Trigger>,
    /// A reaction happens only on turns whose number divides by this. A cast waits so long for the next.
    pub every: i32,
    pub conditions: Vec<Condition>,
    /// Percent.
    pub chance: i32,
    pub to: Target,
    says: Option<Saying>,
    /// Applied in the order written.
    pub outcomes: Vec<Effect>,
}

impl Response {
    pub(super) fn read(fields: &mut Fields, when: Vec<Trigger>, every: i32, to: Target) -> Self {
        Self {
            when,
            every,
            conditions: fields.or("if", Vec::new()),
            chance: fields.within("chance", 1..=100, 100),
            to: fields.or("to", to),
            says: fields.maybe("says"),
            outcomes: fields.get("do").map_or_default(Effect::read_list),
        }
    }

    pub fn answers(&self, on: On) -> bool {
        self.when.contains(&Trigger::Event(on))
    }

    pub fn worths(&self) -> impl Iterator<Item = Worth> + Clone {
        self.outcomes.iter().map(Effect::worth)
    }

    /// Tests its conditions, and rolls for its chance.
    pub(super) fn comes_off(
        &self,
        owner: EntityId,
        other: Option<EntityId>,
        cx: &mut Context,
    ) -> bool {
        if cx.is_runaway() {
            return false;
        }
        cx.count(Work::Scan(self.conditions.len()));
        let met = |cx: &Context| {
            let bearer = cx.figure(cx.bearer(owner));
            let other = other.map(|other| cx.figure(other));
            self.conditions
                .iter()
                .all(|condition| condition.holds(&bearer, other.as_ref()))
        };
        (self.conditions.is_empty() || met(cx))
            && (self.chance == 100 || cx.dice().percent(self.chance))
    }

    pub(super) fn perform(&self, owner: EntityId, focus: Focus, cx: &mut Context) {
        let covers_cells = self
            .outcomes
            .iter()
            .any(|effect| effect.outcome().covers_cells());
        let named = self.to.named(owner, focus, cx);
        let cells = (named.is_none() || covers_cells).then(|| self.to.cells(owner, focus, cx));
        let targets = named
            .or_else(|| Some(self.to.among(cells.as_ref()?, owner, focus, cx)))
            .unwrap_or_default();
        if let Some(saying) = self.says
            && (!targets.is_empty() || covers_cells)
        {
            cx.publish(owner, EventKind::Said(saying.0));
        }
        for outcome in self.outcomes.iter().map(Effect::outcome) {
            for &target in &targets {
                if cx.is_runaway() {
                    return;
                }
                cx.count(Work::Event);
                outcome.apply(owner, target, cx);
            }
            if let Some(cells) = &cells
                && !cx.is_runaway()
            {
                cx.count(Work::Event);
                outcome.cover(owner, cells, cx);
            }
        }
    }

    /// The variables that its owner must have: those that give amounts, and if it is its own target,
    /// those that are changed.
    pub(super) fn needs(&self) -> Vec<Var> {
        let mut vars = Vec::new();
        for outcome in self.outcomes.iter().map(Effect::outcome) {
            if let Amount::Of(var) = outcome.amount() {
                vars.push(var);
            }
            if let Worth::Gives(var, _) | Worth::Takes(var) = outcome.worth()
                && self.to == Target::Owner
            {
                vars.push(var);
            }
        }
        vars
    }
}
