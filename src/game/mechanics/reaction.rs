//! Most behaviour: a trigger, conditions, a target and outcomes, put together in content.

use super::act::Act;
use super::prelude::*;
use super::target::Focus;
use crate::game::{Element, Target};

pub const TRIGGERS: [(&str, Topic); 16] = [
    // A turn passes. An item hears of it only while it is worn.
    ("turn", Topic::Turn),
    // It is the owner's time to act. The reaction takes the place of the action.
    ("acts", Topic::Update),
    // It has stepped, or been moved.
    ("moves", Topic::Moved),
    // The hero tries to step and cannot.
    ("struggles", Topic::Struggled),
    // A monster starts to hunt.
    ("notices", Topic::Noticed),
    // A noise reaches it.
    ("hears", Topic::Heard),
    // It attacks the target.
    ("attacks", Topic::Attack),
    // Its blow lands on the target.
    ("hits", Topic::Hit),
    // It loses health. The target is whatever struck it.
    ("hurt", Topic::Hurt),
    // The target's blow misses it.
    ("dodges", Topic::Missed),
    // It dies.
    ("dies", Topic::Died),
    // The target walks into it, or picks it up if it is `weightless`.
    ("touched", Topic::Touched),
    // The hero uses it.
    ("used", Topic::Used),
    // Equipment is put on, or a status begins.
    ("worn", Topic::Worn),
    // The hero comes to a level.
    ("arrives", Topic::Arrived),
    // It comes to rest after a flight. For a terrain, something does so on it.
    ("lands", Topic::Landed),
];

/// Answers an event. It is written with no name: `{ when = "hits", to = "target", do = ... }`.
pub struct Reaction {
    when: Vec<Trigger>,
    /// It happens only on turns whose number divides by this.
    every: i32,
    act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// One of [`TRIGGERS`], by name.
    Event(&'static str),
    /// The variable falls to this much, or below.
    RunsOut(Var, i32),
    Exposed(Element),
    /// A monster chooses to, with its foe within `range`.
    Casts {
        range: i32,
        is_announced: bool,
    },
}

/// `"hits"`, `{ runs_out = "oil" }` or `{ exposed = "fire" }`.
impl Read for Trigger {
    fn read(node: Node) -> Self {
        if node.is_table() {
            return node.table(|fields| match fields.maybe("exposed") {
                Some(element) => Self::Exposed(element),
                None => Self::RunsOut(fields.need("runs_out"), fields.or("leaving", 0)),
            });
        }
        Self::Event(
            TRIGGERS[node
                .choose("trigger", &TRIGGERS.map(|entry| entry.0))
                .unwrap_or(0)]
            .0,
        )
    }
}

impl Read for Reaction {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            when: fields.need("when"),
            every: fields.within("every", 1..=10_000, 1),
            act: Act::read(fields, Target::Owner),
        })
    }
}

impl Reaction {
    fn is_triggered(&self, owner: EntityId, event: Event, cx: &Context) -> bool {
        let when = || self.when.iter().copied();
        let is_ours = match event.what {
            What::Changed(change) => when().any(|when| matches!(when, Trigger::RunsOut(var, left) if change.var == var && change.from > left && change.to <= left)),
            What::Exposed(element) => when().any(|when| when == Trigger::Exposed(element)),
            // What is in the pack is put away, and time does nothing to it.
            What::Turn => !matches!(cx.place(owner), Place::Carried(_)) && (cx.role(owner) != Role::Item || cx.bearer(owner) != owner),
            _ => true,
        };
        is_ours && (self.every == 1 || cx.turn().is_multiple_of(self.every as u32))
    }
}

impl Mechanic for Reaction {
    fn topics(&self) -> Topics {
        let topic = |when: &Trigger| match *when {
            Trigger::Event(name) => TRIGGERS
                .iter()
                .find(|entry| entry.0 == name)
                .map(|entry| entry.1),
            Trigger::RunsOut(..) => Some(Topic::Changed),
            Trigger::Exposed(_) => Some(Topic::Exposed),
            Trigger::Casts { .. } => None,
        };
        Topics::of(&self.when.iter().filter_map(topic).collect::<Vec<_>>())
    }

    fn needs(&self) -> Vec<Var> {
        let watched = self.when.iter().filter_map(|when| {
            if let Trigger::RunsOut(var, _) = *when {
                Some(var)
            } else {
                None
            }
        });
        watched.chain(self.act.needs()).collect()
    }

    fn rule(&self) -> Rule {
        self.act.rule(self.when.clone(), self.every)
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let other = event.what.other();
        if !self.is_triggered(owner, event, cx) || !self.act.comes_off(owner, other, cx) {
            return;
        }
        let at = match event.what {
            What::Used { at } | What::Heard { at } => at,
            _ => cx.position(other.unwrap_or(owner)),
        };
        self.act.perform(owner, Focus { other, at }, cx);
        if matches!(event.what, What::Update) {
            cx.spend_action();
        }
    }
}
