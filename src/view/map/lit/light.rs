//! The light on each pixel. The rules decide which tiles are lit, and which brightly; within those,
//! the falloff is round and the edges of shadows are straight.

use super::faces::{Face, Neighbours};
use super::{MapScene, Pixel};
use crate::engine::grid::{Area, Flood, Grid, Mask, Point};
use crate::engine::picture::Rgb;
use crate::game::{GROUND_GLOW, Glow, Light, Optics};
use crate::view::style::lighting::{GLOOM, ground_lights};
use crate::view::style::noise::{between_corners, scatter};

/// Where each band of a light is along its colours. Bands keep a step cheap: a smooth fall would give
/// every cell a colour of its own. The gap after the bright ones is the edge of bright light.
const BANDS: [f32; 9] = [0.0, 0.09, 0.18, 0.27, 0.43, 0.52, 0.61, 0.7, 0.8];
/// How strong each is. A light's own colours fall too slowly at first to make a glowing heart.
const STRENGTHS: [f32; 9] = [1.0, 0.92, 0.85, 0.78, 0.7, 0.69, 0.68, 0.68, 0.7];
/// How much of the weaker of two lights is added to the stronger. All of it would bleach both.
const MIXED_SHARE: f32 = 0.4;
const BRIGHT_BANDS: usize = 4;
const LAST_BAND: usize = BANDS.len() - 1;
/// How far the edges of bands are roughened, in tiles.
const ROUGHNESS: f32 = 0.45;
/// The bands that a lit tile loses where a shadow crosses it.
const PENUMBRA: usize = 3;
/// The bands that a wall's face gains by standing square to the light, where the floor lies aslant.
const FACE_GAIN: usize = 2;
/// A smaller light casts shadows by whole tiles.
const SHADOWS_FROM: i32 = 3;
/// The strength of glowing ground's light, from its edge to the ground itself.
const GROUND_FALL: [f32; 5] = [0.36, 0.45, 0.55, 0.67, 0.8];
/// What each channel of mixed light is rounded to.
const MIXED_STEP: u8 = 8;
/// On a tile that the rules say is lit, by something that the hero has not seen.
const BORROWED: Rgb = Rgb::hex(0x58_34_28);

/// It is black where nothing is in view.
pub struct LightMap {
    /// The tiles that it covers.
    tiles: Area,
    corner: Point,
    pixels: Grid<Rgb>,
}

impl LightMap {
    pub fn of(scene: &MapScene, walls: &Mask) -> Self {
        let mut shown = Mask::covering(scene.window);
        shown &= &scene.chart.known;
        let mut seen = shown.clone();
        seen &= scene.visible;
        let lightable = if scene.is_moment { &shown } else { &seen };
        let tiles = bounds(lightable).inset(-1, -1).overlap(scene.window);
        let area = tiles.times(scene.detail());
        let mut map = Self {
            tiles,
            corner: area.corner(),
            pixels: Grid::filled(area.size(), Rgb::BLACK),
        };
        let mut lit = map.add_ground_light(scene, lightable, walls);
        for &glow in scene.glows {
            lit |= &map.add_lamp(glow, scene, lightable, walls);
        }
        let mut open = seen.clone();
        open -= walls;
        seen -= &lit;
        for tile in seen.iter() {
            let is_felt = scene.is_moment || scene.occupants[0].at.within(scene.dark_sight, tile);
            let light = if is_felt {
                GLOOM.scaled(0.75)
            } else {
                BORROWED
            };
            map.add_to_tile(tile, scene, walls, &open, |_| Some(0), &[light]);
        }
        map
    }

    /// Whether any pixel of a tile may be lit.
    pub fn covers(&self, tile: Point) -> bool {
        self.tiles.contains(tile)
    }

    pub fn at(&self, pixel: Pixel) -> Rgb {
        self.pixels[pixel.place() - self.corner]
    }

