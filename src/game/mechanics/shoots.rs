//! Bows, slings and spit.

use crate::engine::entity::{EntityId, KindId, Mechanic};
use crate::game::data::{Definitions, Event, EventKind, Place, Role, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// Launches a missile when told to fire, and then takes `reload` turns to be ready again.
#[derive(Clone, Debug, PartialEq)]
pub struct Shoots {
    pub missile: KindId,
    pub reload: i32,
}

impl Read for Shoots {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            missile: fields.need_with("missile", |name| name.kind_of(&[Role::Missile, Role::Item])),
            reload: fields.within("reload", 1..=100, 3),
        })
    }
}

impl Shoots {
    /// The most that a missile does, from a shooter with so much `power`.
    pub fn damage(&self, content: &Definitions, power: i32) -> i32 {
        (content[self.missile].vars.get(var::DAMAGE) + power).clamp(-var::LIMIT, var::LIMIT)
    }
}

impl Mechanic<DungeonRules> for Shoots {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Fire, Topic::Turn])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match (event.kind, cx.get(owner, var::RELOAD) > 0) {
            (EventKind::Turn, true) => cx.add(owner, var::RELOAD, -1),
            (EventKind::Fire { at }, false) => {
                if let Some(missile) = cx.spawn(self.missile, Place::Floor(cx.position(owner))) {
                    cx.set(missile, var::COUNT, 1);
                    cx.set(
                        missile,
                        var::DAMAGE,
                        self.damage(cx.content, cx.get(owner, var::POWER)),
                    );
                    cx.publish(missile, EventKind::Launch { at });
                    cx.set(owner, var::RELOAD, self.reload);
                }
            }
            _ => {}
        }
    }
}
