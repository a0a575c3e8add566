//! Whom a monster fights: the hero and the hero's allies, or if it is one of those, the rest.

use crate::engine::entity::EntityId;
use crate::engine::grid::{Point, Ray};
use crate::game::data::{Awareness, Place, Role, Surroundings as _, THROW_RANGE, var};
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

/// Its foe, if it has a line to them and knows just where they are. One that has eyes must see the hero.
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
                && (cx.content[cx.kind(me)].sight.is_none() || cx.can_see_hero(me))
    };
    (is_tracked() && has_line(from, at, cx)).then_some(foe)
}

/// The hero's lantern, if it lies burning where a hostile monster that has eyes can see it.
pub fn lantern_in_view(me: EntityId, cx: &Context) -> Option<EntityId> {
    let lantern = cx.loose_lantern()?;
    let Place::Floor(at) = cx.place(lantern) else {
        return None;
    };
    let from = cx.position(me);
    let is_seen = cx.get(lantern, var::GLOW) > 0
        && !cx.is_ally(me)
        && cx.content[cx.kind(me)].sight.is_some()
        && from.steps_to(at) <= THROW_RANGE
        && has_line(from, at, cx);
    is_seen.then_some(lantern)
}

pub fn has_line(from: Point, to: Point, cx: &Context) -> bool {
    from.steps_to(to) <= 1 || Ray { from, through: to }.path(cx.clear()).last() == Some(to)
}
