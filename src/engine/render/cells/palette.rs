//! The 256 and the 16 indexed colours, and how a colour is reduced to them.
//!
//! The palette has 24 greys but no dim colours, so the plain nearest match to dim amber is grey or
//! olive. Here a colour that has a hue keeps it, or else goes black.

use std::sync::LazyLock;

use palette::{FromColor, Hsv, Oklab, Srgb};
use rustc_hash::FxHashMap;

use crate::engine::picture::Rgb;

pub const BLACK: u8 = 0;
pub const BRIGHT_WHITE: u8 = 15;
/// Unlike the first 16, the rest are not changed by a terminal's theme.
pub const CUBE_BLACK: u8 = 16;
pub const CUBE_WHITE: u8 = 231;

/// A colour has a hue if its weakest channel is this much below its strongest.
const SATURATED: f32 = 0.27;
/// How far a hue may turn, in degrees.
const HUE_SLACK: f32 = 32.0;
/// Results that are remembered.
const REMEMBERED: usize = 1 << 14;

/// What an index looks like in xterm.
pub fn colour(index: u8) -> Rgb {
    const SYSTEM: [u32; 16] = [
        0x00_00_00, 0xcd_00_00, 0x00_cd_00, 0xcd_cd_00, 0x00_00_ee, 0xcd_00_cd, 0x00_cd_cd,
        0xe5_e5_e5, 0x7f_7f_7f, 0xff_00_00, 0x00_ff_00, 0xff_ff_00, 0x5c_5c_ff, 0xff_00_ff,
        0x00_ff_ff, 0xff_ff_ff,
    ];
    match index {
        0..16 => Rgb::hex(SYSTEM[usize::from(index)]),
        16..232 => Rgb([36, 6, 1]
            .map(|place| [0, 95, 135, 175, 215, 255][usize::from((index - 16) / place % 6)])),
        232.. => Rgb([8 + 10 * (index - 232); 3]),
    }
}

/// The one of the 16 that has this hue. It is never black.
pub fn ansi16(colour: Rgb) -> u8 {
    let tone = Hsv::from_color(srgb(colour));
    if !has_hue(colour) {
        return if tone.value > 0.9 { BRIGHT_WHITE } else { 7 };
    }
    let hue = match tone.hue.into_positive_degrees() {
        20.0..70.0 => 3,
        70.0..155.0 => 2,
        155.0..205.0 => 6,
        205.0..260.0 => 4,
        260.0..330.0 => 5,
        _ => 1,
    };
    // The plain blue is too dark to read, and serves only for what is meant to be faint.
    if tone.value > if hue == 4 { 0.3 } else { 0.85 } {
        hue + 8
    } else {
        hue
    }
}

/// Reduces colours to the last 240 of the 256.
#[derive(Default)]
pub struct Palette(FxHashMap<(Rgb, bool), u8>);

impl Palette {
    pub fn nearest(&mut self, colour: Rgb) -> u8 {
        self.find(colour, true)
    }

    /// Behind text and marks, a dim hue goes black, as the palette's darkest are loud. So does a
    /// middle grey, where two lights cancel, as it would be taken for other ground.
    pub fn background(&mut self, colour: Rgb) -> u8 {
        let index = self.nearest(colour);
        let lost = if has_hue(colour) { 0..104 } else { 66..150 };
        if lost.contains(&colour.peak()) {
            CUBE_BLACK
        } else {
            index
        }
    }

    /// The nearest that is not black.
    pub fn nearest_visible(&mut self, colour: Rgb) -> u8 {
        self.find(colour, false)
    }

    fn find(&mut self, colour: Rgb, may_be_black: bool) -> u8 {
        if self.0.len() >= REMEMBERED {
            self.0.clear();
        }
        *self
            .0
            .entry((colour, may_be_black))
            .or_insert_with(|| search(colour, may_be_black))
    }
}

struct Tone {
    lab: Oklab,
    /// In degrees, unless it is as good as grey.
    hue: Option<f32>,
}

impl Tone {
    fn of(colour: Rgb) -> Self {
        Self {
            lab: Oklab::from_color(srgb(colour)),
            hue: has_hue(colour).then(|| hue(colour)),
        }
    }

    fn may_become(&self, other: &Self) -> bool {
        let is_warm = |hue: f32| !(52.0..340.0).contains(&hue);
        match (self.hue, other.hue) {
            (None, _) => true,
            (Some(_), None) => false,
            // Equal red and green is yellow when bright, and olive when not.
            (Some(own), Some(new)) if is_warm(own) && !is_warm(new) && new < 180.0 => false,
            (Some(own), Some(new)) => ((own - new + 540.0) % 360.0 - 180.0).abs() <= HUE_SLACK,
        }
    }
}

fn search(wanted: Rgb, may_be_black: bool) -> u8 {
    static TONES: LazyLock<Vec<Tone>> = LazyLock::new(|| {
        (CUBE_BLACK + 1..=u8::MAX)
            .map(|index| Tone::of(colour(index)))
            .collect()
    });
    // Oklab sets the first levels above black far from it, though no screen shows them so.
    if may_be_black && wanted.peak() < if has_hue(wanted) { 80 } else { 5 } {
        return CUBE_BLACK;
    }
    let own = Tone::of(wanted);
    let distance = |tone: &Tone| {
        (own.lab.l - tone.lab.l).powi(2)
            + (own.lab.a - tone.lab.a).powi(2)
            + (own.lab.b - tone.lab.b).powi(2)
    };
    let choices = TONES
        .iter()
        .zip(CUBE_BLACK + 1..=u8::MAX)
        .filter(|choice| own.may_become(choice.0));
    choices
        .map(|(tone, index)| (distance(tone), index))
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(CUBE_BLACK, |best| best.1)
}

/// In degrees.
pub fn hue(colour: Rgb) -> f32 {
    Hsv::from_color(srgb(colour)).hue.into_positive_degrees()
}

fn has_hue(colour: Rgb) -> bool {
    colour.saturation() >= SATURATED
}

fn srgb(Rgb([r, g, b]): Rgb) -> Srgb {
    Srgb::new(r, g, b).into_format()
}
