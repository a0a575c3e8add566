//! Things that will not come into the light.

use super::instinct::Instinct;
use super::steering;
use crate::engine::entity::EntityId;
use crate::game::data::{EventKind, Light};
use crate::game::read::without_settings;
use crate::game::world::{Context, lead};

/// The chance, in percent, that it backs out of the light and does not stand and fight.
const FLINCHES: i32 = 65;

without_settings! {
    /// Will not step into bright light, and mostly backs out of it. So an open lantern or a lit
    /// brazier holds it off.
    ShunsLight
}

impl Instinct for ShunsLight {
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind> {
        let here = cx.position(me);
        if cx.light_at(here) == Light::Bright {
            let shade = here
                .neighbours()
                .find(|&to| cx.is_safe_for(me, to) && cx.light_at(to) != Light::Bright);
            let step = shade
                .map(|to| EventKind::Step { to })
                .or_else(|| steering::away(me, cx.position(cx.hero()), cx))?;
            return cx.dice().percent(FLINCHES).then_some(step);
        }
        let lead = lead(me, cx)?;
        if !cx.awareness(me).knows_of_hero() {
            return None;
        }
        let next = steering::towards(me, lead, cx);
        if matches!(next, Some(EventKind::Step { to }) if cx.light_at(to) == Light::Bright) {
            cx.spend_action();
        }
        None
    }
}
