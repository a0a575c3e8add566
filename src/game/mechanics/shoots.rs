//! Bows, slings and spit.

use super::prelude::*;

/// Launches a missile when told to fire, and then takes `reload` turns to be ready again.
pub struct Shoots {
    missile: KindId,
    reload: i32,
}

impl Read for Shoots {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            missile: fields.need_with("missile", |name| name.kind_of(&[Role::Missile, Role::Item])),
            reload: fields.within("reload", 1..=100, 3),
        })
    }
}

impl Mechanic for Shoots {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Fire, Topic::Turn])
    }

    fn rule(&self) -> Rule {
        Rule::Plain(Gist::of(About::Kind(self.missile), self.reload))
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        match (event.kind, cx.get(owner, var::RELOAD) > 0) {
            (EventKind::Turn, true) => cx.add(owner, var::RELOAD, -1),
            (EventKind::Fire { at }, false) => {
                if let Some(missile) = cx.spawn(self.missile, Place::Floor(cx.position(owner))) {
                    cx.set(missile, var::COUNT, 1);
                    cx.add(missile, var::DAMAGE, cx.get(owner, var::POWER));
                    cx.publish(missile, EventKind::Launch { at });
                    cx.set(owner, var::RELOAD, self.reload);
                }
            }
            _ => {}
        }
    }
}
