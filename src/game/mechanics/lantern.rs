//! The lantern and its shutter.

use super::prelude::*;
use crate::game::Shutter;

/// Keeps `glow`, `burn`, `beacon` and `hearing` in step with the shutter and the oil.
/// Each list has a value for shut, low and open.
///
/// Light follows the shutter at once. The cost, in oil and in being seen, follows the widest
/// setting of the turn, so a free peek is not possible.
pub struct Lantern {
    radius: [i32; 3],
    burn: [i32; 3],
    seen_from: [i32; 3],
    hearing: [i32; 3],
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

impl Mechanic for Lantern {
    fn topics(&self) -> Topics {
        Topics::of(&[
            Topic::Changed,
            Topic::Arrived,
            Topic::TurnOver,
            Topic::Update,
        ])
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
            EventKind::Changed(change) if change.var != var::OIL && change.var != var::SHUTTER => {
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
        let thirst = if self.radius[most] > 0 {
            cx.total(owner, var::THIRST)
        } else {
            0
        };
        cx.set(owner, var::WIDEST, widest);
        cx.set(owner, var::GLOW, glow);
        cx.set(owner, var::HEARING, self.hearing[now]);
        cx.set(owner, var::BURN, (self.burn[most] + thirst).max(1));
        cx.set(owner, var::BEACON, self.seen_from[most]);
    }
}
