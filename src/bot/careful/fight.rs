//! Staying alive: stepping out of danger, choosing ground, spending things, and striking.

use super::appraisal::Attack;
use super::{Moment, Plan};
use crate::engine::grid::{Direction, Flood, Mask, Point};
use crate::game::{
    Awareness, Blow, Carried, Command, Figure, MechanicName, Pattern, Rule, Shutter, Stairs,
    THROW_RANGE, var,
};

/// It creeps up on what has not noticed it from this many steps.
const AMBUSH: i32 = 5;
/// It goes this far to get its back to a corridor.
const RETREAT: usize = 4;
/// It spends oil on powers only while it has this much in all.
const SPARE_OIL: i32 = 700;

/// Hundredths of a point of damage that one of these does on average.
pub(super) fn expected(blow: Blow) -> i32 {
    blow.chance * (blow.least + blow.most) / 2
}

impl<'a> Moment<'a> {
    pub(super) fn fight(&mut self) -> Option<Plan> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let hunters: Vec<_> = sight
            .hunters(self.content)
            .filter(|foe| !self.is_shunned(foe.serial) || foe.at.steps_to(here) == 1)
            .collect();
        let target = self.target(&hunters);
        let light = target.map_or(sight.shutter().max(Shutter::Low), |foe| {
            self.light_against(foe)
        });
        if let Some(command) = self.step_clear(target).or_else(|| self.save_self(&hunters)) {
            return Some((command, light));
        }
        if self.is_desperate() && self.health_percent() > 70 {
            return None;
        }
        let Some(foe) = target else {
            return self.follow_up();
        };
        if self.memory.quarry.is_none()
            || foe.get(var::HEALTH) < self.memory.least_health
            || foe.at.steps_to(here) == 1
        {
            self.memory.last_blow = sight.turn;
            self.memory.least_health = foe.get(var::HEALTH);
        }
        self.memory.quarry = Some(foe.clone());
        let is_grave = self.appraisal(foe.kind).is_keeper && foe.at.steps_to(here) < 4
            || self.cost_of(&hunters) * 10 > self.hero(var::HEALTH) * 7;
        let bolster = || {
            if !is_grave || sight.statuses.len() >= 2 || foe.at.steps_to(here) > 2 {
                return None;
            }
            self.use_one(|appraisal, item| {
                appraisal.bolsters && self.content[item.figure.kind].cost == 0
            })
        };
        let relight = || {
            if self.hero(var::OIL) == 0 && foe.at.steps_to(here) > 1 {
                self.use_one(|appraisal, _| appraisal.fuels > 0)
            } else {
                None
            }
        };
        let command = relight()
            .or_else(bolster)
            .or_else(|| self.shoot(foe, is_grave))
            .or_else(|| self.hold_ground(&hunters))
            .or_else(|| self.approach(foe.at));
        let command = match command {
            Some(command) => command,
            None if hunters.is_empty() => return None,
            None => self.prudent(Command::Wait)?,
        };
        Some((command, light))
    }

    /// The hunter in reach that does most harm for its health; else the nearest; else a sleeper.
    fn target(&self, hunters: &[&'a Figure]) -> Option<&'a Figure> {
        let steps = |foe: &Figure| foe.at.steps_to(self.sight.hero.at);
        let beside = hunters
            .iter()
            .filter(|foe| steps(foe) == 1)
            .max_by_key(|foe| (self.harm_from(foe) + 100) / foe.get(var::HEALTH).max(1));
        let is_easy = |foe: &&Figure| {
            let is_ready = self.health_percent()
                > if self.appraisal(foe.kind).is_keeper {
                    85
                } else {
                    55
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
            .or_else(|| self.sight.foes().find(is_easy))
    }

    /// Hundredths of a point of health that it takes in a turn.
    fn harm_from(&self, foe: &Figure) -> i32 {
        expected(Blow::strike(self.content, foe, &self.sight.hero)) * 12
            / foe.get(var::DELAY).max(3)
    }

    /// The health that killing them one after another is likely to cost.
    fn cost_of(&self, hunters: &[&Figure]) -> i32 {
        let mut turns = 0;
        let mut cost = |foe: &&Figure| {
            turns += 1 + foe.get(var::HEALTH) * 100
                / expected(Blow::strike(self.content, &self.sight.hero, foe)).max(50);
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

    fn can_walk(&self) -> bool {
        let stops_walking = |rule: &Rule| match rule {
            Rule::Disables(disabled) => disabled.0.contains(&MechanicName::Walks.into()),
            _ => false,
        };
        let stops = |status: &Figure| self.content.rules(status.kind).any(stops_walking);
        !self.sight.statuses.iter().any(stops)
    }

    /// With death a turn or two away: heal, get out, or gamble on what is unknown.
    fn save_self(&self, hunters: &[&Figure]) -> Option<Command> {
        let (sight, health) = (self.sight, self.hero(var::HEALTH));
        let near = hunters
            .iter()
            .filter(|foe| foe.at.steps_to(sight.hero.at) <= 2);
        let worst: i32 = near
            .map(|foe| {
                Blow::strike(self.content, foe, &sight.hero).most
                    * if foe.get(var::DELAY) < 12 { 2 } else { 1 }
            })
            .sum();
        let is_pressed = !hunters.is_empty() || self.is_alarmed();
        if !is_pressed || health > worst + 3 && self.health_percent() > 25 {
            return None;
        }
        let heals = |appraisal: &super::Appraisal, item: &Carried| {
            appraisal.heals.given(|var| item.figure.get(var)) > worst / 2
        };
        let is_unknown = |item: &Carried| self.content[item.figure.kind].guise_for.is_some();
        let stairs = || {
            [Stairs::Down, Stairs::Up]
                .map(Command::Climb)
                .into_iter()
                .find(|&command| self.allows(command))
        };
        let flee = || {
            if hunters.is_empty() || self.cost_of(hunters) < health {
                return None;
            }
            self.use_one(|appraisal, _| appraisal.saves)
                .or_else(stairs)
                .or_else(|| self.use_one(|_, item| is_unknown(item)))
                .or_else(|| self.outrun(hunters))
        };
        self.use_one(heals).or_else(flee)
    }

    /// A step away from the hunters, if they are all slower than the hero.
    fn outrun(&self, hunters: &[&Figure]) -> Option<Command> {
        let (here, safe) = (self.sight.hero.at, self.routes.safe());
        let gap = |cell: Point| hunters.iter().map(|foe| foe.at.steps_to(cell)).min();
        let ways = Direction::ALL
            .into_iter()
            .filter(|&way| safe.contains(here + way) && gap(here + way) > gap(here));
        let way = ways.max_by_key(|&way| safe.near(here + way + way, 2).len())?;
        (self.can_walk()
            && hunters
                .iter()
                .all(|foe| foe.get(var::DELAY) > self.hero(var::DELAY)))
        .then_some(Command::Move(way))
    }

    /// The bow, a power or something thrown, if that does more than a blow would.
    fn shoot(&self, foe: &Figure, is_grave: bool) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let steps = here.steps_to(foe.at);
        if steps > THROW_RANGE || foe.awareness() != Some(Awareness::Hunting) {
            return None;
        }
        let in_line = sight.flight(foe.at).last() == Some(&foe.at);
        let mut options =
            Vec::from_iter((in_line && steps > 1).then_some((600, Command::Fire(foe.at))));
        for item in &sight.pack {
            let kind = &self.content[item.figure.kind];
            let appraisal = self.appraisal(item.figure.kind);
            let is_affordable = if kind.cost > 0 {
                is_grave || self.all_oil() > SPARE_OIL && foe.get(var::HEALTH) > 8
            } else {
                is_grave
            };
            if is_affordable && let Some(attack) = appraisal.used {
                options.push((
                    self.worth(attack, item, here, foe.at),
                    if kind.is_aimed {
                        Command::Point(item.letter, foe.at)
                    } else {
                        Command::Use(item.letter)
                    },
                ));
            }
            match appraisal.thrown {
                Some(attack)
                    if is_grave && in_line && (appraisal.fuels == 0 || self.all_oil() > 2500) =>
                {
                    options.push((
                        self.worth(attack, item, foe.at, foe.at),
                        Command::Throw(item.letter, foe.at),
                    ));
                }
                None if in_line
                    && (2..6).contains(&steps)
                    && self.content.catalog[item.figure.kind].stacks =>
                {
                    options.push((
                        expected(Blow::strike(self.content, &item.figure, foe)),
                        Command::Throw(item.letter, foe.at),
                    ));
                }
                _ => {}
            }
        }
        let blow = if steps == 1 {
            expected(Blow::strike(self.content, &sight.hero, foe)) * 5 / 4
        } else {
            200
        };
        options
            .into_iter()
            .filter(|&(worth, command)| worth > blow && self.allows(command))
            .max_by_key(|&(worth, _)| worth)
            .map(|(_, command)| command)
    }

    /// An attack's worth, in hundredths of a point of damage. It is nothing if the hero or an ally
    /// would be caught.
    fn worth(&self, attack: Attack, item: &Carried, from: Point, aim: Point) -> i32 {
        let sight = self.sight;
        let cells = attack
            .pattern
            .cells(from, aim, &sight.obstacles(self.content));
        let is_own =
            from == sight.hero.at && !attack.fouls && !matches!(attack.pattern, Pattern::Spot(1..));
        if cells.contains(sight.hero.at) && !is_own
            || sight
                .creatures
                .iter()
                .any(|ally| ally.is_ally() && cells.contains(ally.at))
        {
            return 0;
        }
        let harm = attack.harm.given(|var| item.figure.get(var));
        let on = |foe: &Figure| {
            let hindrance = if attack.hinders && foe.worn.is_empty() {
                2 * self.harm_from(foe)
            } else {
                0
            };
            75 * Blow::harm(self.content, harm, attack.element, foe)
                .most
                .min(foe.get(var::HEALTH) * 4 / 3)
                + hindrance
        };
        sight
            .foes()
            .filter(|foe| cells.contains(foe.at))
            .map(on)
            .sum()
    }

    /// Waits for hunters that have no ranged attack, backing into a corridor if there are several.
    fn hold_ground(&self, hunters: &[&Figure]) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let gap = hunters.iter().map(|foe| foe.at.steps_to(here)).min()?;
        let has_reach = Direction::ALL
            .into_iter()
            .any(|way| sight.spanned(way).is_some());
        if gap == 1
            || has_reach
            || hunters.iter().any(|foe| self.appraisal(foe.kind).is_ranged)
            || sight.turn - self.memory.last_blow > 5
        {
            return None;
        }
        let is_narrow = |cell: Point| {
            cell.neighbours()
                .filter(|&near| {
                    sight.chart.open.contains(near) || !sight.chart.known.contains(near)
                })
                .count()
                <= 3
        };
        let is_ours = |&cell: &Point| {
            is_narrow(cell)
                && hunters
                    .iter()
                    .all(|foe| foe.at.steps_to(cell) > here.steps_to(cell) + 1)
        };
        let narrows: Mask = Flood::from_point(&self.routes.safe(), here)
            .reach(RETREAT)
            .iter()
            .filter(is_ours)
            .collect();
        let retreat = if hunters.len() > 1 && !is_narrow(here) {
            self.routes.towards(&narrows)
        } else {
            None
        };
        retreat
            .map(Command::Move)
            .or((gap == 2 || hunters.len() > 1).then_some(Command::Wait))
            .and_then(|command| self.prudent(command))
    }

    /// Goes on to where its quarry was: in the dark if that had not noticed it.
    fn follow_up(&mut self) -> Option<Plan> {
        let sight = self.sight;
        let is_lost = |quarry: &Figure| {
            sight.visible.contains(quarry.at) || quarry.awareness() == Some(Awareness::Fleeing)
        };
        let quarry = self
            .memory
            .quarry
            .take()
            .filter(|quarry| !is_lost(quarry) && self.health_percent() > 40)?;
        let plan = (
            self.approach(quarry.at)?,
            if self.is_alarmed() {
                Shutter::Open
            } else {
                self.light_against(&quarry)
            },
        );
        self.memory.quarry = Some(quarry);
        Some(plan)
    }
}
