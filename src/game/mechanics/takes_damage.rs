//! The only place that lowers health.

use crate::engine::entity::{EntityId, KindId, Mechanic, Var};
use crate::game::data::{Awareness, Blow, Cause, Event, EventKind, Role, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// Rolls for the blows aimed at its owner, and reports wounds and death. A monster that has a `next`
/// phase does not die of its wounds: one of that kind rises in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct TakesDamage {
    pub next: Option<KindId>,
}

impl Read for TakesDamage {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            next: fields
                .get("next")
                .map(|name| name.kind_of(&[Role::Monster])),
        })
    }
}

impl TakesDamage {
    fn wound(
        &self,
        victim: EntityId,
        amount: i32,
        (by, is_blow): (Option<EntityId>, bool),
        cause: Cause,
        cx: &mut Context,
    ) {
        if amount <= 0 {
            if by == Some(cx.hero()) && cx.role(victim) == Role::Monster {
                cx.publish(victim, EventKind::Unharmed);
            }
            return;
        }
        let least = i32::from(victim == cx.hero() && cx.shelter_holds(amount, by));
        let health = (cx.get(victim, var::HEALTH) - amount).max(least);
        cx.set(victim, var::HEALTH, health);
        cx.publish(
            victim,
            EventKind::Hurt {
                amount,
                by,
                is_blow,
                cause,
            },
        );
        if health == 0 {
            self.fall(victim, cause, cx);
        }
    }

    /// Ends an owner whose health has run out.
    fn fall(&self, owner: EntityId, cause: Cause, cx: &mut Context) {
        let next = self.next.filter(|_| cx.role(owner) == Role::Monster);
        let Some(risen) = next.and_then(|kind| cx.spawn(kind, cx.place(owner))) else {
            return die(owner, cause, cx);
        };
        cx.set(risen, var::AWARENESS, Awareness::Hunting as i32);
        cx.set_cell(risen, var::cell::LEAD, Some(cx.position(cx.hero())));
        for var in [var::ALLY, var::POST] {
            cx.set(risen, var, cx.get(owner, var));
        }
        cx.despawn(owner);
        cx.publish(risen, EventKind::Rose);
    }
}

impl Mechanic<DungeonRules> for TakesDamage {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Strike, Topic::Harm, Topic::Perish])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::HEALTH]
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        // An earlier blow in the queue may already have been the last.
        if cx.get(owner, var::HEALTH) <= 0 || cx.is_out_of_work() {
            return;
        }
        match event.kind {
            EventKind::Strike { by } => {
                let blow = Blow::strike(cx.content, &cx.figure(by), &cx.figure(owner));
                if cx.dice().percent(blow.chance) {
                    let amount = cx.dice().between(blow.least, blow.most);
                    self.wound(
                        owner,
                        amount,
                        (Some(by), true),
                        Cause::Kind(cx.seeming(by)),
                        cx,
                    );
                    cx.publish(by, EventKind::Hit { target: owner });
                } else {
                    cx.publish(owner, EventKind::Missed { by });
                }
            }
            EventKind::Harm {
                amount,
                by,
                element,
                cause,
            } if amount > 0 => {
                let source = by.map(|by| cx.figure(by));
                let blow = Blow::harm(
                    cx.content,
                    amount,
                    element,
                    &cx.figure(owner),
                    source.as_ref(),
                );
                self.wound(owner, blow.most, (by, false), cause, cx);
            }
            EventKind::Perish { cause } => die(owner, cause, cx),
            _ => {}
        }
    }
}

fn die(victim: EntityId, cause: Cause, cx: &mut Context) {
    cx.set(victim, var::HEALTH, 0);
    cx.publish(victim, EventKind::Died { cause });
    cx.despawn(victim);
}
