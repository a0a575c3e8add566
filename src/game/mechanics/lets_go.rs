//! The lantern leaves the hand, and comes back to it.

use crate::engine::entity::{EntityId, KindId, Mechanic};
use crate::game::data::{Event, EventKind, Handling, Place, Role, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// Sets the lantern down or throws it when told to. It is then an item of the kind `lantern`, which
/// is back in hand once it is picked up. A `spare` takes so much oil, and is lit when asked for, or
/// on leaving a level without the lantern.
#[derive(Clone, Debug, PartialEq)]
pub struct LetsGo {
    pub lantern: KindId,
    pub spare: i32,
}

impl Read for LetsGo {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            lantern: fields.need_with("lantern", |name| name.kind_of(&[Role::Item])),
            spare: fields.within("spare", 0..=var::LIMIT, 0),
        })
    }
}

impl LetsGo {
    fn let_go(&self, owner: EntityId, cx: &mut Context) -> Option<EntityId> {
        let lantern = cx.spawn(self.lantern, Place::Floor(cx.position(owner)))?;
        cx.set(lantern, var::FACING, cx.get(owner, var::FACING));
        cx.set(owner, var::PARTED, 1);
        Some(lantern)
    }

    fn light_spare(&self, owner: EntityId, cx: &mut Context) {
        let oil = cx.get(owner, var::OIL);
        cx.set(owner, var::OIL, (oil - self.spare).max(0));
        take_in_hand(owner, Handling::Replaced, cx);
    }
}

fn remove_lanterns(cx: &mut Context) {
    for lantern in cx.lanterns().collect::<Vec<_>>() {
        cx.despawn(lantern);
    }
}

fn take_in_hand(owner: EntityId, how: Handling, cx: &mut Context) {
    remove_lanterns(cx);
    cx.set(owner, var::PARTED, 0);
    cx.publish(owner, EventKind::Handled(how));
}

impl Mechanic<DungeonRules> for LetsGo {
    fn topics(&self) -> Topics {
        Topics::of(&[
            Topic::LetGo,
            Topic::LightSpare,
            Topic::Moved,
            Topic::PickUp,
            Topic::Arrived,
        ])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if owner != cx.hero() {
            return;
        }
        let is_parted = cx.get(owner, var::PARTED) > 0;
        let place = cx.loose_lantern().map(|lantern| cx.place(lantern));
        match event.kind {
            EventKind::LetGo { at } if !is_parted => {
                let Some(lantern) = self.let_go(owner, cx) else {
                    return;
                };
                if at == cx.position(owner) {
                    cx.publish(owner, EventKind::Handled(Handling::SetDown));
                    cx.publish(lantern, EventKind::Dropped { by: owner });
                } else {
                    cx.face(lantern, at);
                    cx.publish(owner, EventKind::Handled(Handling::Thrown));
                    cx.publish(lantern, EventKind::Launch { at });
                }
            }
            EventKind::Moved | EventKind::PickUp
                if place == Some(Place::Floor(cx.position(owner))) =>
            {
                take_in_hand(owner, Handling::PickedUp, cx);
            }

            // A thief who has followed the hero still has it.
            EventKind::Arrived if matches!(place, Some(Place::Worn(_))) => {}
            EventKind::LightSpare | EventKind::Arrived if is_parted => self.light_spare(owner, cx),
            EventKind::Arrived => remove_lanterns(cx),
            _ => {}
        }
    }
}
