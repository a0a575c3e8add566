//! The root. It owns the models, and calls them in the order written in [`App::advance`] and
//! [`App::draw`]. It does no I/O and reads no clock: a host passes in bytes, sizes and time, and
//! answers its requests.

mod guard;
mod intents;
mod model;

mod output;
mod practice;
#[cfg(test)]
pub(crate) mod tests;

use std::sync::Arc;

use crate::actions::{Action, Decoder};
use crate::engine::grid::Size;
use crate::game::{AutoPlayer, Content, Setup, Sight};
use crate::record::{Progress, Replay, Run};
use crate::runs::{SeekTarget, TitleData};

use crate::settings::{Profile, Settings, Terminal};
use crate::view::{self, Page, Playback};
pub use crate::view::{Request, SMALLEST, Seed, Ui};

/// Milliseconds on the host's clock, from any start.
pub type Millis = u64;

/// A terminal that is larger than this is used only so far.
pub const LARGEST: Size = Size::new(400, 150);
/// Steps and keys in one call of `advance`, so that one player's long rest holds up no other.
const SLICE: usize = 24;
/// How long a key's work may go on before a frame shows how far it has got.
const FIRST_FRAME: Millis = 5;
/// The time between the frames of a fast replay.
const FRAME: Millis = 40;

/// What a host knows before the first key.
#[derive(Clone)]
pub struct Start {
    pub content: Arc<Content>,
    pub terminal: Terminal,
    pub size: Size,
    pub profile: Profile,
    /// Settings for this session only, which outrank the profile's.
    pub overrides: Settings,
    /// What a new run starts from, before the profile and a seed are added.
    pub setup: Setup,
}

/// A host's reply to a [`Request`].
pub enum Answer {
    /// Play this run, with the interface as it was saved, if it was.
    Run(Box<Run>, Option<Vec<u8>>),
    Replay(Box<Replay>, SeekTarget),
    /// Show the title screen.
    Title(TitleData),
    /// Open the lobby, with these lists.
    Lobby(TitleData),
    /// Show what another player sees now.
    Live(Arc<LiveGame>),
    Notice(String),
    /// The level's file has been saved: play it again from the start, or show what is wrong with it.
    Edited(Result<Arc<Content>, String>),
}

/// Someone else's game, as it stands.
pub struct LiveGame {
    pub player: String,
    /// What the run began with, which the server itself may no longer have.
    pub content: Arc<Content>,
    pub sight: Sight,
}

pub struct App {
    start: Start,
    title_data: TitleData,
    run: Option<Run>,
    /// With the interface to go back to.
    replay: Option<(Replay, Ui)>,
    live: Option<Arc<LiveGame>>,
    auto_action: Option<AutoPlayer>,
    undo: practice::Undo,
    guard: guard::Guard,
    /// What is wrong with the level's file.
    mistakes: String,
    watchers: usize,
    ui: Ui,
    alarm: Option<String>,
    profile_changed: bool,

    decoder: Decoder,
    now: Millis,
    last_input: Millis,
    /// When the first key came that no frame has followed.
    unanswered: Option<Millis>,
    /// When the last command's effects began, while they last.
    animation: Option<Millis>,
    /// When a replay last moved on.
    last_step: Millis,

    /// Whether danger has appeared since the last frame.
    is_alerted: bool,
    /// Whether anything but the time may have changed since the view last looked.
    is_stale: bool,
    /// It is taken out while it reads the models above.
    output: Option<Box<output::Output>>,
}

impl App {
    pub fn new(mut start: Start) -> Self {
        start.size = LARGEST.area().overlap(start.size.area()).size();
        Self {
            start,
            title_data: TitleData::default(),
            run: None,
            replay: None,
            live: None,
            auto_action: None,
            undo: practice::Undo::default(),
            guard: guard::Guard::default(),
            mistakes: String::new(),
            watchers: 0,
            ui: Ui::default(),
            alarm: None,
            profile_changed: false,
            decoder: Decoder::default(),
            now: 0,
            last_input: 0,
            unanswered: None,
            animation: None,
            last_step: 0,
            is_alerted: false,
            is_stale: true,
            output: None,
        }
    }

    /// Takes bytes from the player's terminal. [`Self::advance`] acts on them.
    pub fn feed(&mut self, bytes: &[u8], now: Millis) {
        self.decoder.feed(bytes, now);
        self.last_input = now;
        self.unanswered.get_or_insert(now);
    }

    /// Acts on the time, and then does a slice of the work that is waiting: an automatic action's steps,
    /// then keys. It stops at one that needs the host.
    pub fn advance(&mut self, now: Millis) -> Option<Request> {
        self.now = now;
        self.decoder.expire(now);
        self.animation = self.animation.filter(|_| self.next_frame().is_some());
        self.play_on();
        // Leaving must not wait behind keys that each take long.
        if self.is_slow() && self.decoder.is_interrupted() {
            self.decoder.drop_waiting();
            self.auto_action = None;
        }
        for step in 0..SLICE {
            if step > 0 && self.is_slow() {
                break;
            }
            if let Some(auto_player) = self.auto_action.take() {
                self.walk(auto_player);
                continue;
            }
            let input = self.decoder.take()?;
            let action = self.keymap().action(input, view::mode(&self.ui));
            if (matches!(action, Action::Hover(_)) || self.guard.admits(input, self.last_input))
                && let Some(request) = self.act(action)
            {
                return Some(request);
            }
        }
        None
    }

    /// Whether the last command took milliseconds. The next is then given a call of
    /// [`Self::advance`] to itself.
    pub fn is_slow(&self) -> bool {
        self.run().is_some_and(|run| run.game().was_slow())
    }

