//! Laying traits on things, and handing things over.
//!
//! A creature wears its traits. An item carries its trait, which passes to whoever wears the item once
//! it has woken.

use super::Dungeon;
use crate::engine::entity::{EntityId, KindId, Serial};
use crate::game::data::{EventKind, Place, Role, var};

impl Dungeon<'_> {
    /// Has a creature wear a trait, unless it does. On an item, the trait sleeps for its `latent` blows.
    pub fn lay_trait(&mut self, host: EntityId, kind: KindId) {
        let is_item = self.role(host) == Role::Item;
        let is_taken = if is_item {
            self.get(host, var::HAS_TRAIT) > 0
                || self.content.catalog[self.kind(host)].slot.is_none()
        } else {
            !self.role(host).is_creature() || self.worn(host).any(|worn| self.kind(worn) == kind)
        };
        if is_taken {
            return;
        }
        let Some(laid) = self.spawn(kind, Place::Carried(self.serial(host))) else {
            return;
        };
        if is_item {
            self.set(laid, var::HOST, self.serial(host).0 as i32);
            self.set(host, var::HAS_TRAIT, 1);
            self.set(host, var::LATENT, self.get(laid, var::LATENT).max(1));
        } else {
            self.wear(host, laid);
        }
    }

    /// The `head_start` of the region that the hero is in, unless the run is on hand-made levels.
    pub fn head_start(&self) -> Option<KindId> {
        let is_generated = self.world.state.campaign.is_empty();
        is_generated.then(|| self.storey().region.head_start)?
    }

    /// An item's trait, if it has one that has woken.
    pub fn woken_trait(&self, item: EntityId) -> Option<EntityId> {
        if self.get(item, var::HAS_TRAIT) <= 0 || self.get(item, var::LATENT) > 0 {
            return None;
        }
        let host = self.serial(item).0 as i32;
        let mut all = self.world.entities.iter().map(|(id, _)| id);
        all.find(|&id| self.get(id, var::HOST) == host && self.role(id) == Role::Trait)
    }

    /// Wakes an item's trait, if it has one that sleeps.
    pub fn wake_trait(&mut self, item: EntityId) {
        if self.get(item, var::LATENT) <= 0 || self.role(item) != Role::Item {
            return;
        }
        self.set(item, var::LATENT, 0);
        let Some(woken) = self.woken_trait(item) else {
            return;
        };
        self.publish(item, EventKind::Woke(self.kind(woken)));
        if matches!(self.place(item), Place::Worn(_)) {
            self.wear(self.bearer(item), woken);
        }
    }

    /// Gives a creature something that exists. It wears a trait and touches what is `weightless`. Any other
    /// item goes in its pack, or else at its feet.
    pub fn hand_over(&mut self, thing: EntityId, to: EntityId) {
        if self.role(thing) == Role::Trait {
            return self.wear(to, thing);
        }
        let count = self.get(thing, var::COUNT).max(1);
        self.put(thing, Place::Floor(self.firm_ground(self.position(to))));
        if self.content.catalog[self.kind(thing)].is_weightless {
            self.publish(thing, EventKind::Touched { by: to });
        } else if let Some(stack) = self.stow(to, thing) {
            self.publish(stack, EventKind::PickedUp { count });
        }
    }

    /// What has something to offer the hero just now.
    pub fn offerer(&self) -> Option<EntityId> {
        let serial = u32::try_from(self.get(self.hero(), var::OFFERER)).ok()?;
        (serial > 0).then(|| self.world.entities.find(Serial(serial)))?
    }

    /// What something has to offer, oldest first.
    pub fn stock(&self, offerer: EntityId) -> impl Iterator<Item = EntityId> {
        let place = Place::Carried(self.serial(offerer));
        self.held(offerer)
            .filter(move |&id| self.place(id) == place && !self.is_doomed(id))
    }
}
