//! Draws light machines: a hall of pieces, and beyond its gate an alcove of treasure. The solver proves
//! each one, and one that is too easy is drawn again.

use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Direction, Grid, Mask, Point, Size};
use crate::game::data::{Definitions, Machine, MachineSort, Move, Part, Puzzle, Vault, ideas};

/// The floor of the hall. Blocks keep a step from its walls, so they can always be pushed back and can
/// never bar the way out.
const HALL: Area = Area::new(1, 1, 11, 7);
const ENTRANCE: Point = Point::new(0, 4);
const GATE: Point = Point::new(12, 4);
const SIZE: Size = Size::new(16, 9);
const TRIES: usize = 40;

/// The vault with a map that is drawn for it, unless no good one came.
pub fn draw(
    content: &Definitions,
    vault: &Vault,
    machine: &Machine,
    dice: &mut Dice,
) -> Option<Vault> {
    (0..TRIES).find_map(|_| {
        let mut drawing = Drawing {
            letters: bare_hall(machine),
            taken: Mask::from_iter([ENTRANCE, GATE]).grown(),
            dice,
        };
        match machine.sort {
            MachineSort::Beam => drawing.beams(machine),
            MachineSort::Shadow => drawing.shadows(machine),
            MachineSort::Plate => drawing.plates(machine),
        }?;
        let drawn = Vault {
            letters: drawing.letters,
            entrances: vec![(ENTRANCE, Direction::West)],
            ..vault.clone()
        };
        let moves = solve(content, &drawn, machine.most_moves as usize)?;
        (ideas(&moves) >= machine.least_ideas as usize).then_some(drawn)
    })
}

fn solve(content: &Definitions, vault: &Vault, most: usize) -> Option<Vec<Move>> {
    let kinds = |cell| &vault.legend.0[&vault.letters[cell]].kinds;
    let pieces: Vec<_> = HALL
        .points()
        .flat_map(|cell| kinds(cell).iter().map(move |&kind| (cell, kind)))
        .collect();
    // A legend that has no goal for its letters makes no puzzle.
    pieces
        .iter()
        .find(|&&(_, kind)| content[kind].part.is_some_and(Part::is_goal))?;
    let puzzle = Puzzle {
        content,
        floor: Mask::covering(HALL),
        clear: Mask::covering(HALL),
        track: Mask::covering(HALL.inset(1, 1)),
        pieces,
    };
    puzzle.solve(ENTRANCE + Direction::East, most)
}

fn bare_hall(machine: &Machine) -> Grid<char> {
    let alcove = Area::new(GATE.x + 1, GATE.y - 1, 2, 3);
    let goals = if machine.sort == MachineSort::Shadow {
        1
    } else {
        machine.goals
    };
    Grid::from_fn(SIZE, |cell| match cell {
        ENTRANCE => '@',
        GATE => char::from(b'0' + goals as u8),
        // Through bars, every lock in the hall has a line to the gate.
        _ if cell.x == GATE.x && cell.steps_to(GATE) == 1 => '|',
        _ if machine.sort != MachineSort::Beam && HALL.inset(1, 1).contains(cell) => '_',
        _ if alcove.contains(cell) && cell.x > alcove.x => Vault::TREASURE,
        _ if HALL.contains(cell) || alcove.contains(cell) => Vault::FLOOR,
        _ if HALL.inset(-1, -1).contains(cell) || alcove.inset(-1, -1).contains(cell) => {
            Vault::WALL
        }
        _ => Vault::BLANK,
    })
}

struct Drawing<'a> {
    letters: Grid<char>,
    /// The cells that must have no other piece.
    taken: Mask,
    dice: &'a mut Dice,
}

