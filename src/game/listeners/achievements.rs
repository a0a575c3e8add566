//! Counts deeds across runs. The count is no part of the simulation, and changes nothing in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Listener;
use crate::game::content::Deed;
use crate::game::mechanics::prelude::*;

/// What is counted across runs: progress towards each achievement by its name in the content, the
/// monsters that have been met, and the hints that have been given.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub BTreeMap<String, i32>);

impl Tally {
    pub fn key_for_meeting(monster: &str) -> String {
        format!("met {monster}")
    }

    /// Notes the monsters in view, if there is news.
    pub(super) fn meet(&mut self, content: &crate::game::Content, sight: &crate::game::Sight) {
        for creature in sight
            .creatures
            .iter()
            .filter(|_| sight.fresh_news().next().is_some())
        {
            self.0
                .entry(Self::key_for_meeting(&content[creature.kind].key))
                .or_insert(1);
        }
    }

    /// The deeds that have been done since it was `earlier`.
    pub fn since(&self, earlier: &Self) -> Self {
        let gains = self
            .0
            .iter()
            .map(|(key, count)| (key, count - earlier.0.get(key).unwrap_or(&0)));
        Self(
            gains
                .filter(|gain| gain.1 > 0)
                .map(|(key, gain)| (key.clone(), gain))
                .collect(),
        )
    }

    pub fn add(&mut self, deeds: &Self) {
        for (key, &more) in &deeds.0 {
            let count = self.0.entry(key.clone()).or_default();
            *count = count.saturating_add(more);
        }
    }
}

pub struct Achievements {
    pub tally: Tally,
}

impl Listener for Achievements {
    fn topics(&self) -> Topics {
        const {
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
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        let deed = match event.kind {
            EventKind::Died { .. } if cx.are_foes(cx.hero(), event.subject) => Deed::Kill,
            // What the hero sets out knowing is no deed.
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
                let count = self.tally.0.entry(achievement.key.clone()).or_default();
                *count = count.saturating_add(1);
                if *count == achievement.times {
                    cx.publish(cx.hero(), EventKind::Achieved(index as u16));
                }
            }
        }
    }
}
