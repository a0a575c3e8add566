//! Outcomes that change the ground, and what lies over it.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::EntityId;
use crate::engine::grid::Mask;
use crate::game::data::{Element, EventKind, TerrainId};
use crate::game::read::{Node, Read};
use crate::game::world::Context;

/// Puts a terrain on each cell, with a `chance`. Stairs stay, and no way is cut off.
#[derive(Clone, Debug, PartialEq)]
pub struct Lay {
    pub terrain: TerrainId,
    pub chance: i32,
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
    fn worth(&self) -> Worth {
        Worth::Ground(self.terrain)
    }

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
}

/// Brings an element to the cells and to all that is in them, but for the bearer. What comes of
/// it is for each terrain and kind to say.
#[derive(Clone, Debug, PartialEq)]
pub struct Touch(pub Element);

impl Read for Touch {
    fn read(node: Node) -> Self {
        Self(node.read())
    }
}

impl Outcome for Touch {
    fn worth(&self) -> Worth {
        Worth::Sends(self.0)
    }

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
}
