//! The only place that lowers health.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Blow, Cause, Event, EventKind, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Rolls for the blows aimed at its owner, and reports wounds and death.
    TakesDamage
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
                    wound(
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
            } => {
                let blow = Blow::harm(cx.content, amount, element, &cx.figure(owner));
                wound(owner, blow.most, (by, false), cause, cx);
            }
            EventKind::Perish { cause } => die(owner, cause, cx),
            _ => {}
        }
    }
}

fn wound(
    victim: EntityId,
    amount: i32,
    (by, is_blow): (Option<EntityId>, bool),
    cause: Cause,
    cx: &mut Context,
) {
    if amount <= 0 {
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
        die(victim, cause, cx);
    }
}

fn die(victim: EntityId, cause: Cause, cx: &mut Context) {
    cx.set(victim, var::HEALTH, 0);
    cx.publish(victim, EventKind::Died { cause });
    cx.despawn(victim);
}
