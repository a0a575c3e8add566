//! The score: for deaths, for each new depth, and for the win.

use crate::engine::entity::Listener;
use crate::game::data::{Event, EventKind, Topic, Topics, var};
use crate::game::world::{Dungeon, DungeonRules};

const PER_DEPTH: i32 = 100;
const WIN: i32 = 5_000;

pub struct Score;

impl Listener<DungeonRules> for Score {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Died, Topic::Changed, Topic::Won])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let points = match event.kind {
            EventKind::Died { .. } if !cx.is_ally(event.subject) => {
                cx.get(event.subject, var::WORTH)
            }
            EventKind::Changed(change) if change.var == var::DEEPEST && change.from > 0 => {
                PER_DEPTH
            }
            // The oil that is left counts, so that haste pays.
            EventKind::Won => WIN + cx.get(cx.hero(), var::OIL),
            _ => return,
        };
        cx.add(cx.hero(), var::SCORE, points);
    }
}
