//! Turns a command that has passed its check into requests to the hero and its things.

use super::event::{EventKind, Topic};
use super::world::{Context, Place};
use super::{Command, Letter, var};
use crate::engine::entity::EntityId;
use crate::engine::grid::{Direction, Point};

impl Context<'_> {
    pub(super) fn execute(&mut self, command: Command) {
        let hero = self.hero();
        match command {
            Command::Wait => {}
            Command::Move(way) => self.advance(way),
            Command::Shutter(setting) => self.set(hero, var::SHUTTER, setting as i32),
            Command::Climb(way) => self.climb(way),
            Command::PickUp => self.gather(hero, true),
            Command::Fire(at) => self.publish(hero, EventKind::Fire { at }),
            Command::Use(letter) => {
                self.with_item(letter, |cx, item| cx.apply(item, cx.position(hero)));
            }
            Command::Point(letter, at) => self.with_item(letter, |cx, item| cx.apply(item, at)),
            Command::Enchant(letter) => self.with_item(letter, Self::enchant),
            Command::Equip(letter) => self.with_item(letter, |cx, item| cx.wear(hero, item)),
            Command::Remove(letter) => self.with_item(letter, Self::take_off),
            Command::Drop(letter) => self.with_item(letter, |cx, item| {
                cx.put_down(item);
                cx.set(item, var::DROPPED, 1);
                cx.publish(item, EventKind::Dropped);
            }),
            Command::Throw(letter, at) => self.with_item(letter, |cx, item| {
                let missile = cx.split_one(item);
                cx.put_down(missile);
                cx.publish(missile, EventKind::Launch { at });
            }),
        }
    }

    fn advance(&mut self, way: Direction) {
        let hero = self.hero();
        let to = self.position(hero) + way;
        let spanned = || {
            self.solid_at(to + way)
                .filter(|&far| self.can_reach(hero, far) && self.hero_perceives(far))
        };
        let what = match self.solid_at(to).or_else(spanned) {
            Some(target) if self.are_foes(hero, target) => EventKind::Attack { target },
            _ if self.listens(hero, Topic::Step) => EventKind::Step { to },
            _ => EventKind::Struggled,
        };
        self.publish(hero, what);
    }

    fn apply(&mut self, item: EntityId, at: Point) {
        self.add(self.hero(), var::OIL, -self.content[self.kind(item)].cost);
        self.face(self.hero(), at);
        self.publish(item, EventKind::Used { at });
    }

    fn enchant(&mut self, item: EntityId) {
        self.add(self.hero(), var::BOONS, -1);
        for (var, by) in self.content[self.kind(item)]
            .growth
            .iter()
            .chain([(var::RANK, 1)])
        {
            self.add(item, var, by);
        }
        self.publish(item, EventKind::Enchanted);
    }

    fn with_item(&mut self, letter: Letter, act: impl FnOnce(&mut Self, EntityId)) {
        let item = self
            .pack(self.hero())
            .find(|&item| self.get(item, var::LETTER) == i32::from(letter.0));
        if let Some(item) = item {
            act(self, item);
        }
    }

    fn put_down(&mut self, item: EntityId) {
        self.take_off(item);
        self.put(item, Place::Floor(self.position(item)));
    }
}
