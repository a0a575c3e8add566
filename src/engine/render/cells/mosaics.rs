//! The block sets. A cell is cut into eight pieces, two across and four down, and every glyph is
//! a choice of pieces. So the pieces' sums are all that is needed to try every glyph exactly.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::inks::{Inks, LANES, Lanes};
use super::letters::take_greatest;
use super::{Block, Fit, PIXELS};
use crate::engine::picture::Rgb;
use crate::engine::render::cells::Glyphs;

const PIECES: usize = 8;
/// By which quarters are inked: bit 0 is the top left, in reading order.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];
/// Octant shapes that Unicode had encoded before it added the rest.
const OLDER_OCTANTS: [(u8, char); 10] = [
    (0x01, '\u{1cea8}'),
    (0x02, '\u{1ceab}'),
    (0x03, '\u{1fb82}'),
    (0x14, '\u{1fbe6}'),
    (0x28, '\u{1fbe7}'),
    (0x3f, '\u{1fb85}'),
    (0x40, '\u{1cea3}'),
    (0x80, '\u{1cea0}'),
    (0xc0, '▂'),
    (0xfc, '▆'),
];

pub struct Mosaics {
    /// The pixel rows at which the pieces are cut.
    cuts: [usize; 5],
    /// Every glyph, with a bit for each piece that it inks.
    shapes: Vec<(u8, char)>,
    /// One of each pair of opposite shapes, as they differ only by swapping the colours.
    distinct: Vec<(u8, char)>,
    groups: Vec<Group>,
}

/// Sixteen of the distinct shapes.
struct Group {
    /// For each piece, 1 where the shape inks it.
    inked: [Lanes; PIECES],
    /// 1 / var(coverage), or 0 for padding.
    inverse_spread: Lanes,
}

impl Mosaics {
    pub fn new(set: Glyphs) -> Self {
        // Sextants are cut in thirds, and also in half for the quadrants.
        let cuts = if set == Glyphs::Sextant {
            [0, 5, 8, 11, 16]
        } else {
            [0, 4, 8, 12, 16]
        };
        let shapes = shapes(set);
        let mut distinct: Vec<(u8, char)> = Vec::new();
        for &shape in shapes.iter().filter(|shape| !matches!(shape.0, 0 | 0xff)) {
            if distinct.iter().all(|other| other.0 != !shape.0) {
                distinct.push(shape);
            }
        }
        let group = |shapes: &[(u8, char)]| {
            let each = |value: &dyn Fn(u8) -> f32| {
                std::array::from_fn(|lane| shapes.get(lane).map_or(0.0, |shape| value(shape.0)))
            };
            Group {
                inked: std::array::from_fn(|piece| each(&|mask| (mask >> piece & 1).into())),
                inverse_spread: each(&|mask| 1.0 / (area(cuts, mask) * area(cuts, !mask))),
            }
        };
        Self {
            groups: distinct.chunks(LANES).map(group).collect(),
            cuts,
            shapes,
            distinct,
        }
    }

    pub fn inks(&self) -> Inks {
        let piece = |pixel: usize| {
            2 * self.cuts[1..].partition_point(|&cut| cut <= pixel / 8) + pixel % 8 / 4
        };
        Inks::new(self.shapes.iter().skip(1).map(|&(mask, glyph)| {
            (
                glyph,
                std::array::from_fn(|pixel| (mask >> piece(pixel) & 1).into()),
            )
        }))
    }

