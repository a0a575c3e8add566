//! Chooses a stance by trying each in a rehearsal of the fight.

use super::light::Stance;
use super::{Memory, Moment, PLENTY_OF_OIL, Style};
use crate::game::{Awareness, Fate, Figure, Luck, Rehearsal, Routes, Sight, var};

/// The turns that a rehearsal lasts at most.
const HORIZON: u32 = 12;
/// It thinks again after so many turns, and whenever the foes that it knows of change.
const REVIEW: u32 = 3;
/// How many stances are kept for each round of rehearsals.
const ROUNDS: [usize; 5] = [usize::MAX, 5, 3, 2, 2];
/// A fight that will cost under this percentage of its health is not worth the thought.
const TRIFLE: i32 = 1;
/// A foe that is awake and this near is about to notice, so it is time to choose.
const ABOUT_TO_MEET: i32 = 5;

/// The costs of a rehearsal, in hundredths of a percent of full health.
const DEATH: i32 = 20_000;
/// While oil is short, and while there is plenty.
const PER_OIL: [i32; 2] = [15, 4];

const PER_STEP_TO_LANTERN: i32 = 25;
/// That of filling the whole gauge.
const PURSUER: i32 = 3_000;
/// What changing its mind must gain.
const INERTIA: i32 = 150;

