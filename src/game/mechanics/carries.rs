//! Picking up, dropping and throwing.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, EventKind, Place, Role, Spectacle, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Picks up, drops and throws when told to. A hero has it unless it is `without` it.
    Carries
}

impl Mechanic<DungeonRules> for Carries {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::PickUp, Topic::Drop, Topic::Throw])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match event.kind {
            EventKind::PickUp => gather(owner, true, cx),
            EventKind::Drop { item } if cx.holds(owner, item) => {
                put_down(item, cx);
                cx.set(item, var::DROPPED, 1);
                cx.publish(item, EventKind::Dropped { by: owner });
            }
            EventKind::Throw { item, at } if cx.holds(owner, item) => {
                let missile = cx.split_one(item);
                put_down(missile, cx);
                cx.publish(missile, EventKind::Launch { at });
            }
            _ => {}
        }
    }
}

fn put_down(item: EntityId, cx: &mut Context) {
    cx.take_off(item);
    cx.put(item, Place::Floor(cx.position(item)));
}

/// Picks up what fits of the items underfoot, and those dropped or offered only if `all`.
pub fn gather(id: EntityId, all: bool, cx: &mut Context) {
    let here = cx.position(id);
    let wanted = |item| {
        cx.role(item) == Role::Item
            && (all || cx.get(item, var::DROPPED) == 0 && cx.get(item, var::OFFER) == 0)
    };
    let items: Vec<_> = cx
        .on_floor()
        .filter(|&(item, at)| at == here && wanted(item))
        .collect();
    for (item, _) in items {
        let (count, offer) = (cx.get(item, var::COUNT).max(1), cx.get(item, var::OFFER));
        // The lantern has no place in a pack: `lets_go` takes it back.
        if cx.is_doomed(item) || Some(cx.kind(item)) == cx.content.lantern {
            continue;
        }
        if cx.content.catalog[cx.kind(item)].is_weightless {
            cx.publish(item, EventKind::Touched { by: id });
        } else if let Some(stack) = cx.stow(id, item) {
            cx.publish(stack, EventKind::PickedUp { count });
        } else {
            continue;
        }
        if offer != 0 {
            withdraw(offer, item, cx);
        }
    }
}

/// Takes away what was offered beside `chosen`.
fn withdraw(offer: i32, chosen: EntityId, cx: &mut Context) {
    cx.set(chosen, var::OFFER, 0);
    for (other, at) in cx
        .on_floor()
        .filter(|&(id, _)| cx.get(id, var::OFFER) == offer)
        .collect::<Vec<_>>()
    {
        let colour = cx.content.catalog[cx.seeming(other)].colour;
        cx.publish(
            other,
            EventKind::Flashed {
                spectacle: Spectacle::Smoke,
                at,
                radius: 0,
                colour,
            },
        );
        cx.despawn(other);
    }
}
