//! Sizes and rectangles. They are signed, so an object may lie partly or wholly off screen.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::Point;

/// A width and a height, in cells or in pixels. As text it is written like `80x24`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Size {
    /// The number of columns.
    pub width: i32,
    /// The number of rows.
    pub height: i32,
}

impl Size {
    /// The largest width or height that parsing accepts, and that a screen may have.
    pub const MAX_SIDE: i32 = 1000;

    /// A size of `width` columns by `height` rows.
    pub const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    /// Width times height. A negative side counts as 0.
    pub fn cells(self) -> usize {
        self.width.max(0) as usize * self.height.max(0) as usize
    }

    /// Multiplies width by width and height by height, as from cells to pixels.
    pub fn times(self, other: Self) -> Self {
        Self::new(self.width * other.width, self.height * other.height)
    }

    /// Whether `other` fits inside: it is no wider and no taller.
    pub fn holds(self, other: Self) -> bool {
        self.width >= other.width && self.height >= other.height
    }

    /// The rectangle of this size at the origin.
    pub const fn area(self) -> Area {
        Area::new(0, 0, self.width, self.height)
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let most = Self::MAX_SIDE;
        let side = |side: &str| side.trim().parse().ok().filter(|n| (0..=most).contains(n));
        text.split_once(['x', 'X'])
            .and_then(|(width, height)| Some(Self::new(side(width)?, side(height)?)))
            .ok_or_else(|| format!("a size is written like 80x24, with sides up to {most}"))
    }
}

/// A rectangle: its top left corner and its size, in cells or in pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Area {
    /// The leftmost column.
    pub x: i32,
    /// The top row.
    pub y: i32,
    /// The number of columns. At 0 or less the area is empty.
    pub width: i32,
    /// The number of rows. At 0 or less the area is empty.
    pub height: i32,
}

impl Area {
    /// From the origin to past the edge of any screen.
    pub const EVERYWHERE: Self = Self::new(0, 0, 1 << 20, 1 << 20);

    /// The rectangle whose top left corner is at column `x` and row `y`.
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self {
            x,
            y,
            width,
            height,
        }
    }

    /// The rectangle of `size` whose top left corner is `corner`.
    pub fn at(corner: Point, size: Size) -> Self {
        Self::new(corner.x, corner.y, size.width, size.height)
    }

    /// The smallest area that holds both points.
    pub fn spanning(a: Point, b: Point) -> Self {
        Self::new(
            a.x.min(b.x),
            a.y.min(b.y),
            (a.x - b.x).abs() + 1,
            (a.y - b.y).abs() + 1,
        )
    }

    /// The top left corner.
    pub fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    /// The width and the height, without the position.
    pub fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column past the area.
    pub fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row past the area.
    pub fn bottom(self) -> i32 {
        self.y + self.height
    }

    /// The middle cell. Of two middle columns or rows, it takes the right or the lower.
    pub fn centre(self) -> Point {
        Point::new(self.x + self.width / 2, self.y + self.height / 2)
    }

    /// Whether it has no cells, because a side is 0 or negative.
    pub fn is_empty(self) -> bool {
        self.width <= 0 || self.height <= 0
    }

    /// Whether `p` is inside. [`Self::right`] and [`Self::bottom`] are outside.
    pub fn contains(self, p: Point) -> bool {
        (self.x..self.right()).contains(&p.x) && (self.y..self.bottom()).contains(&p.y)
    }

    /// The same rectangle, translated by an offset.
    pub fn moved(self, by: Point) -> Self {
        Self::at(self.corner() + by, self.size())
    }

    /// The same area, on a grid that has `scale` cells for each of this one's.
    pub fn times(self, scale: Size) -> Self {
        Self::at(
            Point::new(self.x * scale.width, self.y * scale.height),
            self.size().times(scale),
        )
    }

    /// Shrunk on every side. Negative margins grow it.
    pub fn inset(self, x: i32, y: i32) -> Self {
        Self::new(
            self.x + x,
            self.y + y,
            self.width - 2 * x,
            self.height - 2 * y,
        )
    }

    /// The intersection of two rectangles, which is empty if they share no cell.
    pub fn overlap(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }

    /// A strip of `count` rows, starting `from` rows down.
    pub fn rows(self, from: i32, count: i32) -> Self {
        Self::new(self.x, self.y + from, self.width, count)
    }

    /// An area of at most `size` in the middle of this one.
    pub fn centred(self, size: Size) -> Self {
        let (width, height) = (size.width.min(self.width), size.height.min(self.height));
        let (x, y) = ((self.width - width) / 2, (self.height - height) / 2);
        Self::new(self.x + x, self.y + y, width, height)
    }

    /// The point of the area that is nearest to `p`.
    pub fn nearest(self, p: Point) -> Point {
        Point::new(
            p.x.min(self.right() - 1).max(self.x),
            p.y.min(self.bottom() - 1).max(self.y),
        )
    }

    /// Every point, in reading order.
    pub fn points(self) -> impl Iterator<Item = Point> {
        (self.y..self.bottom())
            .flat_map(move |y| (self.x..self.right()).map(move |x| Point::new(x, y)))
    }
}
