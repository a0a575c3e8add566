//! Which potions and scrolls the hero has yet to know. Until then each wears a guise: another
//! kind, which is all that `Sight` is told of.

use super::dungeon::Dungeon;
use crate::engine::dice::Dice;
use crate::engine::entity::{EntityId, KindId};
use crate::game::data::{Definitions, EventKind, Role};

/// The dice stream that deals the guises. Lower streams of the seed generate the depths.
const GUISE_STREAM: u64 = 500;

/// Pairs of a kind and its guise. A kind that finds none left is known from the start.
pub fn deal_guises(content: &Definitions, seed: &str) -> Vec<(KindId, KindId)> {
    let mut dice = Dice::new(seed, GUISE_STREAM);
    let items = || content.catalog.kinds(Role::Item);
    let mut spare: Vec<_> = items()
        .filter(|&kind| content[kind].guise_for.is_some())
        .collect();
    let deal = |kind: KindId| {
        let group = content[kind].disguised_as.as_ref()?;
        let fitting: Vec<_> = spare
            .iter()
            .copied()
            .filter(|&guise| content[guise].guise_for.as_ref() == Some(group))
            .collect();
        let guise = dice.pick(&fitting)?;
        spare.retain(|&other| other != guise);
        Some((kind, guise))
    };
    items().filter_map(deal).collect()
}

impl Dungeon<'_> {
    /// The kind that the hero takes it for.
    pub fn seeming(&self, id: EntityId) -> KindId {
        let kind = self.kind(id);
        self.guise_of(kind).unwrap_or(kind)
    }

    pub fn guise_of(&self, kind: KindId) -> Option<KindId> {
        self.content[kind].disguised_as.as_ref()?;
        self.world
            .state
            .guises
            .iter()
            .find(|&&(unknown, _)| unknown == kind)
            .map(|&(_, guise)| guise)
    }

    /// Makes a kind known. If it leaves one of its sort unknown, that one is deduced.
    pub fn learn(&mut self, kind: KindId) {
        let Some(guise) = self.guise_of(kind) else {
            return;
        };
        self.world
            .state
            .guises
            .retain(|&(unknown, _)| unknown != kind);
        self.world.survey.has_held_changed = true;
        self.publish(self.hero(), EventKind::Learned { guise, kind });
        let alike = |&&(unknown, _): &&(KindId, KindId)| {
            self.content[unknown].disguised_as == self.content[kind].disguised_as
        };
        if let [&(last, _)] = self
            .world
            .state
            .guises
            .iter()
            .filter(alike)
            .collect::<Vec<_>>()[..]
        {
            self.learn(last);
        }
    }
}
