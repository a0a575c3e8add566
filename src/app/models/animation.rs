//! Times the effects of the last command. Any key cuts them short.

use crate::actions::Action;
use crate::app::state::{AppEvent, State};
use crate::engine::root::{Millis, Model, Outbox};
use crate::view::next_frame;

#[derive(Default)]
pub struct Animation {
    /// When they began, while they last.
    began: Option<Millis>,
}

impl Model<State, AppEvent> for Animation {
    fn update(&mut self, _: Millis, state: &mut State, _: &mut Outbox<AppEvent>) {
        let began = self.deadline(state).and(self.began);
        self.set(began, state);
    }

    fn on_event(&mut self, event: &AppEvent, state: &mut State, _: &mut Outbox<AppEvent>) {
        match event {
            AppEvent::Advanced => {
                let has_effects = !state.view.sight().flashes.is_empty() && !state.view.look().calm;
                self.set(has_effects.then_some(state.now), state);
            }
            AppEvent::Action(Action::Hover(_)) => {}
            AppEvent::Action(_) | AppEvent::Opened => self.set(None, state),
            _ => {}
        }
    }

    fn deadline(&self, state: &State) -> Option<Millis> {
        let began = self.began?;
        Some(
            began
                + next_frame(
                    state.view.sight(),
                    state.view.look().zoom,
                    state.now - began,
                )?,
        )
    }
}

impl Animation {
    fn set(&mut self, began: Option<Millis>, state: &mut State) {
        self.began = began;
        state
            .view
            .animation
            .set(began.map(|began| state.now - began));
    }
}
