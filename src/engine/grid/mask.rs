//! A set of cells, one bit each. A row is one integer, so set operations take a row at a time.

use std::ops::{BitAndAssign, BitOrAssign, BitXorAssign, Range, SubAssign};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{Area, Point, Size};

const ROWS: usize = 48;

/// A bit set of the cells within [`Self::LIMIT`]. `|=`, `&=`, `^=` and `-=` are union,
/// intersection, symmetric difference and difference.
#[derive(Clone, Debug)]
pub struct Mask {
    rows: [u128; ROWS],
    /// Every row outside this range is empty, which lets small sets be cheap.
    used: Range<usize>,
}

impl Default for Mask {
    fn default() -> Self {
        Self {
            rows: [0; ROWS],
            used: 0..0,
        }
    }
}

impl Mask {
    /// The largest map that a mask can cover.
    pub const LIMIT: Size = Size::new(128, ROWS as i32);

    /// The set of every cell of `area` that is within [`Self::LIMIT`].
    pub fn covering(area: Area) -> Self {
        let (area, mut mask) = (area.overlap(Self::LIMIT.area()), Self::default());
        (area.y..area.bottom())
            .for_each(|y| mask.insert_row(y as usize, columns(area.x, area.right() - 1)));
        mask
    }

    /// Whether a cell is in the set. One outside [`Self::LIMIT`] never is.
    pub fn contains(&self, p: Point) -> bool {
        Self::LIMIT.area().contains(p) && self.rows[p.y as usize] >> p.x & 1 == 1
    }

    /// Adds a cell. One outside [`Self::LIMIT`] is left out.
    pub fn insert(&mut self, p: Point) {
        if Self::LIMIT.area().contains(p) {
            self.insert_row(p.y as usize, 1 << p.x);
        }
    }

    /// Takes a cell out of the set, if it is there.
    pub fn remove(&mut self, p: Point) {
        if Self::LIMIT.area().contains(p) {
            self.rows[p.y as usize] &= !(1 << p.x);
        }
    }

    /// Inserts the cell if `member` is true, and removes it otherwise.
    pub fn set(&mut self, p: Point, member: bool) {
        if member {
            self.insert(p);
        } else {
            self.remove(p);
        }
    }

    /// Whether the set has no cells.
    pub fn is_empty(&self) -> bool {
        self.rows[self.used.clone()].iter().all(|&row| row == 0)
    }

    /// The number of cells in the set.
    pub fn len(&self) -> usize {
        self.rows[self.used.clone()]
            .iter()
            .map(|row| row.count_ones() as usize)
            .sum()
    }

    /// Whether the two sets share a cell. It does not build their intersection.
    pub fn overlaps(&self, other: &Self) -> bool {
        let shared = self.used.start.max(other.used.start)..self.used.end.min(other.used.end);
        shared
            .into_iter()
            .any(|y| self.rows[y] & other.rows[y] != 0)
    }

