//! Movement, for heroes, monsters and missiles alike.

use super::prelude::*;

without_settings! {
    /// Takes a step if the way is free, and otherwise collides.
    Walks
}

impl Mechanic for Walks {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Step])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let What::Step { to } = event.what else {
            return;
        };
        if cx.is_free(to) {
            cx.put(owner, Place::Floor(to));
            return cx.publish(owner, What::Moved);
        }
        let with = cx.solid_at(to);
        cx.publish(owner, What::Collided { with });
        if let Some(other) = with.filter(|_| cx.role(owner).is_creature()) {
            cx.publish(other, What::Touched { by: owner });
        }
    }
}
