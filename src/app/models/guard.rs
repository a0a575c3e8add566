//! Keeps a held key from walking the hero into a danger that the player has not yet seen.

use crate::engine::input::Input;
use crate::engine::root::Millis;

/// A key that comes again within this time is being repeated by the terminal, not pressed.
const REPEAT: Millis = 110;
/// Longer than any terminal waits before it starts to repeat.
const RELEASED: Millis = 1000;

#[derive(Default)]
pub struct Guard {
    last: Option<(Input, Millis)>,
    is_up: bool,
}

impl Guard {
    /// Danger has appeared. Repeats of the last key are dropped until it is let go.
    pub fn raise(&mut self) {
        self.is_up = true;
    }

    /// Whether to act on an input that came at `time`.
    pub fn admits(&mut self, input: Input, time: Millis) -> bool {
        let gap = self
            .last
            .replace((input, time))
            .filter(|last| last.0 == input)
            .map(|last| time - last.1);
        self.is_up &= gap.is_some_and(|gap| gap < RELEASED);
        !self.is_up || gap >= Some(REPEAT) || input.is_about_the_terminal()
    }
}
