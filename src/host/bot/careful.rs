//! A sensible player: it keeps its lantern fed, wears the best that it has, fights what hunts it,
//! rests, explores and goes down.

use crate::game::{
    Awareness, Carried, Command, Content, Errand, Figure, Goal, Shutter, Sight, Stairs, Var,
    Walker, check, var,
};
use crate::grid::Point;

/// It refills below this much oil, and leaves a level unexplored below `HURRY`.
const REFILL: i32 = 1200;
const HURRY: i32 = 900;
/// Turns on a level after which it only heads for the stairs.
const PATIENCE: u32 = 700;

#[derive(Default)]
pub struct Careful {
    /// The depth that it is on, and the turn that it got there.
    arrived: (u8, u32),
    /// Where it last saw what it was fighting.
    quarry: Option<Point>,
}

impl Careful {
    pub fn choose(&mut self, content: &Content, sight: &Sight) -> Option<Command> {
        if self.arrived.0 != sight.chart.depth {
            (self.arrived, self.quarry) = ((sight.chart.depth, sight.turn), None);
        }
        let hero = &sight.hero;
        let health = hero.get(var::HEALTH) * 100 / hero.get(var::MAX_HEALTH).max(1);
        let raise = |var: Var, wanted: bool| {
            let items = sight
                .pack
                .iter()
                .filter(|item| wanted && content.raises(item.figure.kind, var));
            items
                .map(|item| Command::Use(item.letter))
                .find(|&command| check(content, sight, command).is_ok())
        };
        let step = |errand| Walker::new(errand).next(&content.catalog, sight).ok();
        let is_threat = |creature: &&Figure| {
            creature.awareness() == Some(Awareness::Hunting) || creature.at.steps_to(hero.at) == 1
        };
        let threat = sight.creatures.iter().find(is_threat);
        self.quarry = threat
            .map(|threat| threat.at)
            .or(self.quarry.filter(|&at| at.steps_to(hero.at) > 1));
        let shutter = match threat {
            Some(_) => Shutter::Open,
            None if self.quarry.is_some() => sight.shutter(),
            None => Shutter::Low,
        };
        let hurries = hero.get(var::OIL) < HURRY || sight.turn - self.arrived.1 > PATIENCE;

        (shutter > sight.shutter()
            || shutter < sight.shutter()
                && sight.creatures.is_empty()
                && sight.turn.is_multiple_of(8))
        .then_some(Command::Shutter(shutter))
        .or_else(|| raise(var::HEALTH, health < 35))
        .or_else(|| {
            raise(
                var::OIL,
                hero.get(var::OIL) < if threat.is_some() { 1 } else { REFILL },
            )
        })
        .or_else(|| threat.and_then(|_| step(Errand::Fight)))
        .or_else(|| {
            [var::MAX_HEALTH, var::DAMAGE, var::ARMOUR]
                .into_iter()
                .find_map(|var| raise(var, true))
        })
        .or_else(|| better_equipment(content, sight))
        .or_else(|| step(Errand::Travel(self.quarry?)).or_else(|| self.quarry.take().and(None)))
        .or_else(|| {
            (health < 85 && hero.get(var::OIL) > 200)
                .then(|| step(Errand::Rest))
                .flatten()
        })
        .or_else(|| hurries.then(|| onward(content, sight)).flatten())
        .or_else(|| step(Errand::Explore))
        .or_else(|| onward(content, sight))
        .or_else(|| step(Errand::Fight))
    }
}

/// Towards the level's goal or the way down, or through it.
fn onward(content: &Content, sight: &Sight) -> Option<Command> {
    if let Some(Goal::Light(kind)) = sight.chart.goal {
        let goal = sight
            .chart
            .things
            .iter()
            .find(|thing| thing.kind == kind)?
            .at;
        return Walker::new(Errand::Travel(goal))
            .next(&content.catalog, sight)
            .ok();
    }
    let descend = Command::Climb(Stairs::Down);
    check(content, sight, descend)
        .ok()
        .map(|()| descend)
        .or_else(|| {
            Walker::new(Errand::ToStairs(Stairs::Down))
                .next(&content.catalog, sight)
                .ok()
        })
}

fn better_equipment(content: &Content, sight: &Sight) -> Option<Command> {
    let slot = |item: &Carried| content.catalog[item.figure.kind].slot;
    let worth = |item: &Carried| item.figure.get(var::DAMAGE) + item.figure.get(var::ARMOUR);
    let is_better = |item: &&Carried| {
        slot(item).is_some()
            && sight
                .pack
                .iter()
                .all(|worn| !worn.worn || slot(worn) != slot(item) || worth(worn) < worth(item))
    };
    sight
        .pack
        .iter()
        .find(is_better)
        .map(|item| Command::Equip(item.letter))
}