    /// Whether an automatic action or more keys are waiting for [`Self::advance`].
    pub fn is_busy(&self) -> bool {
        self.auto_action.is_some() || self.decoder.has_input()
    }

    /// Whether to save and draw now: the work is done, or the player has waited long enough.
    pub fn is_presentable(&self) -> bool {
        !self.is_busy()
            || self
                .unanswered
                .is_some_and(|since| self.now >= since + FIRST_FRAME)
    }

    /// Where every controller ends up.
    pub fn act(&mut self, action: Action) -> Option<Request> {
        self.animation
            .take_if(|_| !matches!(action, Action::Hover(_)));
        let intent = view::interpret(action, &self.model())?;
        self.carry_out(intent)
    }

    pub fn answer(&mut self, answer: Answer) {
        self.is_stale = true;
        match answer {
            Answer::Lobby(title_data) => {
                (self.title_data, self.ui.overlay) = (title_data, None);
                self.carry_out(view::Intent::Open(view::Topic::Lobby));
            }
            Answer::Live(game) => {
                let before = self.live.replace(game.clone());
                if before.is_none() {
                    (self.ui, self.title_data) =
                        (Ui::on(Page::Spectate), self.title_data.without_lists());
                } else if before.is_some_and(|before| before.sight.commands != game.sight.commands)
                {
                    self.animate();
                }
            }
            Answer::Run(run, ui) => {
                self.ui = ui.map_or_else(|| Ui::on(Page::Play), |ui| Ui::from_bytes(&ui));
                (self.run, self.replay, self.title_data) =
                    (Some(*run), None, self.title_data.without_lists());
                (self.undo, self.auto_action) = Default::default();
            }
            Answer::Replay(mut replay, target) => {
                replay.seek(target);
                let behind = std::mem::replace(
                    &mut self.ui,
                    Ui::on(Page::Watch(Playback::default().after(target))),
                );
                (self.replay, self.last_step) = (Some((*replay, behind)), self.now);
                self.mention_damage();
            }
            Answer::Title(title_data) => {
                (self.run, self.replay, self.live, self.animation) = (None, None, None, None);
                (self.title_data, self.ui) = (title_data, Ui::default());
            }
            Answer::Edited(Ok(content)) => {
                self.start.content = content;
                self.practise(self.start.setup.level.clone(), 1);
                self.ui.notice = self.explain(view::Notice::LevelEdited);
            }
            Answer::Edited(Err(mistakes)) => {
                (self.mistakes, self.ui.overlay) = (
                    mistakes,
                    Some(view::Overlay::Menu(view::Menu::of(view::Topic::Mistakes))),
                );
            }
            Answer::Notice(notice) => (self.ui.notice, self.ui.overlay) = (Some(notice), None),
        }
    }

    /// What must be committed before the next frame is shown.
    pub fn progress(&mut self) -> Option<Progress> {
        let ui = self.replay.as_ref().map_or(&self.ui, |replay| &replay.1);
        self.run
            .as_mut()
            .filter(|run| !run.setup().is_practice)?
            .progress(&ui.to_bytes())
    }

    /// Has the next progress hold the whole run, for a store that has lost it. Returns its setup.
    pub fn forget_saves(&mut self) -> Option<Setup> {
        let run = self.run.as_mut()?;
        run.forget_saves();
        Some(run.setup().clone())
    }

    /// The profile, if it has changed since this was last asked.
    pub fn changed_profile(&mut self) -> Option<&Profile> {
        std::mem::take(&mut self.profile_changed).then_some(&self.start.profile)
    }

    /// When [`Self::advance`] is next due if no key comes. While idle, never.
    pub fn deadline(&self) -> Option<Millis> {
        let escape = self.decoder.deadline();

        let replay = self
            .step_length()
            .map(|length| self.last_step + length.max(FRAME));
        [
            self.is_busy().then_some(self.now),
            escape,
            self.next_frame(),
            replay,
        ]
        .into_iter()
        .flatten()
        .min()
    }

    fn next_frame(&self) -> Option<Millis> {
        let began = self.animation?;
        Some(began + view::next_frame(self.sight(), self.look().zoom, self.now - began)?)
    }

    pub fn resize(&mut self, size: Size) {
        self.start.size = LARGEST.area().overlap(size.area()).size();
        self.repaint();
    }

    /// Tells the player why the run is not being saved, or that it is again.
    pub fn set_alarm(&mut self, why: Option<String>) {
        self.is_stale |= self.alarm != why;
        self.alarm = why;
    }

    pub fn set_watchers(&mut self, count: usize) {
        self.is_stale |= self.watchers != count;
        self.watchers = count;
    }

    /// Whether the next frame may have a screenful of bitmaps to match.
    pub fn has_large_pictures(&self) -> bool {
        matches!(self.ui.page, Page::Title { .. } | Page::Recap { .. })
    }

    /// How a run with this seed would begin for this player.
    pub fn setup(&self, seed: String) -> Setup {
        let Start {
            content,
            profile,
            setup,
            ..
        } = &self.start;
        let kit = profile
            .kit
            .as_deref()
            .and_then(|name| content.kit(name))
            .unwrap_or(&content.kits[0]);
        Setup {
            seed,
            name: profile.name().into(),
            kit: kit.key.clone(),
            ..setup.clone()
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref().map(|replay| &replay.0)
    }

    pub fn ui(&self) -> &Ui {
        &self.ui
    }

    /// What a second app would need to look like this one.
    pub fn start(&self) -> &Start {
        &self.start
    }
}