    /// The cells in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Point> + '_ {
        self.used.clone().flat_map(|y| {
            let mut row = self.rows[y];
            std::iter::from_fn(move || {
                let x = (row != 0).then(|| row.trailing_zeros())?;
                row &= row - 1;
                Some(Point::new(x as i32, y as i32))
            })
        })
    }

    /// The rectangle from the leftmost to the rightmost cell of row `y`. It is empty if the row is.
    pub fn extent_of_row(&self, y: i32) -> Area {
        let row = self.rows.get(y as usize).copied().unwrap_or(0);
        let (first, end) = (row.trailing_zeros(), row.bit_width());
        Area::new(first as i32, y, end.saturating_sub(first) as i32, 1)
    }

    /// Dilation: the cells of this set, and their eight neighbours.
    pub fn grown(&self) -> Self {
        let mut grown = Self::default();
        let is_used = |&y: &usize| self.rows[y] != 0;
        let (Some(top), Some(bottom)) = (
            self.used.clone().find(is_used),
            self.used.clone().rfind(is_used),
        ) else {
            return grown;
        };
        grown.used = top.saturating_sub(1)..ROWS.min(bottom + 2);
        let row = |y: usize| self.rows.get(y).copied().unwrap_or(0);
        for y in grown.used.clone() {
            let tall = row(y.wrapping_sub(1)) | row(y) | row(y + 1);
            grown.rows[y] = tall | tall << 1 | tall >> 1;
        }
        grown
    }

    /// The cells of this set, and their four orthogonal neighbours.
    pub fn spread(&self) -> Self {
        let mut spread = Self::default();
        for y in self.used.clone() {
            let row = self.rows[y];
            (y.saturating_sub(1)..ROWS.min(y + 2)).for_each(|near| spread.insert_row(near, row));
            spread.rows[y] |= row << 1 | row >> 1;
        }
        spread
    }

    /// The cells of this set whose neighbours are all in it.
    pub fn interior(&self) -> Self {
        let (mut outside, mut interior) = (self.grown(), self.clone());
        outside -= self;
        interior -= &outside.grown();
        interior
    }

    /// Whether the neighbours of `cell` that are in this set are connected without it. If so,
    /// removing it cannot disconnect the set.
    pub fn can_spare(&self, cell: Point) -> bool {
        let ring: Self = cell
            .neighbours()
            .filter(|&near| self.contains(near))
            .collect();
        ring.iter()
            .next()
            .is_some_and(|first| super::Flood::from_point(&ring, first).reach(8) == ring)
    }

    /// The cells of this set that are [`Point::within`] `radius` of `centre`.
    pub fn near(&self, centre: Point, radius: i32) -> Self {
        let mut disc = Self::default();
        let mut reach = radius;
        for dy in 0..=radius {
            while !centre.within(radius, centre + Point::new(reach, dy)) {
                reach -= 1;
            }
            let columns = columns(centre.x - reach, centre.x + reach);
            for y in [centre.y - dy, centre.y + dy] {
                if let Some(row) = self.rows.get(y as usize) {
                    disc.insert_row(y as usize, row & columns);
                }
            }
        }
        disc
    }

    fn insert_row(&mut self, y: usize, cells: u128) {
        self.rows[y] |= cells;
        if !self.used.contains(&y) {
            self.widen(&(y..y + 1));
        }
    }

    fn widen(&mut self, rows: &Range<usize>) {
        if self.used.is_empty() {
            self.used = rows.clone();
        } else if !rows.is_empty() {
            self.used = self.used.start.min(rows.start)..self.used.end.max(rows.end);
        }
    }
}

/// The bits from `first` to `last`, as far as a row has them.
fn columns(first: i32, last: i32) -> u128 {
    let below = |x: i32| {
        1u128
            .checked_shl(x.max(0) as u32)
            .unwrap_or(0)
            .wrapping_sub(1)
    };
    below(last + 1) & !below(first)
}

impl PartialEq for Mask {
    fn eq(&self, other: &Self) -> bool {
        self.rows == other.rows
    }
}

impl BitOrAssign<&Self> for Mask {
    fn bitor_assign(&mut self, other: &Self) {
        other
            .used
            .clone()
            .for_each(|y| self.rows[y] |= other.rows[y]);
        self.widen(&other.used);
    }
}

impl BitXorAssign<&Self> for Mask {
    fn bitxor_assign(&mut self, other: &Self) {
        other
            .used
            .clone()
            .for_each(|y| self.rows[y] ^= other.rows[y]);
        self.widen(&other.used);
    }
}

impl BitAndAssign<&Self> for Mask {
    fn bitand_assign(&mut self, other: &Self) {
        self.used
            .clone()
            .for_each(|y| self.rows[y] &= other.rows[y]);
    }
}

impl SubAssign<&Self> for Mask {
    fn sub_assign(&mut self, other: &Self) {
        self.used
            .clone()
            .for_each(|y| self.rows[y] &= !other.rows[y]);
    }
}

impl FromIterator<Point> for Mask {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut mask = Self::default();
        points.into_iter().for_each(|p| mask.insert(p));
        mask
    }
}

/// Stored as the first occupied row's number, then each row up to the last occupied one.
impl Serialize for Mask {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let top = self.rows.iter().position(|&row| row != 0).unwrap_or(0);
        let bottom = self
            .rows
            .iter()
            .rposition(|&row| row != 0)
            .map_or(0, |y| y + 1);
        let mut bytes = vec![top as u8];
        self.rows[top..bottom]
            .iter()
            .for_each(|row| bytes.extend(row.to_le_bytes()));
        serializer.serialize_bytes(&bytes)
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?;
        let malformed = || D::Error::custom("a set of cells is malformed");
        let (&top, rest) = bytes.split_first().ok_or_else(malformed)?;
        let (rows, spare) = rest.as_chunks();
        if !spare.is_empty() || usize::from(top) + rows.len() > ROWS {
            return Err(malformed());
        }
        let mut mask = Self::default();
        for (y, &row) in (usize::from(top)..).zip(rows) {
            mask.insert_row(y, u128::from_le_bytes(row));
        }
        Ok(mask)
    }
}
