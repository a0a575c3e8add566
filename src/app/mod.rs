//! Wickdeep's root. It owns the [`models`], and gives them a slice of work at a time. It does no I/O and
//! reads no clock: a host passes in bytes, sizes and time, and answers its requests.

mod answers;
mod models;
mod output;
mod session;
mod state;
#[cfg(test)]
pub(crate) mod tests;
mod undo;

use crate::actions::Action;
use crate::engine::root::{Millis, Root};
use crate::game::{Command, Setup};
use crate::record::{Progress, Replay, Run};
use crate::settings::{Look, Profile};
use crate::view::{Intent, ViewModel};
use models::auto_play::AutoPlay;
use models::input_queue::InputQueue;
use output::Output;
use session::Session;
use state::{AppEvent, State};

pub use crate::view::{LARGEST, Notice, Request, SMALLEST, Seed, Start, Ui};
pub use answers::Answer;
pub use session::LiveGame;

/// Steps and keys in one call of `advance`, so that one player's long rest holds up no other.
const SLICE: usize = 24;
/// How long a key's work may go on before a frame shows how far it has got.
const FIRST_FRAME: Millis = 5;

pub struct App {
    root: Root<State, AppEvent>,
    output: Output,
    /// When the first key came that no frame has followed.
    unanswered: Option<Millis>,
}

impl App {
    pub fn new(start: Start) -> Self {
        let state = State::new(start);
        Self {
            output: Output::new(&state.view),
            root: models::root(state),
            unanswered: None,
        }
    }

    /// Takes bytes from the player's terminal. [`Self::advance`] acts on them.
    pub fn feed(&mut self, bytes: &[u8], now: Millis) {
        self.root.send(AppEvent::Typed(bytes.into(), now));
        self.unanswered.get_or_insert(now);
    }

    /// Acts on the time, and then does a slice of the work that is waiting: an automatic action's steps,
    /// then keys. It stops at one that needs the host.
    pub fn advance(&mut self, now: Millis) -> Option<Request> {
        self.root.state.now = now;
        self.root.update(now);
        // Leaving must not wait behind keys that each take long.
        if self.is_slow() && self.root.model().is_some_and(InputQueue::is_interrupted) {
            self.root.send(AppEvent::Interrupted);
        }
        for _ in 0..SLICE {
            let request = self.send(self.next_work()?);
            if request.is_some() || self.is_slow() {
                return request;
            }
        }
        None
    }

    fn next_work(&self) -> Option<AppEvent> {
        if self.root.model().is_some_and(AutoPlay::is_under_way) {
            Some(AppEvent::NextStep)
        } else {
            self.root
                .model()
                .is_some_and(InputQueue::has_input)
                .then_some(AppEvent::NextInput)
        }
    }

    fn send(&mut self, event: AppEvent) -> Option<Request> {
        self.root.send(event);
        self.root.state.for_host.request.take()
    }

    /// For a controller outside the root, such as a script.
    pub fn act(&mut self, action: Action) -> Option<Request> {
        self.send(AppEvent::Action(action))
    }

    /// For one that names the hero's commands.
    pub fn command(&mut self, command: Command) {
        self.root.send(AppEvent::Intent(Intent::Perform(command)));
    }

    /// Whether the last command took milliseconds. The next is then given a call of
    /// [`Self::advance`] to itself.
    pub fn is_slow(&self) -> bool {
        self.run().is_some_and(|run| run.game().was_slow())
    }

    /// Whether an automatic action or more keys are waiting for [`Self::advance`].
    pub fn is_busy(&self) -> bool {
        self.next_work().is_some()
    }

    /// Whether to save and draw now: the work is done, or the player has waited long enough.
    pub fn is_presentable(&self) -> bool {
        !self.is_busy()
            || self
                .unanswered
                .is_some_and(|since| self.root.state.now >= since + FIRST_FRAME)
    }

    /// When [`Self::advance`] is next due if no key comes. While idle, never.
    pub fn deadline(&self) -> Option<Millis> {
        self.root.deadline()
    }

    /// What must be committed before the next frame is shown.
    pub fn progress(&mut self) -> Option<Progress> {
        let ui = match self.root.state.session() {
            Session::Replaying(replaying) => replaying.ui_behind.clone(),
            _ => self.ui(),
        };
        let run = self.run_to_save().filter(|run| !run.setup().is_practice)?;
        run.progress(&ui.into_bytes(&run.game().content().catalog))
    }

    /// Has the next progress hold the whole run, for a store that has lost it. Returns its setup.
    pub fn forget_saves(&mut self) -> Option<Setup> {
        let run = self.run_to_save()?;
        run.forget_saves();
        Some(run.setup().clone())
    }

    fn run_to_save(&mut self) -> Option<&mut Run> {
        Some(
            &mut self
                .root
                .state
                .view
                .subject
                .edit_unobserved()
                .playing_mut()?
                .run,
        )
    }

    /// The profile, if it has changed since this was last asked.
    pub fn changed_profile(&mut self) -> Option<&Profile> {
        std::mem::take(&mut self.root.state.for_host.has_new_profile).then(|| &self.start().profile)
    }

    /// Whether the next frame may have a screenful of bitmaps to match.
    pub fn has_large_pictures(&self) -> bool {
        !self.model().ui.page().has_map()
    }

    /// How a run with this seed would begin for this player.
    pub fn setup(&self, seed: String) -> Setup {
        self.root.state.setup(seed)
    }

    pub fn run(&self) -> Option<&Run> {
        self.root.state.session().run()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.root.state.session().replay()
    }

    pub fn ui(&self) -> Ui {
        self.model().ui.export()
    }

    pub fn look(&self) -> Look {
        self.model().look()
    }

    /// What a second app would need to look like this one.
    pub fn start(&self) -> &Start {
        self.model().start()
    }

    pub(crate) fn model(&self) -> &ViewModel {
        &self.root.state.view
    }

    #[cfg(test)]
    pub(crate) fn model_mut(&mut self) -> &mut ViewModel {
        &mut self.root.state.view
    }

    #[cfg(test)]
    pub(crate) fn carry_out(&mut self, intent: Intent) -> Option<Request> {
        self.send(AppEvent::Intent(intent))
    }
}
