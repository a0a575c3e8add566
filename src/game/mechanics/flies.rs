//! The flight of anything thrown or shot.

use super::prelude::*;
use crate::engine::grid::Ray;

without_settings! {
    /// Once launched, steps a cell a tick towards its aim. It strikes the first creature that it
    /// meets, and lands there. It moves by `walks`.
    Flies
}

impl Mechanic for Flies {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Launch, Topic::Update, Topic::Collided])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let flying = cx.get(owner, var::THROUGH) != 0;
        match event.kind {
            EventKind::Launch { at } => {
                cx.set(owner, var::ORIGIN, cx.position(owner).pack());
                cx.set(owner, var::THROUGH, at.pack());
                cx.set(owner, var::FLOWN, 0);
                cx.book(owner, 1);
            }
            EventKind::Update if flying => fly_on(owner, cx),
            EventKind::Collided { with } if flying => {
                if let Some(target) = with.filter(|&other| cx.role(other).is_creature()) {
                    cx.put(owner, Place::Floor(cx.position(target)));
                    cx.publish(target, EventKind::Strike { by: owner });
                }
                land(owner, cx);
            }
            _ => {}
        }
    }
}

fn fly_on(missile: EntityId, cx: &mut Context) {
    let [from, through] =
        [var::ORIGIN, var::THROUGH].map(|var| Point::unpack(cx.get(missile, var)));
    let steps = cx.get(missile, var::FLOWN) + 1;
    let to = Ray { from, through }.cell(steps, cx.airy());
    if steps > from.steps_to(through) || !cx.airy().contains(to) {
        return land(missile, cx);
    }
    cx.set(missile, var::FLOWN, steps);
    cx.publish(missile, EventKind::Step { to });
    cx.book(missile, 1);
}

fn land(missile: EntityId, cx: &mut Context) {
    cx.set(missile, var::THROUGH, 0);
    cx.publish(missile, EventKind::Landed);
}
