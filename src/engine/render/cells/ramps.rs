//! Broad areas of colour, for terminals with few. The nearest of the 256 to a dim colour is grey or
//! garish, so each hue has a chosen ramp, and a shade glyph mixes two steps of it.

use ratatui::style::Color;

use super::palette::{self, CUBE_BLACK};
use super::{Cell, Colors, Fit, Pen};
use crate::engine::picture::Rgb;

/// From dark to light, each with the hue in degrees up to which it serves.
const RAMPS: [(f32, &[u8]); 9] = [
    (8.0, &[52, 95, 131, 160, 167, 203, 210, 217]),
    (50.0, &[52, 94, 130, 137, 166, 172, 179, 208, 215, 222, 223]),
    (80.0, &[58, 94, 100, 101, 142, 143, 185, 228, 229]),
    (150.0, &[23, 58, 65, 71, 107, 113, 157]),
    (195.0, &[23, 29, 30, 66, 37, 73, 80, 123]),
    (250.0, &[17, 25, 60, 61, 67, 68, 111, 153]),
    (295.0, &[17, 53, 54, 60, 61, 97, 103, 140, 183]),
    (318.0, &[53, 96, 132, 175, 218]),
    (360.0, &[52, 95, 131, 160, 167, 210, 217]),
];
/// The hues that are mixed, in degrees from 42 short of red. Firelight needs many steps, but other
/// ground is easier to read in one colour.
const WARM: std::ops::Range<f32> = 0.0..102.0;
/// The shade glyphs, with the share of a cell that each inks.
const SHADES: [(char, f32); 2] = [('░', 0.25), ('▒', 0.5)];
/// How much the grain of a mixture counts against it, beside a wrong colour.
const GRAIN: f32 = 0.05;
/// Where only a flat colour can be had, one with this much between its strongest and weakest
/// channels keeps its hue.
const COLOURED: u8 = 16;
/// Two parts of a cell that are nearer than this are one colour, and not an edge.
const EDGE: f32 = 2600.0;
/// In 16 colours, the brightness from which each shade is used.
const SHADES_OF_16: [(f32, char); 3] = [(150.0, '▓'), (112.0, '▒'), (52.0, '░')];

/// The cell for a fit. Shade glyphs are used only by a terminal that `has_blocks`.
pub fn cell(fit: Fit, colors: Colors, has_blocks: bool) -> Cell {
    let mean = fit.fg.mix(fit.bg, 0.5);
    let indexed = |glyph, fg, bg| Cell::new(glyph, Pen::of(Color::Indexed(fg), Color::Indexed(bg)));
    match colors {
        // The darker half is the background, so that both orders of two colours share a pen.
        Colors::True if fit.glyph == '▀' && fit.fg.luma() < fit.bg.luma() => {
            Cell::new('▄', Pen::of(fit.bg.into(), fit.fg.into()))
        }
        Colors::True => Cell::new(fit.glyph, Pen::of(fit.fg.into(), fit.bg.into())),
        Colors::Ansi256 if !has_blocks => indexed(' ', CUBE_BLACK, flat(mean)),
        Colors::Ansi256 if difference(fit.fg.channels(), fit.bg.channels()) > EDGE => {
            indexed(fit.glyph, flat(fit.fg), flat(fit.bg))
        }
        Colors::Ansi256 if !WARM.contains(&((palette::hue(mean) + 42.0) % 360.0)) => {
            indexed(' ', CUBE_BLACK, flat(mean))
        }
        Colors::Ansi256 => {
            let (glyph, ink, paper) = mixed(mean);
            indexed(glyph, ink, paper)
        }
        Colors::Ansi16 => {
            let shade = SHADES_OF_16
                .iter()
                .find(|&&(from, _)| has_blocks && mean.luma() >= from);
            indexed(
                shade.map_or(' ', |&(_, glyph)| glyph),
                palette::ansi16(mean),
                palette::BLACK,
            )
        }
        Colors::None => Cell::BLANK,
    }
}

fn ramp(colour: Rgb) -> impl Iterator<Item = u8> + Clone {
    let hue = palette::hue(colour);
    let found = RAMPS.iter().find(|&&(up_to, _)| hue <= up_to);
    found.map_or(&[][..], |&(_, ramp)| ramp).iter().copied()
}

fn greys() -> impl Iterator<Item = u8> + Clone {
    std::iter::once(CUBE_BLACK).chain(232..=u8::MAX)
}

fn nearest(colour: Rgb, among: impl Iterator<Item = u8>) -> u8 {
    let error =
        |&index: &u8| difference(colour.channels(), palette::colour(index).channels()) as u32;
    among.min_by_key(error).unwrap_or(CUBE_BLACK)
}

fn flat(colour: Rgb) -> u8 {
    if f32::from(colour.peak()) * colour.saturation() >= COLOURED.into() && colour.peak() >= 46 {
        nearest(colour, ramp(colour))
    } else {
        nearest(colour, greys())
    }
}

/// The glyph, the ink and the paper that together are most like a colour.
fn mixed(colour: Rgb) -> (char, u8, u8) {
    let grey = nearest(colour, greys());
    let near_greys = [grey, nearest(colour.scaled(0.6), greys())];
    let choices = ramp(colour)
        .chain(near_greys)
        .map(|index| (index, palette::colour(index).channels()));
    let wanted = colour.channels();
    let mut best = (f32::MAX, (' ', grey, grey));
    for (paper, ground) in choices.clone() {
        let plain = difference(wanted, ground);
        if plain < best.0 {
            best = (plain, (' ', paper, paper));
        }
        for (ink, mark) in choices.clone() {
            let grain = GRAIN * difference(mark, ground);
            for (glyph, share) in SHADES {
                let blend = std::array::from_fn(|channel| {
                    ground[channel] + (mark[channel] - ground[channel]) * share
                });
                let error = difference(wanted, blend) + grain * share * (1.0 - share) * 4.0;
                if error < best.0 {
                    best = (error, (glyph, ink, paper));
                }
            }
        }
    }
    best.1
}

/// How unlike two colours look. Brightness counts for more than hue.
fn difference(a: [f32; 3], b: [f32; 3]) -> f32 {
    let [red, green, blue] = std::array::from_fn(|channel| a[channel] - b[channel]);
    let luma = 0.3 * red + 0.59 * green + 0.11 * blue;
    2.0 * luma * luma + 0.7 * (red - luma).powi(2) + 0.5 * (blue - luma).powi(2)
}
