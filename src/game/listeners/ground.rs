//! Lets terrain act on what steps on it, stands in it or lands on it. It is the same for everyone.

use super::Listener;
use crate::game::Cause;
use crate::game::mechanics::prelude::*;

pub struct Ground;

impl Listener for Ground {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Moved, Topic::Landed, Topic::Dropped, Topic::TurnOver])
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        let subject = event.subject;
        match event.kind {
            EventKind::Moved if cx.role(subject).is_creature() => act_on(event, cx),
            EventKind::Landed | EventKind::Dropped => {
                act_on(
                    Event {
                        subject,
                        kind: EventKind::Landed,
                    },
                    cx,
                );
                cx.fetch_up(subject);
            }
            EventKind::TurnOver => {
                let is_active = |at| {
                    cx.layers(at)
                        .any(|terrain| cx.content.ground(terrain).acts_each_turn)
                };
                let standing: Vec<_> = cx
                    .on_floor()
                    .filter(|&(id, at)| cx.role(id) != Role::Item && is_active(at))
                    .collect();
                standing.into_iter().for_each(|(subject, _)| {
                    act_on(
                        Event {
                            subject,
                            kind: EventKind::Turn,
                        },
                        cx,
                    );
                });
            }
            _ => {}
        }
    }
}

fn act_on(event: Event, cx: &mut Context) {
    let (subject, topic) = (event.subject, Topic::from(event.kind));
    for terrain in cx.layers(cx.position(subject)) {
        let (look, rules) = (&cx.content.catalog[terrain], cx.content.ground(terrain));
        // What flies is above the ground, but not above a door, tall reeds or a gas. A fixture is above
        // all but a fire.
        let is_above = || {
            cx.total(subject, var::FLIGHT) > 0
                || cx.role(subject) == Role::Fixture && rules.spreads == 0
        };
        if rules.is_inert() || !look.is_cover && look.clear && is_above() {
            continue;
        }
        cx.cause = Cause::Terrain(terrain);
        cx.source = None;
        cx.count(Work::Scan(rules.mechanics.len()));
        rules
            .element
            .into_iter()
            .for_each(|element| cx.publish(subject, EventKind::Exposed(element)));
        if topic == Topic::Landed || cx.role(subject).is_creature() {
            rules
                .mechanics
                .iter()
                .filter(|mechanic| mechanic.topics.has(topic))
                .for_each(|mechanic| mechanic.logic.handle(subject, event, cx));
        }
    }
}
