//! Pools, thickets, pits and traps.

use super::camps::Camps;
use crate::engine::dice::Dice;
use crate::engine::grid::{Direction, Mask, Point};
use crate::game::data::{Definitions, Level, Patch, Peril, TerrainId};

/// Steps in a patch that is a pool or a carpet, and not a scatter.
const WIDE_PATCH: i32 = 25;
/// No danger is laid within this radius of the start.
const SAFE_START: i32 = 4;

/// A group's own ground reaches no further than this from its middle.
const CAMP_RADIUS: i32 = 4;

struct Painter<'a> {
    content: &'a Definitions,
    level: &'a mut Level,
    /// The floor that is sure and free of danger. It stays all of a piece.
    firm: Mask,
}

/// Lays `patches` and the groups' own ground on `floor`, but not on `kept`, and returns what is still firm.
pub fn lay<'a>(
    content: &Definitions,
    patches: impl Iterator<Item = &'a Patch>,
    level: &mut Level,
    floor: &Mask,
    kept: &Mask,
    camps: &Camps,
    dice: &mut Dice,
) -> Mask {
    let mut bare = floor.clone();
    bare -= kept;
    let cells: Vec<_> = bare.iter().collect();

    let mut painter = Painter {
        content,
        level,
        firm: floor.clone(),
    };
    for patch in patches {
        for _ in 0..dice.between(patch.count[0], patch.count[1]) {
            let middle = dice.pick(&cells).unwrap_or_default();
            painter.paint(patch, middle, &wander(middle, patch.size, &bare, dice));
        }
    }
    for &(group, middle) in &camps.groups {
        if let Some(terrain) = group.ground {
            let patch = Patch {
                terrain,
                count: [1, 1],
                size: WIDE_PATCH,
                heart: None,
                bridge: None,
            };
            let mut cells = wander(middle, patch.size, &bare, dice);
            cells &= &bare.near(middle, CAMP_RADIUS);
            painter.paint(&patch, middle, &cells);
        }
    }
    painter.firm
}

fn wander(mut cell: Point, steps: i32, bare: &Mask, dice: &mut Dice) -> Mask {
    let mut cells = Mask::default();
    for _ in 0..steps {
        cells.insert(cell);
        let next = cell + Point::new(dice.between(-2, 2), dice.between(-1, 1));
        cell = if bare.contains(next) { next } else { cell };
    }
    // A wide patch is laid with a wide brush, so that it has no holes.
    if steps >= WIDE_PATCH {
        cells = cells.spread();
    }
    cells &= bare;
    cells
}

impl Painter<'_> {
    fn paint(&mut self, patch: &Patch, middle: Point, cells: &Mask) {
        // From the middle outwards, and only from what has been laid: a pit that began in two places
        // could never join up, as the path between them would be a loop that is kept.
        let (mut laid, mut next) = (Mask::default(), Mask::from_iter([middle]));
        next &= cells;
        while !next.is_empty() {
            let more: Mask = next
                .iter()
                .filter(|&cell| self.put(cell, patch.terrain))
                .collect();
            laid |= &more;
            next = if patch.size >= WIDE_PATCH {
                more.spread()
            } else {
                more.grown().grown()
            };
            next &= cells;
            next -= &laid;
        }
        if let Some(heart) = patch.heart {
            laid.interior()
                .iter()
                .for_each(|cell| _ = self.put(cell, heart));
        }
        let Some(bridge) = patch.bridge else { return };
        let span = |way: Direction| {
            let line = std::iter::successors(Some(middle), move |&cell| Some(cell + way));
            let over: Vec<_> = line
                .take_while(|&cell| cells.contains(cell) && !self.firm.contains(cell))
                .collect();
            self.firm.contains(*over.last()? + way).then_some(over)
        };
        let across = |way: Direction| Some([span(way)?, span(way.turned(4))?].concat());
        for cell in across(Direction::East)
            .or(across(Direction::South))
            .unwrap_or_default()
        {
            self.level.ground[cell] = bridge;
        }
    }

    /// Lays `terrain` on one cell, and says whether that was allowed.
    fn put(&mut self, cell: Point, terrain: TerrainId) -> bool {
        let look = &self.content.catalog[terrain];
        if !self.firm.contains(cell) {
            return false;
        }
        if !look.is_sure || !look.walkable || look.peril != Peril::None {
            if self.level.start.within(SAFE_START, cell) || !self.firm.can_spare(cell) {
                return false;
            }
            self.firm.remove(cell);
        }
        if look.is_cover {
            self.level.cover.insert(cell.pack(), terrain);
        } else {
            self.level.ground[cell] = terrain;
        }
        true
    }
}
