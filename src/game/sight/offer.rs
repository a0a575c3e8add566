//! What is on offer to the hero.

use serde::{Deserialize, Serialize};

use super::Sight;
use crate::engine::entity::KindId;
use crate::game::data::{Catalog, Figure, Letter, Refusal, Role, var};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub by: KindId,
    /// From letter `a` on, each with its `price`.
    pub options: Vec<Figure>,
}

impl Sight {
    pub fn option(&self, letter: Letter) -> Option<&Figure> {
        self.offer.as_ref()?.options.get(usize::from(letter.0))
    }

    pub(super) fn may_choose(&self, catalog: &Catalog, letter: Letter) -> Result<(), Refusal> {
        let option = self.option(letter).ok_or(Refusal::NotOnOffer)?;
        let price = option.get(var::PRICE);
        if price > 0 && self.hero.get(var::OIL) <= price {
            Err(Refusal::TooLittleOil(price))
        } else if catalog[option.kind].role == Role::Item
            && !self.has_room_for(catalog, option.kind)
        {
            Err(Refusal::PackFull)
        } else {
            Ok(())
        }
    }
}
