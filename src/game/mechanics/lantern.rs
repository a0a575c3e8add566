//! The lantern and its shutter.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{BRIGHT_FROM, Event, EventKind, MOST_GLOW, Shutter, Topic, Topics, var};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::{Context, DungeonRules};

/// Keeps `glow`, `flame`, `burn`, `beacon` and `hearing` in step with the shutter and the oil.
/// Each list has a value for shut, low and open.
///
/// Light follows the shutter at once. The cost, in oil and in being seen, follows the widest
/// setting of the turn, so a free peek is not possible.
///
/// Out of hand it burns as if open, and lights a `pool` of that radius.
#[derive(Clone, Debug, PartialEq)]
pub struct Lantern {
    pub radius: [i32; 3],
    pub burn: [i32; 3],
    pub seen_from: [i32; 3],
    pub hearing: [i32; 3],
    pub pool: i32,
}

impl Read for Lantern {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            radius: fields.need("radius"),
            burn: fields.need("burn"),
            seen_from: fields.need("seen_from"),
            hearing: fields.need("hearing"),
            pool: fields.within("pool", 1..=MOST_GLOW, 2),
        })
    }
}

impl Lantern {
    /// The oil for a turn at a setting. Only a flame that gives light has a `thirst`, and none is so
    /// frugal that it costs no more than the next narrower setting.
    pub fn burn_at(&self, setting: Shutter, thirst: impl FnOnce() -> i32) -> i32 {
        let index = setting as usize;
        let plain = self.burn[index];
        if self.radius[index] <= 0 {
            return plain.max(1);
        }
        let least = index
            .checked_sub(1)
            .map_or(1, |narrower| plain.min(self.burn[narrower] + 1));
        (plain + thirst()).max(least).max(1)
    }

    /// No `reach` makes a dim setting bright, which would be an open shutter that drew no notice.
    pub fn radius_at(&self, setting: Shutter, reach: i32) -> i32 {
        match self.radius[setting as usize] {
            0 => 0,
            radius @ ..BRIGHT_FROM => (radius + reach).clamp(1, BRIGHT_FROM - 1),
            radius => (radius + reach).clamp(1, MOST_GLOW),
        }
    }

    /// `total` gives the hero's variables with those of what they wear.
    pub fn pool_radius(&self, total: impl Fn(Var) -> i32) -> i32 {
        (self.pool + total(var::REACH) / 3 + total(var::POOL_REACH)).clamp(1, MOST_GLOW)
    }
}

impl Mechanic<DungeonRules> for Lantern {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Arrived, Topic::TurnOver, Topic::Update])
    }

    fn watches(&self) -> Vec<Var> {
        vec![var::OIL, var::SHUTTER, var::PARTED]
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::OIL, var::SHUTTER]
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let is_parted = cx.get(owner, var::PARTED) > 0;
        let shutter = if is_parted {
            0
        } else {
            cx.get(owner, var::SHUTTER)
        };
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
        let [now, most] =
            [shutter, widest].map(|value| Shutter::nearest(if burning { value } else { 0 }));
        let flame = if is_parted && burning {
            Shutter::Open
        } else {
            most
        };
        let reach = cx.total(owner, var::REACH);
        cx.set(owner, var::WIDEST, widest);
        cx.set(owner, var::FLAME, flame as i32);
        cx.set(owner, var::GLOW, self.radius_at(now, reach));
        cx.set(owner, var::HEARING, self.hearing[now as usize]);
        cx.set(
            owner,
            var::BURN,
            self.burn_at(flame, || cx.total(owner, var::THIRST)),
        );
        cx.set(owner, var::BEACON, self.seen_from[most as usize]);
        if let Some(lantern) = cx.loose_lantern().filter(|_| is_parted) {
            let radius = if burning {
                self.pool_radius(|var| cx.total(owner, var))
            } else {
                0
            };
            cx.set(lantern, var::BEAM, cx.total(owner, var::BEAM));
            cx.set(lantern, var::GLOW, radius);
        }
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
        if let EventKind::SetShutter(setting) = event.kind
            && cx.get(owner, var::PARTED) <= 0
        {
            cx.set(owner, var::SHUTTER, setting as i32);
        }
    }
}
