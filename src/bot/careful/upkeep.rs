//! What it does when nothing is after it: oil, equipment, unknown things and rest.

use super::{Moment, Plan};
use crate::game::{Amount, Carried, Command, KindId, Letter, Shutter, Slot, Var, var};

/// It pours oil when the lantern has less than this.
const REFILL: i32 = 1000;
/// It starts to rest below this percentage of its health.
const REST_BELOW: i32 = 75;
/// It stops resting at this percentage.
const REST_UNTIL: i32 = 97;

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

    pub(super) fn keep_up(&mut self) -> Option<Plan> {
        let (sight, health) = (self.sight, self.health_percent());
        let pour = || {
            if self.hero(var::OIL) >= REFILL {
                return None;
            }
            self.use_one(|appraisal, _| appraisal.fuels > 0)
        };
        let is_calm = !self.is_alarmed() && sight.foes().next().is_none();
        let improve = || {
            if !is_calm {
                return None;
            }
            self.use_one(|appraisal, item| {
                appraisal.improves && self.content[item.figure.kind].cost == 0
            })
        };
        // A little hurt, so that a healing draught is not wasted; not much, in case it is poison.
        let is_unknown = |item: &Carried| self.content[item.figure.kind].guise_for.is_some();
        let is_worth_trying = |item: &Carried| {
            health < 80
                || item.figure.get(var::COUNT) > 1
                || sight.pack.len() > 20
                || self.content.catalog[item.figure.kind].symbol == '?'
        };
        let experiment = || {
            let is_safe = is_calm
                && health > 55
                && sight.statuses.is_empty()
                && sight.chart.perils.near(sight.hero.at, 1).is_empty();
            if !is_safe {
                return None;
            }
            self.use_one(|_, item| is_unknown(item) && is_worth_trying(item))
        };
        if let Some(command) = pour()
            .or_else(improve)
            .or_else(|| self.change_equipment())
            .or_else(|| self.lighten_pack())
            .or_else(experiment)
        {
            return Some((command, sight.shutter()));
        }
        let enough = if self.memory.is_resting {
            REST_UNTIL
        } else {
            REST_BELOW
        };
        self.memory.is_resting =
            health < enough && self.hero(var::OIL) > 0 && (self.all_oil() > 400 || health < 35);
        if !self.memory.is_resting || self.is_alarmed() {
            return None;
        }
        let rest = self.prudent(Command::Wait)?;
        Some((self.visit_fixture(8).unwrap_or(rest), Shutter::Shut))
    }

    /// How good a piece of equipment is, in no unit. `get` gives its variables.
    pub(super) fn merit(&self, kind: KindId, get: impl Fn(Var) -> i32) -> i32 {
        let weights = [
            (var::DAMAGE, 10),
            (var::ARMOUR, 14),
            (var::AIM, 1),
            (var::DODGE, 1),
            (var::SPAN, 15),
            (var::TREAD, -2),
            (var::THIRST, -14),
            (var::REACH, 3),
            (var::STEALTH, 4),
            (var::POWER, 1),
            (var::RANK, 4),
        ];
        10 + 12 * self.appraisal(kind).tricks.min(2)
            + weights
                .into_iter()
                .map(|(var, weight)| get(var) * weight)
                .sum::<i32>()
    }

    /// What it would gain by wearing this in place of what it has.
    pub(super) fn gain(&self, kind: KindId, get: impl Fn(Var) -> i32) -> Option<i32> {
        let slot = self.content.catalog[kind].slot?;
        let worn =
            self.sight.pack.iter().find(|item| {
                item.worn && self.content.catalog[item.figure.kind].slot == Some(slot)
            });
        Some(
            self.merit(kind, get)
                - worn.map_or(0, |worn| {
                    self.merit(worn.figure.kind, |var| worn.figure.get(var))
                }),
        )
    }

    fn change_equipment(&self) -> Option<Command> {
        let is_better = |item: &&Carried| {
            !item.worn && self.gain(item.figure.kind, |var| item.figure.get(var)) > Some(0)
        };
        self.sight
            .pack
            .iter()
            .find(is_better)
            .map(|item| Command::Equip(item.letter))
    }

    fn lighten_pack(&self) -> Option<Command> {
        let keenness = |item: &&Carried| {
            let (appraisal, kind) = (self.appraisal(item.figure.kind), item.figure.kind);
            let uses = [
                appraisal.fuels > 0 || appraisal.heals != Amount::default(),
                appraisal.saves || appraisal.improves,
                self.content[kind].guise_for.is_some(),
                appraisal.bolsters,
                appraisal.used.or(appraisal.thrown).is_some(),
                self.content.catalog[kind].stacks,
            ];
            (item.worn, uses)
        };
        let worst = self.sight.pack.iter().min_by_key(keenness)?;
        (self.sight.pack.len() + 1 >= Letter::COUNT.into()).then_some(Command::Drop(worst.letter))
    }
}
