//! The lantern and its shutter.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Event, EventKind, Shutter, Topic, Topics, var};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::{Context, DungeonRules};

/// Keeps `glow`, `burn`, `beacon` and `hearing` in step with the shutter and the oil.
/// Each list has a value for shut, low and open.
///
/// Light follows the shutter at once. The cost, in oil and in being seen, follows the widest
/// setting of the turn, so a free peek is not possible.
#[derive(Clone, Debug, PartialEq)]
pub struct Lantern {
    pub radius: [i32; 3],
    pub burn: [i32; 3],
    pub seen_from: [i32; 3],
    pub hearing: [i32; 3],
}

impl Read for Lantern {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            radius: fields.need("radius"),
            burn: fields.need("burn"),
            seen_from: fields.need("seen_from"),
            hearing: fields.need("hearing"),
        })
    }
}

impl Lantern {
    /// The oil for a turn at a setting. Only a flame that gives light has a `thirst`.
    pub fn burn_at(&self, setting: usize, thirst: impl FnOnce() -> i32) -> i32 {
        let thirst = if self.radius[setting] > 0 {
            thirst()
        } else {
            0
        };
        (self.burn[setting] + thirst).max(1)
    }
}

impl Mechanic<DungeonRules> for Lantern {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Arrived, Topic::TurnOver, Topic::Update])
    }

    fn watches(&self) -> Vec<Var> {
        vec![var::OIL, var::SHUTTER]
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::OIL, var::SHUTTER]
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let shutter = cx.get(owner, var::SHUTTER);
        let widest = match event.kind {
            EventKind::Changed(change)
                if change.var == var::OIL && (change.from > 0) == (change.to > 0) =>
            {
                return;
            }
            EventKind::TurnOver => shutter,
            _ => shutter.max(cx.get(owner, var::WIDEST)),
        };
        let burning = cx.get(owner, var::OIL) > 0 && cx.total(owner, var::DOUSED) <= 0;
        let [now, most] = [shutter, widest]
            .map(|value| Shutter::nearest(if burning { value } else { 0 }) as usize);
        let glow = if self.radius[now] > 0 {
            (self.radius[now] + cx.total(owner, var::REACH)).max(1)
        } else {
            0
        };
        let burn = self.burn_at(most, || cx.total(owner, var::THIRST));
        cx.set(owner, var::WIDEST, widest);
        cx.set(owner, var::GLOW, glow);
        cx.set(owner, var::HEARING, self.hearing[now]);
        cx.set(owner, var::BURN, burn);
        cx.set(owner, var::BEACON, self.seen_from[most]);
    }
}

without_settings! {
    /// Sets its `shutter` when told to. A hero has it unless it is `without` it.
    Shutters
}

impl Mechanic<DungeonRules> for Shutters {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::SetShutter])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        if let EventKind::SetShutter(setting) = event.kind {
            cx.set(owner, var::SHUTTER, setting as i32);
        }
    }
}