    #[inline(always)]
    pub fn fit<S: Simd>(&self, simd: S, block: &Block) -> Fit {
        let mut sums = self.piece_sums(block);
        let mut mean = [0.0; 3];
        for (sums, mean) in sums.iter_mut().zip(&mut mean) {
            *mean = sums.iter().sum::<f32>() / PIXELS as f32;
            for (piece, sum) in sums.iter_mut().enumerate() {
                *sum -= *mean * (4 * (self.cuts[piece / 2 + 1] - self.cuts[piece / 2])) as f32;
            }
        }
        let mut scores = [[0.0; LANES]; 128 / LANES];
        for (group, score) in self.groups.iter().zip(&mut scores) {
            let mut squares = f32x16::splat(simd, 0.0);
            for sums in &sums {
                let mut overlap = f32x16::splat(simd, 0.0);
                for (inked, &sum) in group.inked.iter().zip(sums) {
                    overlap =
                        f32x16::from_slice(simd, inked).mul_add(f32x16::splat(simd, sum), overlap);
                }
                squares = overlap.mul_add(overlap, squares);
            }
            (squares * f32x16::from_slice(simd, &group.inverse_spread)).store_slice(score);
        }
        let Some(&(mask, glyph)) = self
            .distinct
            .get(take_greatest(simd, &mut scores[..self.groups.len()]))
        else {
            return Fit::flat(Rgb::from_channels(mean));
        };
        let (inked, mut fg, mut bg) = (area(self.cuts, mask), mean, mean);
        for channel in 0..3 {
            let overlap: f32 = (0..PIECES)
                .map(|piece| f32::from(mask >> piece & 1) * sums[channel][piece])
                .sum();
            fg[channel] += overlap / inked;
            bg[channel] -= overlap / (PIXELS as f32 - inked);
        }
        let (fg, bg) = (Rgb::from_channels(fg), Rgb::from_channels(bg));
        if fg == bg {
            Fit::flat(bg)
        } else {
            Fit { glyph, fg, bg }
        }
    }

    /// For each channel, the sum over each piece.
    #[inline(always)]
    fn piece_sums(&self, block: &Block) -> [[f32; PIECES]; 3] {
        let rows = block.as_flattened().as_chunks::<24>().0;
        let mut sums = [[0.0; PIECES]; 3];
        for band in 0..4 {
            let mut columns = [0u16; 24];
            for row in &rows[self.cuts[band]..self.cuts[band + 1]] {
                for (column, &level) in columns.iter_mut().zip(row) {
                    *column += u16::from(level);
                }
            }
            for (side, half) in columns.as_chunks::<12>().0.iter().enumerate() {
                for channel in 0..3 {
                    sums[channel][2 * band + side] =
                        (half[channel] + half[channel + 3] + half[channel + 6] + half[channel + 9])
                            .into();
                }
            }
        }
        sums
    }
}

/// The pixels in some pieces.
#[inline(always)]
fn area(cuts: [usize; 5], mask: u8) -> f32 {
    (0..PIECES)
        .map(|piece| usize::from(mask >> piece & 1) * 4 * (cuts[piece / 2 + 1] - cuts[piece / 2]))
        .sum::<usize>() as f32
}

/// A set's glyphs, from the space, with those that more fonts have first.
fn shapes(set: Glyphs) -> Vec<(u8, char)> {
    let quadrants = (0..).zip(QUADRANTS).map(|(quarters, glyph): (u8, _)| {
        (((quarters & 3) * 0x05) | ((quarters >> 2) * 0x50), glyph)
    });
    let mut shapes: Vec<_> = quadrants
        .filter(|shape| set > Glyphs::Half || " ▀▌▐▄█".contains(shape.1))
        .collect();
    // Unicode lists each set in the order of its masks, without the shapes that it had before.
    if set == Glyphs::Sextant {
        let sixths = (1..63).filter(|sixths| !matches!(sixths, 0b01_01_01 | 0b10_10_10));
        shapes.extend(
            sixths
                .map(|sixths: u8| sixths & 0x0f | (sixths & 0x3c) << 2)
                .zip('\u{1fb00}'..),
        );
    } else if set == Glyphs::Octant {
        shapes.extend(OLDER_OCTANTS.iter().rev());
        let rest: Vec<_> = (0..=u8::MAX)
            .filter(|&mask| shapes.iter().all(|shape| shape.0 != mask))
            .collect();
        let older = shapes.split_off(QUADRANTS.len() + 2);
        shapes.extend(rest.into_iter().zip('\u{1cd00}'..).chain(older));
    }
    shapes
}
