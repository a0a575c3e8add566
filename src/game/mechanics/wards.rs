//! Immunities.

use super::prelude::*;

/// Keeps these statuses off its owner, or its owner's bearer.
pub struct Wards(Vec<KindId>);

impl Read for Wards {
    fn read(node: Node) -> Self {
        Self(node.statuses())
    }
}

impl Mechanic for Wards {
    fn rule(&self) -> Rule {
        Rule::Plain(Gist::of(About::Kinds(self.0.clone()), 0))
    }

    fn wards_off(&self, status: KindId) -> bool {
        self.0.contains(&status)
    }
}
