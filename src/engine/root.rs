//! One root, which owns the models. It starts and updates them in the order that they were added,
//! and forwards the events that they publish to all of them. It does no I/O and reads no clock, so a
//! terminal, a socket and a test can all drive it.
//!
//! A model keeps its own state. What a screen shows is in the state that they share. A controller is
//! a model that turns one sort of input into actions.
//!
//! ```
//! use wickdeep::engine::root::{Model, Outbox, Root};
//!
//! enum Message { Key(char), Jump }
//!
//! struct Keyboard;
//!
//! impl Model<u32, Message> for Keyboard {
//!     fn on_event(&mut self, event: &Message, _: &mut u32, out: &mut Outbox<Message>) {
//!         if let Message::Key(' ') = event {
//!             out.publish(Message::Jump);
//!         }
//!     }
//! }
//!
//! struct Jumper;
//!
//! impl Model<u32, Message> for Jumper {
//!     fn on_event(&mut self, event: &Message, jumps: &mut u32, _: &mut Outbox<Message>) {
//!         if let Message::Jump = event {
//!             *jumps += 1;
//!         }
//!     }
//! }
//!
//! let mut root = Root::new(0);
//! root.add(Keyboard);
//! root.add(Jumper);
//! root.send(Message::Key(' '));
//! root.send(Message::Key('x'));
//! assert_eq!(root.state, 1);
//! ```

use std::any::Any;
use std::collections::VecDeque;

/// Milliseconds on the host's clock, from any start.
pub type Millis = u64;

/// A part of a program. `S` is the state that all the models share, and `E` what they tell each other.
pub trait Model<S, E>: Any + Send {
    /// Called once, when it is added.
    fn start(&mut self, _state: &mut S, _out: &mut Outbox<E>) {}

    /// Called when time has passed.
    fn update(&mut self, _now: Millis, _state: &mut S, _out: &mut Outbox<E>) {}

    /// Called for each event, whoever published it.
    fn on_event(&mut self, _event: &E, _state: &mut S, _out: &mut Outbox<E>) {}

    /// When it next needs an update, if no event comes.
    fn deadline(&self, _state: &S) -> Option<Millis> {
        None
    }
}

/// What the models ask of the root: to forward events, and to quit.
pub struct Outbox<E> {
    events: VecDeque<E>,
    has_quit: bool,
}

impl<E> Outbox<E> {
    /// Queues an event.
    pub fn publish(&mut self, event: E) {
        self.events.push_back(event);
    }

    /// Asks whatever drives the root to stop. Events are still forwarded, so a model can publish
    /// one that has the others save their state.
    pub fn quit(&mut self) {
        self.has_quit = true;
    }
}

/// The models, and their shared state.
pub struct Root<S, E> {
    /// What the models share, and a screen binds to.
    pub state: S,
    models: Vec<Box<dyn Model<S, E>>>,
    outbox: Outbox<E>,
}

impl<S: 'static, E: 'static> Root<S, E> {
    /// A root with this shared state and no models.
    pub fn new(state: S) -> Self {
        Self {
            state,
            models: Vec::new(),
            outbox: Outbox {
                events: VecDeque::new(),
                has_quit: false,
            },
        }
    }

    /// Adds a model and calls its [`Model::start`]. It gets updates and events after the existing
    /// ones.
    pub fn add(&mut self, mut model: impl Model<S, E>) {
        model.start(&mut self.state, &mut self.outbox);
        self.models.push(Box::new(model));
        self.forward();
    }

    /// The first model of a type, to read.
    pub fn model<M: Model<S, E>>(&self) -> Option<&M> {
        self.models
            .iter()
            .find_map(|model| (model.as_ref() as &dyn Any).downcast_ref())
    }

    /// Forwards an event from outside, and all that follows from it.
    pub fn send(&mut self, event: E) {
        self.outbox.publish(event);
        self.forward();
    }

    /// Updates each model, and forwards what they publish.
    pub fn update(&mut self, now: Millis) {
        for model in &mut self.models {
            model.update(now, &mut self.state, &mut self.outbox);
        }
        self.forward();
    }

    /// The earliest of the models' deadlines, or `None` if all of them are only waiting for events.
    pub fn deadline(&self) -> Option<Millis> {
        self.models
            .iter()
            .filter_map(|model| model.deadline(&self.state))
            .min()
    }

    /// Whether a model has called [`Outbox::quit`].
    pub fn has_quit(&self) -> bool {
        self.outbox.has_quit
    }

    fn forward(&mut self) {
        while let Some(event) = self.outbox.events.pop_front() {
            for model in &mut self.models {
                model.on_event(&event, &mut self.state, &mut self.outbox);
            }
        }
    }
}
