//! The dark notices open light.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Event, EventKind, Light, Place, Saying, Shutter, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules, alert};

/// The turns of open light that are left when the warning comes.
const WARNING: i32 = 6;
/// The walk from the hero at which a pursuer appears.
const HEAD_START: usize = 8;

/// Each turn with the shutter open, or in the light of the lantern on the floor, adds to `notice`. While
/// that is full, the level's pursuer is after the hero, on this level and the next. Until then, each new
/// depth `eases` it by so much. Content can lower it too, as a pursuer does by dying.
#[derive(Clone, Debug, PartialEq)]
pub struct DrawsNotice {
    warns: Option<Saying>,
    comes: Option<Saying>,
    eases: i32,
}

impl Read for DrawsNotice {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            warns: fields.maybe("warns"),
            comes: fields.maybe("comes"),
            eases: fields.within("eases", 0..=1000, 0),
        })
    }
}

fn say(speaker: EntityId, saying: Option<Saying>, cx: &mut Context) {
    if let Some(saying) = saying {
        cx.publish(speaker, EventKind::Said(saying.0));
    }
}

fn is_in_open_light(hero: EntityId, cx: &Context) -> bool {
    let is_open = |var| cx.get(hero, var) >= Shutter::Open as i32;
    let is_in_pool = |lantern| cx.light_from(lantern, cx.position(hero)) > Light::Dark;
    is_open(var::FLAME) && (is_open(var::WIDEST) || cx.loose_lantern().is_some_and(is_in_pool))
}

impl Mechanic<DungeonRules> for DrawsNotice {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Turn, Topic::Arrived])
    }

    fn watches(&self) -> Vec<Var> {
        vec![var::DEEPEST]
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let Some(pursuer) = cx.pursuer() else {
            return cx.set(owner, var::MAX_NOTICE, 0);
        };
        let limit = (pursuer.after + cx.total(owner, var::NOTICE_LIMIT)).max(1);
        if matches!(event.kind, EventKind::Changed(_)) {
            let notice = cx.get(owner, var::NOTICE);
            if notice < limit {
                cx.set(owner, var::NOTICE, (notice - self.eases).max(0));
            }
            return;
        }
        let is_turn = matches!(event.kind, EventKind::Turn);
        let is_open = is_turn && is_in_open_light(owner, cx);
        let notice = (cx.get(owner, var::NOTICE) + i32::from(is_open)).min(limit);
        cx.set(owner, var::MAX_NOTICE, limit);
        cx.set(owner, var::NOTICE, notice);
        if is_open && notice == limit - WARNING {
            say(owner, self.warns, cx);
        }
        let is_here = |cx: &Context| cx.on_floor().any(|(id, _)| cx.kind(id) == pursuer.kind);
        if !is_turn || notice < limit || is_here(cx) {
            return;
        }
        let here = cx.position(owner);
        if let Some(at) = cx.free_cell(here, HEAD_START)
            && let Some(made) = cx.spawn(pursuer.kind, Place::Floor(at))
        {
            cx.set(made, var::WORTH, 0);
            say(owner, self.comes, cx);
            alert(made, here, cx);
            cx.publish(owner, EventKind::Heard { at });
            cx.publish(owner, EventKind::Pursued);
        }
    }
}
