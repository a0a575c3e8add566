//! What a blow would do: a pure fold over both sides' variables and mechanics. The dice are
//! rolled elsewhere, so the odds shown to the player come from the code that resolves the blow.

use strum::{EnumString, VariantNames};

use super::condition::Condition;
use super::definitions::Definitions;
use super::element::Element;
use super::figure::Figure;
use super::var;

/// The chance to hit, in percent, before aim and dodge.
const BASE_CHANCE: i32 = 80;
/// Nothing is ever impossible to hit.
const LEAST_CHANCE: i32 = 10;

/// Which end of a blow a mechanic's owner is at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Side {
    #[default]
    Dealt,
    Taken,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blow {
    pub element: Element,
    /// Percent.
    pub chance: i32,
    pub least: i32,
    pub most: i32,
}

impl Blow {
    /// A creature's or a missile's strike.
    pub fn strike(content: &Definitions, attacker: &Figure, target: &Figure) -> Self {
        let most = attacker.get(var::DAMAGE).max(0);
        let chance = BASE_CHANCE + attacker.get(var::AIM) - target.get(var::DODGE);
        Self {
            element: Element::Physical,
            chance,
            least: Self::least_of(most),
            most,
        }
        .adjusted(content, Side::Dealt, attacker, Some(target))
        .taken(content, target, Some(attacker))
    }

    /// Damage that cannot miss, such as a burn. It is `by` an entity, or else by the ground.
    pub fn harm(
        content: &Definitions,
        amount: i32,
        element: Element,
        target: &Figure,
        by: Option<&Figure>,
    ) -> Self {
        Self {
            element,
            chance: 100,
            least: amount,
            most: amount,
        }
        .taken(content, target, by)
    }

    /// Damage is rolled from half its most, rounded up.
    pub fn least_of(most: i32) -> i32 {
        (most + 1) / 2
    }

    /// Hundredths of a point of damage that it does on average.
    pub fn expected(self) -> i32 {
        self.chance * (self.least + self.most) / 2
    }

    /// The fewest such blows that could take `health`, if they do any damage.
    pub fn fewest_to_kill(self, health: i32) -> Option<i32> {
        (self.most > 0).then(|| (health + self.most - 1) / self.most)
    }

    pub fn map_damage(self, change: impl Fn(i32) -> i32) -> Self {
        let bounded = |damage| change(damage).clamp(0, var::LIMIT);
        Self {
            least: bounded(self.least),
            most: bounded(self.most),
            ..self
        }
    }

    fn taken(self, content: &Definitions, target: &Figure, attacker: Option<&Figure>) -> Self {
        let armour = if self.element == Element::Physical {
            target.get(var::ARMOUR)
        } else {
            0
        };
        let blow = self
            .map_damage(|damage| (damage - armour).max((damage + 2) / 3))
            .adjusted(content, Side::Taken, target, attacker);
        Self {
            chance: blow.chance.clamp(LEAST_CHANCE, 100),
            ..blow
        }
    }

    fn adjusted(
        self,
        content: &Definitions,
        side: Side,
        owner: &Figure,
        other: Option<&Figure>,
    ) -> Self {
        let kinds = std::iter::once(&owner.kind).chain(&owner.worn);
        let adjustments = kinds.flat_map(|&kind| &content[kind].adjustments);
        adjustments.fold(self, |blow, adjustment| {
            adjustment.apply(blow, side, owner, other)
        })
    }
}

/// A change to the blows that its owner, or its owner's bearer, has dealt or taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub blows: Side,
    pub element: Option<Element>,
    pub conditions: Vec<Condition>,
    /// Added to the chance to hit.
    pub chance: i32,
    /// The percentage of the damage that still gets through.
    pub percent: i32,
}

impl Adjustment {
    /// Its step in the fold that works out a blow dealt or taken by `owner`.
    fn apply(&self, blow: Blow, side: Side, owner: &Figure, other: Option<&Figure>) -> Blow {
        let applies = side == self.blows
            && self.element.is_none_or(|element| element == blow.element)
            && self
                .conditions
                .iter()
                .all(|condition| condition.holds(owner, other));
        if !applies {
            return blow;
        }
        Blow {
            chance: blow.chance + self.chance,
            ..blow.map_damage(|damage| damage * self.percent / 100)
        }
    }
}
