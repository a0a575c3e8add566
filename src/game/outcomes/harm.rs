//! Damage that cannot miss.

use super::Outcome;
use crate::game::Element;
use crate::game::mechanics::prelude::*;

/// Asks for damage of up to `by`, and at least half of it.
pub struct Harm {
    by: i32,
    element: Element,
}

impl Read for Harm {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            by: fields.need_with("by", |by| by.within(1..=var::LIMIT)),
            element: fields.or("element", Element::Physical),
        })
    }
}

impl Outcome for Harm {
    fn apply(&self, target: EntityId, cx: &mut Context) {
        let amount = cx.dice().between((self.by + 1) / 2, self.by);
        cx.publish(
            target,
            What::Harm {
                amount,
                element: self.element,
                cause: cx.cause,
            },
        );
    }
}
