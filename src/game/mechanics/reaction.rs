//! Most behaviour: a trigger, conditions, a target and outcomes, put together in content.

use strum::{EnumString, VariantNames};

use super::act::Act;
use super::prelude::*;
use super::target::Focus;
use crate::game::{Element, Target};

/// The events that content can name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum On {
    /// A turn passes. An item hears of it only while it is worn.
    #[default]
    Turn,
    /// It is the owner's time to act. The reaction takes the place of the action.
    Acts,
    /// It has stepped, or been moved.
    Moves,
    /// The hero tries to step and cannot.
    Struggles,
    /// A monster starts to hunt.
    Notices,
    /// A noise reaches it.
    Hears,
    /// It attacks the target.
    Attacks,
    /// Its blow lands on the target.
    Hits,
    /// It loses health. The target is whatever struck it.
    Hurt,
    /// The target's blow misses it.
    Dodges,
    /// It dies.
    Dies,
    /// The target walks into it, or picks it up if it is `weightless`.
    Touched,
    /// The hero uses it.
    Used,
    /// Equipment is put on, or a status begins.
    Worn,
    /// The hero comes to a level.
    Arrives,
    /// It comes to rest after a flight. For a terrain, something does so on it.
    Lands,
}

impl From<On> for Topic {
    fn from(on: On) -> Self {
        match on {
            On::Turn => Self::Turn,
            On::Acts => Self::Update,
            On::Moves => Self::Moved,
            On::Struggles => Self::Struggled,
            On::Notices => Self::Noticed,
            On::Hears => Self::Heard,
            On::Attacks => Self::Attack,
            On::Hits => Self::Hit,
            On::Hurt => Self::Hurt,
            On::Dodges => Self::Missed,
            On::Dies => Self::Died,
            On::Touched => Self::Touched,
            On::Used => Self::Used,
            On::Worn => Self::Worn,
            On::Arrives => Self::Arrived,
            On::Lands => Self::Landed,
        }
    }
}

/// Answers an event. It is written with no name: `{ when = "hits", to = "target", do = ... }`.
pub struct Reaction {
    when: Vec<Trigger>,
    /// It happens only on turns whose number divides by this.
    every: i32,
    act: Act,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Event(On),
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
        Self::Event(node.read())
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
        let is_ours = match event.kind {
            EventKind::Changed(change) => when().any(|when| matches!(when, Trigger::RunsOut(var, left) if change.var == var && change.from > left && change.to <= left)),
            EventKind::Exposed(element) => when().any(|when| when == Trigger::Exposed(element)),
            // What is in the pack is put away, and time does nothing to it.
            EventKind::Turn => !matches!(cx.place(owner), Place::Carried(_)) && (cx.role(owner) != Role::Item || cx.bearer(owner) != owner),
            _ => true,
        };
        is_ours && (self.every == 1 || cx.turn().is_multiple_of(self.every as u32))
    }
}

impl Mechanic for Reaction {
    fn topics(&self) -> Topics {
        let topic = |when: &Trigger| match *when {
            Trigger::Event(on) => Some(on.into()),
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
        let other = event.kind.other();
        if !self.is_triggered(owner, event, cx) || !self.act.comes_off(owner, other, cx) {
            return;
        }
        let at = match event.kind {
            EventKind::Used { at } | EventKind::Heard { at } => at,
            _ => cx.position(other.unwrap_or(owner)),
        };
        self.act.perform(owner, Focus { other, at }, cx);
        if matches!(event.kind, EventKind::Update) {
            cx.spend_action();
        }
    }
}
