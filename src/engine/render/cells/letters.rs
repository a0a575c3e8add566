//! Finds the letter, and the two colours, that are most like a cell's pixels.
//!
//! For a glyph with coverage *c*, the best colours have a closed form, and they remove an error of
//! cov(*c*, pixels)² / var(*c*). A cell's colours lie close to a line, so every glyph is ranked on
//! the one plane along that line, which is a third of the work. The leaders are then fitted exactly.

use fearless_simd::{Simd, f32x16, prelude::*};

use super::inks::{Inks, LANES, Lanes, Plane};
use super::{Block, Fit, PIXELS};
use crate::engine::picture::Rgb;

const COUNT: f32 = PIXELS as f32;
/// Glyphs that are fitted exactly.
const FINALISTS: usize = 2;
/// A glyph that removes less squared error than this would not be seen, and costs bytes.
const WORTHWHILE: f32 = 48.0;

pub struct Letters {
    pub inks: Inks,
    groups: Vec<Group>,
}

/// What the ranking needs to know of 16 glyphs.
struct Group {
    /// 1 / var(*c*), or 0 for a space.
    inverse_spread: Lanes,
    density: Lanes,
    /// The error that is added by the square of each level that a colour is out of range.
    fg_penalty: Lanes,
    bg_penalty: Lanes,
}

impl Letters {
    pub fn new(inks: Inks) -> Self {
        let group = |sums: &[[f32; 2]]| {
            let each = |value: fn(f32, f32, f32) -> f32| {
                std::array::from_fn(|lane| match sums[lane] {
                    [sum, squares] if sum > 0.0 => value(sum, squares, squares - sum * sum / COUNT),
                    _ => 0.0,
                })
            };
            Group {
                inverse_spread: each(|_, _, spread| 1.0 / spread),
                density: each(|sum, _, _| sum / COUNT),
                fg_penalty: each(|sum, squares, spread| {
                    COUNT * spread / (COUNT - 2.0 * sum + squares)
                }),
                bg_penalty: each(|_, squares, spread| COUNT * spread / squares),
            }
        };
        Self {
            groups: inks.sums.chunks(LANES).map(group).collect(),
            inks,
        }
    }

    #[inline(always)]
    pub fn fit<S: Simd>(&self, simd: S, block: &Block) -> Fit {
        let (planes, mean) = centred_planes(simd, block);
        let mut best = (WORTHWHILE, Fit::flat(Rgb::from_channels(mean)));
        let Some(axis) = principal_axis(simd, &planes) else {
            return best.1;
        };
        let mut along = [0.0; PIXELS];
        for (pixel, value) in along.iter_mut().enumerate() {
            *value = planes[0][pixel] * axis[0]
                + planes[1][pixel] * axis[1]
                + planes[2][pixel] * axis[2];
        }
        let mut scores = self.inks.overlaps(simd, &along);
        let scores = &mut scores[..self.groups.len()];
        for (group, score) in self.groups.iter().zip(scores.iter_mut()) {
            group.rank(simd, score, mean, axis);
        }
        for _ in 0..FINALISTS {
            let index = take_greatest(simd, scores);
            let candidate = self.fit_exactly(simd, index, &planes, mean);
            if candidate.0 > best.0 {
                best = candidate;
            }
        }
        best.1
    }

    /// The least-squares colours for one glyph, kept in range, and the error that they remove.
    #[inline(always)]
    fn fit_exactly<S: Simd>(
        &self,
        simd: S,
        index: usize,
        planes: &[Plane; 3],
        mean: [f32; 3],
    ) -> (f32, Fit) {
        let [sum, squares] = self.inks.sums[index];
        let (inverse_spread, gaps) = (
            self.groups[index / LANES].inverse_spread[index % LANES],
            COUNT - 2.0 * sum + squares,
        );
        let (mut removed, mut fg, mut bg) = (0.0, [0.0; 3], [0.0; 3]);
        for channel in 0..3 {
            // `ink` and `paper` are measured from the mean.
            let (overlap, mean) = (
                dot(simd, &self.inks.planes[index], &planes[channel]),
                mean[channel],
            );
            let in_range = |offset: f32| offset.max(-mean).min(255.0 - mean);
            let ink = in_range(overlap * inverse_spread * (1.0 - sum / COUNT));
            let paper = in_range(-(overlap + ink * (sum - squares)) / gaps);
            let drawn =
                ink * ink * squares + 2.0 * ink * paper * (sum - squares) + paper * paper * gaps;
            removed += 2.0 * (ink - paper) * overlap - drawn;
            (fg[channel], bg[channel]) = (mean + ink, mean + paper);
        }
        (
            removed,
            Fit {
                glyph: self.inks.glyphs[index],
                fg: Rgb::from_channels(fg),
                bg: Rgb::from_channels(bg),
            },
        )
    }
}

