//! One run: the world, its listeners, and the loop that moves time from one command to the next.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::check::may_use;
use super::event::{Event, EventKind, Topic, Topics};
use super::listeners::Listeners;
use super::world::{Context, SLOW_WORK, Work, World};
use super::{Cause, Command, Content, Fate, Refusal, Role, Sight, Tally, check, trace, var};
use crate::engine::entity::{EntityId, KindId};

/// A hero who cannot act is handed control after so many turns, so no content can hang a run.
const MOST_HELPLESS_TURNS: u32 = 50;

/// How a run begins.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    pub seed: String,
    /// The player's name, which the rules ignore.
    pub name: String,
    /// The first kit if there is none of this name.
    pub kit: String,
    /// 0 is taken as 1.
    pub depth: u8,
    /// The names of extra items.
    pub gifts: Vec<String>,
    /// The names of the hand-made level and the folder of content that it is played with, if any.
    pub level: String,
    pub levels: String,
    /// It is neither saved nor scored, and has undo. The hero is given what the depths above its
    /// first would always have held.
    pub is_practice: bool,
}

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
    pub(super) world: World,
    pub(super) listeners: Listeners,
    /// The last command's events, if they are being kept.
    pub(super) trace: Option<Vec<String>>,
}

impl Game {
    /// `tally` is the progress towards achievements from earlier runs.
    pub fn new(content: Arc<Content>, setup: &Setup, mut tally: Tally) -> Self {
        // Nothing is achieved in practice.
        tally.0.extend(
            content
                .achievements
                .iter()
                .filter(|_| setup.is_practice)
                .map(|achievement| (achievement.key.clone(), achievement.times)),
        );
        // Practice keeps nothing, so it would give the same advice each time.
        let hints = content
            .hints
            .iter()
            .filter(|_| setup.is_practice && setup.depth > 1);
        tally.0.extend(hints.map(|hint| (hint.key.clone(), 1)));
        let world = World::begin(&content, setup);
        let mut game = Self {
            content,
            world,
            listeners: Listeners::new(tally),
            trace: None,
        };
        game.drain();
        game.settle();
        game
    }

    pub fn content(&self) -> &Arc<Content> {
        &self.content
    }

    pub fn sight(&self) -> &Sight {
        &self.listeners.witness.sight
    }

    pub fn tally(&self) -> &Tally {
        &self.listeners.achievements.tally
    }

    /// Carries out a command, and runs the world until the hero is to act again.
    ///
    /// # Errors
    /// Whatever [`check`] says. A refused command changes nothing.
    pub fn perform(&mut self, command: Command) -> Result<(), Refusal> {
        check(&self.content, self.sight(), command)?;
        self.listeners.witness.sight.begin_command(command);
        self.trace.iter_mut().for_each(Vec::clear);
        self.world.work.set(0);
        self.world.was_cut = false;
        let mut cx = Context::new(&self.content, &mut self.world);
        cx.raise_shelter(&self.listeners.witness.sight);
        cx.execute(command);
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

    pub(super) fn context(&mut self) -> Context<'_> {
        Context::new(&self.content, &mut self.world)
    }

    fn pass_time(&mut self) {
        let (hero, began) = (self.world.hero, self.world.state.turn);
        self.world.awaits_command = false;
        self.context().book_next_action(hero);
        while self.world.state.fate == Fate::Playing {
            let Some(id) = self.world.next_due() else {
                self.context().end_turn();
                self.drain();
                continue;
            };
            self.context().publish(id, EventKind::Update);
            self.drain();
            if id == hero
                && (self.world.awaits_command
                    || self.context().is_out_of_work()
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
                self.context().book_next_action(id);
            }
        }
    }

    pub(super) fn settle(&mut self) {
        let hero = self.world.hero;
        if self.world.was_cut {
            self.context().publish(hero, EventKind::Cut);
        }
        self.context().publish(hero, EventKind::Settled);
        self.drain();
    }

    /// Delivers events until none is left, and only then removes the dead.
    pub(super) fn drain(&mut self) {
        while let Some(event) = self.world.events.take() {
            self.deliver(event);
        }
        self.world.was_cut |= self.context().is_runaway();
        if let Some(trace) = &mut self.trace {
            trace.extend(trace::lines(&self.content, &self.world));
        }
        self.world.events.finish();
        self.context().sweep();
        if self.context().end_passage() {
            self.drain();
        }
    }

    /// The order of delivery: the subject's mechanics, its equipment's, then the listeners.
    fn deliver(&mut self, event: Event) {
        let mut cx = Context::new(&self.content, &mut self.world);
        if let EventKind::Touched { by } = event.kind
            && cx.role(event.subject) == Role::Fixture
        {
            // However it came to be touched, and by whom.
            let kind = cx.kind(event.subject);
            if may_use(cx.content, kind, &cx.figure(by)).is_err() {
                return;
            }
            if cx.content[kind].cost > 0 {
                cx.add(by, var::OIL, -cx.content[kind].cost);
            }
        }
        notify(event.subject, event, &mut cx);
        if Topics::SHARED.has(event.kind.into()) && !cx.is_out_of_work() {
            for worn in cx
                .worn(event.subject)
                .collect::<smallvec::SmallVec<[_; 8]>>()
            {
                notify(worn, event, &mut cx);
            }
        }
        self.listeners.hear(event, &mut cx);
        cx.refresh_light();
    }
}

/// Calls those of `owner`'s mechanics that subscribe to the event and are not disabled.
fn notify(owner: EntityId, event: Event, cx: &mut Context) {
    let topic = Topic::from(event.kind);
    let kind: KindId = cx.kind(owner);
    if !cx.content[kind].topics.has(topic) {
        return;
    }
    cx.cause = Cause::Kind(cx.seeming(owner));
    cx.source = Some(owner);
    cx.count(Work::Scan(cx.content[kind].mechanics.len()));
    for mechanic in &cx.content[kind].mechanics {
        if cx.has_acted() {
            return;
        }
        if mechanic.topics.has(topic) && cx.allows(owner, mechanic.id) {
            mechanic.logic.handle(owner, event, cx);
        }
    }
}
