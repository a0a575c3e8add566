//! Moves a replay on, by the clock and by the player's seeks.

use crate::app::session::Session;
use crate::app::state::{AppEvent, State};
use crate::engine::root::{Millis, Model, Outbox};
use crate::runs::SeekTarget;
use crate::view::{Intent, Notice, Page, Playback};

/// The time between the frames of a fast replay.
const FRAME: Millis = 40;

#[derive(Default)]
pub struct ReplayClock {
    /// When the replay last moved on.
    last_step: Millis,
}

impl Model<State, AppEvent> for ReplayClock {
    /// After a wait, it does not rush to catch up.
    fn update(&mut self, now: Millis, state: &mut State, out: &mut Outbox<AppEvent>) {
        let Some(length) = step_length(state) else {
            self.last_step = now;
            return;
        };
        let steps = (now - self.last_step).min(length.max(250)) / length;
        if steps > 0
            && let Session::Replaying(replaying) = state.view.subject.edit()
        {
            replaying.replay.seek(SeekTarget::By(steps as i32));
            self.last_step = now;
            mention_damage(state);
            out.publish(AppEvent::Advanced);
        }
    }

    fn on_event(&mut self, event: &AppEvent, state: &mut State, _: &mut Outbox<AppEvent>) {
        match *event {
            AppEvent::Intent(Intent::Seek(target)) => seek(target, state),
            AppEvent::Intent(Intent::StopWatching) => stop_watching(state),
            AppEvent::Opened => mention_damage(state),
            AppEvent::Intent(Intent::Turn(_)) => {}
            _ => return,
        }
        self.last_step = state.now;
    }

    fn deadline(&self, state: &State) -> Option<Millis> {
        step_length(state).map(|length| self.last_step + length.max(FRAME))
    }
}

/// Milliseconds between a replay's commands, while it is moving.
fn step_length(state: &State) -> Option<Millis> {
    let (Page::Watch(playback), Some(replay)) = (state.view.ui.page(), state.session().replay())
    else {
        return None;
    };
    let is_moving = !playback.paused
        && state.view.ui.overlay().is_none()
        && replay.position() < replay.last_position();
    is_moving.then(|| 1000 / Millis::from(playback.speed))
}

fn seek(target: SeekTarget, state: &mut State) {
    let Session::Replaying(replaying) = state.view.subject.edit() else {
        return;
    };
    let is_there = replaying.replay.seek(target);
    let ui = &mut state.view.ui;
    let playback = match ui.page() {
        Page::Watch(playback) => playback,
        _ => Playback::default(),
    };
    ui.turn_to(Page::Watch(playback.after(target)));
    ui.show(None);
    if !is_there {
        state.tell(Notice::NoSuchPlace);
    }
    mention_damage(state);
}

fn stop_watching(state: &mut State) {
    let title = Session::Title(state.view.start().content.clone());
    match std::mem::replace(state.view.subject.edit(), title) {
        Session::Replaying(replaying) => _ = state.open(replaying.behind, replaying.ui_behind),
        session => *state.view.subject.edit() = session,
    }
}

fn mention_damage(state: &mut State) {
    if let Some(replay) = state.session().replay()
        && let Some(damage) = &replay.recording.damage
    {
        state.tell(Notice::Damaged(replay.last_turn(), damage.to_string()));
    }
}
