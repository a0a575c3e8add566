//! Counts deeds across runs. The count is no part of the simulation, and changes nothing in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Listener;
use crate::game::content::Deed;
use crate::game::mechanics::prelude::*;

/// Progress towards each achievement, by its name in the content.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally(pub BTreeMap<String, i32>);

impl Tally {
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
        const { Topics::of(&[Topic::Died, Topic::Became, Topic::Won]) }
    }

    fn hear(&mut self, event: Event, cx: &mut Context) {
        let deed = match event.what {
            What::Died { .. } if event.subject != cx.hero() => Deed::Kill,
            What::Became => Deed::Light,
            What::Won => Deed::Win,
            _ => return,
        };
        for (index, achievement) in cx.content.achievements.iter().enumerate() {
            if achievement.deed == deed
                && achievement
                    .kind
                    .is_none_or(|kind| kind == cx.kind(event.subject))
            {
                let count = self.tally.0.entry(achievement.key.clone()).or_default();
                *count = count.saturating_add(1);
                if *count == achievement.times {
                    cx.publish(cx.hero(), What::Achieved(index as u16));
                }
            }
        }
    }
}
