//! Outcomes that change the ground, and what lies over it.

use super::Outcome;
use crate::game::mechanics::prelude::*;
use crate::game::{Element, TerrainId};

/// Puts a terrain on each cell, with a `chance`. Stairs stay, and no way is cut off.
pub struct Lay {
    terrain: TerrainId,
    chance: i32,
}

/// `"smoke"`, or `{ terrain = "web", chance = 50 }`.
impl Read for Lay {
    fn read(node: Node) -> Self {
        if !node.is_table() {
            return Self {
                terrain: node.read(),
                chance: 100,
            };
        }
        node.table(|fields| Self {
            terrain: fields.need("terrain"),
            chance: fields.within("chance", 1..=100, 100),
        })
    }
}

impl Outcome for Lay {
    fn cover(&self, _: EntityId, cells: &Mask, cx: &mut Context) {
        for cell in cells.iter() {
            if !cx.is_out_of_work() && cx.dice().percent(self.chance) {
                cx.lay(cell, self.terrain);
            }
        }
    }

    fn covers_cells(&self) -> bool {
        true
    }

    fn gist(&self) -> Gist {
        Gist::of(About::Terrain(self.terrain), 0)
    }
}

/// Brings an element to the cells and to all that is in them, but for the bearer. What comes of
/// it is for each terrain and kind to say.
pub struct Touch(Element);

impl Read for Touch {
    fn read(node: Node) -> Self {
        Self(node.read())
    }
}

impl Outcome for Touch {
    fn cover(&self, owner: EntityId, cells: &Mask, cx: &mut Context) {
        for cell in cells.iter() {
            if !cx.is_out_of_work() {
                cx.change_ground(cell, self.0);
            }
        }
        let bearer = cx.bearer(owner);
        let exposed: Vec<_> = cx
            .on_floor()
            .filter(|&(id, at)| cells.contains(at) && id != bearer)
            .collect();
        exposed
            .into_iter()
            .for_each(|(id, _)| cx.publish(id, EventKind::Exposed(self.0)));
    }

    fn covers_cells(&self) -> bool {
        true
    }

    fn gist(&self) -> Gist {
        Gist::of(About::Element(self.0), 0)
    }
}
