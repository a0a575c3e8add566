//! What it does when nothing is after it: oil, equipment, unknown things and rest.

use super::{Moment, Plan};
use crate::game::{Amount, Carried, Command, KindId, Letter, Shutter, Slot, Var, var};

/// It pours oil when the lantern has less than this.
const REFILL: i32 = 1000;
/// It goes to a fire below this percentage of its health, and before it leaves a level below this.
const FIRE_BELOW: i32 = 62;
pub const FIRE_BEFORE_LEAVING: i32 = 88;
/// It spends oil on its wounds only while it has this much in all.
const OIL_RESERVE: i32 = 350;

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
        if let Some(plan) = self.recover_lantern() {
            self.memory.is_idle = true;
            return Some(plan);
        }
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
        if self.is_alarmed() {
            return None;
        }
        let is_closing =
            self.hero(var::HEALTH) < sight.rest_mark(self.content) && self.hero(var::OIL) > 0;
        let rest = is_closing.then(|| self.prudent(Command::Wait)).flatten();
        let command = rest.or_else(|| self.go_to_fire(FIRE_BELOW))?;
        self.memory.is_idle = true;
        Some((command, Shutter::Shut))
    }

    /// A step to the nearest fire that has something to give, if health is below a percentage.
    pub(super) fn go_to_fire(&self, below: i32) -> Option<Command> {
        if self.health_percent() >= below || self.all_oil() < OIL_RESERVE || self.is_desperate() {
            return None;
        }
        let way = self.routes.towards(&self.sight.fires(self.content))?;
        self.prudent(Command::Move(way))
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
            (var::KNIT, 1),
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

    pub(super) fn change_equipment(&self) -> Option<Command> {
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
