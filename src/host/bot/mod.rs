//! Plays games with no stage and no view. A policy sees only `Sight`, and gives the commands that
//! a person could.

mod careful;

use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

use crate::game::{Command, Content, Dice, Fate, Game, Setup, Sight, Summary, Tally, check};
use crate::grid::Direction;
use crate::record::{Recorder, Tape};

/// Of the seed, for the bot's own choices. Those below it are the game's.
const BOT_STREAM: u64 = 1000;
/// A bot that gives this many commands within one turn is stuck.
const MOST_IN_A_TURN: u32 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Policy {
    /// Explores, fights, uses what it finds and goes down.
    Careful,
    /// Walks in any of the eight directions.
    Random,
}

pub struct Bot {
    policy: Policy,
    dice: Dice,
    careful: careful::Careful,
}

impl Bot {
    pub fn new(policy: Policy, seed: &str) -> Self {
        Self {
            policy,
            dice: Dice::new(seed, BOT_STREAM),
            careful: careful::Careful::default(),
        }
    }

    /// A command that the rules allow, unless it can make no progress.
    pub fn choose(&mut self, content: &Content, sight: &Sight) -> Option<Command> {
        let allowed = |command: &Command| check(content, sight, *command).is_ok();
        match self.policy {
            Policy::Careful => self.careful.choose(content, sight).filter(allowed),
            Policy::Random => {
                let moves: smallvec::SmallVec<[_; 8]> = Direction::ALL
                    .into_iter()
                    .map(Command::Move)
                    .filter(allowed)
                    .collect();
                self.dice.pick(&moves)
            }
        }
    }
}

pub struct Played {
    pub summary: Summary,
    pub stuck: bool,
    pub recording: Option<Vec<u8>>,
}

pub fn play(
    content: &Arc<Content>,
    setup: &Setup,
    policy: Policy,
    most_turns: u32,
    record: bool,
) -> Played {
    let (mut game, mut bot) = (
        Game::new(content.clone(), setup, Tally::default()),
        Bot::new(policy, &setup.seed),
    );
    let mut recorder = record.then(Recorder::default);
    let (mut command, mut in_this_turn) = (None, 0);
    let stuck = loop {
        if let Some(recorder) = &mut recorder {
            recorder.record(command, &game);
        }
        let turn = game.sight().turn;
        if game.sight().fate != Fate::Playing || turn >= most_turns {
            break false;
        }
        command = bot.choose(content, game.sight());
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
            Tape::begin(setup, content).0,
            recorder.take_sealed().concat(),
        ]
        .concat()
    });
    Played {
        summary: Summary::of(setup, game.sight(), &content.catalog),
        stuck,
        recording,
    }
}
