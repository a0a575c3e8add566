//! Sound: what makes it, and who hears it. It travels as one would walk, round corners.

use crate::engine::entity::{EntityId, Listener};
use crate::engine::grid::{Flood, Point};
use crate::game::data::{Event, EventKind, Topic, Topics, var};
use crate::game::world::{Dungeon, DungeonRules, Work};

/// Steps that each carries.
const FIGHT: i32 = 5;
const DEATH: i32 = 8;
const FURTHEST: i32 = 100;

pub struct Noise;

impl Listener<DungeonRules> for Noise {
    fn topics(&self) -> Topics {
        Topics::of(&[Topic::Moved, Topic::Strike, Topic::Died, Topic::Noise])
    }

    fn hear(&mut self, event: Event, cx: &mut Dungeon) {
        let source = event.subject;
        match event.kind {
            EventKind::Moved if cx.role(source).is_creature() => carry(
                source,
                cx.total(source, var::TREAD),
                source == cx.hero(),
                cx,
            ),
            EventKind::Strike { .. } => cx.publish(
                source,
                EventKind::Noise {
                    loudness: FIGHT,
                    alarming: true,
                },
            ),
            EventKind::Died { .. } => cx.publish(
                source,
                EventKind::Noise {
                    loudness: DEATH,
                    alarming: true,
                },
            ),
            EventKind::Noise { loudness, alarming } => carry(source, loudness, alarming, cx),
            _ => {}
        }
    }
}

/// Tells every creature in earshot; only the hero, unless the noise is `alarming`.
fn carry(source: EntityId, loudness: i32, alarming: bool, cx: &mut Dungeon) {
    if cx.is_runaway() {
        return;
    }
    let (at, maker) = (cx.position(source), cx.bearer(source));
    let in_range = |(id, cell): (EntityId, Point)| {
        let range = (id != maker && cx.role(id).is_creature())
            .then(|| (loudness + cx.total(id, var::HEARING)).min(FURTHEST))?;
        (at.steps_to(cell) <= range).then_some((id, cell, range))
    };
    let near: Vec<_> = if alarming {
        cx.on_floor().filter_map(in_range).collect()
    } else {
        in_range((cx.hero(), cx.position(cx.hero())))
            .into_iter()
            .collect()
    };
    if loudness <= 0 {
        return;
    }
    let Some(furthest) = near.iter().map(|&(_, _, range)| range).max() else {
        return;
    };
    for (steps, wave) in (0..=furthest).zip(Flood::from_point(cx.open(), at)) {
        cx.count(Work::Scan(100 + near.len()));
        for &(hearer, ..) in near
            .iter()
            .filter(|&&(_, cell, range)| steps <= range && wave.contains(cell))
        {
            cx.publish(hearer, EventKind::Heard { at });
        }
    }
}
