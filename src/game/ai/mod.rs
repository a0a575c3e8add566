//! A monster's mind is a list of mechanics like any other. Senses set its `awareness` and its
//! `lead`. Instincts are offered each `Update` in the order listed, and the first to act wins.

mod flees;
mod hunts;
mod ranged;
mod seeks_light;
mod senses;
mod steering;
mod wanders;

pub use flees::Flees;
pub use hunts::Hunts;
pub use ranged::{KeepsDistance, Snipes};
pub use seeks_light::SeeksLight;
pub use senses::{Hears, Sees};
pub use wanders::Wanders;

use super::Awareness;
use super::mechanics::prelude::*;

/// A reason to act.
pub trait Instinct: Send + Sync {
    /// What an awake monster does about it, if anything.
    fn decide(&self, me: EntityId, cx: &mut Context) -> Option<What>;
}

impl<I: Instinct> Mechanic for I {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Update])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::AWARENESS]
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        if awareness(owner, cx) == Awareness::Asleep {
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
fn alert(me: EntityId, cell: Point, cx: &mut Context) {
    cx.set(me, var::LEAD, cell.pack());
    if !awareness(me, cx).knows_of_hero() && cx.get(me, var::HEALTH) > 0 {
        set_awareness(me, Awareness::Hunting, cx);
        cx.publish(me, What::Noticed);
    }
}
