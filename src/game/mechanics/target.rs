//! The `to` of a reaction: whom its outcomes happen to.

use smallvec::{SmallVec, smallvec};

use super::prelude::*;
use crate::game::Slot;
use crate::game::world::shine;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Target {
    Owner,
    Bearer,
    /// The other party to the event.
    Other,
    /// What the bearer wears in a slot.
    Equipment(Slot),
    /// The creatures, but for the bearer, in the bearer's light.
    Shone,
    /// The creatures, but for the bearer, within a radius and in line of sight.
    Around(i32),
}

const NAMED: [(&str, Target); 6] = [
    ("self", Target::Owner),
    ("bearer", Target::Bearer),
    ("target", Target::Other),
    ("weapon", Target::Equipment(Slot::Weapon)),
    ("armour", Target::Equipment(Slot::Armour)),
    ("shone", Target::Shone),
];

/// `"bearer"`, or `{ around = 2 }`.
impl Read for Target {
    fn read(node: Node) -> Self {
        if node.is_table() {
            return node.table(|fields| Self::Around(fields.within("around", 0..=20, 1)));
        }
        node.choose("target", &NAMED.map(|entry| entry.0))
            .map_or(Self::Bearer, |index| NAMED[index].1)
    }
}

impl Target {
    pub fn find(self, owner: EntityId, event: Event, cx: &Context) -> SmallVec<[EntityId; 4]> {
        let bearer = cx.bearer(owner);
        let around = |radius: i32| {
            let cells = shine(cx.clear(), cx.position(bearer), radius.clamp(0, 20));
            let creatures = cx.on_floor().filter(|&(id, at)| {
                cells.contains(at) && id != bearer && cx.role(id).is_creature()
            });
            creatures.map(|found| found.0).collect()
        };
        match self {
            Self::Owner => smallvec![owner],
            Self::Bearer => smallvec![bearer],
            Self::Other => event.what.other().into_iter().collect(),
            Self::Equipment(slot) => cx
                .worn(bearer)
                .filter(|&thing| cx.content.catalog[cx.kind(thing)].slot == Some(slot))
                .collect(),
            Self::Shone => around(cx.get(bearer, var::GLOW)),
            Self::Around(radius) => around(radius),
        }
    }
}
