//! Webs, paralysis, blindness: whatever takes an ability away.

use super::prelude::*;
use crate::engine::entity::MechanicId;

/// Switches off some of its bearer's mechanics for as long as it is worn.
pub struct Disables(Vec<MechanicId>);

impl Read for Disables {
    fn read(node: Node) -> Self {
        Self(node.read())
    }
}

impl Mechanic for Disables {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Worn, Topic::Unworn])
    }

    fn rule(&self) -> Rule {
        Rule::Plain(Gist::of(
            About::Names(
                self.0
                    .iter()
                    .map(|mechanic| super::MECHANICS[usize::from(mechanic.0)].0)
                    .collect(),
            ),
            0,
        ))
    }

    fn handle(&self, _: EntityId, event: Event, cx: &mut Context) {
        for &mechanic in &self.0 {
            match event.kind {
                EventKind::Worn { by } => cx.disable(by, mechanic),
                EventKind::Unworn { by } => cx.enable(by, mechanic),
                _ => {}
            }
        }
    }
}
