//! Delivers events: first to mechanics, and then to listeners.

use std::any::Any;
use std::ops::{Deref, Index};

use super::{EntityId, Event, EventKind, Mechanic, MechanicId, Mechanics, Rules, TopicOf};
use crate::engine::events::{Aggregator, Subscription, Topics};

/// A subscriber that belongs to no entity, such as a score or a goal. It may keep state.
pub trait Listener<R: Rules>: Any + Send {
    /// The events that it subscribes to, whoever they happen to.
    fn topics(&self) -> Topics<TopicOf<R>>;

    /// Handles an event of one of those topics, after the mechanics have.
    fn hear(&mut self, event: Event<R::Event>, context: &mut R::ListenerContext<'_>);
}

/// What the dispatcher needs of a game's world. [`super::World`] is a ready-made one.
pub trait Simulation<R: Rules> {
    /// The pointer type that holds a mechanic, such as a `Box` or an `Arc`.
    type Logic: Deref<Target: Mechanic<R>>;

    /// Takes the oldest event that is waiting.
    fn next_event(&mut self) -> Option<Event<R::Event>>;

    /// Whether to cut the cascade short, which is asked before each event is delivered. By default
    /// it never is, for a game that bounds its work in a way of its own.
    fn is_over_limit(&self) -> bool {
        false
    }

    /// Has `visit` called with each list of mechanics that an event reaches, in order, and its owner.
    fn reach(
        &mut self,
        event: Event<R::Event>,
        visit: impl FnMut(EntityId, &Mechanics<R, Self::Logic>, &mut R::Context<'_>),
    );

    /// Whether one of `owner`'s mechanics may be called now.
    fn is_enabled(context: &R::Context<'_>, owner: EntityId, mechanic: MechanicId) -> bool;

    /// Has `visit` called with the listeners' context. It is the last step in delivering an event.
    fn for_listeners(&mut self, visit: impl FnOnce(&mut R::ListenerContext<'_>));

    /// Called when no more events will be delivered. It must drop any that are still waiting, and
    /// can then safely remove despawned entities.
    fn end_cascade(&mut self);
}

/// How a cascade (some events and all that they caused) ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cascade {
    /// Every event was delivered.
    Complete,
    /// There were too many events, which usually means that some cause each other in a cycle. Those
    /// still waiting were dropped. What the others did stays done, and the game can go on.
    Cut,
}

/// A game's listeners, and the loop that delivers its events.
pub struct Dispatcher<R: Rules> {
    listeners: Aggregator<TopicOf<R>, dyn Listener<R>>,
}

impl<R: Rules> Default for Dispatcher<R> {
    fn default() -> Self {
        Self {
            listeners: Aggregator::default(),
        }
    }
}

impl<R: Rules> Dispatcher<R> {
    /// Adds a listener, which is called after the existing ones. Index the dispatcher with the
    /// returned handle to read the listener's state.
    pub fn subscribe<L: Listener<R>>(&mut self, listener: L) -> Subscription<L> {
        self.listeners
            .subscribe(listener.topics(), Box::new(listener))
    }

    /// Removes a listener and returns it, unless it has already gone.
    pub fn unsubscribe<L: Listener<R>>(&mut self, subscription: Subscription<L>) -> Option<L> {
        let listener: Box<dyn Any> = self.listeners.unsubscribe(subscription)?;
        listener.downcast().ok().map(|listener| *listener)
    }

    /// Delivers events until none is left, also those that are published meanwhile, or until
    /// the simulation is [over its limit](Simulation::is_over_limit). The result says which.
    pub fn drain<S: Simulation<R>>(&mut self, simulation: &mut S) -> Cascade {
        while let Some(event) = simulation.next_event() {
            if simulation.is_over_limit() {
                simulation.end_cascade();
                return Cascade::Cut;
            }
            simulation.reach(event, |owner, mechanics, context| {
                for mechanic in mechanics.subscribers(&event.kind) {
                    if S::is_enabled(context, owner, mechanic.id) {
                        mechanic.logic.handle(owner, event, context);
                    }
                }
            });
            simulation.for_listeners(|context| {
                for listener in self.listeners.subscribers_of(event.kind.topic()) {
                    listener.hear(event, context);
                }
            });
        }
        simulation.end_cascade();
        Cascade::Complete
    }
}

impl<R: Rules, L: Listener<R>> Index<Subscription<L>> for Dispatcher<R> {
    type Output = L;

    /// It panics if the listener has been unsubscribed, or is another dispatcher's.
    fn index(&self, subscription: Subscription<L>) -> &L {
        let listener = self.listeners.get(subscription);
        listener
            .and_then(|listener| (listener as &dyn Any).downcast_ref())
            .expect("the listener is subscribed")
    }
}