impl Moment<'_> {
    /// Settles the stance for this turn.
    pub(super) fn choose_stance(&mut self) {
        let (turn, foes) = (self.sight.turn, || self.memory.foes.all());
        let roll = foes().map(|foe| foe.serial.0).fold(0, u32::wrapping_add);
        let is_keeper = self.faces_keeper();
        let is_joined = foes().any(|foe| {
            let steps = foe.at.steps_to(self.sight.hero.at);
            match foe.awareness() {
                Some(Awareness::Hunting) => true,
                Some(Awareness::Wandering) => steps <= ABOUT_TO_MEET,
                _ => steps == 1,
            }
        });
        let is_due = (self.memory.reviewed)
            .is_none_or(|(then, were)| turn >= then + REVIEW || turn > then && roll != were);
        if self.style != Style::Real || !is_joined || !is_due {
            return;
        }

        let stance = match self.habit {
            Some(stance) if !is_keeper => stance,
            _ if !is_keeper && self.is_trifle() => Stance::Low,
            _ => self.best_stance(),
        };
        if self.memory.reviewed.is_none() {
            self.memory.opening = Some(stance);
        }
        // Another snap needs another spell in the dark. By habit, ground is given only before the first.
        self.memory.has_snapped &= self.habit.is_some() && !is_keeper;
        self.memory.stance = stance;
        self.memory.reviewed = Some((turn, roll));
    }

    fn is_trifle(&self) -> bool {
        let foes: Vec<_> = self.memory.foes.all().collect();
        foes.len() == 1 && 100 * self.cost_of(&foes) < TRIFLE * self.hero(var::MAX_HEALTH)
    }

    fn best_stance(&self) -> Stance {
        let sight = self.sight;
        let has_ray = (self.memory.foes.all()).any(|foe| self.appraisal(foe.kind).ray.is_some());
        let lit = sight.otherwise_lit(&self.content.catalog, 1);
        let can_let_go = self.content.lantern.is_some();
        let options = [
            (Stance::Low, true),
            (Stance::Open, true),
            (Stance::Dark, true),
            (Stance::Snap, true),
            (Stance::Toss, can_let_go),
            (Stance::Leave, can_let_go && !sight.is_parted()),
            (Stance::Shadow, lit.contains(sight.hero.at)),
            (
                Stance::Withdraw,
                self.faces_keeper() && lit.grown().contains(sight.hero.at),
            ),
            (Stance::Fireside, self.fires_near().next().is_some()),
            (Stance::Bait, has_ray && !self.glasses().is_empty()),
        ];
        let is_kept = |stance| self.memory.reviewed.is_some() && stance == self.memory.stance;
        let mut costs: Vec<_> = (options.into_iter())
            .filter(|&(_, is_possible)| is_possible)
            .map(|(stance, _)| (0, stance))
            .collect();
        for (round, kept) in (0..).zip(ROUNDS) {
            costs.truncate(kept);
            for (cost, stance) in &mut costs {
                let seed = u64::from(sight.turn) * ROUNDS.len() as u64 + round;
                *cost += self.rehearse(*stance, seed) - if is_kept(*stance) { INERTIA } else { 0 };
            }
            costs.sort_unstable();
        }
        costs[0].1
    }

    /// What the fight may cost in a stance.
    fn rehearse(&self, stance: Stance, seed: u64) -> i32 {
        let content = self.content;
        let unseen: Vec<_> = self.memory.foes.unseen().cloned().collect();
        let mut rehearsal = Rehearsal::new(content, self.sight, &unseen, seed);
        let mut memory = Memory {
            stance,
            foes: self.memory.foes.rewound(),
            alarmed: self.is_alarmed().then_some(0),
            ..Memory::default()
        };
        let keepers = |foes: &[Figure]| -> Vec<_> {
            let keepers = foes.iter().filter(|foe| self.appraisal(foe.kind).is_keeper);
            keepers.map(|keeper| keeper.serial).collect()
        };
        let phase = keepers(&rehearsal.foes());
        for _ in 0..3 * HORIZON {
            let sight = rehearsal.sight();
            if sight.turn >= HORIZON || sight.fate != Fate::Playing {
                break;
            }
            let mut moment = Moment {
                sight,
                routes: Routes::with_rules(content, sight),
                memory: &mut memory,
                style: Style::Rehearsed,
                habit: None,
                ..*self
            };
            moment.take_note();
            let Some(plan) = moment.fight() else { break };
            let command = moment.first_command(plan);
            if rehearsal.perform(command).is_err() {
                break;
            }
        }
        let mut left = rehearsal.foes();
        // A keeper's next phase is another fight.
        left.retain(|foe| !self.appraisal(foe.kind).is_keeper || phase.contains(&foe.serial));
        // A point more of damage to a foe is worth about a quarter of the price of what is left of it.
        let price = self
            .memory
            .foes
            .all()
            .map(|foe| self.price_of_health(foe))
            .min();
        let Luck { taken, dealt } = rehearsal.luck();
        let bad_luck = (self.share(taken) - dealt.saturating_mul(price.unwrap_or(0) / 4)) / 100;
        self.cost_of_ending(rehearsal.sight(), &left) - bad_luck
    }

    /// So much health, in the unit of costs.
    fn share(&self, health: i32) -> i32 {
        (i64::from(health) * 10_000 / i64::from(self.hero(var::MAX_HEALTH).max(1))) as i32
    }

    /// What it will cost to take each point of a foe's health.
    fn price_of_health(&self, foe: &Figure) -> i32 {
        let damage = foe.get(var::DAMAGE).max(self.hero(var::MAX_HEALTH) / 8);
        let weight = if self.appraisal(foe.kind).is_keeper {
            3
        } else {
            2
        };
        self.share(weight * damage) / self.hero(var::DAMAGE).max(1)
    }

    fn cost_of_ending(&self, end: &Sight, foes_left: &[Figure]) -> i32 {
        let spent = |var| self.hero(var) - end.hero.get(var);
        let still_to_pay = |foe: &Figure| self.price_of_health(foe) * foe.get(var::HEALTH);
        let walk = end.lantern.map_or(0, |at| at.steps_to(end.hero.at));
        let is_dead = matches!(end.fate, Fate::Died(_));
        self.share(spent(var::HEALTH))
            + foes_left.iter().map(still_to_pay).sum::<i32>()
            + PER_OIL[usize::from(self.all_oil() >= PLENTY_OF_OIL)] * spent(var::OIL)
            + PER_STEP_TO_LANTERN * walk
            + PURSUER * self.open_turns(end) / self.hero(var::MAX_NOTICE).max(1)
            + if is_dead { DEATH } else { 0 }
    }

    /// The turns of open light that the dark noticed. Nothing is gained by filling its gauge.
    fn open_turns(&self, end: &Sight) -> i32 {
        (end.hero.get(var::NOTICE) - self.hero(var::NOTICE)).max(0)
    }
}
