//! Carrying, stacking and wearing.

use super::dungeon::Dungeon;
use crate::engine::entity::EntityId;
use crate::game::data::{EventKind, Letter, PackPlace, Place, Role, var};

impl Dungeon<'_> {
    /// The items that it carries or wears.
    pub fn pack(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        self.held(id)
            .filter(|&thing| self.role(thing) == Role::Item)
    }

    /// Puts on equipment or a status, in place of whatever has the same slot.
    pub fn wear(&mut self, id: EntityId, thing: EntityId) {
        if let Some(rival) = self.rival(id, thing) {
            self.take_off(rival);
        }
        self.put(thing, Place::Worn(self.serial(id)));
        self.relight(id);
        self.publish(thing, EventKind::Worn { by: id });
        if let Some(own) = self.woken_trait(thing) {
            self.wear(id, own);
        }
    }

    pub fn take_off(&mut self, thing: EntityId) {
        if let Place::Worn(by) = self.place(thing) {
            if let Some(own) = self.woken_trait(thing) {
                self.take_off(own);
                self.put(own, Place::Carried(self.serial(thing)));
            }
            self.put(thing, Place::Carried(by));
            self.relight(self.bearer(thing));
            self.publish(
                thing,
                EventKind::Unworn {
                    by: self.bearer(thing),
                },
            );
        }
    }

    /// One item of a stack, as an entity of its own.
    pub fn split_one(&mut self, stack: EntityId) -> EntityId {
        if self.get(stack, var::COUNT) <= 1 {
            return stack;
        }
        self.add(stack, var::COUNT, -1);
        let vars = self.world.entities[stack]
            .vars()
            .clone()
            .with(var::COUNT, |_| 1);
        self.create(self.kind(stack), Place::Floor(self.position(stack)), vars)
    }

    /// Moves an item into the pack if there is room, and returns the stack that it is then in.
    pub fn stow(&mut self, id: EntityId, item: EntityId) -> Option<EntityId> {
        let held = self
            .pack(id)
            .map(|other| (other, self.kind(other), self.letter(other)));
        match self.content.catalog.place_in_pack(self.kind(item), held)? {
            PackPlace::Stack(stack) => {
                let count = self.get(stack, var::COUNT).max(1) + self.get(item, var::COUNT).max(1);
                self.set(stack, var::COUNT, count.min(var::LIMIT));
                self.despawn(item);
                Some(stack)
            }
            PackPlace::Free(letter) => {
                self.put(item, Place::Carried(self.serial(id)));
                self.set(item, var::LETTER, letter.0.into());
                self.set(item, var::DROPPED, 0);
                Some(item)
            }
        }
    }

    pub fn letter(&self, item: EntityId) -> Letter {
        Letter(self.get(item, var::LETTER) as u8)
    }

    /// Whether an item is in a creature's pack.
    pub fn holds(&self, id: EntityId, item: EntityId) -> bool {
        item != id && self.bearer(item) == id && self.role(item) == Role::Item
    }

    /// What must come off for `thing` to be worn: the oldest in its slot, if that is full.
    pub fn rival(&self, id: EntityId, thing: EntityId) -> Option<EntityId> {
        let slot_of = |thing| self.content.catalog[self.kind(thing)].slot;
        let slot = slot_of(thing)?;
        let alike = || self.worn(id).filter(|&other| slot_of(other) == Some(slot));
        alike().next().filter(|_| alike().count() >= slot.sockets())
    }
}
