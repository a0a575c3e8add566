//! Puts monsters, items and fixtures on a level that has been dug.

use super::Spawn;
use super::layout::Layout;
use crate::game::world::Level;
use crate::game::{Content, Goal, KindId, Role};
use crate::grid::{Flood, Mask, Point, field_of_view};
use crate::kernel::Dice;

/// No monster starts within this walk of the hero, or in line of sight.
const QUIET_STEPS: usize = 14;
/// Guards start within this walk of the way out.
const GUARD_STEPS: usize = 5;
/// The chance, in percent, that a monster starts awake.
const AWAKE: i32 = 35;

pub fn populate(content: &Content, level: &Level, layout: &Layout, dice: &mut Dice) -> Vec<Spawn> {
    let (region, depth) = (content.region(level.depth), i32::from(level.depth));
    let mut quiet = Flood::from_point(&layout.floor, layout.start).reach(QUIET_STEPS);
    quiet |= &field_of_view(&layout.floor, layout.start, Mask::LIMIT.width);
    let mut placer = Placer {
        content,
        level,
        quiet,
        free: layout.floor.clone(),
        spawns: Vec::new(),
    };
    placer.free.remove(layout.start);
    placer.free.remove(layout.end);

    if let Some(Goal::Light(kind) | Goal::Kill(kind)) = level.goal {
        placer.spawns.push(Spawn {
            kind,
            at: layout.end,
            awake: false,
        });
    }
    let [first, last] = region.depths;
    if depth == last {
        let posts: Vec<_> = Flood::from_point(&layout.floor, layout.end)
            .reach(GUARD_STEPS)
            .iter()
            .collect();
        region
            .guards
            .iter()
            .for_each(|&guard| placer.place(guard, &posts, false, dice));
    }

    let anywhere: Vec<_> = layout.floor.iter().collect();
    for &(kind, count) in &region.always {
        (0..count).for_each(|_| placer.place(kind, &anywhere, false, dice));
    }
    let crowd = region.crowd[0]
        + (region.crowd[1] - region.crowd[0]) * (depth - first) / (last - first).max(1);
    let loot = dice.between(region.loot[0], region.loot[1]);
    for (table, count) in [(&region.monsters, crowd), (&region.items, loot)] {
        let choices: Vec<_> = table
            .iter()
            .copied()
            .filter(|choice| content[choice.0].from_depth <= depth)
            .collect();
        for _ in 0..count {
            if let Some(kind) = dice.weighted(&choices) {
                placer.place(kind, &anywhere, dice.percent(AWAKE), dice);
            }
        }
    }
    placer.spawns
}

struct Placer<'a> {
    content: &'a Content,
    level: &'a Level,
    quiet: Mask,
    /// Floor that has nothing on it yet.
    free: Mask,
    spawns: Vec<Spawn>,
}

impl Placer<'_> {
    /// Puts one of `kind` on one of `cells`, if any suits it.
    fn place(&mut self, kind: KindId, cells: &[Point], awake: bool, dice: &mut Dice) {
        let role = self.content.catalog[kind].role;
        let suits = |&cell: &Point| {
            let suits_role = || match role {
                Role::Monster => !self.quiet.contains(cell),
                // With free floor all round, it cannot block a way.
                Role::Fixture => cell.neighbours().all(|next| self.free.contains(next)),
                _ => true,
            };
            self.free.contains(cell)
                && self.content.catalog[self.level.ground[cell]].clear
                && suits_role()
        };
        // A few throws nearly always do, and the scan is for a crowded level.
        let thrown = (0..30).filter_map(|_| dice.pick(cells)).find(suits);
        if let Some(at) = thrown.or_else(|| cells.iter().copied().find(suits)) {
            self.free.remove(at);
            self.spawns.push(Spawn { kind, at, awake });
        }
    }
}
