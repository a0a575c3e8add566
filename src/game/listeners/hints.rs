//! Advice that is given once in a player's life, at the moment that it is first of use.

use crate::engine::entity::{EntityId, Listener};
use crate::game::data::{Event, EventKind, Fate, Hint, Tally, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

/// It speaks only when there is other news, so that it stops no automatic action that would have gone on.
#[derive(Default)]
pub struct Hints {
    /// A command brings one hint at most.
    has_spoken: bool,
}

impl Listener<DungeonRules> for Hints {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Began, Topic::Hurt, Topic::Met, Topic::Perceived])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        match event.kind {
            EventKind::Began { .. } => return self.has_spoken = false,
            // Advice would push the wound off the screen.
            EventKind::Hurt { .. } => return self.has_spoken |= event.subject == cx.hero(),
            _ => {}
        }
        // A hand-made level has its own notes.
        if self.has_spoken || cx.level().is_drawn || cx.fate() != Fate::Playing {
            return;
        }
        let EventKind::Perceived(occasions) = event.kind else {
            self.has_spoken = advise_on(event.subject, cx);
            return;
        };
        let tally = &mut cx.world.tally.0;
        let is_due = |hint: &Hint| occasions.has(hint.when) && !tally.contains_key(&hint.key);
        if let Some(index) = cx.content.hints.iter().position(is_due) {
            self.has_spoken = true;
            tally.insert(cx.content.hints[index].key.clone(), 1);
            cx.publish(cx.hero(), EventKind::Advised(index as u16));
        }
    }
}

/// Gives the advice for a monster in view, if it has some that is still to be given.
fn advise_on(monster: EntityId, cx: &mut Dungeon) -> bool {
    let kind = &cx.content[cx.kind(monster)];
    let is_due = kind.advice.is_some()
        && !cx.is_ally(monster)
        && cx
            .world
            .tally
            .0
            .insert(Tally::key_for_advice(&kind.key), 1)
            .is_none();
    if is_due {
        cx.publish(monster, EventKind::AdvisedOn);
    }
    is_due
}
