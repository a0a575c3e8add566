//! Advice that is given once in a player's life, at the moment that it is first of use.

use crate::engine::entity::Listener;
use crate::game::data::{Event, EventKind, Fate, Hint, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

/// It speaks only when there is other news, so that it stops no automatic action that would have gone on.
#[derive(Default)]
pub struct Hints {
    /// A command brings one hint at most.
    has_spoken: bool,
}

impl Listener<DungeonRules> for Hints {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Began, Topic::Perceived])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let EventKind::Perceived(occasions) = event.kind else {
            self.has_spoken = false;
            return;
        };
        // A hand-made level has its own notes.
        if self.has_spoken || cx.level().is_drawn || cx.fate() != Fate::Playing {
            return;
        }
        let tally = &mut cx.world.tally.0;
        let is_due = |hint: &Hint| occasions.has(hint.when) && !tally.contains_key(&hint.key);
        if let Some(index) = cx.content.hints.iter().position(is_due) {
            self.has_spoken = true;
            tally.insert(cx.content.hints[index].key.clone(), 1);
            cx.publish(cx.hero(), EventKind::Advised(index as u16));
        }
    }
}
