//! The root's models. None knows of another: each hears events, and publishes its own.

mod animation;
pub mod auto_play;
mod camera;
mod controllers;
mod guard;
pub mod input_queue;
mod link;
mod navigation;
mod play;
mod preferences;
mod replaying;

use super::state::{AppEvent, State};
use crate::engine::root::Root;
use auto_play::AutoPlay;
use input_queue::InputQueue;

/// The models, in the order that they are updated and hear each event.
pub fn root(state: State) -> Root<State, AppEvent> {
    let mut root = Root::new(state);
    root.add(InputQueue::default());
    root.add(controllers::Keyboard);
    root.add(controllers::Mouse);
    root.add(animation::Animation::default());
    root.add(navigation::Navigation);
    root.add(preferences::Preferences::default());
    root.add(play::Play);
    root.add(AutoPlay::default());
    root.add(replaying::ReplayClock::default());
    root.add(link::LinkMonitor::default());
    root.add(camera::CameraFollower);
    root
}
