//! Ends the run: when the hero dies, or the level's goal is met.

use crate::engine::entity::Listener;
use crate::game::data::{Event, EventKind, Fate, Goal, Topic, Topics, var};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Goals;

impl Listener<DungeonRules> for Goals {
    fn topics(&self) -> Topics {
        Topics::of(&[
            Topic::Died,
            Topic::Became,
            Topic::Moved,
            Topic::Changed,
            Topic::TurnOver,
        ])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let hero = cx.hero();
        let was_last = |kind| {
            cx.kind(event.subject) == kind
                && cx
                    .on_floor()
                    .all(|(id, _)| cx.kind(id) != kind || cx.is_doomed(id))
        };
        let met = match (event.kind, cx.level().goal) {
            (EventKind::Died { cause }, _) if event.subject == hero => {
                cx.seal_fate(Fate::Died(cause));
                return;
            }
            (EventKind::Died { .. }, Some(Goal::Kill(kind)))
            | (EventKind::Became, Some(Goal::Light(kind))) => was_last(kind),
            (EventKind::Moved, Some(Goal::Reach(terrain))) => {
                cx.terrain(cx.position(hero)) == Some(terrain)
            }
            (EventKind::TurnOver, Some(Goal::Survive(turns))) => cx.turn() as i32 >= turns,
            (EventKind::Changed(change), Some(Goal::Score(score))) => {
                change.var == var::SCORE && change.to >= score
            }
            _ => false,
        };
        if met && cx.get(hero, var::HEALTH) > 0 && !cx.begin_next_level() && cx.seal_fate(Fate::Won)
        {
            cx.publish(hero, EventKind::Won);
        }
    }
}
