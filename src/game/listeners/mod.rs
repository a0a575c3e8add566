//! The world's own subscribers. Each hears of events on its own, and none is named by the code
//! that publishes them.

mod achievements;
mod elements;
mod goal;
mod ground;
mod hints;
mod learning;
mod noise;
mod score;
mod statistics;
mod witness;

pub use achievements::{Achievements, Tally};
pub use witness::Witness;

use super::event::{Event, Topic, Topics};
use super::world::Context;

pub trait Listener: Send {
    fn topics(&self) -> Topics;
    fn hear(&mut self, event: Event, cx: &mut Context);
}

/// In the order that they hear an event.
pub struct Listeners {
    /// What any of them subscribes to. Most events are of no interest to any.
    topics: Topics,
    others: Vec<(Topics, Box<dyn Listener>)>,
    pub achievements: Achievements,
    pub witness: Witness,
}

impl Listeners {
    pub fn new(tally: Tally) -> Self {
        let (achievements, witness) = (Achievements { tally }, Witness::default());
        let mut listeners = Self {
            topics: achievements.topics().and(witness.topics()),
            others: Vec::new(),
            achievements,
            witness,
        };
        // In this order, a flame has its effect before it can fade, and one that spreads gives a turn's warning.
        listeners.add(ground::Ground);
        listeners.add(elements::Elements);
        listeners.add(learning::Learning);
        listeners.add(noise::Noise);
        listeners.add(score::Score);
        listeners.add(statistics::Statistics);
        listeners.add(goal::Goals);
        listeners
    }

    pub fn add(&mut self, listener: impl Listener + 'static) {
        self.topics = self.topics.and(listener.topics());
        self.others.push((listener.topics(), Box::new(listener)));
    }

    pub fn hear(&mut self, event: Event, cx: &mut Context) {
        let topic = Topic::from(event.kind);
        if !self.topics.has(topic) {
            return;
        }
        for (_, listener) in self.others.iter_mut().filter(|entry| entry.0.has(topic)) {
            listener.hear(event, cx);
        }
        if self.achievements.topics().has(topic) {
            self.achievements.hear(event, cx);
        }
        if self.witness.topics().has(topic) {
            self.witness.hear(event, cx);
        }
        if topic == Topic::Settled {
            let (sight, tally) = (&mut self.witness.sight, &mut self.achievements.tally);
            tally.meet(cx.content, sight);
            // A hand-made level has its own notes.
            if !cx.level().is_drawn {
                hints::consider(cx.content, sight, tally);
            }
        }
    }
}
