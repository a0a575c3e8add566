//! Keeps the place that the camera rests on near the hero.

use crate::app::state::{AppEvent, State};
use crate::engine::root::{Model, Outbox};
use crate::view::{Intent, anchor};

pub struct CameraFollower;

impl Model<State, AppEvent> for CameraFollower {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, _: &mut Outbox<AppEvent>) {
        use Intent::{Choose, Seek, Undo};
        if let AppEvent::Advanced
        | AppEvent::Opened
        | AppEvent::Intent(Choose(_) | Seek(_) | Undo) = event
        {
            let anchor = anchor(&state.view);
            state.view.ui.camera.set(anchor);
        }
    }
}
