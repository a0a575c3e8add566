//! Where it goes: to what is on offer, into the unknown, to the keeper, and down.

use super::upkeep::FIRE_BEFORE_LEAVING;
use super::{Moment, Plan};
use crate::engine::dice::Dice;
use crate::engine::grid::{Direction, Flood, Mask};
use crate::game::{Command, Element, Figure, Goal, Lying, Role, Stairs, Thing, var};

/// It leaves a level unexplored when it has less oil than this, or has spent so many turns there.
const HURRY: i32 = 500;
const PATIENCE: u32 = 1000;
/// So many visits to one cell mean that it is going to and fro, as a way opens and closes.
const DITHERING: u32 = 16;
/// It walks this far to a fire for a light wound.
const DETOUR_TO_FIRE: usize = 20;

impl Moment<'_> {
    pub(super) fn journey(&mut self, dice: &mut Dice) -> Plan {
        let is_hurried = self.all_oil() < HURRY || self.is_impatient();
        let explore = |now: &Self| {
            now.routes
                .exploring()
                .and_then(|way| now.prudent(Command::Move(way)))
        };
        let is_greedy = !self.is_desperate();
        if is_greedy
            && !is_hurried
            && let Some(plan) = self.work_machine()
        {
            return plan;
        }
        let sensible = |now: &mut Self| {
            let detour = is_greedy
                .then(|| now.take_offer().or_else(|| now.visit_fixture(25)))
                .flatten();
            detour
                .or_else(|| if is_hurried { now.onward() } else { None })
                .or_else(|| explore(now))
                .or_else(|| now.warm_before_leaving())
                .or_else(|| now.onward())
        };
        let command = if self.sight.turn < self.memory.roams_until {
            None
        } else {
            sensible(self)
        }
        .unwrap_or_else(|| self.wander(dice));
        let visits = self
            .memory
            .visits
            .entry(self.sight.cell_after(command))
            .or_default();
        *visits += u32::from(matches!(command, Command::Move(_)));
        if *visits >= DITHERING {
            self.memory.visits.clear();
            self.memory.roams_until = self.sight.turn + 25;
            self.memory.shunned.clear();
        }
        (command, self.light_for_walking())
    }

    /// The fires of a level are no use once it has been left, so one that is near is used up.
    fn warm_before_leaving(&mut self) -> Option<Command> {
        let is_near = self
            .reachable(DETOUR_TO_FIRE)
            .grown()
            .overlaps(&self.sight.fires(self.content));
        let step = self.go_to_fire(FIRE_BEFORE_LEAVING).filter(|_| is_near)?;
        self.memory.is_idle = true;
        Some(step)
    }

    /// Whether it has been on the level so long that it will wade through a web or a slick.
    pub(super) fn is_impatient(&self) -> bool {
        self.sight.turn - self.memory.arrived > PATIENCE
    }

    /// Whether it has been there so long that it passes by loot, and fights that do it no harm.
    pub(super) fn is_desperate(&self) -> bool {
        self.sight.turn - self.memory.arrived > 2 * PATIENCE
    }

    fn reachable(&self, steps: usize) -> Mask {
        let mut ground = self.routes.safe();
        if self.is_impatient() {
            ground |= &self.sight.chart.snares;
            ground -= &self.sight.chart.perils;
        }
        Flood::from_point(&ground, self.sight.hero.at).reach(steps)
    }

    fn take_offer(&self) -> Option<Command> {
        let mut offers = self
            .sight
            .chart
            .things
            .iter()
            .filter(|thing| thing.lying == Lying::Offered)
            .peekable();
        let reachable = offers.peek().map(|_| self.reachable(usize::MAX))?;
        let worth = |thing: &&Thing| {
            let vars = self.content[thing.kind]
                .vars
                .clone()
                .with(var::LATENT, |_| thing.has_trait.into());
            self.value(&Figure {
                kind: thing.kind,
                vars,
                ..Figure::default()
            })
        };
        let best = offers
            .filter(|thing| reachable.contains(thing.at))
            .max_by_key(worth)?;
        if best.at == self.sight.hero.at {
            self.prudent(Command::PickUp)
        } else {
            self.approach(best.at)
        }
    }

    /// Goes to a cage, a lock, a vat, or when hurt a spring, within so many steps.
    fn visit_fixture(&mut self, steps: usize) -> Option<Command> {
        let (sight, content) = (self.sight, self.content);
        let wounds = self.hero(var::MAX_HEALTH) - self.hero(var::HEALTH);
        let is_wanted = |thing: &&Thing| {
            let appraisal = self.appraisal(thing.kind);
            let heals = appraisal.heals.given(|_| 0);
            content.catalog[thing.kind].role == Role::Fixture
                && !self.is_shunned(thing.serial)
                && content[thing.kind].part.is_none()
                && (appraisal.rewards
                    || appraisal.fuels > 0
                    || heals > 0 && 4 * wounds >= 3 * heals.min(30))
        };
        let mut wanted = sight.chart.things.iter().filter(is_wanted).peekable();
        let reachable = wanted.peek().map(|_| self.reachable(steps).grown())?;
        let near: Vec<_> = wanted
            .filter(|thing| reachable.contains(thing.at))
            .collect();
        let way = self
            .routes
            .towards(&near.iter().map(|thing| thing.at).collect())?;
        let step = self.prudent(Command::Move(way));
        // One that refuses, or is still there after being touched, is left alone.
        let touched = near.iter().filter(|thing| thing.at == sight.hero.at + way);
        self.memory
            .shunned
            .extend(touched.map(|thing| (thing.serial, sight.turn + 300)));
        step
    }

    /// Towards the level's goal or the way down, or through it.
    fn onward(&self) -> Option<Command> {
        let chart = &self.sight.chart;
        if let Some(Goal::Light(kind)) = chart.goal {
            return self.approach(chart.things.iter().find(|thing| thing.kind == kind)?.at);
        }
        let mut signposts = self.sight.signposts(self.content).into_iter();
        let preferred = signposts.find(|(signpost, _)| self.signposts.contains(&signpost.kind));
        let stairs = preferred.map_or_else(
            || self.routes.stairs(Stairs::Down),
            |(_, at)| Mask::from_iter([at]),
        );
        if stairs.contains(self.sight.hero.at) {
            return Some(Command::Climb(Stairs::Down));
        }
        self.prudent(Command::Move(self.routes.hopefully_towards(&stairs)?))
    }

    /// With nothing left to see and no way on, it looks for the keeper: by the sealed stairs, and
    /// then anywhere. Where it is cut off, it waits for the fire to die, and in the end jumps.
    fn wander(&mut self, dice: &mut Dice) -> Command {
        let (chart, here) = (&self.sight.chart, self.sight.hero.at);
        if let Some(foe) = self
            .sight
            .foes()
            .find(|foe| self.appraisal(foe.kind).is_keeper)
        {
            self.memory.whim = Some(foe.at);
        }
        let reachable: Vec<_> = self.reachable(usize::MAX).iter().collect();
        if self.memory.whim.is_none_or(|whim| whim.steps_to(here) <= 1) {
            let is_sealed = |cell| {
                chart.terrain(cell).is_some_and(|terrain| {
                    self.content
                        .ground(terrain)
                        .change_by(Element::Release)
                        .is_some()
                })
            };
            let sealed = reachable
                .iter()
                .copied()
                .find(|&cell| is_sealed(cell) && cell.steps_to(here) > 6);
            self.memory.whim = sealed.or(dice.pick(&reachable));
        }
        let is_marooned = reachable.len() < 40
            && self.sight.turn - self.memory.arrived > PATIENCE / 2
            && dice.percent(5);
        let jump = Direction::ALL
            .into_iter()
            .find(|&way| is_marooned && chart.perils.contains(here + way));
        let step = jump
            .map(Command::Move)
            .or_else(|| self.approach(self.memory.whim?));
        if step.is_none() {
            self.memory.whim = None;
        }
        step.unwrap_or(Command::Wait)
    }
}
