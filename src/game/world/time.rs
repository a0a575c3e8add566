//! Turns, beats and ticks.
//!
//! The hero acts on the beat and monsters half a beat later. A missile flies a cell a tick, so
//! it lands before the other side moves, and the odds shown when aiming are true.

use super::dungeon::Dungeon;
use super::state::World;
use crate::engine::entity::{EntityId, Tick};
use crate::game::data::{Event, EventKind, THROW_RANGE, Topic, var};

const BEAT: Tick = 32;
const TURN: Tick = 12 * BEAT;
/// The range of `delay`, in beats: from four actions a turn to one in four turns.
const LEAST_DELAY: i32 = 3;
const MOST_DELAY: i32 = 48;
/// Where the count of the hero's actions wraps to 0, so that a variable can hold it.
const ACTIONS: i32 = 100_000;
const _: () = assert!((THROW_RANGE as Tick) + 1 < BEAT / 2);

impl World {
    /// Moves the clock to the next entity that is due in this turn.
    pub fn next_due(&mut self) -> Option<EntityId> {
        let (tick, id) = self
            .schedule
            .take(&mut self.entities, Tick::from(self.state.turn + 1) * TURN)?;
        self.state.tick = tick;
        Some(id)
    }
}

impl Dungeon<'_> {
    pub fn turn(&self) -> u32 {
        self.world.state.turn
    }

    /// A count that goes up with each of the hero's actions, and comes round again.
    pub fn hero_actions(&self) -> i32 {
        self.world.state.actions
    }

    pub fn hero_actions_since(&self, count: i32) -> i32 {
        (self.hero_actions() - count).rem_euclid(ACTIONS)
    }

    /// Has an entity updated after so many ticks.
    pub fn book(&mut self, id: EntityId, ticks: Tick) {
        self.world
            .schedule
            .book(&mut self.world.entities, id, self.world.state.tick + ticks);
    }

    /// Books a creature that has just acted, if it is still there.
    pub fn book_next_action(&mut self, id: EntityId) {
        if id == self.hero() {
            self.world.state.actions = (self.world.state.actions + 1) % ACTIONS;
        }
        if self.world.entities.get(id).is_some() && self.role(id).is_creature() {
            self.book(
                id,
                self.total(id, var::DELAY).clamp(LEAST_DELAY, MOST_DELAY) as Tick * BEAT,
            );
        }
    }

    /// Books a monster that is new to the level for the end of the turn, so that the hero,
    /// whether arriving or summoned against, sees it before it acts.
    pub fn book_first_action(&mut self, id: EntityId) {
        let tick = self.world.state.tick;
        let arriving_later = self.world.state.turn > 0 || tick > 0;
        let due = tick.next_multiple_of(BEAT) + BEAT / 2 + if arriving_later { TURN } else { 0 };
        self.book(id, due - tick);
    }

    pub fn end_turn(&mut self) {
        let World {
            state,
            entities,
            events,
            ..
        } = &mut *self.world;
        state.turn += 1;
        state.tick = Tick::from(state.turn) * TURN;
        for (subject, _) in entities
            .iter()
            .filter(|(_, entity)| self.content[entity.kind].topics.has(Topic::Turn))
        {
            events.publish(Event {
                subject,
                kind: EventKind::Turn,
            });
        }
        self.publish(self.hero(), EventKind::TurnOver);
    }
}
