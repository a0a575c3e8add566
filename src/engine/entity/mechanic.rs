//! Reusable pieces of behaviour, and the list of them that a kind of entity has.

use super::{EntityId, Event, EventKind, MechanicId, Var};
use crate::engine::events::Topics;

/// The types that a game's mechanics and listeners are written against.
pub trait Rules: 'static {
    /// The game's enum of events.
    type Event: EventKind;
    /// What a mechanic is handed. It should let it read, set and publish, and little else.
    type Context<'a>;
    /// What a listener is handed.
    type ListenerContext<'a>;
}

/// The topics of a game's events.
pub type TopicOf<R> = <<R as Rules>::Event as EventKind>::Topic;

/// A piece of behaviour. It is stateless and shared by every entity of a kind: what changes lives in
/// variables.
pub trait Mechanic<R: Rules>: Send + Sync {
    /// The events that it subscribes to. `Changed` is the change of any variable of its owner: to
    /// hear of only some, list them in [`Self::watches`] instead.
    fn topics(&self) -> Topics<TopicOf<R>> {
        Topics::default()
    }

    /// The variables of its owner whose changes it subscribes to.
    fn watches(&self) -> Vec<Var> {
        Vec::new()
    }

    /// The variables that its owner must have.
    fn needs(&self) -> Vec<Var> {
        Vec::new()
    }

    /// Answers an event that it subscribes to. `owner` has the mechanic, and need not be the subject.
    fn handle(&self, _owner: EntityId, _event: Event<R::Event>, _context: &mut R::Context<'_>) {}
}

/// A mechanic in a kind's list, with what it subscribes to.
pub struct Attached<R: Rules, M> {
    /// The id by which it is disabled and enabled.
    pub id: MechanicId,
    /// The events that it is called for.
    pub topics: Topics<TopicOf<R>>,
    /// The mechanic itself, behind a pointer.
    pub logic: M,
    watches: Vec<Var>,
}

impl<R: Rules, M: Clone> Clone for Attached<R, M> {
    fn clone(&self) -> Self {
        Self {
            logic: self.logic.clone(),
            watches: self.watches.clone(),
            ..*self
        }
    }
}

impl<R: Rules, M: std::ops::Deref<Target: Mechanic<R>>> Attached<R, M> {
    /// Subscribes `logic` to what it asks for.
    pub fn new(id: MechanicId, logic: M) -> Self {
        Self {
            id,
            topics: logic.topics(),
            watches: logic.watches(),
            logic,
        }
    }
}

/// The logic of one kind of entity, in the order that it is called.
pub struct Mechanics<R: Rules, M> {
    list: Vec<Attached<R, M>>,
    /// What any of them subscribes to.
    topics: Topics<TopicOf<R>>,
    watches: Vec<Var>,
}

impl<R: Rules, M> Mechanics<R, M> {
    /// The mechanics, in the order that they are called.
    pub fn list(&self) -> &[Attached<R, M>] {
        &self.list
    }

    /// Whether any of the mechanics subscribes to the event.
    pub fn has_subscriber(&self, event: &R::Event) -> bool {
        is_wanted::<R>(event)(self.topics, &self.watches)
    }

    /// Those that subscribe to an event, by its topic or by the variable that it changed.
    pub fn subscribers(&self, event: &R::Event) -> impl Iterator<Item = &Attached<R, M>> {
        let is_wanted = is_wanted::<R>(event);
        self.list
            .iter()
            .filter(move |mechanic| is_wanted(mechanic.topics, &mechanic.watches))
    }
}

impl<R: Rules, M> FromIterator<Attached<R, M>> for Mechanics<R, M> {
    fn from_iter<I: IntoIterator<Item = Attached<R, M>>>(mechanics: I) -> Self {
        let list: Vec<_> = mechanics.into_iter().collect();
        Self {
            topics: list.iter().fold(Topics::default(), |all, mechanic| {
                all.union(mechanic.topics)
            }),
            watches: list
                .iter()
                .flat_map(|mechanic| mechanic.watches.iter().copied())
                .collect(),
            list,
        }
    }
}

/// A test of whether some topics and watched variables take in an event.
fn is_wanted<R: Rules>(event: &R::Event) -> impl Fn(Topics<TopicOf<R>>, &[Var]) -> bool + use<R> {
    let topic = Topics::of(&[event.topic()]);
    let changed = event.change().map(|change| change.var);
    move |topics, watches| {
        topics.overlaps(topic) || changed.is_some_and(|var| watches.contains(&var))
    }
}
