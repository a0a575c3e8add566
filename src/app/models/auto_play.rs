//! Autoexplore, travel, running and resting: many commands for one key, a step at a time.

use crate::app::state::{AppEvent, State};
use crate::engine::root::{Millis, Model, Outbox};
use crate::game::{AutoPlayer, Lights, Shutter};
use crate::record::Run;
use crate::settings::AutoShutter;
use crate::view::{Intent, Notice};

#[derive(Default)]
pub struct AutoPlay(Option<AutoPlayer>);

impl AutoPlay {
    pub fn is_under_way(&self) -> bool {
        self.0.is_some()
    }
}

/// On a hand-made level the shutter is part of the puzzle, and is left alone.
fn lights(state: &State) -> Lights {
    let setting = |choice| match choice {
        AutoShutter::Shut => Some(Shutter::Shut),
        AutoShutter::Low => Some(Shutter::Low),
        AutoShutter::Open => Some(Shutter::Open),
        AutoShutter::Unchanged => None,
    };
    if !state.view.setup().level.is_empty() {
        return Lights::default();
    }
    let chosen = state.view.settings();
    Lights {
        walking: setting(chosen.walking()),
        resting: setting(chosen.resting()),
    }
}

impl Model<State, AppEvent> for AutoPlay {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        match event {
            &AppEvent::Intent(Intent::AutoAction(action)) => {
                state.view.ui.show(None);
                self.0 = Some(AutoPlayer::new(action, lights(state)));
            }
            AppEvent::NextStep => match (&mut self.0, state.session().run().map(Run::game)) {
                (Some(player), Some(game)) => {
                    out.publish(match player.next(game.content(), game.sight()) {
                        Ok(command) => AppEvent::Step(command),
                        Err(stop) => AppEvent::Stopped(Notice::Stopped(stop)),
                    });
                }
                _ => self.0 = None,
            },
            AppEvent::Stopped(why) => {
                self.0 = None;
                if state.view.ui.notice.is_none() {
                    state.tell(why.clone());
                }
            }
            AppEvent::Interrupted | AppEvent::Opened => self.0 = None,
            _ => {}
        }
    }

    fn deadline(&self, state: &State) -> Option<Millis> {
        self.is_under_way().then_some(state.now)
    }
}