impl Group {
    /// Turns each glyph's overlap into the error that it would remove.
    #[inline(always)]
    fn rank<S: Simd>(&self, simd: S, score: &mut Lanes, mean: [f32; 3], axis: [f32; 3]) {
        let overlap = f32x16::from_slice(simd, score);
        let slope = overlap * f32x16::from_slice(simd, &self.inverse_spread);
        let below = slope * f32x16::from_slice(simd, &self.density);
        let mut removed = overlap * slope;
        for channel in 0..3 {
            let fg = excess(simd, (slope - below) * axis[channel] + mean[channel])
                * f32x16::from_slice(simd, &self.fg_penalty);
            let bg = excess(simd, below * -axis[channel] + mean[channel])
                * f32x16::from_slice(simd, &self.bg_penalty);
            removed -= fg.max(bg);
        }
        removed.store_slice(score);
    }
}

/// The square of how far each level is out of range.
#[inline(always)]
fn excess<S: Simd>(simd: S, level: f32x16<S>) -> f32x16<S> {
    let beyond = ((level - 127.5).abs() - 127.5).max(f32x16::splat(simd, 0.0));
    beyond * beyond
}

/// The index of the greatest score, which is then struck out.
#[inline(always)]
pub fn take_greatest<S: Simd>(simd: S, scores: &mut [Lanes]) -> usize {
    let (mut greatest, mut places) = (f32x16::splat(simd, f32::MIN), f32x16::splat(simd, 0.0));
    let mut indices = f32x16::from_slice(simd, &const { lane_numbers() });
    for group in scores.iter() {
        let group = f32x16::from_slice(simd, group);
        places = group.simd_gt(greatest).select(indices, places);
        greatest = greatest.max(group);
        indices += LANES as f32;
    }
    let top = f32x16::splat(simd, greatest.reduce_max());
    let index = greatest
        .simd_eq(top)
        .select(places, f32x16::splat(simd, 0.0))
        .reduce_max() as usize;
    scores.as_flattened_mut()[index] = f32::MIN;
    index
}

const fn lane_numbers() -> Lanes {
    [
        0., 1., 2., 3., 4., 5., 6., 7., 8., 9., 10., 11., 12., 13., 14., 15.,
    ]
}

/// Each channel less its mean, and the means.
#[inline(always)]
fn centred_planes<S: Simd>(simd: S, block: &Block) -> ([Plane; 3], [f32; 3]) {
    let mut planes = [[0.0; PIXELS]; 3];
    for (pixel, &[r, g, b]) in block.iter().enumerate() {
        (planes[0][pixel], planes[1][pixel], planes[2][pixel]) = (r.into(), g.into(), b.into());
    }
    let mut means = [0.0; 3];
    for (plane, mean) in planes.iter_mut().zip(&mut means) {
        *mean = dot(simd, plane, &[1.0 / COUNT; PIXELS]);
        for value in plane {
            *value -= *mean;
        }
    }
    (planes, means)
}

/// The direction in which the colours differ most, unless they are all but the same.
#[inline(always)]
fn principal_axis<S: Simd>(simd: S, [r, g, b]: &[Plane; 3]) -> Option<[f32; 3]> {
    let (rg, rb, gb) = (dot(simd, r, g), dot(simd, r, b), dot(simd, g, b));
    let spread = [
        [dot(simd, r, r), rg, rb],
        [rg, dot(simd, g, g), gb],
        [rb, gb, dot(simd, b, b)],
    ];
    if spread[0][0] + spread[1][1] + spread[2][2] < WORTHWHILE {
        return None;
    }
    // One round of power iteration, from the channel that varies most.
    let widest = usize::from(spread[0][0] <= spread[1][1]);
    let start = spread[if spread[2][2] > spread[widest][widest] {
        2
    } else {
        widest
    }];
    let axis = spread.map(|row| row[0] * start[0] + row[1] * start[1] + row[2] * start[2]);
    let scale = (axis[0] * axis[0] + axis[1] * axis[1] + axis[2] * axis[2])
        .sqrt()
        .recip();
    Some(axis.map(|part| part * scale))
}

#[inline(always)]
fn dot<S: Simd>(simd: S, a: &Plane, b: &Plane) -> f32 {
    let mut sum = f32x16::splat(simd, 0.0);
    for (a, b) in a
        .as_chunks::<LANES>()
        .0
        .iter()
        .zip(b.as_chunks::<LANES>().0)
    {
        sum = f32x16::from_slice(simd, a).mul_add(f32x16::from_slice(simd, b), sum);
    }
    sum.reduce_sum()
}
