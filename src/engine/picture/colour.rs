//! sRGB colours, and ways to blend them.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

/// An sRGB colour: red, green and blue, each from 0 to 255. It parses from text like `#ffb347`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Rgb(pub [u8; 3]);

impl Rgb {
    /// `#000000`, which is also the default.
    pub const BLACK: Self = Self::hex(0);
    /// `#ffffff`.
    pub const WHITE: Self = Self::hex(0xff_ff_ff);

    /// The colour written as `0xRRGGBB`. The top byte is ignored.
    pub const fn hex(value: u32) -> Self {
        let [_, r, g, b] = value.to_be_bytes();
        Self([r, g, b])
    }

    /// Rounds and clamps channels that run from 0 to 255.
    pub fn from_channels(channels: [f32; 3]) -> Self {
        Self(channels.map(|channel| (channel + 0.5) as u8))
    }

    /// Red, green and blue as floats from 0 to 255, for arithmetic.
    pub fn channels(self) -> [f32; 3] {
        self.0.map(f32::from)
    }

    /// Perceived brightness, from 0 to 255.
    pub fn luma(self) -> f32 {
        let [r, g, b] = self.channels();
        0.299 * r + 0.587 * g + 0.114 * b
    }

    /// The strongest channel.
    pub fn peak(self) -> u8 {
        self.0[0].max(self.0[1]).max(self.0[2])
    }

    /// From 0 for a grey, to 1 when a channel is off.
    pub fn saturation(self) -> f32 {
        f32::from(self.peak() - self.0[0].min(self.0[1]).min(self.0[2]))
            / f32::from(self.peak().max(1))
    }

    /// Multiplies each channel by `factor`, clamped at 255: below 1 darkens, and above 1 brightens.
    pub fn scaled(self, factor: f32) -> Self {
        Self::from_channels(self.channels().map(|channel| channel * factor))
    }

    /// Linear interpolation: this colour at a `share` of 0, and `other` at 1.
    pub fn mix(self, other: Self, share: f32) -> Self {
        self.combine(other, |a, b| a + (b - a) * share)
    }

    /// Additive blending, as of two lights. A sum past full brightness is scaled down, so it keeps
    /// its hue and does not turn white.
    pub fn plus(self, other: Self) -> Self {
        let sums = [0, 1, 2].map(|channel| self.channels()[channel] + other.channels()[channel]);
        let peak = sums.into_iter().fold(255.0, f32::max);
        Self::from_channels(sums.map(|sum| sum * 255.0 / peak))
    }

    /// Multiplicative blending: how a surface of this colour looks when lit by `light`.
    pub fn under(self, light: Self) -> Self {
        self.combine(light, |a, b| a * b / 255.0)
    }

    fn combine(self, other: Self, with: impl Fn(f32, f32) -> f32) -> Self {
        let (a, b) = (self.channels(), other.channels());
        Self::from_channels(std::array::from_fn(|i| with(a[i], b[i])))
    }

    /// Samples a gradient of evenly spaced `stops`, at a `share` from 0 to 1.
    pub fn along(stops: &[Self], share: f32) -> Self {
        let place = share.clamp(0.0, 1.0) * stops.len().saturating_sub(1) as f32;
        let stop = |index: usize| {
            stops
                .get(index)
                .or(stops.last())
                .copied()
                .unwrap_or_default()
        };
        stop(place as usize).mix(stop(place as usize + 1), place.fract())
    }
}

impl From<Rgb> for ratatui::style::Color {
    fn from(Rgb([r, g, b]): Rgb) -> Self {
        Self::Rgb(r, g, b)
    }
}

impl FromStr for Rgb {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.strip_prefix('#')
            .filter(|digits| digits.len() == 6 && digits.bytes().all(|d| d.is_ascii_hexdigit()))
            .and_then(|digits| u32::from_str_radix(digits, 16).ok())
            .map(Self::hex)
            .ok_or("a colour is written like \"#ffb347\"")
    }
}

/// A colour that lets some of what is behind it through.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rgba {
    /// The colour at full opacity. It is not premultiplied.
    pub colour: Rgb,
    /// Alpha, from 0 (transparent) to 1 (opaque).
    pub opacity: f32,
}

impl Rgba {
    /// A translucent colour. `opacity` is clamped to the range from 0 to 1.
    pub fn new(colour: Rgb, opacity: f32) -> Self {
        Self {
            colour,
            opacity: opacity.clamp(0.0, 1.0),
        }
    }

    /// Alpha blending: the colour that results from laying this one over `behind`.
    pub fn over(self, behind: Rgb) -> Rgb {
        behind.mix(self.colour, self.opacity)
    }
}
