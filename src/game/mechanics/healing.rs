//! How wounds close: a little by themselves, and the rest by a fire.

use crate::engine::entity::{EntityId, Mechanic, Var};
use crate::game::data::{Awareness, Event, EventKind, Figure, Topic, Topics, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, DungeonRules};

/// A turn's healing is this fraction of full health, so a rest is as short for the strong as for
/// the weak.
const SHARE: i32 = 30;
const HEELS: i32 = 2;

/// Every other turn, wounds close as far as a percentage of full health: `up_to`, and its owner's
/// `knit`. One who has a lantern needs oil in it, and nothing heals with a hunter at its heels.
#[derive(Clone, Debug, PartialEq)]
pub struct Heals {
    pub up_to: i32,
}

impl Read for Heals {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            up_to: fields.within("up_to", 1..=100, 100),
        })
    }
}

impl Heals {
    /// The health at which it stops.
    pub fn mark(&self, max_health: i32, knit: i32) -> i32 {
        max_health * (self.up_to + knit).clamp(0, 100) / 100
    }
}

/// Whether a foe that is free to follow is hunting so near that a walk round a pillar would be a rest.
fn is_chased(me: EntityId, cx: &Context) -> bool {
    let here = cx.position(me);
    cx.on_floor().any(|(other, at)| {
        at.steps_to(here) <= HEELS
            && cx.are_foes(me, other)
            && cx.awareness(other) == Awareness::Hunting
            && cx.content[cx.kind(other)].can_follow()
    })
}

impl Mechanic<DungeonRules> for Heals {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Turn])
    }

    fn needs(&self) -> Vec<Var> {
        vec![var::HEALTH]
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        let (health, most) = (cx.get(owner, var::HEALTH), cx.get(owner, var::MAX_HEALTH));
        let is_dry = cx.has(owner, var::OIL) && cx.get(owner, var::OIL) <= 0;
        if !cx.turn().is_multiple_of(2) || is_dry || !(1..most).contains(&health) {
            return;
        }
        let room = self.mark(most, cx.total(owner, var::KNIT)) - health;
        if room > 0 && !is_chased(owner, cx) {
            cx.add(owner, var::HEALTH, (most / SHARE).max(1).min(room));
        }
    }
}

/// Heals whoever touches it, at once. In all it has a `percent` of their full health to give, and takes
/// so much `oil` for each percent. It gives nothing on a level above the deepest that they have reached,
/// so walking back gains nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Warms {
    pub percent: i32,
    pub oil: i32,
}

/// What one touch of a fire comes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Warmth {
    pub health: i32,
    pub oil: i32,
    /// The health that the fire had to give before it.
    pub store: i32,
    percent: i32,
}

impl Read for Warms {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            percent: fields.within("percent", 1..=1000, 50),
            oil: fields.within("oil", 0..=1000, 0),
        })
    }
}

impl Warms {
    /// `spent` is the percentage that the fire has given already.
    pub fn warmth(&self, spent: i32, depth: u8, visitor: &Figure) -> Warmth {
        if i32::from(depth) < visitor.get(var::DEEPEST) {
            return Warmth::default();
        }
        let most = i64::from(visitor.get(var::MAX_HEALTH).max(1));
        let health_of = |percent: i32| (most * i64::from(percent) / 100) as i32;
        let left = (self.percent + visitor.get(var::FIRE_BONUS) - spent).max(0);
        // The last drop stays in the lantern.
        let affordable = (visitor.get(var::OIL) - 1).checked_div(self.oil);
        let wounds = most as i32 - visitor.get(var::HEALTH);
        let health = health_of(affordable.map_or(left, |affordable| affordable.clamp(0, left)))
            .min(wounds)
            .max(0);
        let percent = ((i64::from(health) * 100 + most - 1) / most) as i32;
        Warmth {
            health,
            oil: percent * self.oil,
            store: health_of(left),
            percent,
        }
    }
}

impl Mechanic<DungeonRules> for Warms {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Touched])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let EventKind::Touched { by } = event.kind else {
            return;
        };
        let spent = cx.get(owner, var::SPENT);
        let warmth = self.warmth(spent, cx.level().depth, &cx.figure(by));
        if by == cx.hero() && warmth.health > 0 && cx.get(by, var::HEALTH) > 0 {
            cx.add(owner, var::SPENT, warmth.percent);
            cx.add(by, var::OIL, -warmth.oil);
            cx.add(by, var::HEALTH, warmth.health);
            let Warmth { health, oil, .. } = warmth;
            cx.publish(by, EventKind::Warmed { health, oil });
        }
    }
}
