//! Counts deeds across runs. The count is no part of the simulation, and changes nothing in it.

use crate::engine::entity::Listener;
use crate::game::data::{Deed, Event, EventKind, Tally, Topic, Topics};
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
            Topic::Entered,
            Topic::Startled,
            Topic::Woke,
            Topic::Taken,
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
            EventKind::Entered => Deed::Enter,
            EventKind::Startled => Deed::Blind,
            EventKind::Woke(_) => Deed::Wake,
            EventKind::Taken { price: 0 } => Deed::Choose,
            EventKind::Taken { .. } => Deed::Buy,
            EventKind::Won => Deed::Win,
            _ => return,
        };
        let is_dungeon = cx.world.state.campaign.is_empty();
        if deed == Deed::Win && is_dungeon {
            let key = Tally::key_for_win(cx.world.state.course.mode.rung);
            cx.world.tally.0.entry(key).or_insert(1);
        }
        for (index, achievement) in cx.content.achievements.iter().enumerate() {
            let is_its_cause = |by| matches!(event.kind, EventKind::Died { cause } if cause == by);
            if achievement.deed == deed
                && achievement.by.is_none_or(is_its_cause)
                && achievement
                    .kind
                    .is_none_or(|kind| kind == cx.kind(event.subject))
                // A hand-made level can set up whatever is asked for.
                && (achievement.conditions.is_empty() || is_dungeon && achievement.is_allowed(&cx.figure(cx.hero()), Some(&cx.figure(event.subject))))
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
