//! A sensible player. It reads what things do from their rules, as a person reads their cards, and
//! so knows no kind by name.

mod appraisal;
mod equipment;
mod fight;
mod foes;
mod journey;
mod light;
mod lookahead;
mod machines;
mod supplies;
mod upkeep;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use crate::engine::dice::Dice;
use crate::engine::grid::{Mask, Point};
use crate::game::{
    Carried, Command, Content, KindId, Move, News, Routes, Serial, Shutter, Sight, Var, Who, check,
    var,
};
use appraisal::Appraisal;
use foes::Foes;
pub use light::Stance;

/// Turns in which a fight gets nowhere, after which a foe is left alone for `GRUDGE` turns.
const STALEMATE: u32 = 14;
const GRUDGE: u32 = 80;
/// With this much oil in all, it stops counting the drops.
const PLENTY_OF_OIL: i32 = 1500;

pub struct Careful {
    /// The shutter setting that it must keep to, if it has been given one.
    fixed_shutter: Option<Shutter>,
    /// The stance that it takes against all but keepers, if it does not choose.
    habit: Option<Stance>,
    style: Style,
    appraisal: Vec<Appraisal>,
    memory: Memory,
    /// The ways down that it prefers.
    pub signposts: Vec<KindId>,
    pub tactics: Tactics,
}

/// How much of itself it brings to a fight.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Style {
    Real,
    /// In a rehearsal it keeps to one stance, and spends nothing.
    Rehearsed,
    /// It only strikes, and steps out of announced attacks.
    Brawling,
}

/// How it has played.
#[derive(Clone, Default)]
pub struct Tactics {
    /// The fights that it opened in each stance.
    pub openings: BTreeMap<Stance, u32>,
    /// The turns that it spent resting, or walking to a fire or to its lantern.
    pub idle_turns: u32,
    pub machines_solved: u32,
}

/// What it keeps in mind on one level.
#[derive(Default)]
struct Memory {
    depth: u8,
    arrived: u32,
    foes: Foes,
    stance: Stance,
    has_snapped: bool,
    /// When it last chose a stance in this fight, and the sum of its foes' serials then.
    reviewed: Option<(u32, u32)>,
    /// The stance that it has just opened a fight in.
    opening: Option<Stance>,
    fetching_since: Option<u32>,
    /// What it was last going for.
    quarry: Option<Serial>,
    /// The last turn on which the fight got anywhere, and the least health that the quarry has had.
    last_blow: u32,
    least_health: i32,
    /// For each foe that it has gone for, its health then and the turns spent on it since that fell.
    efforts: rustc_hash::FxHashMap<Serial, (i32, u32)>,
    /// The turn on which it was last hurt or noticed.
    alarmed: Option<u32>,
    /// Foes and fixtures, each with the turn until which it is left alone.
    shunned: Vec<(Serial, u32)>,
    /// Whether the command in hand is a rest or a walk back.
    is_idle: bool,
    /// How often it has stepped to each cell, and the turn until which it goes about at random for
    /// having done so too often.
    visits: rustc_hash::FxHashMap<Point, u32>,
    roams_until: u32,
    /// What is left of a machine's solution, and the commands that it has spent on those.
    solution: VecDeque<Move>,
    spent_on_machines: u32,
    /// Whether it has just made the last move of one.
    has_solved: bool,
    /// The goals of machines that it has tried to solve, each with how much it knew then.
    tried: Vec<(Serial, usize)>,
    /// Where it is making for, when it has nowhere better.
    whim: Option<Point>,
    /// The turn on which it last moved the shutter, and how often it has in that turn.
    flicked_on: u32,
    flicks: u32,
}

/// What the bot has to hand while it chooses one command.
struct Moment<'a> {
    signposts: &'a [KindId],
    moves_enchantments: bool,
    habit: Option<Stance>,
    style: Style,
    content: &'a Arc<Content>,
    sight: &'a Sight,
    appraisal: &'a [Appraisal],
    routes: Routes<'a>,
    memory: &'a mut Memory,
}

/// The command that it means to give, and the shutter setting that it wants first.
type Plan = (Command, Shutter);

impl Careful {
    pub fn new(content: &Content, habit: Option<Stance>, fixed_shutter: Option<Shutter>) -> Self {
        let kinds = (0..content.catalog.appearances.len() as u16).map(KindId);
        Self {
            fixed_shutter,
            habit,
            style: Style::Real,
            tactics: Tactics::default(),
            signposts: Vec::new(),
            appraisal: kinds.map(|kind| Appraisal::of(content, kind)).collect(),
            memory: Memory::default(),
        }
    }

    /// One that only strikes and sidesteps, with its shutter at one setting.
    pub fn brawler(content: &Content, shutter: Shutter) -> Self {
        Self {
            style: Style::Brawling,
            ..Self::new(content, None, Some(shutter))
        }
    }

    /// Turns that it has spent on this level.
    pub fn stay(&self, sight: &Sight) -> u32 {
        sight.turn - self.memory.arrived
    }

    pub fn choose(&mut self, content: &Arc<Content>, sight: &Sight, dice: &mut Dice) -> Command {
        let fixed_shutter = self.fixed_shutter;
        let mut now = self.moment(content, sight);
        now.take_note();
        let (command, light) = now
            .choose()
            .or_else(|| now.enchant())
            .or_else(|| now.fight())
            .or_else(|| now.keep_up())
            .unwrap_or_else(|| now.journey(dice));
        let command = now.first_command((command, fixed_shutter.unwrap_or(light)));
        if let Some(stance) = self.memory.opening.take() {
            *self.tactics.openings.entry(stance).or_default() += 1;
        }
        self.tactics.machines_solved += u32::from(std::mem::take(&mut self.memory.has_solved));
        let is_idle = std::mem::take(&mut self.memory.is_idle);
        self.tactics.idle_turns += u32::from(is_idle && command.takes_time());
        command
    }

