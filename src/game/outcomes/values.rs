//! Outcomes that change a variable. One that the target does not have is left alone.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::{EntityId, Var};
use crate::game::data::{Amount, var};
use crate::game::read::{Node, Read};
use crate::game::world::Context;

/// Lowers a variable, as far as 0: oil as the lantern burns or a moth feeds, a flare's life.
#[derive(Clone, Debug, PartialEq)]
pub struct Drain {
    pub var: Var,
    pub by: Amount,
}

impl Read for Drain {
    fn read(node: Node) -> Self {
        let drain = node.table(|fields| Self {
            var: fields.need_with("var", Node::writable_var),
            by: fields.need("by"),
        });
        if node
            .field("var")
            .and_then(Node::as_text)
            .is_some_and(|name| name.eq_ignore_ascii_case("health"))
        {
            node.fault("health cannot be drained: use `harm`, so that armour and death apply");
        }
        drain
    }
}

impl Outcome for Drain {
    fn worth(&self) -> Worth {
        Worth::Takes(self.var)
    }

    fn amount(&self) -> Amount {
        self.by
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let value = cx.get(target, self.var);
        if value > 0 {
            cx.set(target, self.var, (value - self.by.of(owner, cx)).max(0));
        }
    }
}

/// Raises a variable, as far as the one of the same name with `max_` before it, if there is one.
#[derive(Clone, Debug, PartialEq)]
pub struct Restore {
    pub var: Var,
    pub ceiling: Option<Var>,
    pub by: Amount,
}

impl Read for Restore {
    fn read(node: Node) -> Self {
        node.table(|fields| {
            let var = fields.need_with("var", Node::writable_var);
            Self {
                var,
                ceiling: node.ceiling_of(var),
                by: fields.need("by"),
            }
        })
    }
}

impl Outcome for Restore {
    fn worth(&self) -> Worth {
        Worth::Gives(self.var, self.by)
    }

    fn amount(&self) -> Amount {
        self.by
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let dead = self.var == var::HEALTH && cx.get(target, var::HEALTH) <= 0;
        if cx.has(target, self.var) && !dead {
            let ceiling = self
                .ceiling
                .filter(|&var| cx.has(target, var))
                .map_or(var::LIMIT, |var| cx.get(target, var));
            let room = (ceiling - cx.get(target, self.var)).max(0);
            cx.add(target, self.var, self.by.of(owner, cx).min(room));
        }
    }
}
