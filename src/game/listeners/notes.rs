//! A hand-made level's note is said once.

use crate::engine::entity::Listener;
use crate::game::data::{Event, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Notes;

impl Listener<DungeonRules> for Notes {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Perceived])
    }

    fn hear(&mut self, _: Event, cx: &mut Dungeon) {
        cx.remove_note();
    }
}
