//! What a monster knows of the hero. Senses, instincts and outcomes all change it here.

use super::context::Context;
use crate::engine::entity::EntityId;
use crate::engine::grid::Point;
use crate::game::data::{Awareness, EventKind, var};

pub fn set_awareness(me: EntityId, to: Awareness, cx: &mut Context) {
    cx.set(me, var::AWARENESS, to as i32);
}

/// Where it last saw or heard something, unless it has got there.
pub fn lead(me: EntityId, cx: &Context) -> Option<Point> {
    cx.cell(me, var::cell::LEAD)
        .filter(|&cell| cell != cx.position(me))
}

/// Starts or renews a hunt, towards `cell`.
pub fn alert(me: EntityId, cell: Point, cx: &mut Context) {
    if cx.is_ally(me) {
        return set_awareness(me, Awareness::Wandering, cx);
    }
    cx.set_cell(me, var::cell::LEAD, Some(cell));
    if !cx.awareness(me).knows_of_hero() && cx.get(me, var::HEALTH) > 0 {
        set_awareness(me, Awareness::Hunting, cx);
        cx.publish(me, EventKind::Noticed);
    }
}
