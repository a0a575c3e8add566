//! What it does when nothing is after it: oil, equipment, unknown things and rest.

use super::{Moment, Plan};
use crate::game::{Amount, Carried, Command, Letter, Shutter, var};

/// It pours oil when the lantern has less than this.
const REFILL: i32 = 1000;
/// It goes to a fire below this percentage of its health, and before it leaves a level below this.
const FIRE_BELOW: i32 = 62;
pub const FIRE_BEFORE_LEAVING: i32 = 88;
/// It spends oil on its wounds only while it has this much in all.
const OIL_RESERVE: i32 = 350;

impl Moment<'_> {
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
