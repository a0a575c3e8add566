//! What it wears, what it enchants, and what it takes of the things on offer.

use super::{Moment, Plan};
use crate::game::{Amount, Carried, Command, Figure, KindId, Letter, Role, Slot, Var, var};

/// What it expects of a trait that has yet to wake.
const LATENT_TRAIT: i32 = 14;
/// The oil that it keeps in all, whatever it could be spent on.
const OIL_KEPT: i32 = 900;
/// The oil that a point of merit is worth.
const OIL_PER_MERIT: i32 = 40;

impl Moment<'_> {
    pub(super) fn enchant(&self) -> Option<Plan> {
        let weight = |item: &Carried| match self.content.catalog[item.figure.kind].slot {
            Some(Slot::Weapon) => Some(2 * item.figure.get(var::RANK)),
            Some(Slot::Armour) => Some(2 * item.figure.get(var::RANK) + 3),
            _ => None,
        };
        let worn = self
            .sight
            .pack
            .iter()
            .filter(|item| item.worn && self.allows(Command::Enchant(item.letter)));
        let (_, letter) = worn
            .filter_map(|item| Some((weight(item)?, item.letter)))
            .min()?;
        Some((Command::Enchant(letter), self.sight.shutter()))
    }

    /// How good a piece of equipment or a trait is, in no unit. Enchantments count only if they `stay`.
    fn merit(&self, thing: &Figure, stay: bool) -> i32 {
        let movable = if stay { 0 } else { thing.get(var::RANK) };
        let get = |var| thing.get(var) - movable * self.content[thing.kind].growth.get(var);
        let of_kind = |kind: KindId, get: &dyn Fn(Var) -> i32| {
            let figures: i32 = WEIGHTS
                .into_iter()
                .map(|(var, weight)| get(var) * weight)
                .sum();
            // The gauge and the fires count for less, as they tell only now and then.
            figures
                + 2 * (get(var::NOTICE_LIMIT) + get(var::FIRE_BONUS)) / 3
                + self.appraisal(kind).merit
        };
        let laid = thing
            .worn
            .iter()
            .map(|&own| of_kind(own, &|var| self.content[own].vars.get(var)));
        10 + of_kind(thing.kind, &get)
            + laid.sum::<i32>()
            + LATENT_TRAIT * i32::from(thing.get(var::LATENT) > 0)
    }

    /// The least of what it wears in a slot, if that is full.
    fn weakest_in(&self, slot: Slot) -> Option<&Carried> {
        let is_there = |item: &&Carried| {
            item.worn && self.content.catalog[item.figure.kind].slot == Some(slot)
        };
        let worn = || self.sight.pack.iter().filter(is_there);
        let weakest = worn().min_by_key(|item| self.merit(&item.figure, true));
        weakest.filter(|_| worn().count() >= slot.sockets())
    }

    fn can_disenchant(&self, item: &Carried) -> bool {
        let price = self.sight.price_of_disenchanting(self.content, item);
        price.is_some_and(|price| {
            self.hero(var::OIL) > price + 200 && self.all_oil() > price + OIL_KEPT / 2
        })
    }

    /// What it would gain by wearing this in place of what it has, less the cost of moving enchantments.
    pub(super) fn gain(&self, thing: &Figure) -> Option<i32> {
        let Some(worn) = self.weakest_in(self.content.catalog[thing.kind].slot?) else {
            return Some(self.merit(thing, true));
        };
        let moves = self.moves_enchantments && self.can_disenchant(worn);
        let price = if moves {
            worn.figure.get(var::RANK) / 2
        } else {
            0
        };
        Some(self.merit(thing, true) - self.merit(&worn.figure, !moves) - price)
    }

    pub(super) fn change_equipment(&self) -> Option<Command> {
        let spare = || self.sight.pack.iter().filter(|item| !item.worn);
        // The enchantments follow what has just been put on.
        if let Some(old) = spare().find(|item| self.moves_enchantments && self.can_disenchant(item))
        {
            return Some(Command::Disenchant(old.letter));
        }
        let gains = spare().filter_map(|item| Some((self.gain(&item.figure)?, item)));
        let (_, best) = gains
            .filter(|&(gain, _)| gain > 0)
            .max_by_key(|&(gain, _)| gain)?;
        let slot = self.content.catalog[best.figure.kind].slot?;
        let command = match self.weakest_in(slot) {
            Some(weakest) if slot.sockets() > 1 => Command::Remove(weakest.letter),
            _ => Command::Equip(best.letter),
        };
        self.allows(command).then_some(command)
    }

    /// What having a thing would be worth, in the unit of merit.
    pub(super) fn value(&self, thing: &Figure) -> i32 {
        let appraisal = self.appraisal(thing.kind);
        if self.content.catalog[thing.kind].role == Role::Trait {
            // It reads rules too roughly to rank those that are close, and takes whichever is last.
            return (self.merit(thing, true) + 2) / 5 * 5;
        }
        self.gain(thing).unwrap_or(
            if appraisal.improves || appraisal.heals != Amount::default() {
                20
            } else if appraisal.used.is_some() || appraisal.saves {
                12
            } else {
                1
            },
        )
    }

    /// The best of what is on offer, if that is free or worth its price.
    pub(super) fn choose(&self) -> Option<Plan> {
        let options = self
            .sight
            .offer
            .as_ref()?
            .options
            .iter()
            .zip((0..).map(Letter));
        let surplus = |(option, letter): (&Figure, Letter)| {
            let price = option.get(var::PRICE);
            let surplus = self.value(option) - price / OIL_PER_MERIT;
            let is_wanted = price == 0
                || surplus > 0
                    && self.all_oil() - price > OIL_KEPT
                    && self.hero(var::OIL) - price > 100;
            (is_wanted && self.allows(Command::Choose(letter))).then_some((surplus, letter))
        };
        let (_, letter) = options.filter_map(surplus).max()?;
        Some((Command::Choose(letter), self.sight.shutter()))
    }
}

/// The merit of a point of each variable.
const WEIGHTS: [(Var, i32); 15] = [
    (var::DAMAGE, 10),
    (var::ARMOUR, 14),
    (var::AIM, 1),
    (var::DODGE, 1),
    (var::DELAY, -12),
    (var::SPAN, 15),
    (var::TREAD, -2),
    (var::THIRST, -14),
    (var::REACH, 3),
    (var::STEALTH, 4),
    (var::POWER, 1),
    (var::KNIT, 1),
    (var::ADAPT_TURNS, -8),
    (var::DARK_STEPS, 6),
    (var::POOL_REACH, 6),
];