    /// Adds a light's `bands` to a tile. A wall takes it only on its faces towards `lit`.
    fn add_to_tile(
        &mut self,
        tile: Point,
        scene: &MapScene,
        walls: &Mask,
        lit: &Mask,
        band: impl Fn(Pixel) -> Option<usize>,
        bands: &[Rgb],
    ) {
        let neighbours = walls.contains(tile).then(|| Neighbours::of(tile, lit));
        for pixel in Pixel::all(tile, scene.detail()) {
            let face = neighbours.map(|neighbours| neighbours.face(pixel));
            if face != Some(None)
                && let Some(band) = band(pixel)
            {
                let raised = match face {
                    Some(Some(Face::Front)) => FACE_GAIN + 1,
                    Some(_) => FACE_GAIN,
                    None => 0,
                };
                let light = &mut self.pixels[pixel.place() - self.corner];
                *light = added(
                    *light,
                    bands[band.min(bands.len() - 1).saturating_sub(raised)],
                );
            }
        }
    }

    /// Returns the tiles that it lights.
    fn add_lamp(&mut self, glow: Glow, scene: &MapScene, lightable: &Mask, walls: &Mask) -> Mask {
        let clear = &scene.chart.maybe_clear;
        let bands: [Rgb; BANDS.len()] = std::array::from_fn(|band| {
            deepened(Rgb::along(&scene.catalog[glow.kind].light, BANDS[band]))
                .scaled(STRENGTHS[band])
        });
        let reach = scene.chart.shine(glow);
        let mut lit = reach.clone();
        lit &= lightable;
        let mut tiles = lit.grown();
        let mut spilt = tiles.clone();
        tiles -= clear;
        tiles |= &lit;
        tiles &= lightable;

        let mut shadow = Mask::default();
        if glow.radius >= SHADOWS_FROM {
            shadow = clear.near(glow.at, glow.radius);
            shadow -= &reach;
        }
        let edge = shadow.grown();
        let falloff = Falloff::of(glow);
        let mut passes = clear.clone();
        passes -= &scene.chart.bulky;
        for tile in tiles.iter() {
            let optics = scene.chart.media.at(tile);
            let is_crossed = edge.contains(tile) && lit.contains(tile);
            let band = |pixel| {
                let is_shaded =
                    is_crossed && passes.contains(tile) && !is_in_line(glow.at, pixel, &passes);
                Some(match optics {
                    Optics::Plain => falloff.band(pixel) + if is_shaded { PENUMBRA } else { 0 },
                    Optics::Scatters => falloff.band(pixel).max(BRIGHT_BANDS),
                    Optics::Carries => (falloff.band(pixel) / 2).min(BRIGHT_BANDS - 1),
                })
            };
            self.add_to_tile(tile, scene, walls, &lit, band, &bands);
        }
        spilt &= &shadow;
        for tile in spilt.iter().filter(|&tile| scene.window.contains(tile)) {
            // At most the corners of a dark tile catch the light, and only faintly.
            let band = |pixel| is_in_line(glow.at, pixel, &passes).then_some(LAST_BAND);
            let count = Pixel::all(tile, scene.detail()).filter_map(band).count();
            if 2 * count < scene.detail().cells() {
                self.add_to_tile(tile, scene, walls, &lit, band, &bands);
            }
        }
        tiles
    }

    /// Returns the tiles that it lights. A tile takes the strongest glow that is near it, and not
    /// their sum, so a great fire is no whiter than a small one.
    fn add_ground_light(&mut self, scene: &MapScene, lightable: &Mask, walls: &Mask) -> Mask {
        let mut near = lightable.grown().grown();
        near &= &scene.chart.known;
        let mut done = Mask::default();
        let mut sources = ground_lights(&near, scene.chart, scene.catalog);
        sources.sort_by_key(|(colour, _)| std::cmp::Reverse(colour.peak()));
        for (colour, cells) in sources {
            let area = self.tiles.inset(-1, -1);
            let mut steps = Grid::filled(area.size(), GROUND_GLOW as f32 + 0.6);
            let mut lit = Mask::default();
            for (step, ring) in (0..=GROUND_GLOW).zip(Flood::new(&scene.chart.maybe_clear, cells)) {
                for tile in ring.iter().filter(|&tile| area.contains(tile)) {
                    steps[tile - area.corner()] = step as f32;
                }
                lit |= &ring;
            }
            lit &= lightable;
            let mut tiles = lit.grown();
            tiles -= &scene.chart.maybe_clear;
            tiles |= &lit;
            tiles &= lightable;
            tiles -= &done;
            let bands: [Rgb; 5] = std::array::from_fn(|band| colour.scaled(GROUND_FALL[4 - band]));
            let band = |pixel: Pixel| {
                let [x, y] = pixel.centre();
                let away = between_corners(x, y, |tile| steps[tile - area.corner()]);
                Some((1.7 * (away + roughness(pixel))) as usize)
            };
            for tile in tiles.iter() {
                self.add_to_tile(tile, scene, walls, &lit, band, &bands);
            }
            done |= &tiles;
        }
        done
    }
}

