//! Most behaviour: a trigger, conditions, a target and outcomes, put together in content.

use super::response::Response;
use super::target::{Focus, Target};
use super::trigger::Trigger;
use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Event, EventKind, Place, Role, Topic, Topics};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// Answers an event. It is written with no name: `{ when = "hits", to = "target", do = ... }`.
#[derive(Clone, Debug, PartialEq)]
pub struct Reaction(pub Response);

impl Read for Reaction {
    fn read(node: Node) -> Self {
        node.table(|fields| {
            let when = fields.need("when");
            let every = fields.within("every", 1..=10_000, 1);
            Self(Response::read(fields, when, every, Target::Owner))
        })
    }
}

impl Reaction {
    fn is_triggered(&self, owner: EntityId, event: Event, cx: &Context) -> bool {
        let when = || self.0.when.iter().copied();
        let is_ours = match event.kind {
            EventKind::Changed(change) => when().any(|when| match when {
                Trigger::RunsOut(var, left) => {
                    change.var == var && change.from > left && change.to <= left
                }
                _ => false,
            }),
            EventKind::Exposed(element) => when().any(|when| when == Trigger::Exposed(element)),
            // What is in the pack is put away, and time does nothing to it.
            EventKind::Turn => {
                let is_loose_item = cx.role(owner) == Role::Item && cx.bearer(owner) == owner;
                !matches!(cx.place(owner), Place::Carried(_)) && !is_loose_item
            }
            _ => true,
        };
        is_ours && (self.0.every == 1 || cx.turn().is_multiple_of(self.0.every as u32))
    }
}

impl Mechanic<DungeonRules> for Reaction {
    fn topics(&self) -> Topics {
        let topic = |when: &Trigger| match *when {
            Trigger::Event(on) => Some(on.into()),

            Trigger::Exposed(_) => Some(Topic::Exposed),
            Trigger::RunsOut(..) | Trigger::Casts { .. } | Trigger::ReachesLantern => None,
        };
        self.0.when.iter().filter_map(topic).collect()
    }

    fn watches(&self) -> Vec<Var> {
        let watched = |when: &Trigger| match *when {
            Trigger::RunsOut(var, _) => Some(var),
            _ => None,
        };
        self.0.when.iter().filter_map(watched).collect()
    }

    fn needs(&self) -> Vec<Var> {
        [self.watches(), self.0.needs()].concat()
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let other = event.kind.other();
        if !self.is_triggered(owner, event, cx) || !self.0.comes_off(owner, other, cx) {
            return;
        }
        let at = match event.kind {
            EventKind::Used { at } | EventKind::Heard { at } => at,
            _ => cx.position(other.unwrap_or(owner)),
        };
        self.0.perform(owner, Focus { other, at }, cx);
        if matches!(event.kind, EventKind::Update) {
            cx.spend_action();
        }
    }
}
