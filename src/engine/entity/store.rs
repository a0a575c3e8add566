//! Atomic entities, and the store that keeps them in the order they were made.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};
use slotmap::SlotMap;

use super::{Change, Disabled, Event, Tick, Var, Vars};
use crate::engine::events::Events;

slotmap::new_key_type! {
    /// A handle for use while the game runs. It differs after a reload, so it is never stored,
    /// hashed or compared for order: [`Serial`] is for that.
    pub struct EntityId;
}

/// An entity's creation number. Unlike an [`EntityId`], it is the same after saving and loading.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct Serial(pub u32);

/// The index of a kind of entity. Entities of one kind share a list of mechanics.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct KindId(pub u16);

/// A list of data and a list of logic. `P` says where it is, which is the game's business.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entity<P> {
    /// Its stable identifier, for saved games and for ordering.
    pub serial: Serial,
    /// Its kind, which holds its mechanics.
    pub kind: KindId,
    /// Where it is, such as a cell of a map.
    pub place: P,
    /// Its mechanics that are switched off.
    #[serde(rename = "holds")]
    pub disabled: Disabled,
    /// When it is next updated, if ever.
    pub due: Option<Tick>,
    vars: Vars,
}

impl<P> Entity<P> {
    /// An entity with every mechanic enabled and no update scheduled.
    pub fn new(serial: Serial, kind: KindId, place: P, vars: Vars) -> Self {
        Self {
            serial,
            kind,
            place,
            disabled: Disabled::default(),
            due: None,
            vars,
        }
    }

    /// Its variables, read-only. [`Entities::set`] writes them.
    pub fn vars(&self) -> &Vars {
        &self.vars
    }
}

/// The entity store. It looks up by [`EntityId`] in constant time, and iterates in [`Serial`] order
/// so that a game is deterministic. Indexing it with a removed entity's id panics.
#[derive(Clone, Debug)]
pub struct Entities<P> {
    slots: SlotMap<EntityId, Entity<P>>,
    order: Vec<(Serial, EntityId)>,
    /// Those to remove when the queue of events is empty.
    doomed: Vec<EntityId>,
}

impl<P> Default for Entities<P> {
    fn default() -> Self {
        Self {
            slots: SlotMap::default(),
            order: Vec::new(),
            doomed: Vec::new(),
        }
    }
}

impl<P> Entities<P> {
    /// Adds an entity and returns its handle. The caller gives it a [`Serial`] that no other has.
    pub fn insert(&mut self, entity: Entity<P>) -> EntityId {
        let serial = entity.serial;
        let id = self.slots.insert(entity);
        let index = self.order.partition_point(|entry| entry.0 < serial);
        self.order.insert(index, (serial, id));
        id
    }

    /// Removes an entity at once and returns it. While queued events may refer to it, use
    /// [`Self::doom`].
    pub fn remove(&mut self, id: EntityId) -> Option<Entity<P>> {
        self.order.retain(|entry| entry.1 != id);
        self.doomed.retain(|&doomed| doomed != id);
        self.slots.remove(id)
    }

    /// Marks an entity for removal, which should wait until no event can refer to it.
    pub fn doom(&mut self, id: EntityId) {
        if !self.is_doomed(id) {
            self.doomed.push(id);
        }
    }

    /// Whether it is marked for removal.
    pub fn is_doomed(&self, id: EntityId) -> bool {
        self.doomed.contains(&id)
    }

    /// The entity that was most recently marked for removal.
    pub fn last_doomed(&self) -> Option<EntityId> {
        self.doomed.last().copied()
    }

    /// Whether the store has no entities.
    pub fn is_empty(&self) -> bool {
        self.order.is_empty()
    }

    /// The entity with this handle, or `None` if it has been removed.
    pub fn get(&self, id: EntityId) -> Option<&Entity<P>> {
        self.slots.get(id)
    }

    /// The number of entities, including those marked for removal.
    pub fn len(&self) -> usize {
        self.order.len()
    }

    /// The current handle of the entity with this serial number, if it exists.
    pub fn find(&self, serial: Serial) -> Option<EntityId> {
        let index = self
            .order
            .binary_search_by_key(&serial, |entry| entry.0)
            .ok()?;
        Some(self.order[index].1)
    }

    /// Every entity, oldest first.
    pub fn iter(&self) -> impl Iterator<Item = (EntityId, &Entity<P>)> {
        self.order.iter().map(|&(_, id)| (id, &self.slots[id]))
    }

    /// The only way to write a variable. It publishes the change, and says if there is one.
    pub fn set<E>(&mut self, id: EntityId, var: Var, to: i32, events: &mut Events<Event<E>>) -> bool
    where
        E: Copy + From<Change>,
    {
        let from = self.slots[id].vars.replace(var, to);
        if from != to {
            events.publish(Event {
                subject: id,
                kind: Change { var, from, to }.into(),
            });
        }
        from != to
    }
}

impl<P> Index<EntityId> for Entities<P> {
    type Output = Entity<P>;
    fn index(&self, id: EntityId) -> &Entity<P> {
        &self.slots[id]
    }
}

impl<P> IndexMut<EntityId> for Entities<P> {
    fn index_mut(&mut self, id: EntityId) -> &mut Entity<P> {
        &mut self.slots[id]
    }
}