/// Which band of one light is at each distance.
struct Falloff {
    source: [f32; 2],
    /// The distances at which bright light ends, and all light. A tile's middle is within each exactly
    /// when the rules say so.
    bright: f32,
    edge: f32,
}

impl Falloff {
    fn of(glow: Glow) -> Self {
        let is_bright =
            |&steps: &i32| glow.strength(glow.at + Point::new(steps, 0)) == Light::Bright;
        let bright = (0..=glow.radius).take_while(is_bright).last();
        Self {
            source: [glow.at.x as f32, glow.at.y as f32],
            bright: bright.map_or(0.0, |steps| steps as f32 + 0.5),
            edge: glow.radius as f32 + 0.5,
        }
    }

    fn band(&self, pixel: Pixel) -> usize {
        let [x, y] = pixel.centre();
        let distance = ((x - self.source[0]).powi(2) + (y - self.source[1]).powi(2)).sqrt();
        let rough = distance + roughness(pixel);
        if distance < self.bright {
            ((rough / self.bright * BRIGHT_BANDS as f32) as usize).min(BRIGHT_BANDS - 1)
        } else {
            let along = (rough - self.bright) / (self.edge - self.bright).max(1.0);
            BRIGHT_BANDS + (along * (BANDS.len() - BRIGHT_BANDS) as f32) as usize
        }
    }
}

fn roughness(pixel: Pixel) -> f32 {
    (f32::from(scatter(pixel.place())) / 255.0 - 0.5) * ROUGHNESS
}

/// Whether a straight line from a light to a pixel misses everything. As in the rules, an obstacle
/// does not fill the corners of its tile.
fn is_in_line(source: Point, pixel: Pixel, clear: &Mask) -> bool {
    let [x, y] = pixel.centre();
    let samples = 3 * source.steps_to(pixel.tile);
    (1..samples).all(|sample| {
        let along =
            |from: i32, to: f32| from as f32 + (to - from as f32) * sample as f32 / samples as f32;
        let (x, y) = (along(source.x, x), along(source.y, y));
        let tile = Point::new((x + 0.5) as i32, (y + 0.5) as i32);
        tile == source
            || clear.contains(tile)
            || (x - tile.x as f32).abs() + (y - tile.y as f32).abs() > 0.7
    })
}

/// Where lights meet, the sum is rounded, so that a crowd of them makes few colours.
fn added(light: Rgb, more: Rgb) -> Rgb {
    if light == Rgb::BLACK {
        more
    } else {
        let [weaker, stronger] = if light.peak() < more.peak() {
            [light, more]
        } else {
            [more, light]
        };
        Rgb(stronger
            .plus(weaker.scaled(MIXED_SHARE))
            .0
            .map(|channel| channel / MIXED_STEP * MIXED_STEP + MIXED_STEP / 2))
    }
}

/// The same brightness in a stronger hue, which grey stone takes some of away.
fn deepened(light: Rgb) -> Rgb {
    let peak = f32::from(light.peak().max(1));
    Rgb::from_channels(
        light
            .channels()
            .map(|channel| channel * (0.72 + 0.28 * channel / peak)),
    )
}

fn bounds(tiles: &Mask) -> Area {
    let rows = (0..Mask::LIMIT.height)
        .map(|y| tiles.extent_of_row(y))
        .filter(|row| !row.is_empty());
    let both = |a: Area, b: Area| {
        Area::spanning(
            Point::new(a.x.min(b.x), a.y),
            Point::new(a.right().max(b.right()) - 1, b.y),
        )
    };
    rows.reduce(both).unwrap_or_default()
}
