//! Mechanics for a [`World`] that are written as closures.

use super::{Change, EntityId, Event, EventKind, Mechanic, Var, World};
use crate::engine::events::Topics;

/// Makes a mechanic from a closure, which is called with the owner, the event and the world for
/// each event of `topic`. `Changed` is the change of any variable, and [`on_change`] observes one.
pub fn on<P: 'static, E: EventKind>(
    topic: E::Topic,
    handle: impl Fn(EntityId, E, &mut World<P, E>) + Send + Sync + 'static,
) -> Box<dyn Mechanic<World<P, E>>> {
    Box::new(Closure {
        topics: Topics::of(&[topic]),
        watches: Vec::new(),
        handle,
    })
}

/// Makes a mechanic from a closure, which is called with the owner, the change and the world each
/// time that the owner's `var` gets a new value.
pub fn on_change<P: 'static, E: EventKind>(
    var: Var,
    handle: impl Fn(EntityId, Change, &mut World<P, E>) + Send + Sync + 'static,
) -> Box<dyn Mechanic<World<P, E>>> {
    Box::new(Closure {
        topics: Topics::default(),
        watches: vec![var],
        handle: move |owner, event: E, world: &mut World<P, E>| {
            if let Some(change) = event.change() {
                handle(owner, change, world);
            }
        },
    })
}

struct Closure<T, F> {
    topics: Topics<T>,
    watches: Vec<Var>,
    handle: F,
}

impl<P: 'static, E: EventKind, F> Mechanic<World<P, E>> for Closure<E::Topic, F>
where
    F: Fn(EntityId, E, &mut World<P, E>) + Send + Sync,
{
    fn topics(&self) -> Topics<E::Topic> {
        self.topics
    }

    fn watches(&self) -> Vec<Var> {
        self.watches.clone()
    }

    fn handle(&self, owner: EntityId, event: Event<E>, world: &mut World<P, E>) {
        (self.handle)(owner, event.kind, world);
    }
}
