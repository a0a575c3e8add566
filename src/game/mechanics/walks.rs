//! Movement, for heroes, monsters and missiles alike.

use crate::engine::entity::{EntityId, Mechanic};
use crate::engine::grid::Direction;
use crate::game::data::{Event, EventKind, Surroundings as _, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules};

without_settings! {
    /// Takes a step if the way is free, and otherwise collides. With any `muddle`, it may stagger.
    Walks
}

impl Mechanic<DungeonRules> for Walks {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Step])
    }

    fn handle(&self, owner: EntityId, event: Event, cx: &mut Context) {
        let EventKind::Step { mut to } = event.kind else {
            return;
        };
        let muddle = cx.total(owner, var::MUDDLE);
        if muddle > 0 && cx.dice().percent(muddle) {
            to = cx.position(owner) + Direction::North.turned(cx.dice().between(0, 7));
        }
        let is_creature = cx.role(owner).is_creature();
        if is_creature {
            cx.face(owner, to);
        }
        if cx.is_free(to) {
            return cx.shift(owner, to);
        }
        let with = cx.solid_at(to);
        match with {
            Some(ally) if owner == cx.hero() && cx.is_ally(ally) => cx.swap(owner, ally),
            Some(other) if is_creature => {
                cx.publish(owner, EventKind::Collided { with });
                cx.publish(other, EventKind::Touch { by: owner });
            }
            _ => cx.publish(owner, EventKind::Collided { with }),
        }
    }
}
