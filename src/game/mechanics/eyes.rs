//! Eyes that adapt to the dark, and the sudden light that blinds those that have.

use crate::engine::entity::{EntityId, KindId, Mechanic, Var};
use crate::game::data::{Amount, Event, EventKind, Light, Role, Shutter, Topic, Topics, var};
use crate::game::outcomes::{Afflict, Outcome as _};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// After so many `turns` with no light on its owner, `dark_sight` is `steps`. A turn with any light
/// undoes that.
#[derive(Clone, Debug, PartialEq)]
pub struct Adapts {
    pub turns: i32,
    pub steps: i32,
}

impl Read for Adapts {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            turns: fields.within("turns", 1..=100, 3),
            steps: fields.within("steps", 2..=10, 2),
        })
    }
}

impl Adapts {
    pub fn turns_needed(&self, adapt_turns: i32) -> i32 {
        (self.turns + adapt_turns).max(1)
    }
}

impl Mechanic<DungeonRules> for Adapts {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Turn])
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        let has_shone = cx.get(owner, var::PARTED) <= 0 && cx.get(owner, var::FLAME) > 0;
        let needed = self.turns_needed(cx.total(owner, var::ADAPT_TURNS));
        let turns = if has_shone || cx.light_at(cx.position(owner)) > Light::Dark {
            0
        } else {
            (cx.get(owner, var::DARK_TURNS) + 1).min(needed)
        };
        let steps = if turns == needed {
            (self.steps + cx.total(owner, var::DARK_STEPS)).max(1)
        } else {
            0
        };
        cx.set(owner, var::DARK_TURNS, turns);
        cx.set(owner, var::DARK_SIGHT, steps);
    }
}

/// When the shutter opens wide while its owner has `dark_sight`, each foe that it lights brightly, and
/// that had been in the dark, gets a status. That foe is then `wary`, and never gets it so again.
/// Each adds so much to the dark's `notice`. It is listed after `lantern`.
#[derive(Clone, Debug, PartialEq)]
pub struct Startles {
    pub status: KindId,
    pub notice: i32,
}

impl Read for Startles {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            status: fields.need_with("status", |name| name.kind_of(&[Role::Status])),
            notice: fields.within("notice", 0..=1000, 0),
        })
    }
}

impl Mechanic<DungeonRules> for Startles {
    fn watches(&self) -> Vec<Var> {
        vec![var::SHUTTER]
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        if cx.get(owner, var::SHUTTER) < Shutter::Open as i32 || cx.get(owner, var::DARK_SIGHT) <= 0
        {
            return;
        }
        let is_caught = |id, at| {
            cx.role(id) == Role::Monster
                && cx.light_from(owner, at) == Light::Bright
                && cx.light_without(owner, at) == Light::Dark
                && cx.content.can_be_startled(&cx.figure(id), self.status)
        };
        let caught: Vec<_> = cx
            .on_floor()
            .filter(|&(id, at)| is_caught(id, at))
            .collect();
        let afflict = Afflict {
            status: self.status,
            turns: Amount::default(),
        };
        for (foe, _) in caught {
            cx.set(foe, var::WARY, 1);
            afflict.apply(owner, foe, cx);
            cx.publish(foe, EventKind::Startled);
            cx.publish(owner, EventKind::Blinded { target: foe });
            let room = cx.get(owner, var::MAX_NOTICE) - cx.get(owner, var::NOTICE);
            cx.add(owner, var::NOTICE, self.notice.min(room).max(0));
        }
    }
}
