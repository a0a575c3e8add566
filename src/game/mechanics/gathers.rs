//! Picking things up in passing.

use super::prelude::*;

without_settings! {
    /// Picks up the items that its owner steps on, but for those that it dropped.
    Gathers
}

impl Mechanic for Gathers {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Moved])
    }

    fn handle(&self, _: EntityId, event: Event, cx: &mut Context) {
        if cx.role(event.subject).is_creature() {
            cx.gather(event.subject, false);
        }
    }
}
