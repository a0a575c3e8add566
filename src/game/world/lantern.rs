//! Where the hero's lantern is, and what its light may bring.

use super::dungeon::Dungeon;
use crate::engine::entity::EntityId;
use crate::game::data::{Pursuer, var};

impl Dungeon<'_> {
    /// The lantern while it is out of the hero's hand: on the floor, in the air or with a thief.
    pub fn loose_lantern(&self) -> Option<EntityId> {
        if self.get(self.hero(), var::PARTED) <= 0 {
            return None;
        }
        self.lanterns().last()
    }

    /// Every lantern on the level, also one that the hero left behind and has replaced.
    pub fn lanterns(&self) -> impl Iterator<Item = EntityId> {
        let all = self.world.entities.iter();
        all.filter(|&(id, entity)| Some(entity.kind) == self.content.lantern && !self.is_doomed(id))
            .map(|(id, _)| id)
    }

    /// What gives a creature's light: itself, or the lantern that it has let go of.
    pub fn light_of(&self, creature: EntityId) -> EntityId {
        match self.loose_lantern() {
            Some(lantern) if creature == self.hero() => lantern,
            _ => creature,
        }
    }

    /// What open light brings on this level, if anything does.
    pub fn pursuer(&self) -> Option<Pursuer> {
        if self.level().is_drawn {
            return self.hand_made()?.pursuer;
        }
        let storey = self.storey();
        let pursuer = storey.region.pursuer?;
        (self.content[pursuer.kind].from_depth <= storey.tier).then_some(pursuer)
    }
}
