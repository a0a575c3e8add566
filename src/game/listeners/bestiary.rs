//! Notes the monsters that the player has met, across runs.

use crate::engine::entity::Listener;
use crate::game::data::{Event, Tally, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Bestiary;

impl Listener<DungeonRules> for Bestiary {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Met])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let key = Tally::key_for_meeting(&cx.content[cx.kind(event.subject)].key);
        cx.world.tally.0.entry(key).or_insert(1);
    }
}
