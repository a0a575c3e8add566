//! Whom an event reaches, in order: its subject, what that wears, and the ground under it. The
//! engine's dispatcher calls their mechanics, and then the listeners.

use std::sync::Arc;

use smallvec::SmallVec;

use super::trace::lines;
use crate::engine::entity::{EntityId, MechanicId, Simulation};
use crate::game::content::Content;
use crate::game::data::{Cause, Event, EventKind, Role, var};
use crate::game::mechanics::{Rule, RuleList};
use crate::game::world::{Context, Dungeon, DungeonRules, Work, World};

pub struct Delivery<'a> {
    pub content: &'a Content,
    pub world: &'a mut World,
    /// The events of this command, if they are being kept.
    pub trace: Option<&'a mut Vec<String>>,
}

impl Simulation<DungeonRules> for Delivery<'_> {
    type Logic = Arc<Rule>;

    fn next_event(&mut self) -> Option<Event> {
        self.world.events.take()
    }

    fn reach(&mut self, event: Event, mut visit: impl FnMut(EntityId, &RuleList, &mut Context)) {
        let (content, subject) = (self.content, event.subject);
        let cx = &mut Context::new(Dungeon::new(content, self.world));
        reach_entity(content, subject, event, cx, &mut visit);
        if event.kind.is_shared() && !cx.is_out_of_work() {
            for worn in cx.worn(subject).collect::<SmallVec<_, 8>>() {
                reach_entity(content, worn, event, cx, &mut visit);
            }
        }
        match event.kind {
            EventKind::Moved if cx.role(subject).is_creature() => {
                reach_ground(content, subject, true, cx, &mut visit);
            }
            EventKind::Landed | EventKind::Dropped { .. } => {
                reach_ground(content, subject, true, cx, &mut visit);
            }
            // This is before the listeners, so a flame has its effect before it can fade, and one that spreads
            // gives a turn's warning.
            EventKind::TurnOver => {
                for id in standing_in_active_ground(cx) {
                    reach_ground(content, id, cx.role(id).is_creature(), cx, &mut visit);
                }
            }
            _ => {}
        }
    }

    /// What is disabled on a visitor does not disable the ground's mechanics.
    fn is_enabled(cx: &Context, owner: EntityId, mechanic: MechanicId) -> bool {
        !cx.has_acted() && (cx.source.is_none() || cx.allows(owner, mechanic))
    }

    fn for_listeners(&mut self, visit: impl FnOnce(&mut Dungeon)) {
        let mut cx = Dungeon::new(self.content, self.world);
        visit(&mut cx);
        cx.refresh_light();
    }

    fn end_cascade(&mut self) {
        if let Some(trace) = &mut self.trace {
            trace.extend(lines(self.content, self.world));
        }
        let mut cx = Dungeon::new(self.content, self.world);
        cx.world.was_cut |= cx.is_runaway();
        cx.world.events.finish();
        cx.sweep();
    }
}

#[expect(
    clippy::inline_always,
    reason = "most events reach no mechanic, and the call cost more than the test"
)]
#[inline(always)]
fn reach_entity(
    content: &Content,
    owner: EntityId,
    event: Event,
    cx: &mut Context,
    visit: &mut impl FnMut(EntityId, &RuleList, &mut Context),
) {
    let mechanics = content.mechanics(cx.kind(owner));
    if mechanics.has_subscriber(&event.kind) {
        cx.cause = Cause::Kind(cx.seeming(owner));
        cx.source = Some(owner);
        cx.count(Work::Scan(mechanics.list().len()));
        visit(owner, mechanics, cx);
    }
}

/// Exposes `visitor` to the ground's elements, and if it `sets_off` reactions, makes it their owner.
fn reach_ground(
    content: &Content,
    visitor: EntityId,
    sets_off: bool,
    cx: &mut Context,
    visit: &mut impl FnMut(EntityId, &RuleList, &mut Context),
) {
    for terrain in cx.layers(cx.position(visitor)) {
        let (look, rules) = (&content.catalog[terrain], content.ground(terrain));
        // What flies is above the ground, but not above a door, tall reeds or a gas. A fixture is above
        // all but a fire.
        let is_above = || {
            cx.total(visitor, var::FLIGHT) > 0
                || cx.role(visitor) == Role::Fixture && rules.spreads == 0
        };
        if rules.is_inert() || !look.is_cover && look.clear && is_above() {
            continue;
        }
        let mechanics = content.terrain_mechanics(terrain);
        cx.cause = Cause::Terrain(terrain);
        cx.source = None;
        cx.count(Work::Scan(mechanics.list().len()));
        if let Some(element) = rules.element {
            cx.publish(visitor, EventKind::Exposed(element));
        }
        if sets_off {
            visit(visitor, mechanics, cx);
        }
    }
}

fn standing_in_active_ground(cx: &Dungeon) -> Vec<EntityId> {
    let is_active = |at| {
        cx.layers(at)
            .any(|terrain| cx.content.ground(terrain).acts_each_turn)
    };
    let standing = cx
        .on_floor()
        .filter(|&(id, at)| cx.role(id) != Role::Item && is_active(at));
    standing.map(|(id, _)| id).collect()
}
