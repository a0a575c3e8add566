//! Each controller turns one sort of input into actions, and nothing past here knows which it was. A
//! script names its actions, and sends them itself.

use crate::actions::Action;
use crate::app::state::{AppEvent, State};
use crate::engine::input::Input;
use crate::engine::root::{Model, Outbox};
use crate::view::mode;

pub struct Keyboard;

impl Model<State, AppEvent> for Keyboard {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        if let &AppEvent::Input(Input::Key(key)) = event {
            out.publish(AppEvent::Action(
                state.view.keymap().action(key, mode(&state.view.ui)),
            ));
        }
    }
}

pub struct Mouse;

impl Model<State, AppEvent> for Mouse {
    fn on_event(&mut self, event: &AppEvent, _: &mut State, out: &mut Outbox<AppEvent>) {
        let action = match *event {
            AppEvent::Input(Input::Click(cell)) => Action::Click(cell),
            AppEvent::Input(Input::Hover(cell)) => Action::Hover(cell),
            AppEvent::Input(Input::Wheel(rows)) => Action::Scroll(rows),
            _ => return,
        };
        out.publish(AppEvent::Action(action));
    }
}
