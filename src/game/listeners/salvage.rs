//! Moves a thing that comes to rest where it could be lost, as over a pit, to where it can be fetched.

use crate::engine::entity::Listener;
use crate::game::data::{Event, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Salvage;

impl Listener<DungeonRules> for Salvage {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Landed, Topic::Dropped])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        cx.fetch_up(event.subject);
    }
}
