//! Carrying, stacking and wearing.

use super::{Context, Place};
use crate::game::event::What;
use crate::game::{Letter, Role, var};
use crate::kernel::{EntityId, KindId};

impl Context<'_> {
    /// The items that it carries or wears.
    pub fn pack(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        self.held(id)
            .filter(|&thing| self.role(thing) == Role::Item)
    }

    /// Picks up what fits of the items underfoot, and those that were dropped only if `all`.
    pub fn gather(&mut self, id: EntityId, all: bool) {
        let here = self.position(id);
        let wanted =
            |item| self.role(item) == Role::Item && (all || self.get(item, var::DROPPED) == 0);
        let items: Vec<_> = self
            .on_floor()
            .filter(|&(item, at)| at == here && wanted(item))
            .collect();
        for (item, _) in items {
            let count = self.get(item, var::COUNT).max(1);
            if let Some(stack) = self.stow(id, item) {
                self.publish(stack, What::PickedUp { count });
            }
        }
    }

    /// Gives the hero a new item. If `worn`, it is put on when its slot is free.
    pub(super) fn outfit(&mut self, kind: KindId, worn: bool) {
        let hero = self.hero();
        let item = self
            .spawn(kind, Place::Floor(self.position(hero)))
            .and_then(|item| self.stow(hero, item));
        if let Some(item) = item.filter(|&item| {
            worn && self.content.catalog[kind].slot.is_some() && self.rival(hero, item).is_none()
        }) {
            self.wear(hero, item);
        }
    }

    /// Puts on equipment or a status, in place of whatever has the same slot.
    pub fn wear(&mut self, id: EntityId, thing: EntityId) {
        if let Some(rival) = self.rival(id, thing) {
            self.take_off(rival);
        }
        self.put(thing, Place::Worn(self.serial(id)));
        self.publish(thing, What::Worn { by: id });
    }

    pub fn take_off(&mut self, thing: EntityId) {
        if let Place::Worn(by) = self.place(thing) {
            self.put(thing, Place::Carried(by));
            self.publish(
                thing,
                What::Unworn {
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
    fn stow(&mut self, id: EntityId, item: EntityId) -> Option<EntityId> {
        let kind = self.kind(item);
        let stack = self
            .pack(id)
            .find(|&other| self.kind(other) == kind && self.content.catalog[kind].stacks);
        if let Some(stack) = stack {
            self.set(
                stack,
                var::COUNT,
                (self.get(stack, var::COUNT).max(1) + self.get(item, var::COUNT).max(1))
                    .min(var::LIMIT),
            );
            self.despawn(item);
            return Some(stack);
        }
        let taken: Vec<_> = self
            .pack(id)
            .map(|other| self.get(other, var::LETTER))
            .collect();
        let letter = (0..Letter::COUNT.into()).find(|letter| !taken.contains(letter))?;
        self.put(item, Place::Carried(self.serial(id)));
        self.set(item, var::LETTER, letter);
        self.set(item, var::DROPPED, 0);
        Some(item)
    }

    /// What is worn in the slot that `thing` needs.
    fn rival(&self, id: EntityId, thing: EntityId) -> Option<EntityId> {
        let slot = |thing| self.content.catalog[self.kind(thing)].slot;
        self.worn(id)
            .find(|&other| slot(thing).is_some() && slot(other) == slot(thing))
    }
}
