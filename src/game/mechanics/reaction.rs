//! Most behaviour: a trigger, conditions, a target and outcomes, put together in content.

use super::prelude::*;
use super::target::Target;
use crate::game::condition::Condition;
use crate::game::content::Saying;
use crate::game::outcomes::Outcomes;

const TRIGGERS: [(&str, Topic); 12] = [
    ("turn", Topic::Turn),
    // A reaction to this takes the place of the owner's action.
    ("acts", Topic::Update),
    ("moves", Topic::Moved),
    ("struggles", Topic::Struggled),
    ("notices", Topic::Noticed),
    ("hits", Topic::Hit),
    ("hurt", Topic::Hurt),
    ("dies", Topic::Died),
    ("touched", Topic::Touched),
    ("used", Topic::Used),
    ("worn", Topic::Worn),
    ("lands", Topic::Landed),
];

pub struct Reaction {
    when: Trigger,
    conditions: Vec<Condition>,
    to: Target,
    /// Percent.
    chance: i32,
    /// It happens only on turns whose number divides by this.
    every: i32,
    says: Option<Saying>,
    outcomes: Outcomes,
}

#[derive(Clone, Copy, Default)]
enum Trigger {
    #[default]
    Never,
    Event(Topic),
    /// The variable falls to this much, or below.
    RunsOut(Var, i32),
}

/// `"hits"`, or `{ runs_out = "oil" }`.
impl Read for Trigger {
    fn read(node: Node) -> Self {
        if node.is_table() {
            return node
                .table(|fields| Self::RunsOut(fields.need("runs_out"), fields.or("leaving", 0)));
        }
        node.choose("trigger", &TRIGGERS.map(|entry| entry.0))
            .map_or(Self::Never, |index| Self::Event(TRIGGERS[index].1))
    }
}

impl Read for Reaction {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            when: fields.need("when"),
            conditions: fields.or("if", Vec::new()),
            to: fields.or("to", Target::Owner),
            chance: fields.within("chance", 1..=100, 100),
            every: fields.within("every", 1..=10_000, 1),
            says: fields.maybe("says"),
            outcomes: fields.or("do", Outcomes::default()),
        })
    }
}

impl Reaction {
    fn applies(&self, owner: EntityId, event: Event, cx: &mut Context) -> bool {
        let triggered = match (self.when, event.what) {
            (Trigger::RunsOut(var, left), What::Changed(change)) => {
                change.var == var && change.from > left && change.to <= left
            }
            // What is in the pack is put away, and time does nothing to it.
            (_, What::Turn) => !matches!(cx.place(owner), Place::Carried(_)),
            _ => true,
        };
        let met = |cx: &Context| {
            let (bearer, other) = (
                cx.figure(cx.bearer(owner)),
                event.what.other().map(|other| cx.figure(other)),
            );
            self.conditions
                .iter()
                .all(|condition| condition.holds(cx.content, &bearer, other.as_ref()))
        };
        triggered
            && (self.every == 1 || cx.turn().is_multiple_of(self.every as u32))
            && (self.conditions.is_empty() || met(cx))
            && (self.chance == 100 || cx.dice().percent(self.chance))
    }
}

impl Mechanic for Reaction {
    fn topics(&self) -> Topics {
        match self.when {
            Trigger::Never => Topics::default(),
            Trigger::Event(topic) => Topics::of(&[topic]),
            Trigger::RunsOut(..) => Topics::of(&[Topic::Changed]),
        }
    }

    fn needs(&self) -> Vec<Var> {
        let mut needs = if self.to == Target::Owner {
            self.outcomes.needs()
        } else {
            Vec::new()
        };
        if let Trigger::RunsOut(var, _) = self.when {
            needs.push(var);
        }
        needs
    }

    fn raises(&self, var: Var) -> bool {
        self.outcomes.raises(var)
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if !self.applies(owner, event, cx) {
            return;
        }
        let targets = self.to.find(owner, event, cx);
        if let Some(saying) = self.says.filter(|_| !targets.is_empty()) {
            cx.publish(owner, What::Said(saying.0));
        }
        for target in targets {
            self.outcomes.apply(target, cx);
        }
        if matches!(event.what, What::Update) {
            cx.spend_action();
        }
    }
}
