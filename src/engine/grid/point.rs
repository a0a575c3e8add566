//! A cell's position, and the eight ways to leave it.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// A column and a row, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    /// The column, which grows to the right.
    pub x: i32,
    /// The row, which grows downwards.
    pub y: i32,
}

impl Point {
    /// The point at column `x` and row `y`.
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// The Chebyshev distance: the moves needed with no obstacles, where a diagonal is one move.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    /// The square of the Euclidean distance, which compares distances exactly in integers.
    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether `other` is in the disc round this point. Radius 1 holds all eight neighbours.
    pub fn within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= radius * (radius + 1)
    }

    /// The eight adjacent cells, clockwise from north. They may lie outside any map.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |way| self + way)
    }

    /// The point as one positive number, so that a variable can hold it and 0 can mean none. `x`
    /// must be from 0 to 255, and `y` must not be negative.
    pub fn pack(self) -> i32 {
        1 + self.x + (self.y << 8)
    }

    /// The inverse of [`Self::pack`].
    pub fn unpack(packed: i32) -> Self {
        Self::new((packed - 1) & 0xff, (packed - 1) >> 8)
    }
}

impl Add for Point {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Add<Direction> for Point {
    type Output = Self;
    fn add(self, way: Direction) -> Self {
        self + way.offset()
    }
}

/// A compass direction. North is up.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, Display, EnumString, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Direction {
    /// Up: `y - 1`.
    North,
    /// Up and right: `x + 1`, `y - 1`.
    NorthEast,
    /// Right: `x + 1`.
    East,
    /// Down and right: `x + 1`, `y + 1`.
    SouthEast,
    /// Down: `y + 1`.
    South,
    /// Down and left: `x - 1`, `y + 1`.
    SouthWest,
    /// Left: `x - 1`.
    West,
    /// Up and left: `x - 1`, `y - 1`.
    NorthWest,
}

impl Direction {
    /// Clockwise from north.
    pub const ALL: [Self; 8] = [
        Self::North,
        Self::NorthEast,
        Self::East,
        Self::SouthEast,
        Self::South,
        Self::SouthWest,
        Self::West,
        Self::NorthWest,
    ];

    /// The change of position for one step this way. Each coordinate is -1, 0 or 1.
    pub const fn offset(self) -> Point {
        const X: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const Y: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        Point::new(X[self as usize], Y[self as usize])
    }

    /// Whether it is north, east, south or west.
    pub fn is_square(self) -> bool {
        self as i32 % 2 == 0
    }

    /// This direction turned clockwise by so many eighths of a circle.
    pub fn turned(self, eighths: i32) -> Self {
        Self::ALL[(self as i32 + eighths).rem_euclid(8) as usize]
    }

    /// The move that closes on `to` along both axes, or none if already there.
    pub fn towards(from: Point, to: Point) -> Option<Self> {
        let step = Point::new((to.x - from.x).signum(), (to.y - from.y).signum());
        Self::ALL.into_iter().find(|way| way.offset() == step)
    }
}
