//! Counts deeds across runs. The count is no part of the simulation, and changes nothing in it.

use crate::engine::entity::Listener;
use crate::game::data::{Deed, Event, EventKind, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Achievements;

impl Listener<DungeonRules> for Achievements {
    fn topics(&self) -> Topics {
        Topics::of(&[
            Topic::Died,
            Topic::Became,
            Topic::Won,
            Topic::Learned,
            Topic::Befriended,
            Topic::Enchanted,
            Topic::Fell,
        ])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let deed = match event.kind {
            EventKind::Died { .. } if cx.are_foes(cx.hero(), event.subject) => Deed::Kill,
            // What the hero knows from the start counts towards no achievement.
            EventKind::Learned { .. } if cx.turn() > 0 => Deed::Learn,
            EventKind::Befriended => Deed::Befriend,
            EventKind::Enchanted => Deed::Enchant,
            EventKind::Fell { .. } => Deed::Fall,
            EventKind::Became => Deed::Light,
            EventKind::Won => Deed::Win,
            _ => return,
        };
        for (index, achievement) in cx.content.achievements.iter().enumerate() {
            let is_its_cause = |by| matches!(event.kind, EventKind::Died { cause } if cause == by);
            if achievement.deed == deed
                && achievement.by.is_none_or(is_its_cause)
                && achievement
                    .kind
                    .is_none_or(|kind| kind == cx.kind(event.subject))
            {
                let count = cx.world.tally.0.entry(achievement.key.clone()).or_default();
                *count = count.saturating_add(1);
                if *count == achievement.times {
                    cx.publish(cx.hero(), EventKind::Achieved(index as u16));
                }
            }
        }
    }
}
