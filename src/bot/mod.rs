//! Plays games with no stage and no view. A policy sees only `Sight`, and gives the commands that
//! a person could.

mod careful;
mod mindless;

use std::collections::BTreeSet;
use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

use crate::engine::dice::Dice;
use crate::engine::grid::Direction;
use crate::game::{
    Cause, Command, Content, Fate, Game, News, Setup, Shutter, Sight, Slot, Summary, Tally,
    TraitSort, Who, check, var,
};
use crate::record::{Recorder, RecordingWriter};
pub use careful::Tactics;
use careful::{Careful, Stance};

/// The dice stream for the bot's own choices. Lower streams of the seed are the game's.
const BOT_STREAM: u64 = 1000;
/// A bot is stuck if it gives this many commands within one turn, or the careful one spends this
/// many turns on one level.
const MOST_IN_A_TURN: u32 = 100;
const LONGEST_STAY: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Policy {
    /// Explores, uses what it finds and goes down, and looks ahead to choose its light for each fight.
    Careful,
    /// The same, but it opens the shutter for every fight, except a keeper's.
    Habit,
    /// The same, but it always sets the lantern down and steps back.
    Lurer,
    /// The same, but it stays shut, and snaps open beside a foe.
    Ambusher,
    /// Explores, fights, rests, pours, wears what is better, heals when low and goes down.
    Mindless,
    /// Walks in any of the eight directions.
    Random,
}

pub struct Bot {
    dice: Dice,
    policy: Policy,
    careful: Careful,
}

/// The turns after which a duel with a keeper is given up, and the keeper has won it.
const LONGEST_DUEL: u32 = 400;

/// A keeper's fight, played again by a hero who only strikes and sidesteps.
pub struct Duel {
    pub depth: u8,
    /// Whether that hero won it at each setting of the shutter.
    pub wins: [(Shutter, bool); 3],
}

/// What is to be kept of a game, beside its summary, and how much of it is to be played.
#[derive(Clone, Copy, Default)]
pub struct Keep {
    pub recording: bool,
    pub duels: bool,
    pub last_depth: Option<u8>,
}

pub struct Played {
    pub summary: Summary,
    pub stuck: bool,
    pub tactics: Tactics,
    pub duels: Vec<Duel>,
    pub recording: Option<Vec<u8>>,
    /// The names of the regions that it came to, in order.
    pub regions: Vec<Arc<str>>,
    /// The names of the weapon, the lenses and the rites that it ended with.
    pub gear: Vec<String>,
    pub has_found_weapon: bool,
    pub purchases: u32,
}

impl Bot {
    /// The careful policy keeps to `fixed_shutter`, if it is given one.
    pub fn new(
        policy: Policy,
        fixed_shutter: Option<Shutter>,
        content: &Content,
        seed: &str,
    ) -> Self {
        let habit = match policy {
            Policy::Habit => Some(Stance::Open),
            Policy::Lurer => Some(Stance::Leave),
            Policy::Ambusher => Some(Stance::Snap),
            Policy::Careful | Policy::Mindless | Policy::Random => None,
        };
        Self {
            dice: Dice::new(seed, BOT_STREAM),
            policy,
            careful: Careful::new(content, habit, fixed_shutter),
        }
    }

    /// A command that the rules allow, unless it can make no progress.
    pub fn choose(&mut self, content: &Arc<Content>, sight: &Sight) -> Option<Command> {
        let allowed = |command: &Command| check(content, sight, *command).is_ok();
        let command = match self.policy {
            Policy::Random => {
                let moves = Direction::ALL.into_iter().map(Command::Move);
                let moves: smallvec::SmallVec<_, 8> = moves.filter(allowed).collect();
                return Some(self.dice.pick(&moves).unwrap_or(Command::Wait));
            }
            Policy::Mindless => {
                mindless::choose(content, sight, self.careful.upgrade(content, sight))
                    .unwrap_or_else(|| self.careful.wander(content, sight, &mut self.dice))
            }
            _ => self.careful.choose(content, sight, &mut self.dice),
        };
        // A command that was planned under one shutter setting may be refused under another.
        (self.careful.stay(sight) < LONGEST_STAY)
            .then(|| Some(command).filter(allowed).unwrap_or(Command::Wait))
    }

