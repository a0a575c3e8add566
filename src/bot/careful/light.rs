//! The ways to use the lantern in a fight, and how each is carried out.

use strum::Display;

use super::{Moment, PLENTY_OF_OIL, Plan};
use crate::engine::grid::{Direction, Flood, Mask, Point};
use crate::game::{
    Awareness, Command, Element, Figure, Light, MechanicName, Role, Shutter, Thing, Trigger, Who,
    Worth, fetch, var,
};

/// It goes this far in a fight to stand somewhere better.
const DETOUR: usize = 7;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Stance {
    #[default]
    Low,
    Open,
    Dark,
    /// Wait in the dark, and open the shutter beside a foe.
    Snap,
    /// Throw the lantern, and fight from the edge of its light.
    Toss,
    /// Set the lantern down, and step back out of its light.
    Leave,
    /// Step out of some other light, into the nearest shadow.
    Shadow,
    /// Go far enough from any other light that a foe who follows is in the dark too.
    Withdraw,
    /// Fight beside a fire, and light it if it is cold.
    Fireside,
    /// Stand where a foe's ray would go on to something that answers it.
    Bait,
}

impl Moment<'_> {
    /// The shutter for the stance.
    pub(super) fn light_for_fighting(&mut self) -> Shutter {
        let (sight, here) = (self.sight, self.sight.hero.at);
        if self
            .memory
            .foes
            .all()
            .all(|foe| foe.awareness() != Some(Awareness::Hunting))
            && !self.is_alarmed()
            && !self.memory.foes.all().any(|foe| foe.at.steps_to(here) == 1)
        {
            return Shutter::Shut;
        }
        match self.memory.stance {
            Stance::Open => Shutter::Open,
            Stance::Low | Stance::Bait => Shutter::Low,
            Stance::Dark | Stance::Fireside | Stance::Shadow | Stance::Withdraw => Shutter::Shut,
            Stance::Toss | Stance::Leave => sight.shutter(),
            Stance::Snap => self.light_for_snapping(),
        }
    }

    /// Shut until a foe is beside the hero, and then open for as long as anything is blinded.
    fn light_for_snapping(&mut self) -> Shutter {
        let sight = self.sight;
        let is_reeling = |foe: &Figure| {
            !self.content.has_use_of(foe, MechanicName::Strikes) && !foe.worn.is_empty()
        };
        let is_ready = sight.is_adapted()
            && sight.shutter() == Shutter::Shut
            && sight.foes().any(|foe| foe.at.steps_to(sight.hero.at) == 1);
        self.memory.has_snapped |= is_ready;
        let is_habit = self.habit.is_some() && !self.faces_keeper();
        if is_ready || sight.shutter() == Shutter::Open && sight.foes().any(is_reeling) {
            Shutter::Open
        } else if self.memory.has_snapped && !is_habit {
            Shutter::Low
        } else {
            Shutter::Shut
        }
    }

    pub(super) fn faces_keeper(&self) -> bool {
        let mut foes = self.memory.foes.all();
        foes.any(|foe| self.appraisal(foe.kind).is_keeper)
    }

    /// What the stance calls for before any blow is struck.
    pub(super) fn take_stance(&mut self, target: &Figure) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let gap = self
            .memory
            .foes
            .all()
            .map(|foe| foe.at.steps_to(here))
            .min()?;
        let is_hunted = target.awareness() == Some(Awareness::Hunting);
        match self.memory.stance {
            Stance::Toss | Stance::Leave if target.awareness() == Some(Awareness::Asleep) => None,
            Stance::Toss | Stance::Leave if sight.is_parted() => self.keep_to_the_edge(target, gap),
            Stance::Toss => {
                let foes: Vec<_> = self.memory.foes.all().map(|foe| foe.at).collect();
                self.prudent(Command::Toss(sight.best_toss(self.content, &foes)?))
            }
            Stance::Leave => self.prudent(Command::SetDown),
            Stance::Shadow => self.leave_the_light(false),
            Stance::Withdraw => self.leave_the_light(true),
            _ if sight.is_parted() => self.prudent(fetch(self.content, sight).ok()?),
            Stance::Snap if is_hunted => self.give_ground(gap),
            Stance::Fireside => self.go_to_fireside(),
            Stance::Bait => self.bait(target),
            _ => None,
        }
    }

    /// A step back through the dark, while its eyes have yet to adapt and a foe is close.
    fn give_ground(&self, gap: i32) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        if sight.is_adapted() || self.memory.has_snapped || gap > 2 || !self.can_walk() {
            return None;
        }
        let gap_at = |cell: Point| {
            self.memory
                .foes
                .all()
                .map(|foe| foe.at.steps_to(cell))
                .min()
        };
        let safe = self.routes.safe();
        let is_back = |&way: &Direction| {
            safe.contains(here + way)
                && gap_at(here + way) > Some(gap)
                && sight.other_light_at(&self.content.catalog, here + way) == Light::Dark
        };
        let ways = Direction::ALL.into_iter().filter(is_back);
        let way = ways.max_by_key(|&way| safe.near(here + way + way, 1).len())?;
        Some(Command::Move(way))
    }

    /// A step to a dark cell beside the lantern's light, if the hero is not on one.
    fn keep_to_the_edge(&self, target: &Figure, gap: i32) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let pool = sight.pool_at(self.content, sight.lantern?)?.cells;
        let mut edge = pool.grown();
        edge -= &pool;
        edge &= &self.routes.safe();
        let is_dark =
            |cell: &Point| sight.other_light_at(&self.content.catalog, *cell) == Light::Dark;
        if edge.contains(here)
            || sight.hero.get(var::DOUSED) > 0
            || gap == 1 && !sight.hero.is_lit()
        {
            return None;
        }
        let steps = if gap == 1 { 1 } else { 4 };
        edge &= &Flood::from_point(&self.routes.safe(), here).reach(steps);
        let rank = |cell: &Point| {
            let from_foe = cell.steps_to(target.at);
            // In the thick of it, a place to strike from; otherwise, one with the light in between.
            (
                cell.steps_to(here),
                if gap == 1 { from_foe } else { -from_foe },
            )
        };
        self.approach(edge.iter().filter(is_dark).min_by_key(rank)?)
    }

    /// A step towards the nearest dark cell, or the nearest that has no light `beside` it either.
    fn leave_the_light(&self, beside: bool) -> Option<Command> {
        let here = self.sight.hero.at;
        let lit = self
            .sight
            .otherwise_lit(&self.content.catalog, DETOUR as i32 + 1);
        let lit = if beside { lit.grown() } else { lit };
        if !lit.contains(here) || !self.can_walk() {
            return None;
        }
        let mut dark = Flood::from_point(&self.routes.safe(), here).reach(DETOUR);
        dark -= &lit;
        self.prudent(Command::Move(self.routes.towards(&dark)?))
    }

    /// The fires, lit or cold, that are within a detour.
    pub(super) fn fires_near(&self) -> impl Iterator<Item = &Thing> {
        self.sight.chart.things.iter().filter(|thing| {
            thing.at.steps_to(self.sight.hero.at) <= DETOUR as i32
                && self.sight.warmth_of(self.content, thing).is_some()
        })
    }

    fn go_to_fireside(&self) -> Option<Command> {
        let here = self.sight.hero.at;
        let is_cold = |fire: &Thing| self.content[fire.kind].vars.get(var::GLOW) <= 0;
        let fire = (self.fires_near())
            .min_by_key(|fire| fire.at.steps_to(here) + 2 * i32::from(is_cold(fire)))?;
        if fire.at.steps_to(here) == 1 && !is_cold(fire) {
            return None;
        }
        self.approach(fire.at)
    }

    /// The fixtures in reach of a fight that hurt foes when a beam falls on them.
    pub(super) fn glasses(&self) -> Mask {
        let strikes_back = |thing: &&Thing| {
            let mut answers =
                (self.content).responses(thing.kind, Trigger::Exposed(Element::Light));
            self.content.catalog[thing.kind].role == Role::Fixture
                && answers.any(|answer| answer.worths().any(Worth::hurts))
        };
        let things = self.sight.chart.things.iter();
        things.filter(strikes_back).map(|thing| thing.at).collect()
    }

    /// A step towards a cell from which the foe's ray would reach a glass, or a wait there.
    fn bait(&self, foe: &Figure) -> Option<Command> {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let (ray, glasses) = (self.appraisal(foe.kind).ray?, self.glasses());
        let (obstacles, mut ground) = (sight.obstacles(self.content), self.routes.safe());
        let is_in_line = |cell: Point| ray.cells(foe.at, cell, &obstacles).overlaps(&glasses);
        ground.insert(here);
        let waves = Flood::from_point(&ground, here).take(DETOUR);
        let mut cells = waves.flat_map(|wave| wave.iter().collect::<Vec<_>>());
        let is_announced = foe.get(var::PLAN) != 0;
        match cells.find(|&cell| is_announced || cell.steps_to(foe.at) > 1 && is_in_line(cell))? {
            cell if cell == here => self.prudent(Command::Wait),
            cell => self.approach(cell),
        }
    }

    /// Low, or shut on ground that it knows if oil is short.
    pub(super) fn light_for_walking(&self) -> Shutter {
        let (sight, here) = (self.sight, self.sight.hero.at);
        let is_known = sight.chart.frontier().near(here, 4).is_empty()
            && sight.heard.iter().all(|at| at.steps_to(here) > 3);
        if sight.attacker(&self.content.catalog) == Some(Who::Unseen) {
            Shutter::Open
        } else if self.is_alarmed() {
            Shutter::Low
        } else if is_known && self.all_oil() < PLENTY_OF_OIL || self.habit == Some(Stance::Snap) {
            Shutter::Shut
        } else {
            Shutter::Low
        }
    }

    /// Goes back for the lantern, or lights a spare if there is no way to it.
    pub(super) fn recover_lantern(&mut self) -> Option<Plan> {
        let sight = self.sight;
        sight.lantern?;
        let since = *self.memory.fetching_since.get_or_insert(sight.turn);
        let step = fetch(self.content, sight).ok();
        let step = step.filter(|_| sight.turn - since < 40);
        let command = step.map_or(Command::LightSpare, |step| {
            self.prudent(step).unwrap_or(Command::Wait)
        });
        Some((command, sight.shutter()))
    }
}
