//! A cell's position, and the eight ways to leave it.

use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantNames};

/// A column and a row, counted from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

impl Point {
    pub const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    /// Moves needed on open ground, where a diagonal is one move.
    pub fn steps_to(self, other: Self) -> i32 {
        (self.x - other.x).abs().max((self.y - other.y).abs())
    }

    pub fn distance_squared(self, other: Self) -> i32 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Whether `other` is in the disc round this point. Radius 1 holds all eight neighbours.
    pub fn within(self, radius: i32, other: Self) -> bool {
        self.distance_squared(other) <= radius * (radius + 1)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Direction::ALL.into_iter().map(move |way| self + way)
    }

    /// A cell of a map as one positive number, which is how a variable holds it.
    pub fn pack(self) -> i32 {
        1 + self.x + (self.y << 8)
    }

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
    North,
    NorthEast,
    East,
    SouthEast,
    South,
    SouthWest,
    West,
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

    pub const fn offset(self) -> Point {
        const X: [i32; 8] = [0, 1, 1, 1, 0, -1, -1, -1];
        const Y: [i32; 8] = [-1, -1, 0, 1, 1, 1, 0, -1];
        Point::new(X[self as usize], Y[self as usize])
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
