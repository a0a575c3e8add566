//! The colour of light on each cell, and what it does to a surface.

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::game::{Catalog, GROUND_GLOW, Sight};
use crate::grid::{Area, Point, Size};
use crate::picture::Rgb;
use crate::settings::{Colors, Look};

/// Each light falls off in this many steps, before lights are added. Fewer look poor, and a smooth
/// fall changes every cell at every step, which costs three times the bytes.
const BANDS: i32 = 5;
/// What the hero can make out one step into the dark.
const GLOOM: Rgb = Rgb::hex(0x4a_48_68);
/// All light is this with `--lean`; and with no colour, where only lit and unlit can be shown.
const FLAT: Rgb = Rgb::hex(0xff_ec_c4);
/// Remembered ground, from its darkest pixel to its brightest.
const MEMORY: [Rgb; 5] = [
    Rgb::hex(0x02_03_08),
    Rgb::hex(0x05_07_12),
    Rgb::hex(0x08_0c_1e),
    Rgb::hex(0x0d_14_30),
    Rgb::hex(0x36_3e_7c),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shade {
    Lit(Rgb),
    Remembered,
}

impl Shade {
    /// How a surface of this colour looks.
    pub fn on(self, surface: Rgb) -> Rgb {
        let Self::Lit(light) = self else {
            return Rgb::along(&MEMORY, f32::from(surface.peak()) / 258.0);
        };
        // A strong colour keeps its hue, or water under amber light would be mud.

        surface.under(light).mix(
            surface.scaled(f32::from(light.peak()) / 255.0),
            (1.6 * surface.saturation() - 0.3).clamp(0.0, 0.85),
        )
    }

    /// How something looks that must be recognised in any light.
    pub fn on_symbol(self, colour: Rgb) -> Rgb {
        match self {
            Self::Lit(_) => colour.mix(self.on(colour), 0.25),
            Self::Remembered => Rgb::hex(0x58_6c_b8).mix(colour, 0.3),
        }
    }
}

/// The light on each cell in view.
pub struct Lighting(FxHashMap<Point, Rgb>);

impl Lighting {
    pub fn of(sight: &Sight, catalog: &Catalog, look: Look) -> Self {
        let is_flat = look.lean || look.colors == Colors::None;
        let mut lights = FxHashMap::with_capacity_and_hasher(sight.visible.len(), FxBuildHasher);
        lights.extend(
            sight
                .visible
                .iter()
                .map(|cell| (cell, if is_flat { FLAT } else { Rgb::BLACK })),
        );
        for &glow in sight.glows.iter().filter(|_| !is_flat) {
            let bands: [Rgb; BANDS as usize] = std::array::from_fn(|band| {
                Rgb::along(&catalog[glow.kind].light, band as f32 / (BANDS - 1) as f32)
            });
            for cell in sight.reach_of(glow).iter() {
                let along =
                    (glow.at.distance_squared(cell) as f32).sqrt() / (glow.radius as f32 + 0.9);
                let band = ((along * BANDS as f32) as i32).min(BANDS - 1);
                lights
                    .entry(cell)
                    .and_modify(|light| *light = light.plus(bands[band as usize]));
            }
        }
        for (cell, colour) in ground_light(sight, catalog)
            .into_iter()
            .filter(|_| !is_flat)
        {
            lights
                .entry(cell)
                .and_modify(|light| *light = light.plus(colour));
        }
        for light in lights
            .values_mut()
            .filter(|light| light.peak() < GLOOM.peak())
        {
            *light = if *light == Rgb::BLACK {
                GLOOM
            } else {
                light.scaled(f32::from(GLOOM.peak()) / f32::from(light.peak()))
            };
        }
        Self(lights)
    }

    pub fn shade(&self, cell: Point) -> Shade {
        self.0
            .get(&cell)
            .map_or(Shade::Remembered, |&light| Shade::Lit(light))
    }
}

/// The light of burning and glowing ground. A cell takes the strongest that is near it, and not
/// their sum, so a great fire is no whiter than a small one.
fn ground_light(sight: &Sight, catalog: &Catalog) -> FxHashMap<Point, Rgb> {
    let mut lights = FxHashMap::<Point, Rgb>::default();
    for (source, colour) in sight
        .visible
        .iter()
        .filter_map(|cell| Some((cell, catalog[sight.chart.terrain(cell)?].light?)))
    {
        for cell in Area::at(source, Size::new(1, 1))
            .inset(-GROUND_GLOW, -GROUND_GLOW)
            .points()
        {
            let colour = colour.scaled([1.0, 0.7, 0.4][source.steps_to(cell).min(2) as usize]);
            let light = lights.entry(cell).or_default();
            *light = std::cmp::max_by_key(*light, colour, |light| light.peak());
        }
    }
    lights
}
