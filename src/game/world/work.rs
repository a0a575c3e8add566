//! Bounds the work of one command, so that no content can make a key take long.
//!
//! Work is counted and not timed, so a run goes the same way on every machine. A unit is about a
//! nanosecond. When it runs out, content's reactions and monsters' instincts fall silent. Events
//! that are already queued are still delivered, so no death is lost and the turn ends.

use super::dungeon::Dungeon;

/// About a fifth of a second.
const MOST_WORK: u64 = 200_000_000;
/// A command of more than this takes milliseconds.
pub const SLOW_WORK: u64 = 4_000_000;
/// The most events in one cascade. The busiest real step is a few hundred.
const MOST_EVENTS: usize = 10_000;

/// What is costly enough to count.
#[derive(Clone, Copy)]
pub enum Work {
    /// Going through a list of this length.
    Scan(usize),
    Event,
    Cell,
    /// A field of view or a short flood.
    Area,
    /// A flood or a field of view over a whole level.
    Level,
}

impl Dungeon<'_> {
    pub fn count(&self, work: Work) {
        let units = match work {
            Work::Scan(length) => 10 + 3 * length as u64,
            Work::Event | Work::Cell => 100,
            Work::Area => 5_000,
            Work::Level => 40_000,
        };
        self.world.work.set(self.world.work.get() + units);
    }

    pub fn is_out_of_work(&self) -> bool {
        self.world.work.get() > MOST_WORK
    }

    /// Whether content must do no more in this cascade.
    pub fn is_runaway(&self) -> bool {
        self.is_out_of_work() || self.world.events.len() > MOST_EVENTS
    }
}
