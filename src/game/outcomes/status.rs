//! Statuses are entities that a creature wears, with variables and mechanics of their own.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::{EntityId, KindId};
use crate::game::data::{Amount, Place, Role, var};
use crate::game::read::{Node, Read};
use crate::game::world::{Context, Work};

/// Gives a creature a status, or renews the `life` of the one that it has.
#[derive(Clone, Debug, PartialEq)]
pub struct Afflict {
    pub status: KindId,
    /// The status's own `life` if it is 0.
    pub turns: Amount,
}

/// `"burning"`, or `{ status = "slowed", turns = 10 }`.
impl Read for Afflict {
    fn read(node: Node) -> Self {
        let status = |name: Node| name.kind_of(&[Role::Status]);
        if !node.is_table() {
            return Self {
                status: status(node),
                turns: Amount::default(),
            };
        }
        node.table(|fields| Self {
            status: fields.need_with("status", status),
            turns: fields.need("turns"),
        })
    }
}

impl Outcome for Afflict {
    fn worth(&self) -> Worth {
        Worth::Status(self.status)
    }

    fn amount(&self) -> Amount {
        self.turns
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let wards = |id| {
            cx.count(Work::Scan(cx.content[cx.kind(id)].mechanics.len()));
            cx.content.wards_off(cx.kind(id), self.status)
        };
        if !cx.role(target).is_creature()
            || cx.get(target, var::HEALTH) <= 0
            || cx.worn(target).chain([target]).any(wards)
            || !cx.content[self.status]
                .needs
                .iter()
                .all(|need| need.holds(&cx.figure(target), None))
        {
            return;
        }
        let turns = match self.turns.of(owner, cx) {
            0 => cx.content[self.status].vars.get(var::LIFE),
            turns => turns,
        };
        if let Some(status) = find(target, self.status, cx) {
            cx.set(status, var::LIFE, turns.max(cx.get(status, var::LIFE)));
        } else if let Some(status) = cx.spawn(self.status, Place::Carried(cx.serial(target))) {
            cx.set(status, var::LIFE, turns);
            cx.wear(target, status);
        }
    }
}

/// Ends a status, or each of a list.
#[derive(Clone, Debug, PartialEq)]
pub struct Cure(pub Vec<KindId>);

impl Read for Cure {
    fn read(node: Node) -> Self {
        Self(node.statuses())
    }
}

impl Outcome for Cure {
    fn worth(&self) -> Worth {
        Worth::Nothing
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        for &kind in &self.0 {
            if let Some(status) = find(target, kind, cx) {
                cx.despawn(status);
            }
        }
    }
}

fn find(bearer: EntityId, kind: KindId, cx: &Context) -> Option<EntityId> {
    cx.worn(bearer).find(|&status| cx.kind(status) == kind)
}
