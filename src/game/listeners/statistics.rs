//! The run's figures, kept as variables of the hero.

use crate::engine::entity::Listener;
use crate::game::data::{Event, EventKind, Handling, Shutter, Topic, Topics, var};
use crate::game::world::{Dungeon, DungeonRules};

pub struct Statistics;

impl Listener<DungeonRules> for Statistics {
    fn topics(&self) -> Topics {
        Topics::of(&[
            Topic::Died,
            Topic::Hurt,
            Topic::Arrived,
            Topic::Warmed,
            Topic::Handled,
            Topic::Startled,
            Topic::Pursued,
            Topic::SetShutter,
            Topic::Used,
            Topic::Taken,
            Topic::Enchanted,
            Topic::Befriended,
            Topic::Fell,
        ])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let hero = cx.hero();
        match event.kind {
            EventKind::Died { .. } if cx.are_foes(hero, event.subject) => {
                cx.add(hero, var::KILLS, 1);
            }
            EventKind::Hurt { amount, .. } if event.subject == hero => {
                cx.add(hero, var::WOUNDS, amount);
            }
            EventKind::Warmed { .. } => cx.add(hero, var::FIRES, 1),
            EventKind::Handled(Handling::SetDown | Handling::Thrown) => {
                cx.add(hero, var::THROWS, 1);
            }
            EventKind::Startled => cx.add(hero, var::BLINDINGS, 1),
            EventKind::SetShutter(Shutter::Open) if event.subject == hero => {
                cx.add(hero, var::OPENINGS, 1);
            }
            EventKind::Used { .. } if cx.content[cx.kind(event.subject)].cost > 0 => {
                cx.add(hero, var::POWERS_USED, 1);
            }
            EventKind::Taken { price: 0 } => cx.add(hero, var::CHOICES, 1),
            EventKind::Taken { .. } => cx.add(hero, var::PURCHASES, 1),
            EventKind::Enchanted => cx.add(hero, var::ENCHANTINGS, 1),
            EventKind::Befriended => cx.add(hero, var::FRIENDSHIPS, 1),
            EventKind::Fell { .. } => cx.add(hero, var::TUMBLES, 1),
            EventKind::Pursued => cx.add(hero, var::PURSUERS, 1),
            EventKind::Arrived => cx.set(
                hero,
                var::DEEPEST,
                cx.get(hero, var::DEEPEST).max(cx.level().depth.into()),
            ),
            _ => {}
        }
    }
}
