//! An unknown thing is known once it has been used, or seen to burst.

use crate::engine::entity::Listener;
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Learning;

impl Listener<DungeonRules> for Learning {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Used, Topic::Landed, Topic::Recognise])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let kind = cx.kind(event.subject);
        let is_telling = || {
            cx.content[kind].topics.has(Topic::Landed) && cx.hero_sees(cx.position(event.subject))
        };
        if matches!(event.kind, EventKind::Recognise) {
            cx.learn(kind);
        } else if cx.guise_of(kind).is_some()
            && (matches!(event.kind, EventKind::Used { .. }) || is_telling())
        {
            // Published as a request, so that the message about its use still names its guise.
            cx.publish(event.subject, EventKind::Recognise);
        }
    }
}
