//! What keeps a keeper where the hero will look for it.

use super::instinct::Instinct;
use crate::engine::entity::EntityId;
use crate::engine::grid::{Mask, first_step};
use crate::game::data::{Awareness, EventKind, var};
use crate::game::read::without_settings;
use crate::game::world::Context;

without_settings! {
    /// Once it has lost the trail, goes back to where it woke. It is listed before `hunts`.
    Returns
}

impl Instinct for Returns {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let here = cx.position(me);
        let post = cx.cell(me, var::cell::POST).unwrap_or(here);
        cx.set_cell(me, var::cell::POST, Some(post));
        if cx.awareness(me) != Awareness::Wandering || here == post {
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
