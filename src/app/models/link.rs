//! Learns what the terminal can do and how quickly, from its replies and from frames that had to wait.

use crate::app::state::{AppEvent, State};
use crate::engine::input::Reply;
use crate::engine::root::{Millis, Model, Outbox};
use crate::settings::Link;
use crate::view::Notice;

/// A link is slow below this many bytes a millisecond, at which a step of the lit map takes a tenth
/// of a second.
const SLOW_RATE: u64 = 25;
/// A shorter wait may be a hiccup, and says nothing.
const LONG_WAIT: Millis = 200;
/// So many long waits with no prompt frame between are not a pause, as by Ctrl-S.
const STALLS: u8 = 3;

#[derive(Default)]
pub struct LinkMonitor {
    /// The length of the frame that was sent between two end marks.
    measured: Option<u64>,
    /// When the reply to the first of them came.
    first_reply: Option<Millis>,
    stalls: u8,
}

impl Model<State, AppEvent> for LinkMonitor {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        let before = state.view.link();
        let mut link = before;
        match *event {
            AppEvent::Asked { frame_bytes } => self.measured = Some(frame_bytes as u64),
            AppEvent::Reply(Reply::TrueColor, _) => link.has_true_color = true,
            // The time between the two replies is the frame's own: the link's delay is in both.
            AppEvent::Reply(Reply::EndMark, time) => {
                if let Some(first) = self.first_reply.replace(time)
                    && let Some(bytes) = self.measured.take()
                {
                    let wait = time - first;
                    link.is_slow |= wait >= LONG_WAIT && bytes < SLOW_RATE * wait;
                }
            }
            AppEvent::Sent { wait } => {
                self.stalls = if wait >= LONG_WAIT {
                    self.stalls.saturating_add(1)
                } else {
                    0
                };
                link.is_slow |= self.stalls >= STALLS;
            }
            _ => return,
        }
        if link != before {
            change(link, state, out);
        }
    }
}

fn change(link: Link, state: &mut State, out: &mut Outbox<AppEvent>) {
    let zoom = state.view.look().zoom;
    state.view.set_link(link);
    if state.view.look().zoom != zoom {
        out.publish(AppEvent::Intent(crate::view::Intent::Say(Some(
            Notice::SlowLink,
        ))));
    }
}
