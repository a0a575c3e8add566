//! A value for every cell of a rectangle.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Area, Mask, Point, Size};

/// A two-dimensional array, stored row by row and indexed by [`Point`]. An index outside the grid
/// panics or gives another row's cell, so use [`Self::get`] for a point that may be outside.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid with a copy of `value` in every cell.
    pub fn filled(size: Size, value: T) -> Self
    where
        T: Clone,
    {
        Self {
            size,
            cells: vec![value; size.cells()],
        }
    }

    /// A grid made by calling `value` for each point, in reading order.
    pub fn from_fn(size: Size, value: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(size.cells());
        cells.extend(size.area().points().map(value));
        Self { size, cells }
    }

    /// A grid of `cells` in reading order, if there are as many as `size` needs.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Option<Self> {
        (cells.len() == size.cells()).then_some(Self { size, cells })
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The rectangle of valid indices, with its corner at the origin.
    pub fn area(&self) -> Area {
        self.size.area()
    }

    /// The value at `p`, or `None` if that is outside the grid.
    pub fn get(&self, p: Point) -> Option<&T> {
        self.area().contains(p).then(|| &self[p])
    }

    /// The values in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// The values in reading order, to change in place.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// Each point with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.area().points().zip(&self.cells)
    }

    /// A grid of the same size, with `change` applied to each value.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        Grid {
            size: self.size,
            cells: self.cells.iter().map(change).collect(),
        }
    }
}

impl<T> Index<Point> for Grid<T> {
    type Output = T;
    fn index(&self, p: Point) -> &T {
        &self.cells[(p.y * self.size.width + p.x) as usize]
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    fn index_mut(&mut self, p: Point) -> &mut T {
        &mut self.cells[(p.y * self.size.width + p.x) as usize]
    }
}

/// A map of one-byte values is stored as its width and a string of bytes.
impl<T: Copy + Into<u8>> Serialize for Grid<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let bytes: Vec<u8> = self.cells.iter().map(|&cell| cell.into()).collect();
        (self.size.width as u8, serde_bytes::ByteBuf::from(bytes)).serialize(serializer)
    }
}

impl<'de, T: From<u8>> Deserialize<'de> for Grid<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let (width, bytes) = <(u8, serde_bytes::ByteBuf)>::deserialize(deserializer)?;
        let size = Size::new(
            width.into(),
            bytes.len().checked_div(width.into()).unwrap_or(0) as i32,
        );
        Self::from_cells(size, bytes.into_iter().map(T::from).collect())
            .filter(|_| Mask::LIMIT.holds(size))
            .ok_or_else(|| D::Error::custom("a map is malformed"))
    }
}
