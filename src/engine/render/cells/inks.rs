//! A set of glyphs as ink coverage, laid out so that a cell is compared with 16 of them at once.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::PIXELS;

pub const LANES: usize = 16;
/// Groups that are compared in one pass, which keeps every sum in a register.
const ABREAST: usize = 6;
/// Enough for the 256 octants.
const MOST_GROUPS: usize = 18;
/// Glyphs are compared on pairs of pixels, side by side, so that the table fits the nearest cache.
const PAIRS: usize = PIXELS / 2;

/// A value for each pixel of a cell.
pub type Plane = [f32; PIXELS];
/// A value for each of a group of glyphs.
pub type Lanes = [f32; LANES];

/// How much more a wrong density costs than a wrong shape, when the colours are not free.
const DENSITY_WEIGHT: f32 = 12.0;

pub struct Inks {
    /// The first is the space, and so are those that pad the last groups.
    pub glyphs: Vec<char>,
    pub planes: Vec<Plane>,
    /// For each glyph, the sum of its coverage, and of the squares of it.
    pub sums: Vec<[f32; 2]>,
    /// The greatest share of a cell that any glyph covers.
    pub densest: f32,
    /// For each pass, for each pair of pixels, the mean coverage of that pass's glyphs.
    passes: Vec<Pass>,
}

#[repr(align(64))]
struct Pass([[Lanes; ABREAST]; PAIRS]);

impl Inks {
    pub fn new(inked: impl Iterator<Item = (char, Plane)>) -> Self {
        let space = (' ', [0.0; PIXELS]);
        let mut all: Vec<_> = std::iter::once(space).chain(inked).collect();
        all.resize(all.len().next_multiple_of(LANES * ABREAST), space);
        let (glyphs, planes): (Vec<_>, Vec<_>) = all.into_iter().unzip();
        let sums: Vec<_> = planes
            .iter()
            .map(|ink| {
                [
                    ink.iter().sum(),
                    ink.iter().map(|share| share * share).sum(),
                ]
            })
            .collect();
        let transposed = |pass: &[Plane]| {
            let paired: Vec<_> = pass.iter().map(pair_sums).collect();
            Pass(std::array::from_fn(|pair| {
                std::array::from_fn(|group| {
                    std::array::from_fn(|lane| paired[group * LANES + lane][pair] / 2.0)
                })
            }))
        };
        Self {
            passes: planes.chunks(LANES * ABREAST).map(transposed).collect(),
            densest: sums.iter().map(|sum| sum[0]).fold(0.0, f32::max) / PIXELS as f32,
            glyphs,
            planes,
            sums,
        }
    }

    /// The printable ASCII characters that are `wanted`, from the table of their real ink.
    pub fn letters(wanted: impl Fn(char) -> bool) -> Self {
        let entry = |line: &str| {
            let (glyph, digits) = (
                line.chars().next()?,
                line.get(2..).filter(|_| !line.starts_with("##"))?,
            );
            let share = |pixel: usize| {
                u8::from_str_radix(&digits[2 * pixel..][..2], 16).map_or(0.0, f32::from) / 255.0
            };
            wanted(glyph).then(|| (glyph, std::array::from_fn(share)))
        };
        Self::new(include_str!("ink.txt").lines().filter_map(entry))
    }

    /// Nearly the dot product of `plane` with each glyph. This is where the time goes.
    #[inline(always)]
    pub fn overlaps<S: Simd>(&self, simd: S, plane: &Plane) -> [Lanes; MOST_GROUPS] {
        let (mut overlaps, pairs) = ([[0.0; LANES]; MOST_GROUPS], pair_sums(plane));
        for (pass, out) in self
            .passes
            .iter()
            .zip(overlaps.as_chunks_mut::<ABREAST>().0)
        {
            let mut sums = [f32x16::splat(simd, 0.0); ABREAST];
            for (inks, &value) in pass.0.iter().zip(&pairs) {
                let value = f32x16::splat(simd, value);
                for (sum, ink) in sums.iter_mut().zip(inks) {
                    *sum = f32x16::from_slice(simd, ink).mul_add(value, *sum);
                }
            }
            for (sum, out) in sums.iter().zip(out) {
                sum.store_slice(out);
            }
        }
        overlaps
    }

    /// The glyph whose ink, times `gain`, is nearest to `levels`: first in amount, then in shape.
    #[inline(always)]
    pub fn by_density<S: Simd>(&self, simd: S, levels: &Plane, gain: f32, bias: f32) -> char {
        let overlaps = self.overlaps(simd, levels);
        let (count, total) = (PIXELS as f32, levels.iter().sum::<f32>());
        let mut best = (f32::MAX, ' ');
        for ((&glyph, &[sum, squares]), &overlap) in self
            .glyphs
            .iter()
            .zip(&self.sums)
            .zip(overlaps.as_flattened())
        {
            let shape = squares - sum * sum / count - 2.0 * (overlap - sum * total / count);
            let amount = (sum * gain - total - bias * count).powi(2) / count;
            let cost = shape + DENSITY_WEIGHT * amount;
            if cost < best.0 {
                best = (cost, glyph);
            }
        }
        best.1
    }
}

#[inline(always)]
fn pair_sums(plane: &Plane) -> [f32; PAIRS] {
    let mut sums = [0.0; PAIRS];
    for (sum, [left, right]) in sums.iter_mut().zip(plane.as_chunks().0) {
        *sum = left + right;
    }
    sums
}
