//! Nothing unseen kills from full health. A hero who begins a command whole lives through it,
//! unless the foes that they had been shown do enough by themselves.

use smallvec::SmallVec;

use super::dungeon::Dungeon;
use crate::engine::entity::{EntityId, Serial};
use crate::game::data::{Figure, var};

pub struct Shelter {
    /// The foes that were in view, or had announced an attack.
    shown: SmallVec<Serial, 8>,
    /// The damage that they have still to do.
    left: i32,
}

impl Dungeon<'_> {
    /// The arguments are what the player saw when they gave the command.
    pub fn raise_shelter(
        &mut self,
        hero: &Figure,
        foes: impl Iterator<Item = Serial>,
        is_marked: bool,
    ) {
        let health = hero.get(var::HEALTH);
        self.world.shelter = (health >= hero.get(var::MAX_HEALTH)).then(|| {
            let mut shown: SmallVec<_, _> = foes.collect();
            if is_marked {
                let warners = self
                    .on_floor()
                    .filter(|&(id, _)| self.get(id, var::PLAN) != 0);
                shown.extend(warners.map(|(id, _)| self.serial(id)));
            }
            Shelter {
                shown,
                left: health,
            }
        });
    }

    /// Counts a wound to the hero, and says whether they are still to live.
    pub fn shelter_holds(&mut self, amount: i32, by: Option<EntityId>) -> bool {
        let by = by.map(|by| self.serial(by));
        self.world.shelter.as_mut().is_some_and(|shelter| {
            if by.is_some_and(|by| shelter.shown.contains(&by)) {
                shelter.left = shelter.left.saturating_sub(amount);
            }
            shelter.left > 0
        })
    }
}