impl Drawing<'_> {
    fn put(&mut self, cell: Point, letter: char) {
        self.letters[cell] = letter;
        self.taken.insert(cell);
    }

    /// Puts so many pieces on free cells for which `suits` holds, no two side by side.
    fn scatter(&mut self, letter: char, count: i32, suits: impl Fn(Point) -> bool) -> Option<()> {
        for _ in 0..count {
            let is_free = |&cell: &Point| {
                suits(cell)
                    && !self.taken.contains(cell)
                    && cell.neighbours().all(|near| self.letters[near] != letter)
            };
            let cells: Vec<_> = HALL.points().filter(is_free).collect();
            let cell = self.dice.pick(&cells)?;
            self.put(cell, letter);
        }
        Some(())
    }

    /// A way for the beam is laid first, and then its mirrors are swung at random.
    fn beams(&mut self, machine: &Machine) -> Option<()> {
        let inside = HALL.inset(1, 1);
        let is_above = self.dice.percent(50);
        let (y, way, letter) = if is_above {
            (HALL.y, Direction::South, 'v')
        } else {
            (HALL.bottom() - 1, Direction::North, '^')
        };
        let lamp = Point::new(self.dice.between(inside.x + 1, inside.right() - 2), y);
        self.put(lamp, letter);
        self.lay_beam(lamp, way, machine.turns, machine.goals, machine.has_prisms)?;
        self.scatter('/', machine.decoys, |cell| inside.contains(cell))?;
        for cell in HALL.points() {
            if self.letters[cell] == '/' && self.dice.percent(50) {
                self.letters[cell] = '\\';
            }
        }
        Some(())
    }

    /// Leads a beam round so many turns to an eye, and where it forks, to so many eyes in all.
    fn lay_beam(
        &mut self,
        from: Point,
        way: Direction,
        turns: i32,
        eyes: i32,
        has_prisms: bool,
    ) -> Option<()> {
        let ahead = std::iter::successors(Some(from + way), |&cell| Some(cell + way));
        let line: Vec<_> = ahead
            .take_while(|&cell| HALL.contains(cell) && self.letters[cell] == Vault::FLOOR)
            .collect();
        let is_stop = |&cell: &Point| {
            !self.taken.contains(cell)
                && cell.steps_to(from) > 1
                && (turns == 0 || HALL.inset(1, 1).contains(cell))
        };
        let stops: Vec<_> = line.iter().copied().filter(is_stop).collect();
        let stop = self.dice.pick(&stops)?;
        line.iter()
            .take_while(|&&cell| cell != stop)
            .for_each(|&cell| self.taken.insert(cell));
        if turns == 0 {
            self.put(stop, 'O');
            return Some(());
        }
        let forks = eyes > 1 && self.dice.between(1, turns) < eyes;
        self.put(stop, if forks && has_prisms { 'X' } else { '/' });
        // It mostly turns to the side that has more room.
        let room = |side: i32| {
            (1..=4)
                .filter(|&steps| {
                    HALL.contains((0..steps).fold(stop, |cell, _| cell + way.turned(side)))
                })
                .count() as i32
        };
        let side = self
            .dice
            .weighted(&[-2, 2].map(|side| (side, room(side).pow(3))))?;
        if forks {
            self.lay_beam(stop, way.turned(-side), (turns - 1).min(1), 1, has_prisms)?;
        }
        self.lay_beam(
            stop,
            way.turned(side),
            turns - 1,
            eyes - i32::from(forks),
            has_prisms,
        )
    }

    /// The eye is in a far corner, where nothing from outside can light it.
    fn shadows(&mut self, machine: &Machine) -> Option<()> {
        let y = self.dice.pick(&[HALL.y, HALL.bottom() - 1])?;
        let (eye, inside) = (Point::new(HALL.right() - 1, y), HALL.inset(1, 1));
        self.put(eye, 'D');
        self.scatter('*', machine.goals, |cell| {
            !inside.contains(cell) && cell.steps_to(eye) > 4 && cell.y != y
        })?;
        self.scatter('B', machine.blocks, |cell| {
            inside.contains(cell) && cell.steps_to(eye) > 2
        })?;
        self.scatter('c', machine.decoys, |cell| inside.contains(cell))
    }

    fn plates(&mut self, machine: &Machine) -> Option<()> {
        let inside = HALL.inset(1, 1);
        self.scatter('o', machine.goals, |cell| inside.contains(cell))?;
        self.scatter('B', machine.blocks, |cell| inside.contains(cell))?;
        self.scatter('c', machine.decoys, |cell| inside.contains(cell))
    }
}
