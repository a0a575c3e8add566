//! What every instinct has in common: it is offered the monster's action.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Awareness, Event, EventKind, Topic, Topics, var};
use crate::game::world::{Context, DungeonRules};

/// A reason to act.
pub trait Instinct: Send + Sync {
    /// What an awake monster does about it, if anything.
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind>;

    /// The variables that its owner must have, beside `awareness`.
    fn needs(&self) -> Vec<Var> {
        Vec::new()
    }
}

impl<I: Instinct> Mechanic<DungeonRules> for I {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Update])
    }

    fn needs(&self) -> Vec<Var> {
        [vec![var::AWARENESS], Instinct::needs(self)].concat()
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        if cx.awareness(owner) == Awareness::Asleep || cx.is_runaway() {
            return cx.spend_action();
        }
        if let Some(request) = self.decide(owner, cx) {
            cx.publish(owner, request);
            cx.spend_action();
        }
    }
}
