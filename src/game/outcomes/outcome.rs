//! What every outcome is, and how it tells the bot and the warnings what it comes to.

use crate::engine::entity::{EntityId, KindId, Var};
use crate::engine::grid::Mask;
use crate::game::data::{Amount, Element, TerrainId, var};
use crate::game::world::Context;

pub trait Outcome: Send + Sync {
    /// What it comes to, for those who plan.
    fn worth(&self) -> Worth;

    /// How much it does, if one of its owner's variables can say that.
    fn amount(&self) -> Amount {
        Amount::default()
    }

    /// What it does to each entity that it is aimed at. `owner` has the mechanic.
    fn apply(&self, _owner: EntityId, _target: EntityId, _: &mut Context) {}

    /// What it does to the cells that it is aimed at, if it `covers_cells`.
    fn cover(&self, _owner: EntityId, _cells: &Mask, _: &mut Context) {}

    fn covers_cells(&self) -> bool {
        false
    }
}

/// What an outcome comes to. The bot plans by this, and the player is warned by it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Worth {
    /// It is nothing to plan round.
    Nothing,
    Damage(Amount, Element),
    /// An ordinary blow.
    Blow,
    Gives(Var, Amount),
    Takes(Var),
    Status(KindId),
    /// Something new, so many steps away.
    Makes {
        kind: KindId,
        away: i32,
    },
    Becomes(KindId),
    /// An item or a trait.
    Gift(KindId),
    /// Something is put on offer.
    Choice,
    Removes,
    /// Its target is taken far away.
    Escape,
    /// Its bearer goes where it is aimed.
    Leap,
    Ally,
    /// The shape of the level becomes known.
    Map,
    Ground(TerrainId),
    Sends(Element),
}

impl Worth {
    pub fn heals(self) -> bool {
        matches!(self, Self::Gives(var::HEALTH, _))
    }

    pub fn hurts(self) -> bool {
        matches!(self, Self::Damage(..) | Self::Blow)
    }
}

impl Amount {
    pub(super) fn of(self, owner: EntityId, cx: &Context) -> i32 {
        self.given(|var| cx.get(owner, var))
    }
}
