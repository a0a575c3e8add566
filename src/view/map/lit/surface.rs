//! The colour of a pixel of ground, in light or in memory.

use super::Pixel;
use super::faces::Face;
use crate::engine::grid::{Point, Size};
use crate::engine::picture::{Rgb, Sprite};
use crate::game::Surface;

use crate::view::style::material::Material;
use crate::view::style::noise::{noise, scatter};

/// The brightest channel that ground and walls come to in white light, and the most that a colour is
/// raised to get there.
const GROUND_PEAK: f32 = 195.0;
const WALL_PEAK: f32 = 245.0;
/// How much paler than the floor a wall's light is.
const WALL_PALLOR: f32 = 0.22;
const MOST_EXPOSURE: f32 = 2.3;
/// How much of its own hue a surface keeps in a light of another.
const OWN_HUE: f32 = 0.7;
/// A tile of fewer pixels than this is too small for its sprite.
const LEAST_FOR_SPRITE: Size = Size::new(4, 4);
const CLIFF: Rgb = Rgb::hex(0x58_50_50);
const REMEMBERED_CLIFF: Rgb = Rgb::hex(0x2c_2a_30);
/// Shares of a terrain's remembered colour.
const MEMORY_OF_FLOOR: f32 = 0.2;
const MEMORY_OF_OTHER: f32 = 0.42;
const MEMORY_OF_TOP: f32 = 0.27;

/// A surface's own colour at a pixel, before any light.
pub fn albedo(material: &Material, sprite: &Sprite, pixel: Pixel) -> Rgb {
    let &Material {
        base,
        shade,
        highlight,
        ..
    } = material;
    let grain = scatter(pixel.place() + Point::new(977, 0));
    let [x, y] = pixel.centre();
    let stepped = |value: f32, tones: &[Rgb]| {
        tones[((value * tones.len() as f32) as usize).min(tones.len() - 1)]
    };
    let relief = if pixel.detail.width < 8 { 0.4 } else { 0.8 };
    let drawn = |within| match sprite.sample(within, pixel.detail) {
        // A highlight is made to be seen as a thin mark, and would glare as a block.
        Some(ink) if ink.colour == highlight && material.mark != ' ' => {
            base.mix(highlight, 0.4 * relief)
        }
        // So would the joints of a floor, where a pixel is a quarter of a tile.
        Some(ink) if material.mark != ' ' || material.is_wall => base.mix(ink.colour, relief),
        Some(ink) => ink.colour,
        None => base,
    };
    let has_sprite = pixel.detail.holds(LEAST_FOR_SPRITE);
    match material.surface {
        Surface::Laid if has_sprite => drawn(pixel.within),
        Surface::Laid if material.is_wall && grain < 70 => base.mix(shade, 0.4),

        Surface::Strewn if has_sprite => {
            let shift = i32::from(scatter(pixel.tile));
            let Size { width, height } = pixel.detail;
            drawn(Point::new(
                (pixel.within.x + shift) % width,
                (pixel.within.y + shift / 16) % height,
            ))
        }
        Surface::Strewn if grain < 64 => base.mix(shade, 0.7),
        Surface::Laid | Surface::Strewn => base,
        Surface::Waves => stepped(
            noise(x * 0.55, y * 1.7),
            &[shade, base, base, base.mix(highlight, 0.22)],
        ),
        Surface::Clouds => stepped(
            noise(x * 0.9, y * 0.9),
            &[shade, base, base.mix(highlight, 0.4)],
        ),
        Surface::Flames => {
            let heat = 0.75 * noise(x * 1.3, y * 0.7) + 0.25 * f32::from(grain) / 255.0;
            stepped(
                1.3 * heat - 0.15,
                &[
                    shade,
                    base,
                    base.mix(highlight, 0.3),
                    base.mix(highlight, 0.85),
                ],
            )
        }
        Surface::Pit => stepped(noise(x * 0.4, y * 0.4), &[shade, base]),
    }
}

/// How a surface looks in a light. It is never darker than in memory.
pub fn lit(material: &Material, albedo: Rgb, light: Rgb) -> Rgb {
    // The one is its own light, and no light reaches the bottom of the other.
    if matches!(material.surface, Surface::Flames | Surface::Pit) {
        return albedo;
    }
    // Water and growth are raised less than stone, or their own colours would outshine the light's.
    let saturation = material.base.saturation();
    let peak = if material.is_wall {
        WALL_PEAK
    } else {
        GROUND_PEAK * (1.0 - 0.22 * saturation)
    };

    let exposure = (peak / f32::from(material.base.peak().max(1))).min(MOST_EXPOSURE) / 255.0;
    let own_hue = if material.is_wall {
        WALL_PALLOR
    } else {
        OWN_HUE * (2.5 * saturation - 0.45).clamp(0.0, 1.0)
    };
    let (surface, white) = (albedo.channels(), f32::from(light.peak()));
    let light = light
        .channels()
        .map(|channel| channel + (white - channel) * own_hue);
    let seen = Rgb::from_channels(std::array::from_fn(|channel| {
        surface[channel] * light[channel] * exposure
    }));
    let least = remembered(material, None, material.base);
    Rgb(std::array::from_fn(|channel| {
        seen.0[channel].max(least.0[channel])
    }))
}

/// How it looks out of view. Only a wall has a `face`.
pub fn remembered(material: &Material, face: Option<Face>, albedo: Rgb) -> Rgb {
    let share = match (face, material.surface) {
        (Some(Face::Front), _) => 1.0,
        (Some(Face::Side | Face::Back), _) => 0.88,
        (None, _) if material.is_wall => MEMORY_OF_TOP,
        (None, Surface::Pit) => 0.0,
        (None, Surface::Laid | Surface::Strewn) => MEMORY_OF_FLOOR,
        (None, _) => MEMORY_OF_OTHER,
    };
    let relief = if albedo.luma() < material.base.luma() {
        0.75
    } else {
        1.0
    };
    material.memory.scaled(share * relief)
}

/// The rock under the edge of the ground that ends above a pit.
pub fn cliff(light: Rgb) -> Rgb {
    Rgb(std::array::from_fn(|channel| {
        CLIFF.under(light).0[channel].max(REMEMBERED_CLIFF.0[channel])
    }))
}
