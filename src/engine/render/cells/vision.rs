//! Palettes for eyes that differ. They are applied to each cell's two colours last of all, so
//! nothing that is drawn can escape them.

use palette::Srgb;
use palette::color_difference::Wcag21RelativeContrast;

use crate::engine::picture::Rgb;
use crate::engine::render::cells::Vision;

/// The least contrast between a glyph and its ground: WCAG's enhanced level, and its ordinary one.
const HIGH_CONTRAST: f32 = 7.0;
pub(super) const GOOD_CONTRAST: f32 = 4.5;

/// WCAG's ratio, from 1 to 21.
pub fn contrast(a: Rgb, b: Rgb) -> f32 {
    let srgb = |Rgb([r, g, b]): Rgb| Srgb::new(r, g, b).into_format::<f32>();
    srgb(a).relative_contrast(srgb(b))
}

/// A glyph's colour and its ground's.
pub fn adapt(vision: Vision, ink: Rgb, paper: Rgb) -> (Rgb, Rgb) {
    match vision {
        Vision::Standard => (ink, paper),
        Vision::Contrast => part(ink, paper, HIGH_CONTRAST),
        // With a margin, as red is dimmer to some eyes than the ratio allows for.
        Vision::RedGreen => part(
            without_red_green(ink),
            without_red_green(paper),
            GOOD_CONTRAST + 1.5,
        ),
    }
}

/// Moves the difference between red and green onto blue and yellow, which are still seen: reds
/// go to orange, and greens to sky blue.
fn without_red_green(colour: Rgb) -> Rgb {
    let [red, green, blue] = colour.channels();
    let (redness, greenness) = ((red - green).max(0.0), (green - red).max(0.0));
    Rgb::from_channels([
        red,
        green + 0.3 * redness - 0.15 * greenness,
        (blue - 0.35 * redness).max(0.0) + (2.2 * greenness).min((green - blue).max(0.0) * 1.2),
    ])
}

/// The colour nearest to `ink` that has good contrast with `paper`: a lighter one, or on a light
/// ground a darker.
pub(super) fn legible(ink: Rgb, paper: Rgb) -> Rgb {
    let extreme = if contrast(Rgb::WHITE, paper) >= GOOD_CONTRAST {
        Rgb::WHITE
    } else {
        Rgb::BLACK
    };
    let mut inks = (0..10).map(|step| ink.mix(extreme, step as f32 / 10.0));
    inks.find(|&ink| contrast(ink, paper) >= GOOD_CONTRAST)
        .unwrap_or(extreme)
}

/// Darkens the ground and then lightens the glyph, until they are `least` apart.
fn part(ink: Rgb, paper: Rgb, least: f32) -> (Rgb, Rgb) {
    let steps = || (0..=20).map(|step| step as f32 / 20.0);
    let paper = steps()
        .map(|step| paper.scaled(1.0 - step))
        .find(|&paper| contrast(Rgb::WHITE, paper) >= 1.6 * least)
        .unwrap_or(Rgb::BLACK);
    let vivid = ink.scaled(255.0 / f32::from(ink.peak().max(1)));
    let mut inks = steps()
        .map(|step| ink.mix(vivid, step))
        .chain(steps().map(|step| vivid.mix(Rgb::WHITE, step)));
    (
        inks.find(|&ink| ink.luma() > paper.luma() && contrast(ink, paper) >= least)
            .unwrap_or(Rgb::WHITE),
        paper,
    )
}
