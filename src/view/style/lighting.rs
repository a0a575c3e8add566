//! What light does to a surface, and its colour on each cell at `letters` zoom.

use crate::engine::grid::{Flood, Grid, Mask, Point};
use crate::engine::picture::Rgb;
use crate::game::{Catalog, Chart, GROUND_GLOW, Glow, Optics};
use crate::settings::{Colors, Look};

/// Each light falls off in this many steps, before lights are added. Fewer look poor, and a smooth
/// fall changes every cell at every step, which costs three times the bytes.
const BANDS: i32 = 5;
/// What each channel of mixed light is rounded to.
const MIXED_STEP: u8 = 32;
/// How strong the light of ground is at each step from it.
const GROUND_FALL: [f32; GROUND_GLOW as usize + 1] = [1.0, 0.7, 0.4];
/// What the hero can make out one step into the dark.
pub const GLOOM: Rgb = Rgb::hex(0x4a_48_68);
/// All light is this with `--lean`; and with no colour, where only lit and unlit can be shown.
const FLAT: Rgb = Rgb::hex(0xff_ec_c4);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shade {
    Lit(Rgb),
    Remembered,
}

impl Shade {
    /// How a surface of this colour looks. Out of view it is black: what is remembered has colours of its own.
    pub fn on(self, surface: Rgb) -> Rgb {
        let Self::Lit(light) = self else {
            return Rgb::BLACK;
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

/// The light on each cell. It is black out of view.
pub struct Lighting(Grid<Rgb>);

impl Lighting {
    pub fn of(
        chart: &Chart,
        in_view: &Mask,
        glows: &[Glow],
        catalog: &Catalog,
        look: Look,
    ) -> Self {
        let mut lights = Grid::filled(chart.area().size(), Rgb::BLACK);
        let mut visible = Mask::covering(lights.area());
        visible &= in_view;
        if look.lean || look.colors == Colors::None {
            visible.iter().for_each(|cell| lights[cell] = FLAT);
            return Self(lights);
        }
        lay_ground_light(&mut lights, &visible, chart, catalog);
        for &glow in glows {
            let bands: [Rgb; BANDS as usize] = std::array::from_fn(|band| {
                Rgb::along(&catalog[glow.kind].light, band as f32 / (BANDS - 1) as f32)
            });
            let mut reach = chart.reach_of(glow, in_view);
            reach &= &visible;
            for cell in reach.iter() {
                let along =
                    (glow.at.distance_squared(cell) as f32).sqrt() / (glow.radius as f32 + 0.9);
                let band = ((along * BANDS as f32) as i32).min(BANDS - 1);
                let band = match chart.media.at(cell) {
                    Optics::Plain => band,
                    Optics::Scatters => band.max(BANDS / 2),
                    Optics::Carries => band.min(1),
                };
                lights[cell] = added(lights[cell], bands[band as usize]);
            }
        }
        for cell in visible.iter() {
            let light = &mut lights[cell];
            if *light == Rgb::BLACK {
                *light = GLOOM;
            } else if light.peak() < GLOOM.peak() {
                *light = light.scaled(f32::from(GLOOM.peak()) / f32::from(light.peak()));
            }
        }
        Self(lights)
    }

    pub fn shade(&self, cell: Point) -> Shade {
        let light = self.0.get(cell).filter(|&&light| light != Rgb::BLACK);
        light.map_or(Shade::Remembered, |&light| Shade::Lit(light))
    }
}

/// Where lights meet, the sum is rounded. Otherwise a crowd of them makes each cell a colour of its
/// own, which must be matched and sent, and a faint one changes all that it touches.
fn added(light: Rgb, more: Rgb) -> Rgb {
    if light == Rgb::BLACK {
        more
    } else {
        Rgb(light
            .plus(more)
            .0
            .map(|channel| channel / MIXED_STEP * MIXED_STEP + MIXED_STEP / 2))
    }
}

/// The ground among `cells` that glows, by its colour.
pub fn ground_lights(cells: &Mask, chart: &Chart, catalog: &Catalog) -> Vec<(Rgb, Mask)> {
    let mut sources: Vec<(Rgb, Mask)> = Vec::new();
    for (cell, colour) in cells
        .iter()
        .filter_map(|cell| Some((cell, catalog[chart.terrain(cell)?].light?)))
    {
        match sources.iter_mut().find(|(own, _)| *own == colour) {
            Some((_, cells)) => cells.insert(cell),
            None => sources.push((colour, Mask::from_iter([cell]))),
        }
    }
    sources
}

/// A cell takes the strongest glow that is near it, and not their sum, so a great fire is no whiter
/// than a small one.
fn lay_ground_light(lights: &mut Grid<Rgb>, visible: &Mask, chart: &Chart, catalog: &Catalog) {
    for (colour, cells) in ground_lights(visible, chart, catalog) {
        for (share, mut ring) in GROUND_FALL
            .into_iter()
            .zip(Flood::new(&Mask::covering(lights.area()), cells))
        {
            let colour = colour.scaled(share);
            ring &= visible;
            for cell in ring.iter() {
                lights[cell] = std::cmp::max_by_key(lights[cell], colour, |light| light.peak());
            }
        }
    }
}
