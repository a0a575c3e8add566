//! Damage.

use super::Outcome;
use crate::game::mechanics::prelude::*;
use crate::game::{Amount, Blow, Element};

/// Asks for damage that cannot miss, of up to `by` and at least half of it.
pub struct Harm {
    by: Amount,
    element: Element,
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

    fn gist(&self) -> Gist {
        Gist::of(About::Element(self.element), self.by)
    }
}

without_settings! {
    /// An ordinary blow at the target, from the owner or its bearer.
    Strike
}

impl Outcome for Strike {
    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        cx.publish(
            target,
            EventKind::Strike {
                by: cx.bearer(owner),
            },
        );
    }
}
