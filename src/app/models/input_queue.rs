//! Decodes the terminal's bytes, and keeps the keys until there is time for them.

use super::guard::Guard;
use crate::app::state::{AppEvent, State};
use crate::engine::input::{Decoder, Input};
use crate::engine::root::{Millis, Model, Outbox};
use crate::game::Fate;
use crate::view::Notice;

#[derive(Default)]
pub struct InputQueue {
    decoder: Decoder,
    guard: Guard,
    last_typed: Millis,
}

impl InputQueue {
    pub fn has_input(&self) -> bool {
        self.decoder.has_input()
    }

    /// Whether Ctrl-C is waiting.
    pub fn is_interrupted(&self) -> bool {
        self.decoder.is_interrupted()
    }
}

impl Model<State, AppEvent> for InputQueue {
    fn update(&mut self, now: Millis, _: &mut State, _: &mut Outbox<AppEvent>) {
        self.decoder.expire(now);
    }

    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        match event {
            AppEvent::Typed(bytes, time) => {
                self.decoder.feed(bytes, *time);
                self.last_typed = *time;
                while let Some(reply) = self.decoder.take_reply() {
                    out.publish(AppEvent::Reply(reply, *time));
                }
            }
            AppEvent::NextInput => {
                if let Some(input) = self.decoder.take()
                    && (matches!(input, Input::Hover(_))
                        || self.guard.admits(input, self.last_typed))
                {
                    out.publish(AppEvent::Input(input));
                }
            }
            AppEvent::Interrupted => _ = self.decoder.drop_waiting(),
            AppEvent::Endangered => {
                self.guard.raise();
                if self.decoder.drop_waiting() && state.view.sight().fate == Fate::Playing {
                    state.tell(Notice::KeysDropped);
                }
            }
            _ => {}
        }
    }

    fn deadline(&self, state: &State) -> Option<Millis> {
        if self.has_input() {
            Some(state.now)
        } else {
            self.decoder.deadline()
        }
    }
}
