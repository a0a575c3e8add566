//! One run: the world, its listeners, and the loop that moves time from one command to the next.

use std::sync::Arc;

use super::delivery::Delivery;
use super::request::request;
use crate::engine::entity::Dispatcher;
use crate::engine::events::Subscription;
use crate::game::content::Content;
use crate::game::data::{Command, EventKind, Fate, Refusal, Setup, Tally};
use crate::game::listeners::{Witness, subscribe_all};
use crate::game::sight::{Sight, check};
use crate::game::world::{Dungeon, DungeonRules, SLOW_WORK, World};

/// A hero who cannot act is handed control after so many turns, so no content can hang a run.
const MOST_HELPLESS_TURNS: u32 = 50;

/// A run of the game.
///
/// ```
/// use wickdeep::game::{Command, Content, Game, Setup, Tally};
///
/// let content = Content::load(Vec::new()).unwrap();
/// let setup = Setup { seed: "42".into(), ..Setup::default() };
/// let mut game = Game::new(content.into(), &setup, Tally::default());
/// game.perform(Command::Wait).unwrap();
/// assert_eq!(game.sight().turn, 1);
/// ```
pub struct Game {
    pub(super) content: Arc<Content>,
    pub(in crate::game) world: World,
    pub(in crate::game) dispatcher: Dispatcher<DungeonRules>,
    witness: Subscription<Witness>,
    /// The last command's events, if they are being kept.
    pub(super) trace: Option<Vec<String>>,
}

impl Game {
    /// `tally` is the progress towards achievements from earlier runs.
    pub fn new(content: Arc<Content>, setup: &Setup, mut tally: Tally) -> Self {
        if setup.is_practice {
            // Practice earns no achievements, so all are counted as already earned.
            for achievement in &content.achievements {
                tally.0.insert(achievement.key.clone(), achievement.times);
            }
        }
        if setup.is_practice && setup.depth > 1 {
            // Practice keeps nothing, so it would give the same advice each time.
            for hint in &content.hints {
                tally.0.insert(hint.key.clone(), 1);
            }
        }
        let world = World::begin(&content, setup);
        let mut game = Self::around(content, world, Sight::default(), tally);
        game.drain();
        game.settle();
        game
    }

    pub(super) fn around(
        content: Arc<Content>,
        mut world: World,
        sight: Sight,
        tally: Tally,
    ) -> Self {
        world.tally = tally;
        let mut dispatcher = Dispatcher::default();
        subscribe_all(&mut dispatcher);
        let witness = dispatcher.subscribe(Witness::new(content.clone(), sight));
        Self {
            content,
            world,
            dispatcher,
            witness,
            trace: None,
        }
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn sight(&self) -> &Sight {
        &self.dispatcher[self.witness].sight
    }

    pub fn tally(&self) -> &Tally {
        &self.world.tally
    }

    /// Carries out a command, and runs the world until the hero is to act again.
    ///
    /// # Errors
    /// Whatever [`check`] says. A refused command changes nothing.
    pub fn perform(&mut self, command: Command) -> Result<(), Refusal> {
        check(&self.content, self.sight(), command)?;
        self.trace.iter_mut().for_each(Vec::clear);
        self.world.begin_command();
        let sight = &self.dispatcher[self.witness].sight;
        let mut cx = Dungeon::new(&self.content, &mut self.world);
        let foes = sight.foes().map(|foe| foe.serial);
        cx.raise_shelter(&sight.hero, foes, sight.threats.contains(&sight.hero.at));
        cx.publish(
            cx.hero(),
            EventKind::Began {
                takes_time: command.takes_time(),
            },
        );
        if let Some(request) = request(command, &cx) {
            cx.publish(cx.hero(), request);
        }
        self.drain();
        if command.takes_time() {
            self.pass_time();
        }
        self.settle();
        Ok(())
    }

    /// Whether the last command took milliseconds.
    pub fn was_slow(&self) -> bool {
        self.world.work.get() > SLOW_WORK
    }

    /// Starts to keep each command's events, for [`Self::events`].
    pub fn keep_events(&mut self) {
        self.trace.get_or_insert_default();
    }

    /// The last command's events, each indented under its cause.
    pub fn events(&self) -> &[String] {
        self.trace.as_deref().unwrap_or_default()
    }

    pub(in crate::game) fn dungeon(&mut self) -> Dungeon<'_> {
        Dungeon::new(&self.content, &mut self.world)
    }

    fn pass_time(&mut self) {
        let (hero, began) = (self.world.hero, self.world.state.turn);
        self.world.awaits_command = false;
        self.dungeon().book_next_action(hero);
        while self.world.state.fate == Fate::Playing {
            let Some(id) = self.world.next_due() else {
                self.dungeon().end_turn();
                self.drain();
                continue;
            };
            self.dungeon().publish(id, EventKind::Update);
            self.drain();
            if id == hero
                && (self.world.awaits_command
                    || self.dungeon().is_out_of_work()
                    || self.world.state.turn - began > MOST_HELPLESS_TURNS)
            {
                return;
            }
            if self
                .world
                .entities
                .get(id)
                .is_some_and(|entity| entity.due.is_none())
            {
                self.dungeon().book_next_action(id);
            }
        }
    }

    pub(in crate::game) fn settle(&mut self) {
        let hero = self.world.hero;
        if self.world.was_cut {
            self.dungeon().publish(hero, EventKind::Cut);
        }
        self.dungeon().publish(hero, EventKind::Settled);
        self.drain();
    }

    /// Delivers events until none is left. Only then can the hero leave the level.
    pub(in crate::game) fn drain(&mut self) {
        self.dispatcher.drain(&mut Delivery {
            content: &self.content,
            world: &mut self.world,
            trace: self.trace.as_mut(),
        });
        if self.dungeon().end_passage() {
            self.drain();
        }
    }
}
