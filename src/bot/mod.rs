//! Plays games with no stage and no view. A policy sees only `Sight`, and gives the commands that
//! a person could.

mod careful;

use crate::engine::dice::Dice;
use std::sync::Arc;

use strum::{Display, EnumString, VariantNames};

use crate::engine::grid::Direction;
use crate::game::{Command, Content, Fate, Game, Setup, Shutter, Sight, Summary, Tally, check};
use crate::record::{Recorder, RecordingWriter};
use careful::Careful;

/// The dice stream for the bot's own choices. Lower streams of the seed are the game's.
const BOT_STREAM: u64 = 1000;
/// A bot is stuck if it gives this many commands within one turn, or the careful one spends this
/// many turns on one level.
const MOST_IN_A_TURN: u32 = 100;
const LONGEST_STAY: u32 = 5000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Policy {
    /// Explores, manages its light, fights, uses what it finds and goes down.
    Careful,
    /// Walks in any of the eight directions.
    Random,
}

pub struct Bot {
    dice: Dice,
    careful: Option<Careful>,
}

pub struct Played {
    pub summary: Summary,
    pub stuck: bool,
    pub recording: Option<Vec<u8>>,
}

impl Bot {
    /// The careful policy keeps to `fixed_shutter`, if it is given one.
    pub fn new(
        policy: Policy,
        fixed_shutter: Option<Shutter>,
        content: &Content,
        seed: &str,
    ) -> Self {
        Self {
            dice: Dice::new(seed, BOT_STREAM),
            careful: (policy == Policy::Careful).then(|| Careful::new(content, fixed_shutter)),
        }
    }

    /// A command that the rules allow, unless it can make no progress.
    pub fn choose(&mut self, content: &Content, sight: &Sight) -> Option<Command> {
        let allowed = |command: &Command| check(content, sight, *command).is_ok();
        if let Some(careful) = &mut self.careful {
            let command = careful.choose(content, sight, &mut self.dice);
            // A command that was planned under one shutter setting may be refused under another.
            return (careful.stay(sight) < LONGEST_STAY)
                .then(|| Some(command).filter(allowed).unwrap_or(Command::Wait));
        }
        let moves: smallvec::SmallVec<_, 8> = Direction::ALL
            .into_iter()
            .map(Command::Move)
            .filter(allowed)
            .collect();
        Some(self.dice.pick(&moves).unwrap_or(Command::Wait))
    }

    pub fn play(
        mut self,
        content: &Arc<Content>,
        setup: &Setup,
        most_turns: u32,
        record: bool,
    ) -> Played {
        let mut game = Game::new(content.clone(), setup, Tally::default());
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
        Played {
            summary: Summary::of(setup, game.sight(), &content.catalog),
            stuck,
            recording,
        }
    }
}
