//! Melee.

use super::prelude::*;

without_settings! {
    /// Turns an attack into a blow. Without it, or while it is disabled, attacks come to nothing.
    Strikes
}

impl Mechanic for Strikes {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Attack])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::DAMAGE]
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if let EventKind::Attack { target } = event.kind {
            cx.face(owner, cx.position(target));
            cx.publish(target, EventKind::Strike { by: owner });
        }
    }
}
