//! A thing's `needs` and `cost`.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Role, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Lets its owner be used or touched. An item or a fixture serves only one who meets its `needs`,
    /// and takes its `cost`. Whatever reacts to `used` or `touched` has it.
    Serves
}

impl Mechanic<DungeonRules> for Serves {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Apply, Topic::Touch])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match event.kind {
            EventKind::Apply { by, at } if is_allowed(owner, by, cx) => {
                charge(owner, by, cx);
                cx.face(by, at);
                cx.publish(owner, EventKind::Used { at });
            }
            EventKind::Touch { by } if cx.role(owner) != Role::Fixture => {
                cx.publish(owner, EventKind::Touched { by });
            }
            EventKind::Touch { by } if is_allowed(owner, by, cx) => {
                cx.publish(owner, EventKind::Touched { by });
                charge(owner, by, cx);
            }
            _ => {}
        }
    }
}

fn is_allowed(thing: EntityId, user: EntityId, cx: &Context) -> bool {
    cx.content.may_use(cx.kind(thing), &cx.figure(user)).is_ok()
}

fn charge(thing: EntityId, user: EntityId, cx: &mut Context) {
    let cost = cx.content[cx.kind(thing)].cost;
    if cost > 0 {
        cx.add(user, var::OIL, -cost);
    }
}
