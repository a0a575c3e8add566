//! Outcomes that give something, or offer a choice.

use super::{Outcome, Worth};
use crate::engine::dice::Dice;
use crate::engine::entity::{EntityId, KindId};
use crate::game::data::{EventKind, Letter, Place, Role, TraitSort, var};
use crate::game::read::{Node, Read};
use crate::game::world::Context;

/// The dice streams from here on stock the offers, each by its depth.
const STOCK_STREAM: u64 = 800;
/// The chance, in percent, that a treasure on offer has a trait.
const WITH_TRAIT: i32 = 70;
/// The oil that is asked for what has no `price`.
const USUAL_PRICE: i32 = 500;
const MOST_DRAWN: i32 = 6;

/// Puts an item in the target's pack, or lays a trait on the target.
#[derive(Clone, Debug, PartialEq)]
pub struct Give(pub KindId);

impl Read for Give {
    fn read(node: Node) -> Self {
        Self(node.kind_of(&[Role::Item, Role::Trait]))
    }
}

impl Outcome for Give {
    fn worth(&self) -> Worth {
        Worth::Gift(self.0)
    }

    fn apply(&self, _: EntityId, target: EntityId, cx: &mut Context) {
        if cx.content.catalog[self.0].role == Role::Trait {
            cx.lay_trait(target, self.0);
        } else if cx.role(target).is_creature()
            && let Some(gift) = cx.spawn(self.0, Place::Carried(cx.serial(target)))
        {
            cx.hand_over(gift, target);
        }
    }
}

/// Offers the hero these `kinds`, and so many `treasures`, `supplies` and `rites` as the seed draws. If it is
/// `priced`, each is sold for its `price` in oil. If not, one is given, and the rest are gone. The stock
/// is made once, and what is `weightless` in it is touched when it is chosen, so it can do anything.
#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub kinds: Vec<KindId>,
    pub treasures: i32,
    pub supplies: i32,
    pub rites: i32,
    pub is_priced: bool,
}

impl Read for Offer {
    fn read(node: Node) -> Self {
        node.table(|fields| {
            let most = usize::from(Letter::COUNT) - 3 * MOST_DRAWN as usize;
            let names: Vec<_> = fields
                .get("kinds")
                .into_iter()
                .flat_map(Node::items)
                .collect();
            if let Some(extra) = names.get(most) {
                extra.fault(format!("an offer names at most {most} `kinds`"));
            }
            Self {
                kinds: names
                    .into_iter()
                    .map(|name| name.kind_of(&[Role::Item, Role::Trait]))
                    .collect(),
                treasures: fields.within("treasures", 0..=MOST_DRAWN, 0),
                supplies: fields.within("supplies", 0..=MOST_DRAWN, 0),
                rites: fields.within("rites", 0..=MOST_DRAWN, 0),
                is_priced: fields.or("priced", false),
            }
        })
    }
}

impl Offer {
    fn make_stock(&self, owner: EntityId, cx: &mut Context) {
        let (content, seed, tier) = (cx.content, &cx.world.state.seed, cx.storey().tier);
        let dice = &mut Dice::new(seed, STOCK_STREAM + u64::from(cx.level().depth));
        let mut loot = content.loot(seed, tier);
        // Oil is not sold for oil.
        loot.found
            .retain(|&(kind, _)| content[kind].price > 0 && content[kind].treasure == 0);
        let mut rites = content.trait_table(TraitSort::Rite, tier);
        rites.retain(|&(rite, _)| cx.worn(cx.hero()).all(|worn| cx.kind(worn) != rite));

        let mut kinds = self.kinds.clone();
        for (mut table, count) in [
            (loot.treasure, self.treasures),
            (loot.found, self.supplies),
            (rites, self.rites),
        ] {
            for _ in 0..count {
                table.retain(|(kind, _)| !kinds.contains(kind));
                kinds.extend(dice.weighted(&table));
            }
        }
        for kind in kinds {
            let Some(ware) = cx.spawn(kind, Place::Carried(cx.serial(owner))) else {
                return;
            };
            cx.set(
                ware,
                var::PRICE,
                match content[kind].price {
                    _ if !self.is_priced => 0,
                    0 => USUAL_PRICE,
                    price => price,
                },
            );
            if !self.kinds.contains(&kind)
                && dice.percent(WITH_TRAIT)
                && let Some(laid) = dice.weighted(&content.traits_for(kind, tier))
            {
                cx.lay_trait(ware, laid);
                cx.set(ware, var::LATENT, 0);
            }
        }
    }
}

impl Outcome for Offer {
    fn worth(&self) -> Worth {
        Worth::Choice
    }

    fn apply(&self, owner: EntityId, target: EntityId, cx: &mut Context) {
        if target != cx.hero() || owner == target {
            return;
        }
        if cx.get(owner, var::STOCKED) <= 0 {
            cx.set(owner, var::STOCKED, 1);
            self.make_stock(owner, cx);
        }
        if cx.role(owner) == Role::Item {
            // One who has not chosen is not asked again at every step.
            cx.set(owner, var::DROPPED, 1);
        }
        cx.set(target, var::OFFERER, cx.serial(owner).0 as i32);
        cx.publish(target, EventKind::Offered { by: owner });
    }
}
