//! A turn of the ground's own life: fire spreads and burns out, smoke drifts, ice melts. No
//! terrain knows of another. Each gives off an element, and says what elements make of it.

use crate::engine::entity::Listener;
use crate::engine::grid::Direction;
use crate::game::data::{Event, Topic, Topics};
use crate::game::world::{Dungeon, DungeonRules, Work};

pub struct Elements;

impl Listener<DungeonRules> for Elements {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::TurnOver])
    }

    fn hear(&mut self, _: Event, cx: &mut Dungeon) {
        // Listed first, so that what catches in this turn does not also spread in it.
        let restless: Vec<_> = cx
            .restless()
            .iter()
            .flat_map(|cell| cx.layers(cell).map(move |terrain| (cell, terrain)))
            .collect();
        for (cell, terrain) in restless {
            if cx.is_out_of_work() {
                return;
            }
            cx.count(Work::Cell);
            let rules = cx.content.ground(terrain);
            if let Some(element) = rules.element
                && rules.spreads > 0
            {
                for near in cell.neighbours().chain([cell]) {
                    if cx
                        .layers(near)
                        .any(|other| cx.content.ground(other).change_by(element).is_some())
                        && cx.dice().percent(rules.spreads)
                    {
                        cx.change_ground(near, element);
                    }
                }
            }
            if let Some((cover, chance)) = rules.emits
                && cx.dice().percent(chance)
            {
                let to = cell + Direction::North.turned(cx.dice().between(0, 7));
                if cx.cover(to).is_none() {
                    cx.lay(to, cover);
                }
            }
            if let Some((change, chance)) = rules.fades
                && cx.dice().percent(chance)
                && cx.layers(cell).any(|still| still == terrain)
            {
                cx.undergo(cell, terrain, change);
            }
        }
    }
}
