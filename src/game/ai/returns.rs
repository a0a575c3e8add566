//! What keeps a keeper where the hero will look for it.

use super::{Instinct, awareness};
use crate::engine::grid::{Mask, first_step};
use crate::game::Awareness;
use crate::game::mechanics::prelude::*;

without_settings! {
    /// Once it has lost the trail, goes back to where it woke. It is listed before `hunts`.
    Returns
}

impl Instinct for Returns {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let here = cx.position(me);
        if cx.get(me, var::POST) == 0 {
            cx.set(me, var::POST, here.pack());
        }
        let post = Point::unpack(cx.get(me, var::POST));
        if awareness(me, cx) != Awareness::Wandering || here == post {
            return None;
        }
        let to = here
            + first_step(
                &cx.ways_for(me),
                here,
                Mask::from_iter([post]),
                Mask::LIMIT.cells(),
            )?;
        cx.is_safe_for(me, to).then_some(EventKind::Step { to })
    }
}
