//! A sensible player. It reads what things do from their rules, as a person reads their cards, and
//! so knows no kind by name.

mod appraisal;
mod fight;
mod journey;
mod light;
mod upkeep;

use crate::engine::dice::Dice;
use crate::engine::grid::{Mask, Point};
use crate::game::{
    Carried, Command, Content, Figure, KindId, News, Routes, Serial, Shutter, Sight, Var, Who,
    check, var,
};
use appraisal::Appraisal;

/// Turns in which a fight gets nowhere, after which a foe is left alone for `GRUDGE` turns.
const STALEMATE: u32 = 14;
const GRUDGE: u32 = 80;

pub struct Careful {
    /// The shutter setting that it must keep to, if it has been given one.
    fixed_shutter: Option<Shutter>,
    appraisal: Vec<Appraisal>,
    memory: Memory,
}

/// What it keeps in mind on one level.
#[derive(Default)]
struct Memory {
    depth: u8,
    arrived: u32,
    /// What it was last going for, as it was last seen.
    quarry: Option<Figure>,
    /// The last turn on which the fight got anywhere, and the least health that the quarry has had.
    last_blow: u32,
    least_health: i32,
    /// The turn on which it was last hurt or noticed.
    alarmed: Option<u32>,
    /// Foes and fixtures, each with the turn until which it is left alone.
    shunned: Vec<(Serial, u32)>,
    is_resting: bool,
    /// How often it has stepped to each cell, and the turn until which it goes about at random for
    /// having done so too often.
    visits: rustc_hash::FxHashMap<Point, u32>,
    roams_until: u32,
    /// Where it is making for, when it has nowhere better.
    whim: Option<Point>,
    /// The turn on which it last moved the shutter, and how often it has in that turn.
    flicked_on: u32,
    flicks: u32,
}

/// What the bot has to hand while it chooses one command.
struct Moment<'a> {
    content: &'a Content,
    sight: &'a Sight,
    appraisal: &'a [Appraisal],
    routes: Routes<'a>,
    memory: &'a mut Memory,
}

/// The command that it means to give, and the shutter setting that it wants first.
type Plan = (Command, Shutter);

impl Careful {
    pub fn new(content: &Content, fixed_shutter: Option<Shutter>) -> Self {
        let kinds = (0..content.catalog.appearances.len() as u16).map(KindId);
        Self {
            fixed_shutter,
            appraisal: kinds.map(|kind| Appraisal::of(content, kind)).collect(),
            memory: Memory::default(),
        }
    }

    /// Turns that it has spent on this level.
    pub fn stay(&self, sight: &Sight) -> u32 {
        sight.turn - self.memory.arrived
    }

    pub fn choose(&mut self, content: &Content, sight: &Sight, dice: &mut Dice) -> Command {
        if self.memory.depth != sight.chart.depth {
            self.memory = Memory {
                depth: sight.chart.depth,
                arrived: sight.turn,
                ..Memory::default()
            };
        }
        let mut now = Moment {
            content,
            sight,
            appraisal: &self.appraisal,
            routes: Routes::with_rules(content, sight),
            memory: &mut self.memory,
        };
        now.take_note();
        let (command, light) = now
            .enchant()
            .or_else(|| now.fight())
            .or_else(|| now.keep_up())
            .unwrap_or_else(|| now.journey(dice));
        let light = self.fixed_shutter.unwrap_or(light);
        if self.memory.flicked_on != sight.turn {
            self.memory.flicked_on = sight.turn;
            self.memory.flicks = 0;
        }
        // Two settings can each reveal a reason for the other, so the changes in a turn are limited.
        let flicks = self.memory.flicks;
        if light != sight.shutter() && (flicks < 2 || light > sight.shutter() && flicks < 4) {
            self.memory.flicks += 1;
            return Command::Shutter(light);
        }
        command
    }
}

impl<'a> Moment<'a> {
    fn take_note(&mut self) {
        let turn = self.sight.turn;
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
        self.memory.shunned.retain(|&(_, until)| until > turn);
        if let Some(quarry) = self
            .memory
            .quarry
            .take_if(|_| turn - self.memory.last_blow > STALEMATE)
        {
            self.memory.shunned.push((quarry.serial, turn + GRUDGE));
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
