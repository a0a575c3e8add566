//! The flight of anything thrown or shot.

use crate::engine::entity::{EntityId, Mechanic};
use crate::engine::grid::Ray;
use crate::game::data::{Event, EventKind, Place, Surroundings as _, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Once launched, steps a cell a tick towards its aim. It strikes the first creature that it
    /// meets, and lands there. It moves by `walks`.
    Flies
}

impl Mechanic<DungeonRules> for Flies {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Launch, Topic::Update, Topic::Collided])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let flying = cx.cell(owner, var::cell::THROUGH).is_some();
        match event.kind {
            EventKind::Launch { at } => {
                cx.set_cell(owner, var::cell::ORIGIN, Some(cx.position(owner)));
                cx.set_cell(owner, var::cell::THROUGH, Some(at));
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
    let [from, through] = [var::cell::ORIGIN, var::cell::THROUGH]
        .map(|var| cx.cell(missile, var).unwrap_or_default());
    let steps = cx.get(missile, var::FLOWN) + 1;
    let Some(to) = cx.next_in_flight(Ray { from, through }, steps) else {
        return land(missile, cx);
    };
    cx.set(missile, var::FLOWN, steps);
    cx.publish(missile, EventKind::Step { to });
    cx.book(missile, 1);
}

fn land(missile: EntityId, cx: &mut Context) {
    cx.set_cell(missile, var::cell::THROUGH, None);
    cx.publish(missile, EventKind::Landed);
    if Some(cx.kind(missile)) == cx.content.lantern {
        cx.publish(cx.hero(), EventKind::LanternLanded);
    }
}
