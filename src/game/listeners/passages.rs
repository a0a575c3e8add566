//! Does what a mechanic can only ask for: leaving the level, and stopping time for a command.

use crate::engine::entity::Listener;
use crate::game::data::{Event, EventKind, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules, Passage};

pub struct Passages;

impl Listener<DungeonRules> for Passages {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Climbed, Topic::Undermined, Topic::Ready])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        match event.kind {
            EventKind::Climbed(_) if event.subject != cx.hero() => cx.despawn(event.subject),
            EventKind::Climbed(way) => cx.begin_passage(Passage::Stairs(way)),
            EventKind::Undermined => cx.begin_passage(Passage::Fall),
            _ => cx.world.awaits_command = true,
        }
    }
}
