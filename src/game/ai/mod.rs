//! A monster's mind is a list of mechanics like any other. Senses set its `awareness` and its
//! `lead`. Instincts are offered each `Update` in the order listed, and the first to act wins.

mod casts;
mod flees;
mod foes;
mod hunts;
mod ranged;
mod returns;
mod seeks_light;
mod senses;
mod shuns;
mod steering;
mod wanders;

pub use casts::Casts;
pub use flees::Flees;
pub use foes::is_ally;
use foes::{foe, foe_in_view};
pub use hunts::Hunts;
pub use ranged::{KeepsDistance, Snipes};
pub use returns::Returns;
pub use seeks_light::SeeksLight;
pub use senses::{Hears, Sees};
pub use shuns::ShunsLight;
pub use wanders::Wanders;

use super::Awareness;
use super::mechanics::prelude::*;

/// A reason to act.
pub trait Instinct: Send + Sync {
    /// What an awake monster does about it, if anything.
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<EventKind>;

    // These three are its answers as a mechanic.
    fn rule(&self) -> Rule {
        Rule::Plain(Gist::default())
    }

    fn needs(&self) -> Vec<Var> {
        Vec::new()
    }

    fn threatens(&self, _me: EntityId, _: &Context) -> Option<Mask> {
        None
    }
}

impl<I: Instinct> Mechanic for I {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Update])
    }

    fn needs(&self) -> Vec<Var> {
        [vec![var::AWARENESS], Instinct::needs(self)].concat()
    }

    fn rule(&self) -> Rule {
        Instinct::rule(self)
    }

    fn threatens(&self, owner: EntityId, cx: &Context) -> Option<Mask> {
        Instinct::threatens(self, owner, cx)
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        if awareness(owner, cx) == Awareness::Asleep || cx.is_runaway() {
            return cx.spend_action();
        }
        if let Some(request) = self.decide(owner, cx) {
            cx.publish(owner, request);
            cx.spend_action();
        }
    }
}

pub fn awareness(me: EntityId, cx: &Context) -> Awareness {
    Awareness::nearest(cx.get(me, var::AWARENESS))
}

fn set_awareness(me: EntityId, to: Awareness, cx: &mut Context) {
    cx.set(me, var::AWARENESS, to as i32);
}

/// Where it last saw or heard something, unless it has got there.
fn lead(me: EntityId, cx: &Context) -> Option<Point> {
    let lead = cx.get(me, var::LEAD);
    Some(Point::unpack(lead)).filter(|&cell| lead != 0 && cell != cx.position(me))
}

/// Starts or renews a hunt, towards `cell`.
pub fn alert(me: EntityId, cell: Point, cx: &mut Context) {
    if is_ally(me, cx) {
        return set_awareness(me, Awareness::Wandering, cx);
    }
    cx.set(me, var::LEAD, cell.pack());
    if !awareness(me, cx).knows_of_hero() && cx.get(me, var::HEALTH) > 0 {
        set_awareness(me, Awareness::Hunting, cx);
        cx.publish(me, EventKind::Noticed);
    }
}
