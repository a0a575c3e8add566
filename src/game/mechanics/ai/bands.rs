//! Those that were placed together fight together.

use crate::engine::entity::{EntityId, Mechanic};
use crate::game::data::{Event, Topic, Topics, var};
use crate::game::read::without_settings;
use crate::game::world::{Context, DungeonRules, alert};

without_settings! {
    /// When its owner notices the hero, or dies, the rest of its group is told where the hero is.
    Bands
}

impl Mechanic<DungeonRules> for Bands {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Noticed, Topic::Died])
    }

    fn handle(&self, owner: EntityId, _: Event, cx: &mut Context) {
        let band = cx.get(owner, var::BAND);
        if band <= 0 {
            return;
        }
        let members: Vec<_> = cx
            .on_floor()
            .filter(|&(id, _)| cx.get(id, var::BAND) == band)
            .collect();
        for (member, _) in members {
            cx.set(member, var::BAND, -band);
            alert(member, cx.position(cx.hero()), cx);
        }
    }
}