    /// The command that puts on something better than what is worn, if there is any in the pack.
    pub fn upgrade(&mut self, content: &Arc<Content>, sight: &Sight) -> Option<Command> {
        let now = Moment {
            moves_enchantments: false,
            ..self.moment(content, sight)
        };
        now.change_equipment()
    }

    /// A step about the level, for when there is nothing else to do.
    pub fn wander(&mut self, content: &Arc<Content>, sight: &Sight, dice: &mut Dice) -> Command {
        self.moment(content, sight).journey(dice).0
    }

    fn moment<'a>(&'a mut self, content: &'a Arc<Content>, sight: &'a Sight) -> Moment<'a> {
        if self.memory.depth != sight.chart.depth {
            self.memory = Memory {
                depth: sight.chart.depth,
                arrived: sight.turn,
                ..Memory::default()
            };
        }
        Moment {
            signposts: &self.signposts,
            moves_enchantments: true,
            habit: self.habit,
            style: self.style,
            content,
            sight,
            appraisal: &self.appraisal,
            routes: Routes::with_rules(content, sight),
            memory: &mut self.memory,
        }
    }
}

impl<'a> Moment<'a> {
    /// The change of shutter that a plan needs, or else its command.
    fn first_command(&mut self, (command, light): Plan) -> Command {
        let sight = self.sight;
        if self.memory.flicked_on != sight.turn {
            self.memory.flicked_on = sight.turn;
            self.memory.flicks = 0;
        }
        // Two settings can each reveal a reason for the other, so the changes in a turn are limited.
        let flicks = self.memory.flicks;
        if self.allows(Command::Shutter(light))
            && (flicks < 2 || light > sight.shutter() && flicks < 4)
        {
            self.memory.flicks += 1;
            return Command::Shutter(light);
        }
        command
    }

    fn take_note(&mut self) {
        let turn = self.sight.turn;
        self.memory.foes.update(self.sight);
        if !self.sight.is_parted() {
            self.memory.fetching_since = None;
        }
        for news in self.sight.fresh_news() {
            if matches!(
                news,
                News::Hurt {
                    target: Who::Hero,
                    ..
                } | News::Died(_)
            ) {
                self.memory.last_blow = turn;
            }
            if matches!(
                news,
                News::Hurt {
                    target: Who::Hero,
                    ..
                } | News::Missed {
                    target: Who::Hero,
                    ..
                } | News::Noticed(_)
            ) {
                self.memory.alarmed = Some(turn);
            }
        }
        let has_killed = self
            .sight
            .fresh_news()
            .any(|news| matches!(news, News::Died(_)));
        let is_ambushed = self
            .sight
            .fresh_news()
            .any(|news| news.attacker() == Some(Who::Unseen));
        if has_killed && !is_ambushed && self.memory.foes.all().next().is_none() {
            self.memory.alarmed = None;
        }
        self.memory.shunned.retain(|&(_, until)| until > turn);
        if let Some(quarry) = self
            .memory
            .quarry
            .take_if(|_| turn - self.memory.last_blow > STALEMATE)
        {
            self.memory.shunned.push((quarry, turn + GRUDGE));
            self.memory.foes.forget(quarry);
        }
    }

    fn is_shunned(&self, serial: Serial) -> bool {
        self.memory
            .shunned
            .iter()
            .any(|&(shunned, _)| shunned == serial)
    }

    fn is_alarmed(&self) -> bool {
        self.memory
            .alarmed
            .is_some_and(|turn| self.sight.turn - turn < 4)
    }

    fn appraisal(&self, kind: KindId) -> &'a Appraisal {
        &self.appraisal[usize::from(kind.0)]
    }

    fn hero(&self, var: Var) -> i32 {
        self.sight.hero.get(var)
    }

    fn health_percent(&self) -> i32 {
        self.hero(var::HEALTH) * 100 / self.hero(var::MAX_HEALTH).max(1)
    }

    /// The oil in the lantern and in the pack.
    fn all_oil(&self) -> i32 {
        self.hero(var::OIL)
            + self
                .sight
                .pack
                .iter()
                .map(|item| {
                    self.appraisal(item.figure.kind).fuels * item.figure.get(var::COUNT).max(1)
                })
                .sum::<i32>()
    }

    fn allows(&self, command: Command) -> bool {
        check(self.content, self.sight, command).is_ok()
    }

    /// Uses the first item that suits and can be used now.
    fn use_one(&self, suits: impl Fn(&Appraisal, &Carried) -> bool) -> Option<Command> {
        let items = self
            .sight
            .pack
            .iter()
            .filter(|item| suits(self.appraisal(item.figure.kind), item));
        items
            .map(|item| Command::Use(item.letter))
            .find(|&command| self.allows(command))
    }

    /// A step towards a cell, or at it, that ends in no known danger.
    fn approach(&self, cell: Point) -> Option<Command> {
        self.prudent(
            self.routes
                .hopefully_towards(&Mask::from_iter([cell]))
                .map(Command::Move)?,
        )
    }

    fn prudent(&self, command: Command) -> Option<Command> {
        let (chart, cell) = (&self.sight.chart, self.sight.cell_after(command));
        let is_bearable = self.is_impatient()
            && !chart.perils.contains(cell)
            && !self.sight.threats.contains(&cell);
        let is_safe = is_bearable || self.sight.danger_at(&self.content.catalog, cell).is_none();
        (is_safe && self.allows(command)).then_some(command)
    }
}
