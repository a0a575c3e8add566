//! A fight: stepping out of danger, choosing a foe and ground, and striking.

use super::light::Stance;
use super::{Moment, Plan};
use crate::engine::grid::{Direction, Flood, Point};
use crate::game::{Awareness, Blow, Command, Figure, MechanicName, Shutter, var};

/// It waits so many turns for a foe to come to it.
const PATIENCE: u32 = 5;
/// After so many commands that do a foe no harm, it goes straight at it.
const FED_UP: u32 = 20;
/// It creeps up on what has not noticed it from this many steps.
const AMBUSH: i32 = 5;
/// It goes this far to get its back to a corridor.
const RETREAT: usize = 4;

impl<'a> Moment<'a> {
    pub(super) fn fight(&mut self) -> Option<Plan> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let unseen: Vec<_> = self.memory.foes.unseen().cloned().collect();
        let lurking = unseen
            .iter()
            .filter(|foe| foe.awareness() == Some(Awareness::Hunting));
        let hunters: Vec<_> = sight
            .hunters(self.content)
            .chain(lurking)
            .filter(|foe| !self.is_shunned(foe.serial) || foe.at.steps_to(here) == 1)
            .collect();
        let target = self.target(&hunters, &unseen);
        let is_pressing = |foe: &&Figure| {
            self.is_alarmed() || self.health_percent() <= 70 && foe.at.steps_to(here) <= AMBUSH
        };
        let Some(foe) = target.filter(|foe| !self.is_desperate() || is_pressing(foe)) else {
            self.memory.quarry = None;
            if !self.is_alarmed() {
                self.memory.reviewed = None;
                self.memory.has_snapped = false;
            }
            let command = self.step_clear(None).or_else(|| self.save_self(&hunters))?;
            return Some((command, sight.shutter().max(Shutter::Low)));
        };
        let is_dragging = self.note_progress(foe) > FED_UP && !self.faces_keeper();
        self.choose_stance();
        let command = self
            .step_clear(Some(foe))
            .or_else(|| self.save_self(&hunters))
            .or_else(|| self.prepare(foe, &hunters))
            .or_else(|| {
                if is_dragging {
                    self.close_with(foe)
                } else {
                    None
                }
            })
            .or_else(|| self.take_stance(foe))
            .or_else(|| self.shoot(foe, &hunters))
            .or_else(|| self.hold_ground(&hunters))
            .or_else(|| self.close_with(foe));
        let command = match command {
            Some(command) => command,
            None if hunters.is_empty() => return None,
            None => self.prudent(Command::Wait)?,
        };
        Some((command, self.light_for_fighting()))
    }

    /// Returns how many commands it has spent on the foe since that last lost health.
    fn note_progress(&mut self, foe: &Figure) -> u32 {
        let is_beside = foe.at.steps_to(self.sight.hero.at) == 1;
        if self.memory.quarry.is_none()
            || foe.get(var::HEALTH) < self.memory.least_health
            || is_beside
        {
            self.memory.last_blow = self.sight.turn;
        }
        self.memory.least_health = foe.get(var::HEALTH);
        self.memory.quarry = Some(foe.serial);
        let health = foe.get(var::HEALTH);
        let (least, spent) = self.memory.efforts.entry(foe.serial).or_insert((health, 0));
        *spent = if health < *least { 0 } else { *spent + 1 };
        *least = health.min(*least);
        *spent
    }

    /// The hunter in reach that is best rid of; else the nearest; else one that has yet to notice.
    fn target<'f>(&self, hunters: &[&'f Figure], unseen: &'f [Figure]) -> Option<&'f Figure>
    where
        'a: 'f,
    {
        let steps = |foe: &Figure| foe.at.steps_to(self.sight.hero.at);
        let urgency = |foe: &&&Figure| {
            let blow = Blow::strike(self.content, &self.sight.hero, foe)
                .expected()
                .max(1);
            (self.harm_from(foe) + 100) * 100 / (1 + foe.get(var::HEALTH) * 100 / blow)
        };
        let beside = hunters
            .iter()
            .filter(|foe| steps(foe) == 1)
            .max_by_key(urgency);
        let is_easy = |foe: &&Figure| {
            let is_ready = self.health_percent()
                > if self.appraisal(foe.kind).is_keeper {
                    60
                } else {
                    30
                };
            !self.is_shunned(foe.serial)
                && (steps(foe) == 1
                    || (steps(foe) <= AMBUSH || self.sight.turn < self.memory.roams_until)
                        && is_ready
                        && foe.awareness() != Some(Awareness::Fleeing))
        };
        beside
            .or(hunters.first())
            .copied()
            .or_else(|| self.sight.foes().chain(unseen).find(is_easy))
    }

    /// Hundredths of a point of health that it takes in a turn.
    pub(super) fn harm_from(&self, foe: &Figure) -> i32 {
        Blow::strike(self.content, foe, &self.sight.hero).expected() * 12
            / foe.get(var::DELAY).max(3)
    }

    /// The health that killing them one after another is likely to cost.
    pub(super) fn cost_of(&self, hunters: &[&Figure]) -> i32 {
        let mut turns = 0;
        let mut cost = |foe: &&Figure| {
            turns += 1 + foe.get(var::HEALTH) * 100
                / Blow::strike(self.content, &self.sight.hero, foe)
                    .expected()
                    .max(50);
            turns * self.harm_from(foe)
        };
        hunters
            .iter()
            .filter(|foe| foe.at.steps_to(self.sight.hero.at) <= 6)
            .map(&mut cost)
            .sum::<i32>()
            / 100
    }

    /// A step out of fire, gas or an announced attack, ending beside its foe if it can.
    fn step_clear(&self, foe: Option<&Figure>) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        if sight.danger_at(&self.content.catalog, here).is_none() || !self.can_walk() {
            return None;
        }
        let safe = self.routes.safe();
        let is_step = |&way: &Direction| {
            safe.contains(here + way) && sight.cell_after(Command::Move(way)) != here
        };
        let near_edge = |cell: Point| {
            cell.neighbours()
                .filter(|&near| sight.chart.perils.contains(near))
                .count()
        };
        let step = Direction::ALL
            .into_iter()
            .filter(is_step)
            .min_by_key(|&way| {
                (
                    foe.map(|foe| foe.at.steps_to(here + way)),
                    near_edge(here + way),
                )
            });
        let way_out = || self.routes.towards(&safe);
        step.or_else(way_out)
            .map(Command::Move)
            .filter(|&command| self.allows(command))
    }

    pub(super) fn can_walk(&self) -> bool {
        self.content
            .has_use_of(&self.sight.hero, MechanicName::Walks)
    }

    fn is_narrow(&self, cell: Point) -> bool {
        let chart = &self.sight.chart;
        let is_open = |&near: &Point| chart.open.contains(near) || !chart.known.contains(near);
        cell.neighbours().filter(is_open).count() <= 3
    }

    /// Waits for hunters that have no ranged attack, backing into a corridor if there are several.
    fn hold_ground(&self, hunters: &[&Figure]) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let gap = hunters.iter().map(|foe| foe.at.steps_to(here)).min()?;
        let has_reach = Direction::ALL
            .into_iter()
            .any(|way| sight.spanned(way).is_some());
        let comes = |foe: &&Figure| !self.appraisal(foe.kind).is_ranged;
        let is_placed = sight.is_parted()
            || matches!(
                self.memory.stance,
                Stance::Fireside | Stance::Shadow | Stance::Withdraw
            );
        let will_come = if sight.hero.is_lit() && !is_placed {
            hunters.iter().all(comes)
        } else {
            hunters.iter().any(comes) || is_placed
        };
        let is_outreached = gap == 2
            && hunters
                .iter()
                .any(|foe| foe.get(var::SPAN) > 0 && foe.at.steps_to(here) == 2);
        if gap == 1
            || has_reach
            || hunters.iter().any(|foe| foe.get(var::HELD_BACK) > 0) && self.is_narrow(here)
            || !will_come
            || is_outreached
            || sight.turn - self.memory.last_blow > PATIENCE
        {
            return None;
        }
        let is_ours = |&cell: &Point| {
            self.is_narrow(cell)
                && hunters
                    .iter()
                    .all(|foe| foe.at.steps_to(cell) > here.steps_to(cell) + 1)
        };
        let retreat = || {
            let near = Flood::from_point(&self.routes.safe(), here).reach(RETREAT);
            self.routes.towards(&near.iter().filter(is_ours).collect())
        };
        // Three of a group would not follow.
        let are_banded = hunters.len() > 2 && hunters.iter().any(|foe| foe.get(var::BAND) != 0);
        let would_retreat = hunters.len() > 1 && !are_banded && !is_placed && !self.is_narrow(here);
        let step = would_retreat.then(retreat).flatten();
        self.prudent(step.map_or(Command::Wait, Command::Move))
    }

    /// A blow at the foe or a step towards it, by way of the dark if that is as short.
    fn close_with(&self, foe: &Figure) -> Option<Command> {
        let here = self.sight.hero.at;
        let is_blow = |&way: &Direction| {
            self.sight
                .struck_by(Command::Move(way))
                .is_some_and(|struck| struck.serial == foe.serial)
        };
        if let Some(way) = Direction::ALL.into_iter().find(is_blow) {
            return Some(Command::Move(way));
        }
        let direct = self.approach(foe.at)?;
        if !matches!(direct, Command::Move(way) if self.sight.breaks_cover(&self.content.catalog, way))
        {
            return Some(direct);
        }
        let safe = self.routes.safe();
        let is_round = |&way: &Direction| {
            safe.contains(here + way)
                && !self.sight.breaks_cover(&self.content.catalog, way)
                && (here + way).distance_squared(foe.at) < here.distance_squared(foe.at)
        };
        Some(
            Direction::ALL
                .into_iter()
                .find(is_round)
                .map_or(direct, Command::Move),
        )
    }
}
