//! A ready-made world, for a game whose state is its entities.

use std::sync::Arc;

use super::{
    Attached, Entities, Entity, EntityId, Event, EventKind, KindId, Mechanic, MechanicId,
    Mechanics, Rules, Serial, Simulation, Var, Vars,
};
use crate::engine::dice::Dice;
use crate::engine::events::Events;

/// Entities, their kinds, the queue of events and the dice. `P` says where an entity is, and `E`
/// what can happen. It is what mechanics and listeners are handed.
pub struct World<P: 'static, E: EventKind> {
    kinds: Vec<Arc<Kind<Self>>>,
    entities: Entities<P>,
    events: Events<Event<E>>,
    next_serial: u32,
    /// The random number generator.
    pub dice: Dice,
    /// The most events that one [`drain`](super::Dispatcher::drain) may have, delivered or waiting,
    /// before it is [cut](super::Cascade::Cut). It is 100,000 unless it is changed.
    pub event_limit: usize,
}

struct Kind<R: Rules> {
    vars: Vars,
    mechanics: Mechanics<R, Box<dyn Mechanic<R>>>,
}

impl<P, E: EventKind> Default for World<P, E> {
    /// An empty world whose dice roll the same on every run. [`World::new`] takes other dice.
    fn default() -> Self {
        Self::new(Dice::new("", 0))
    }
}

impl<P, E: EventKind> World<P, E> {
    /// An empty world that rolls these dice.
    ///
    /// ```
    /// # use wickdeep::engine::{dice::Dice, entity::World};
    /// # wickdeep::event_kinds! { enum Fact: Topic { Tick } }
    /// let roll = |seed| World::<(), Fact>::new(Dice::new(seed, 0)).dice.below(1_000_000);
    /// assert_eq!(roll("Monday"), roll("Monday"));
    /// assert_ne!(roll("Monday"), roll("Tuesday"));
    /// ```
    pub fn new(dice: Dice) -> Self {
        Self {
            kinds: Vec::new(),
            entities: Entities::default(),
            events: Events::default(),
            next_serial: 0,
            dice,
            event_limit: 100_000,
        }
    }

    /// Defines a kind of entity. Each mechanic's [`MechanicId`] is its place in the list.
    ///
    /// # Panics
    /// If a mechanic needs a variable that is not among `vars`.
    pub fn add_kind(
        &mut self,
        vars: &[(Var, i32)],
        mechanics: Vec<Box<dyn Mechanic<Self>>>,
    ) -> KindId {
        let vars: Vars = vars.iter().copied().collect();
        for var in mechanics.iter().flat_map(|mechanic| mechanic.needs()) {
            assert!(
                vars.has(var),
                "a mechanic needs {var:?}, which its kind lacks"
            );
        }
        let attached = mechanics
            .into_iter()
            .zip(0..)
            .map(|(logic, id)| Attached::new(MechanicId(id), logic));
        self.kinds.push(Arc::new(Kind {
            vars,
            mechanics: attached.collect(),
        }));
        KindId(self.kinds.len() as u16 - 1)
    }

    /// Makes an entity, with its kind's variables.
    pub fn spawn(&mut self, kind: KindId, place: P) -> EntityId {
        let vars = self.kinds[usize::from(kind.0)].vars.clone();
        self.next_serial += 1;
        self.entities
            .insert(Entity::new(Serial(self.next_serial), kind, place, vars))
    }

    /// Marks an entity for removal when the event queue is empty. Until then it can still be read
    /// and found, and still receives events.
    pub fn despawn(&mut self, id: EntityId) {
        self.entities.doom(id);
    }

    /// Every entity, to read.
    pub fn entities(&self) -> &Entities<P> {
        &self.entities
    }

    /// A variable's value. One that the entity lacks reads as 0.
    pub fn get(&self, id: EntityId, var: Var) -> i32 {
        self.entities[id].vars().get(var)
    }

    /// Writes a variable, and publishes the change if it is one.
    pub fn set(&mut self, id: EntityId, var: Var, value: i32) {
        self.entities.set(id, var, value, &mut self.events);
    }

    /// Adds to a variable.
    pub fn add(&mut self, id: EntityId, var: Var, by: i32) {
        self.set(id, var, self.get(id, var).saturating_add(by));
    }

    /// Where an entity is.
    pub fn place(&self, id: EntityId) -> &P {
        &self.entities[id].place
    }

    /// The oldest entity that is at a place.
    pub fn find_at(&self, place: &P) -> Option<EntityId>
    where
        P: PartialEq,
    {
        self.entities
            .iter()
            .find(|(_, entity)| entity.place == *place)
            .map(|(id, _)| id)
    }

    /// Moves an entity.
    pub fn put(&mut self, id: EntityId, place: P) {
        self.entities[id].place = place;
    }

    /// Switches off one of an entity's mechanics, until it has been enabled as often.
    pub fn disable(&mut self, id: EntityId, mechanic: MechanicId) {
        self.entities[id].disabled.disable(mechanic);
    }

    /// Undoes one [`Self::disable`].
    pub fn enable(&mut self, id: EntityId, mechanic: MechanicId) {
        self.entities[id].disabled.enable(mechanic);
    }

    /// Queues an event. One whose subject has gone is dropped.
    pub fn publish(&mut self, subject: EntityId, kind: E) {
        if self.entities.get(subject).is_some() {
            self.events.publish(Event { subject, kind });
        }
    }

    /// Queues an event for every entity, oldest first.
    pub fn publish_to_all(&mut self, kind: E) {
        for (subject, _) in self.entities.iter() {
            self.events.publish(Event { subject, kind });
        }
    }
}

impl<P, E: EventKind> Rules for World<P, E> {
    type Event = E;
    type Context<'a> = Self;
    type ListenerContext<'a> = Self;
}

impl<P, E: EventKind> Simulation<Self> for World<P, E> {
    type Logic = Box<dyn Mechanic<Self>>;

    fn next_event(&mut self) -> Option<Event<E>> {
        self.events.take()
    }

    // Waiting events count too, or a cycle that fans out could queue many times the limit.
    fn is_over_limit(&self) -> bool {
        self.events.len() > self.event_limit
    }

    fn reach(
        &mut self,
        event: Event<E>,
        mut visit: impl FnMut(EntityId, &Mechanics<Self, Self::Logic>, &mut Self),
    ) {
        let kind = self.kinds[usize::from(self.entities[event.subject].kind.0)].clone();
        visit(event.subject, &kind.mechanics, self);
    }

    fn is_enabled(world: &Self, owner: EntityId, mechanic: MechanicId) -> bool {
        world.entities[owner].disabled.allows(mechanic)
    }

    fn for_listeners(&mut self, visit: impl FnOnce(&mut Self)) {
        visit(self);
    }

    fn end_cascade(&mut self) {
        self.events.finish();
        while let Some(id) = self.entities.last_doomed() {
            self.entities.remove(id);
        }
    }
}
