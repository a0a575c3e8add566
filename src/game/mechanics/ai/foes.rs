//! Whom a monster fights: the hero and the hero's allies, or if it is one of those, the rest.

use crate::engine::entity::EntityId;
use crate::engine::grid::{Point, Ray};
use crate::game::data::{Awareness, Role, Surroundings as _};
use crate::game::world::{Context, lead};

/// An ally goes for nothing that is further than this from the hero.
const LEASH: i32 = 7;

/// An ally leaves alone what has not noticed the hero, so as not to spoil an ambush.
pub fn foe(me: EntityId, cx: &Context) -> Option<EntityId> {
    let here = cx.position(me);
    if cx.is_ally(me) {
        let is_foe = |&(id, at): &(EntityId, Point)| {
            at.steps_to(cx.position(cx.hero())) <= LEASH
                && cx.role(id) == Role::Monster
                && !cx.is_ally(id)
                && cx.awareness(id) == Awareness::Hunting
                && (here.steps_to(at) == 1 || cx.hero_perceives(id))
        };
        return cx
            .on_floor()
            .filter(is_foe)
            .min_by_key(|&(_, at)| here.distance_squared(at))
            .map(|(id, _)| id);
    }
    let in_the_way = || {
        here.neighbours()
            .filter_map(|cell| cx.solid_at(cell))
            .find(|&other| cx.is_ally(other))
    };
    cx.awareness(me).knows_of_hero().then(|| {
        if here.steps_to(cx.position(cx.hero())) == 1 {
            cx.hero()
        } else {
            in_the_way().unwrap_or(cx.hero())
        }
    })
}

/// Its foe, if it has a line to them and knows just where they are.
pub fn foe_in_view(me: EntityId, cx: &Context) -> Option<EntityId> {
    let foe = foe(me, cx)?;
    if cx.awareness(me) == Awareness::Fleeing {
        return None;
    }
    let (from, at) = (cx.position(me), cx.position(foe));
    let is_tracked = || {
        foe != cx.hero()
            || from.steps_to(at) == 1
            || lead(me, cx).is_some_and(|lead| lead.steps_to(at) <= 1)
    };
    let has_line =
        || from.steps_to(at) == 1 || Ray { from, through: at }.path(cx.clear()).last() == Some(at);
    (is_tracked() && has_line()).then_some(foe)
}
