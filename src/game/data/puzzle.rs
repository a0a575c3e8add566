//! The solver for light machines. The generator proves each machine with it, and the bot follows it.
//!
//! A move is walking into a piece: that swings a mirror, pushes a block, or touches a dark eye.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;
use smallvec::SmallVec;
use strum::{EnumString, VariantNames};

use super::{Definitions, Obstacles, Pattern, Role, shine, var};
use crate::engine::entity::{KindId, Var};
use crate::engine::grid::{Direction, Flood, Mask, Point};

/// A puzzle with more pieces is not tried, and a search ends after so many positions.
const MOST_PIECES: usize = 32;
const MOST_POSITIONS: usize = 1500;

/// What the solver takes a kind for. Its beam, its light and its shadow go by its variables.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "snake_case", ascii_case_insensitive)]
pub enum Part {
    /// A touch swings it to turn beams the other way.
    #[default]
    Mirror,
    /// A touch pushes it a step over its `habitat`.
    Block,
    /// A beam must fall on it.
    Eye,
    /// It must be touched from a cell that has no light on it.
    DarkEye,
    /// A block must be pushed onto it.
    Plate,
}

impl Part {
    pub fn is_goal(self) -> bool {
        matches!(self, Self::Eye | Self::DarkEye | Self::Plate)
    }
}

pub struct Puzzle<'a> {
    pub content: &'a Definitions,
    /// The cells that can be walked on, whatever stands there; those that light passes; and those that
    /// a block can be on.
    pub floor: Mask,
    pub clear: Mask,
    pub track: Mask,
    pub pieces: Vec<(Point, KindId)>,
}

/// A step from a cell into the piece beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    pub from: Point,
    pub way: Direction,
}

/// Each set has a bit for each piece.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
struct Position {
    swung: u32,
    met: u32,
    /// Where each piece is, packed.
    places: SmallVec<i16, 16>,
}

impl Position {
    fn at(&self, piece: usize) -> Point {
        Point::unpack(self.places[piece].into())
    }
}

struct Node {
    position: Position,
    moves: SmallVec<Move, 8>,
    hero: Point,
}

/// How many times a solution takes up another piece or another direction, counting the first. Pushing a
/// block on and on is one idea.
pub fn ideas(moves: &[Move]) -> usize {
    let goes_on = |a: &Move, b: &Move| a.way == b.way && a.from + a.way == b.from;
    moves.chunk_by(goes_on).count()
}