    pub fn play(
        mut self,
        content: &Arc<Content>,
        setup: &Setup,
        most_turns: u32,
        keep: Keep,
    ) -> Played {
        let mut duels: Vec<Duel> = Vec::new();
        let mut game = Game::new(content.clone(), setup, Tally::default());
        self.careful.signposts = content.signposts_on_route(setup);
        let mut regions: Vec<Arc<str>> = Vec::new();
        let weapon = |sight: &Sight| {
            let mut worn = sight
                .pack
                .iter()
                .filter(|item| item.worn)
                .map(|item| &item.figure);
            worn.find(|item| content.catalog[item.kind].slot == Some(Slot::Weapon))
                .map(|item| item.serial)
        };
        let first_weapon = weapon(game.sight());
        let mut recorder = keep.recording.then(Recorder::default);
        let (mut command, mut in_this_turn) = (None, 0);
        let stuck = loop {
            if let Some(recorder) = &mut recorder {
                recorder.record(command, &game);
            }
            let turn = game.sight().turn;
            let (depth, name) = (game.sight().chart.depth, &game.sight().chart.name);
            if keep.last_depth.is_some_and(|last| depth > last) {
                break false;
            } else if regions.last() != Some(name) {
                regions.push(name.clone());
            }
            if game.sight().fate != Fate::Playing || turn >= most_turns {
                break false;
            }
            if keep.duels
                && duels.last().is_none_or(|duel| duel.depth != depth)
                && is_keeper_in_view(&game)
            {
                let wins = [Shutter::Shut, Shutter::Low, Shutter::Open]
                    .map(|setting| (setting, brawl(&game, setting)));
                duels.push(Duel { depth, wins });
            }
            command = self.choose(content, game.sight());
            if in_this_turn > MOST_IN_A_TURN
                || command.is_none_or(|command| game.perform(command).is_err())
            {
                break true;
            }
            in_this_turn = if game.sight().turn == turn {
                in_this_turn + 1
            } else {
                0
            };
        };
        let recording = recorder.map(|mut recorder| {
            recorder.seal();
            [
                RecordingWriter::begin(setup, content).0,
                recorder.take_sealed().concat(),
            ]
            .concat()
        });
        let worn = game
            .sight()
            .hero
            .worn
            .iter()
            .map(|&kind| &content.catalog[kind]);
        let gear = worn.filter(|look| {
            matches!(look.slot, Some(Slot::Weapon | Slot::Lens))
                || look.sort == Some(TraitSort::Rite)
        });
        let gear: BTreeSet<_> = gear.map(|look| look.name.clone()).collect();
        Played {
            regions,
            gear: gear.into_iter().collect(),
            has_found_weapon: weapon(game.sight()) != first_weapon,
            purchases: game.sight().hero.get(var::PURCHASES) as u32,
            summary: Summary::of(setup, game.sight(), &content.catalog),
            stuck,
            recording,
            duels,
            tactics: self.careful.tactics,
        }
    }
}

fn is_keeper_in_view(game: &Game) -> bool {
    game.sight()
        .foes()
        .any(|foe| game.content().catalog[foe.kind].is_keeper)
}

/// Whether a hero who only strikes and sidesteps kills the keeper, from where a game stands.
fn brawl(from: &Game, shutter: Shutter) -> bool {
    let content = from.content();
    let copy = Game::restore(
        content.clone(),
        content.names(),
        from.snapshot(),
        Vec::new(),
        Tally::default(),
    );
    let mut game = copy.expect("a game's own snapshot is consistent");
    let mut bot = Bot {
        careful: Careful::brawler(content, shutter),
        ..Bot::new(Policy::Careful, None, content, "")
    };
    let is_keepers_death = |news: &News| matches!(*news, News::Died(Who::Seen(Cause::Kind(kind))) if content.catalog[kind].is_keeper);
    let (depth, end) = (from.sight().chart.depth, from.sight().turn + LONGEST_DUEL);
    while game.sight().turn < end && game.sight().chart.depth == depth {
        let command = bot.choose(content, game.sight());
        if command.is_none_or(|command| game.perform(command).is_err()) {
            break;
        }
        if game.sight().fresh_news().any(is_keepers_death) {
            return true;
        }
    }
    false
}
