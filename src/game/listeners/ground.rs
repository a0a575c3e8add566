//! Lets terrain react to the creature that steps on it.

use super::Listener;
use crate::game::Cause;
use crate::game::mechanics::prelude::*;

pub struct Ground;

impl Listener for Ground {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Moved])
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        let walker = event.subject;
        let Some(terrain) = cx
            .terrain(cx.position(walker))
            .filter(|_| cx.role(walker).is_creature())
        else {
            return;
        };
        cx.cause = Cause::Terrain(terrain);
        for mechanic in cx
            .content
            .on_enter(terrain)
            .iter()
            .filter(|mechanic| mechanic.topics.has(Topic::Moved))
        {
            mechanic.logic.handle(walker, event, cx);
        }
    }
}
