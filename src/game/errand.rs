//! Many steps for one key: explore, travel, run, rest and fight. Each step is chosen from `Sight`
//! alone, and is an ordinary command.

use super::{Awareness, Catalog, Command, Fate, KindId, News, Role, Sight, Stairs, var};
use crate::grid::{Direction, Mask, Point, first_step};

/// No errand takes more steps than this before handing control back.
const MOST_STEPS: u32 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Errand {
    Explore,
    Travel(Point),
    ToStairs(Stairs),
    Run(Direction),
    Rest,
    /// One step or blow towards the nearest monster.
    Fight,
}

/// Why an errand ended, or did not begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It is done, or the latest message says why not.
    Done,
    Hunted(KindId),

    Explored,
    NoWay,
    StairsUnknown(Stairs),
    Rested,
    TooDark,
    NoEnemy,
    Tired,
}

/// An errand under way.
pub struct Walker {
    errand: Errand,
    steps: u32,
}

impl Walker {
    pub fn new(errand: Errand) -> Self {
        Self { errand, steps: 0 }
    }

    /// The next command. The one before must have been carried out.
    ///
    /// # Errors
    /// The reason to stop.
    pub fn next(&mut self, catalog: &Catalog, sight: &Sight) -> Result<Command, Stop> {
        if self.steps > 0 {
            self.look_out(sight)?;
        }
        let hunter = sight
            .creatures
            .iter()
            .find(|creature| creature.awareness() == Some(Awareness::Hunting));
        // With a hunter in view, a journey goes a step at a time and idling is refused.
        match (hunter, self.errand) {
            (Some(_), _) if self.steps > 0 => return Err(Stop::Done),
            (Some(hunter), Errand::Explore | Errand::Rest) => {
                return Err(Stop::Hunted(hunter.kind));
            }
            _ => {}
        }
        let command = self.choose(catalog, sight)?;
        self.steps += 1;

        Ok(command)
    }

    /// Stops for whatever the last step brought.
    fn look_out(&self, sight: &Sight) -> Result<(), Stop> {
        let notable = |news: &News| !matches!(news, News::Unworn(_));
        if sight.fate != Fate::Playing
            || self.errand == Errand::Fight
            || sight.fresh_news().any(notable)
        {
            return Err(Stop::Done);
        }

        if self.steps >= MOST_STEPS {
            Err(Stop::Tired)
        } else {
            Ok(())
        }
    }

    fn choose(&self, catalog: &Catalog, sight: &Sight) -> Result<Command, Stop> {
        let here = sight.hero.at;
        let go = |goals: Mask| {
            if goals.contains(here) {
                Err(Stop::Done)
            } else {
                step_towards(catalog, sight, goals).ok_or(Stop::NoWay)
            }
        };
        match self.errand {
            Errand::Explore => {
                step_towards(catalog, sight, unexplored(catalog, sight)).ok_or(Stop::Explored)
            }
            Errand::Travel(cell) if self.steps == 0 && here.steps_to(cell) == 1 => {
                Direction::towards(here, cell)
                    .map(Command::Move)
                    .ok_or(Stop::Done)
            }
            Errand::Travel(cell) if passable(catalog, sight).contains(cell) || cell == here => {
                go(Mask::from_iter([cell]))
            }
            Errand::Travel(cell) if here.steps_to(cell) == 1 => Err(Stop::Done),
            Errand::Travel(cell) if sight.chart.open.contains(cell) => go(Mask::from_iter([cell])),
            Errand::Travel(_) => Err(Stop::NoWay),
            Errand::ToStairs(way) => match stairs(catalog, sight, way) {
                cells if cells.is_empty() => Err(Stop::StairsUnknown(way)),
                cells => go(cells),
            },
            Errand::Run(way) => {
                let open = passable(catalog, sight);
                // A side opening is one that is open here and was walled a step back.
                let branch = [-2, 2].into_iter().any(|side| {
                    open.contains(here + way.turned(side))
                        && !open.contains(here + way.turned(side) + way.turned(4))
                });
                let landmark = sight
                    .chart
                    .terrain(here)
                    .is_some_and(|terrain| catalog[terrain].symbol.is_some());
                let carry_on = self.steps == 0 || open.contains(here + way) && !branch && !landmark;
                carry_on.then_some(Command::Move(way)).ok_or(Stop::Done)
            }
            Errand::Rest if sight.hero.get(var::HEALTH) >= sight.hero.get(var::MAX_HEALTH) => {
                Err(if self.steps > 0 {
                    Stop::Done
                } else {
                    Stop::Rested
                })
            }
            Errand::Rest if sight.hero.get(var::OIL) <= 0 => Err(Stop::TooDark),
            Errand::Rest => Ok(Command::Wait),
            Errand::Fight if sight.creatures.is_empty() => Err(Stop::NoEnemy),
            Errand::Fight => go(sight.creatures.iter().map(|creature| creature.at).collect()),
        }
    }
}

/// Known ground with nothing solid on it.
fn passable(catalog: &Catalog, sight: &Sight) -> Mask {
    let mut open = sight.chart.open.clone();
    let fixtures = sight
        .chart
        .things
        .iter()
        .filter(|thing| catalog[thing.kind].role.is_solid());
    fixtures
        .map(|thing| thing.at)
        .chain(sight.creatures.iter().map(|creature| creature.at))
        .for_each(|cell| open.remove(cell));
    open
}

fn step_towards(catalog: &Catalog, sight: &Sight, goals: Mask) -> Option<Command> {
    let (mut ground, here) = (passable(catalog, sight), sight.hero.at);
    let known_way = first_step(&ground, here, goals.clone(), Mask::LIMIT.cells());
    // What is seen across the dark is worth trying for: each step shows the next.
    let hopeful_way = || {
        let mut unknown = Mask::covering(sight.chart.area());
        unknown -= &sight.chart.known;
        ground |= &unknown;
        first_step(&ground, here, goals, Mask::LIMIT.cells())
    };
    known_way.or_else(hopeful_way).map(Command::Move)
}

fn stairs(catalog: &Catalog, sight: &Sight, way: Stairs) -> Mask {
    let leads = |cell| {
        sight
            .chart
            .terrain(cell)
            .is_some_and(|terrain| catalog[terrain].leads == Some(way))
    };
    sight
        .chart
        .open
        .iter()
        .filter(|&cell| leads(cell))
        .collect()
}

/// The loot that is worth a walk, or if there is none, the edge of what is known.
fn unexplored(catalog: &Catalog, sight: &Sight) -> Mask {
    let wanted =
        |kind: KindId| catalog[kind].role == Role::Item && sight.has_room_for(catalog, kind);
    let loot = sight
        .chart
        .things
        .iter()
        .filter(|thing| !thing.dropped && wanted(thing.kind));
    let mut loot: Mask = loot.map(|thing| thing.at).collect();
    let mut reachable =
        crate::grid::Flood::from_point(&passable(catalog, sight), sight.hero.at).reach(usize::MAX);
    reachable.remove(sight.hero.at);
    loot &= &reachable;
    if !loot.is_empty() {
        return loot;
    }
    let mut edge = sight.chart.frontier();
    edge &= &reachable;
    edge
}
