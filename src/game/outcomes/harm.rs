//! Damage.

use super::outcome::{Outcome, Worth};
use crate::engine::entity::EntityId;
use crate::game::data::{Amount, Blow, Element, EventKind};
use crate::game::read::{Node, Read, without_settings};
use crate::game::world::Context;

/// Asks for damage that cannot miss, of up to `by` and at least half of it.
#[derive(Clone, Debug, PartialEq)]
pub struct Harm {
    pub by: Amount,
    pub element: Element,
}

impl Read for Harm {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            by: fields.need("by"),
            element: fields.or("element", Element::Physical),
        })
    }
}

impl Outcome for Harm {
    fn worth(&self) -> Worth {
        Worth::Damage(self.by, self.element)
    }

    fn amount(&self) -> Amount {
        self.by
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        let most = self.by.of(owner, cx);
        let amount = cx.dice().between(Blow::least_of(most), most);

        cx.publish(
            target,
            EventKind::Harm {
                amount,
                by: cx.source,
                element: self.element,
                cause: cx.cause,
            },
        );
    }
}

without_settings! {
    /// An ordinary blow at the target, from the owner or its bearer.
    Strike
}

impl Outcome for Strike {
    fn worth(&self) -> Worth {
        Worth::Blow
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        cx.publish(
            target,
            EventKind::Strike {
                by: cx.bearer(owner),
            },
        );
    }
}
