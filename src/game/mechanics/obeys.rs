//! The player's hold on the hero.

use super::prelude::*;

without_settings! {
    /// Stops time for a command. While it is disabled, the hero's turns go by unused.
    Obeys
}

impl Mechanic for Obeys {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Update])
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        if owner == cx.hero() {
            cx.await_command();
        }
    }
}
