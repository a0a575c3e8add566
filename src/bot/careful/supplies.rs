//! What it spends in a fight: draughts, scrolls, missiles and the lantern's powers.

use super::appraisal::Attack;

use super::{Moment, Style};
use crate::engine::grid::{Direction, Point};
use crate::game::{Awareness, Blow, Carried, Command, Figure, Pattern, Stairs, THROW_RANGE, var};

/// It spends oil on powers only while it has this much in all.
const SPARE_OIL: i32 = 2200;

impl Moment<'_> {
    fn is_grave(&self, foe: &Figure, hunters: &[&Figure]) -> bool {
        self.appraisal(foe.kind).is_keeper && foe.at.steps_to(self.sight.hero.at) < 4
            || self.cost_of(hunters) * 10 > self.hero(var::HEALTH) * 7
    }

    /// Oil for a lantern that has run dry, or something to be the stronger for in a grave fight.
    pub(super) fn prepare(&self, foe: &Figure, hunters: &[&Figure]) -> Option<Command> {
        let steps = foe.at.steps_to(self.sight.hero.at);
        if self.style != Style::Real {
            None
        } else if self.hero(var::OIL) == 0 && steps > 1 {
            self.use_one(|appraisal, _| appraisal.fuels > 0)
        } else if steps <= 2 && self.sight.statuses.len() < 2 && self.is_grave(foe, hunters) {
            self.use_one(|appraisal, item| {
                appraisal.bolsters && self.content[item.figure.kind].cost == 0
            })
        } else {
            None
        }
    }

    /// With death a turn or two away: heal, get out, or gamble on what is unknown.
    pub(super) fn save_self(&self, hunters: &[&Figure]) -> Option<Command> {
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
        if self.style != Style::Real
            || !is_pressed
            || health > worst + 3 && self.health_percent() > 25
        {
            return None;
        }
        let heals = |appraisal: &super::Appraisal, item: &Carried| {
            appraisal.heals.given(|var| item.figure.get(var)) > worst / 2
        };
        let is_unknown = |item: &Carried| self.content[item.figure.kind].guise_for.is_some();
        let stairs = || Some(Command::Climb(Stairs::Down)).filter(|&command| self.allows(command));
        let flee = || {
            if hunters.is_empty() || self.cost_of(hunters) < health {
                return None;
            }
            self.use_one(|appraisal, _| appraisal.saves)
                .or_else(stairs)
                .or_else(|| self.use_one(|_, item| is_unknown(item)))
                .or_else(|| self.outrun(hunters))
        };
        let fire = || {
            let is_warm = |&way: &Direction| {
                let mut things = sight.chart.things_at(sight.hero.at + way);
                things.any(|thing| {
                    sight
                        .warmth_of(self.content, thing)
                        .is_some_and(|warmth| warmth.health > worst / 2)
                })
            };
            Direction::ALL
                .into_iter()
                .find(is_warm)
                .and_then(|way| self.prudent(Command::Move(way)))
        };
        fire().or_else(|| self.use_one(heals)).or_else(flee)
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
    pub(super) fn shoot(&self, foe: &Figure, hunters: &[&Figure]) -> Option<Command> {
        let is_grave = self.is_grave(foe, hunters);
        let (sight, here) = (self.sight, self.sight.hero.at);
        let steps = here.steps_to(foe.at);
        if self.style == Style::Brawling
            || steps > THROW_RANGE
            || self.sight.creature_at(foe.at).is_none()
            || foe.awareness() != Some(Awareness::Hunting)
        {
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
                        Blow::strike(self.content, &item.figure, foe).expected(),
                        Command::Throw(item.letter, foe.at),
                    ));
                }
                _ => {}
            }
        }
        let blow = if steps == 1 {
            Blow::strike(self.content, &sight.hero, foe).expected() * 5 / 4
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
            75 * Blow::harm(self.content, harm, attack.element, foe, Some(&sight.hero))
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
}
