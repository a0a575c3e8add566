//! Carrying, stacking and wearing.

use super::{Context, Place};
use crate::engine::entity::{EntityId, KindId};
use crate::game::event::EventKind;
use crate::game::{Letter, Role, Spectacle, var};

impl Context<'_> {
    /// The items that it carries or wears.
    pub fn pack(&self, id: EntityId) -> impl Iterator<Item = EntityId> {
        self.held(id)
            .filter(|&thing| self.role(thing) == Role::Item)
    }

    /// Picks up what fits of the items underfoot, and those dropped or offered only if `all`.
    pub fn gather(&mut self, id: EntityId, all: bool) {
        let here = self.position(id);
        let wanted = |item| {
            self.role(item) == Role::Item
                && (all || self.get(item, var::DROPPED) == 0 && self.get(item, var::OFFER) == 0)
        };
        let items: Vec<_> = self
            .on_floor()
            .filter(|&(item, at)| at == here && wanted(item))
            .collect();
        for (item, _) in items {
            let (count, offer) = (
                self.get(item, var::COUNT).max(1),
                self.get(item, var::OFFER),
            );
            if self.is_doomed(item) {
                continue;
            }
            if self.content.catalog[self.kind(item)].is_weightless {
                self.publish(item, EventKind::Touched { by: id });
            } else if let Some(stack) = self.stow(id, item) {
                self.publish(stack, EventKind::PickedUp { count });
            } else {
                continue;
            }
            if offer != 0 {
                self.withdraw(offer, item);
            }
        }
    }

    /// Takes away what was offered beside `chosen`.
    fn withdraw(&mut self, offer: i32, chosen: EntityId) {
        self.set(chosen, var::OFFER, 0);
        for (other, at) in self
            .on_floor()
            .filter(|found| self.get(found.0, var::OFFER) == offer)
            .collect::<Vec<_>>()
        {
            let colour = self.content.catalog[self.seeming(other)].colour;
            self.publish(
                other,
                EventKind::Flashed {
                    spectacle: Spectacle::Smoke,
                    at,
                    radius: 0,
                    colour,
                },
            );
            self.despawn(other);
        }
    }

    /// Gives the hero a new item. If `worn`, it is put on when its slot is free.
    pub(super) fn outfit(&mut self, kind: KindId, worn: bool) {
        let hero = self.hero();
        self.learn(kind);
        let item = self.spawn(kind, Place::Floor(self.position(hero)));
        if let Some(item) = item.filter(|_| self.content.catalog[kind].is_weightless) {
            return self.publish(item, EventKind::Touched { by: hero });
        }
        let item = item.and_then(|item| self.stow(hero, item));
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
        self.relight(id);
        self.publish(thing, EventKind::Worn { by: id });
    }

    pub fn take_off(&mut self, thing: EntityId) {
        if let Place::Worn(by) = self.place(thing) {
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