impl Puzzle<'_> {
    /// The fewest moves that meet every goal, if no more than `most` do, for a hero who starts at a cell.
    pub fn solve(&self, hero: Point, most: usize) -> Option<Vec<Move>> {
        if self.pieces.len() > MOST_PIECES {
            return None;
        }
        let goals = self
            .those(Part::is_goal)
            .fold(0, |bits, piece| bits | 1 << piece);
        let mut position = Position {
            places: self.pieces.iter().map(|(at, _)| at.pack() as i16).collect(),
            ..Position::default()
        };
        self.settle(&mut position);
        if position.met == goals {
            return Some(Vec::new());
        }
        // Pieces stand in the open, so it is taken that where the hero is left makes no difference.
        let mut seen = FxHashSet::from_iter([position.clone()]);
        let mut queue = VecDeque::from([Node {
            position,
            moves: SmallVec::new(),
            hero,
        }]);
        while let Some(node) = queue.pop_front() {
            for (step, mut position, hero) in self.moves_from(&node) {
                self.settle(&mut position);
                let moves = || node.moves.iter().copied().chain([step]);
                if position.met == goals {
                    return Some(moves().collect());
                }
                if node.moves.len() + 1 < most
                    && seen.len() < MOST_POSITIONS
                    && seen.insert(position.clone())
                {
                    queue.push_back(Node {
                        position,
                        moves: moves().collect(),
                        hero,
                    });
                }
            }
        }
        None
    }

    fn those(&self, wanted: impl Fn(Part) -> bool) -> impl Iterator<Item = usize> {
        (0..self.pieces.len()).filter(move |&piece| self.part(piece).is_some_and(&wanted))
    }

    fn part(&self, piece: usize) -> Option<Part> {
        self.content[self.pieces[piece].1].part
    }

    fn get(&self, piece: usize, var: Var) -> i32 {
        self.content[self.pieces[piece].1].vars.get(var)
    }

    fn fixtures(&self) -> impl Iterator<Item = usize> {
        (0..self.pieces.len())
            .filter(|&piece| self.content.catalog[self.pieces[piece].1].role == Role::Fixture)
    }

    /// Each move, with the position that it makes and where it leaves the hero.
    fn moves_from(&self, node: &Node) -> Vec<(Move, Position, Point)> {
        let position = &node.position;
        let mut free = self.floor.clone();
        self.fixtures()
            .for_each(|piece| free.remove(position.at(piece)));
        let reached = Flood::from_point(&free, node.hero).reach(usize::MAX);
        let mut moves = Vec::new();
        for piece in self
            .those(|_| true)
            .filter(|piece| position.met >> piece & 1 == 0)
        {
            let at = position.at(piece);
            let steps = Direction::ALL.into_iter().map(|way| Move {
                from: at + way.turned(4),
                way,
            });
            let mut steps = steps.filter(|step| reached.contains(step.from));
            let mut add = |step: Move, change: &dyn Fn(&mut Position)| {
                let mut next = position.clone();
                change(&mut next);
                moves.push((step, next, step.from));
            };
            match self.part(piece) {
                Some(Part::Mirror) => {
                    let nearest = steps.min_by_key(|step| step.from.steps_to(node.hero));
                    nearest
                        .into_iter()
                        .for_each(|step| add(step, &|next| next.swung ^= 1 << piece));
                }
                Some(Part::DarkEye) => {
                    let lit = self.lit(position);
                    let dark = steps.find(|step| !lit.contains(step.from));
                    dark.into_iter()
                        .for_each(|step| add(step, &|next| next.met |= 1 << piece));
                }
                Some(Part::Block) => {
                    let is_open = |to| self.track.contains(to) && free.contains(to);
                    for step in steps.filter(|step| step.way.is_square() && is_open(at + step.way))
                    {
                        add(step, &|next| {
                            next.places[piece] = (at + step.way).pack() as i16;
                        });
                    }
                }
                _ => {}
            }
        }
        moves
    }

    fn lit(&self, position: &Position) -> Mask {
        let bulky = self
            .fixtures()
            .filter(|&piece| self.get(piece, var::BULK) > 0);
        let bulky: Mask = bulky.map(|piece| position.at(piece)).collect();
        let mut lit = Mask::default();
        for lamp in (0..self.pieces.len()).filter(|&piece| self.get(piece, var::GLOW) > 0) {
            lit |= &shine(
                &self.clear,
                &bulky,
                position.at(lamp),
                self.get(lamp, var::GLOW),
            );
        }
        lit
    }

    /// Meets the goals that a turn in a position would: eyes in a beam, and plates under a block.
    fn settle(&self, position: &mut Position) {
        let struck: Mask = self
            .those(|part| part == Part::Block)
            .map(|block| position.at(block))
            .collect();
        let mut lamps = self
            .fixtures()
            .filter(|&piece| self.get(piece, var::BEAM) > 0)
            .peekable();
        let mut beams = Mask::default();
        if lamps.peek().is_some() {
            // Swinging a mirror changes its `turns` between 1 and 2.
            let turns =
                |piece| self.get(piece, var::TURNS) ^ (3 * (position.swung >> piece & 1)) as i32;
            let obstacles = Obstacles {
                clear: &self.clear,
                airy: &self.clear,
                walkable: Mask::default(),
                fixtures: self
                    .fixtures()
                    .map(|piece| (position.at(piece), turns(piece)))
                    .collect(),
            };
            for lamp in lamps {
                let (at, way) = (
                    position.at(lamp),
                    Direction::North.turned(self.get(lamp, var::FACING)),
                );
                beams |= &Pattern::Ray(self.get(lamp, var::BEAM)).cells(at, at + way, &obstacles);
            }
        }
        for goal in self.those(Part::is_goal) {
            let cells = match self.part(goal) {
                Some(Part::Eye) => &beams,
                Some(Part::Plate) => &struck,
                _ => continue,
            };
            position.met |= u32::from(cells.contains(position.at(goal))) << goal;
        }
    }
}
