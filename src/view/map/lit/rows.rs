//! Paints the map a row of tiles at a time, so that a step redraws only the rows that it changes.

use std::num::NonZeroU8;
use std::sync::Arc;

use super::faces::Neighbours;
use super::light::LightMap;
use super::{MapScene, Pixel, surface};
use crate::engine::grid::{Area, Mask, Point, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::stage::{Drawable, Renderer};
use crate::game::{Awareness, Role, Surface, Terrain};
use crate::settings::{Colors, Glyphs, Look, Zoom};
use crate::view::map::camera::badge;
use crate::view::model::Occupant;
use crate::view::style::lighting::Shade;
use crate::view::style::material::Material;
use crate::view::style::noise::scatter;
use crate::view::style::theme;

/// The plate behind a creature: the hero's or an ally's, and a foe's by what it knows.
const FRIEND: Rgb = Rgb::hex(0x0c_1c_26);
const HUNTING: Rgb = Rgb::hex(0x38_06_0c);
const UNAWARE: Rgb = Rgb::hex(0x0c_0a_14);
/// What is left of the ground's colour behind an item, or a symbol of the ground's own.
const PLATE: f32 = 0.3;
/// A tile of fewer pixels than this shows a letter on a plate, and not a sprite.
const LEAST_FOR_SPRITE: Size = Size::new(8, 8);

/// A character of the ground's, on one cell.
#[derive(Clone, Copy, PartialEq)]
struct GroundMark {
    ascii: NonZeroU8,
    colour: Rgb,
    is_bold: bool,
}

/// The known part of a row of tiles.
#[derive(Clone, PartialEq)]
pub struct LitRow(Arc<Strip>);

#[derive(PartialEq)]
struct Strip {
    pixels: Bitmap,
    /// One for each cell, in reading order.
    marks: Box<[Option<GroundMark>]>,
    has_middle_dot: bool,
}

impl Drawable for LitRow {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_pixels(area, &self.0.pixels);
        for (at, mark) in area.points().zip(&self.0.marks) {
            let Some(mark) = mark else { continue };
            let symbol = match char::from(mark.ascii.get()) {
                '.' if self.0.has_middle_dot => '·',
                symbol => symbol,
            };
            let style = if mark.is_bold {
                theme::bold(mark.colour)
            } else {
                theme::ink(mark.colour)
            };
            renderer.draw_symbol(at, symbol, style);
        }
    }
}

/// Whether what stands on the map is drawn as a sprite.
pub fn has_sprites(look: Look) -> bool {
    theme::has_fills(look)
        && look
            .zoom
            .scale()
            .times(look.glyphs.detail())
            .holds(LEAST_FOR_SPRITE)
}

impl MapScene<'_> {
    /// Each row of which any part is known, with the tiles that it covers.
    pub fn rows(&self) -> Vec<(Area, LitRow)> {
        let mut walls = self.chart.known.clone();
        walls -= &self.chart.maybe_clear;
        walls -= &self.chart.open;
        let mut open = self.chart.known.clone();
        open -= &walls;
        let light = LightMap::of(self, &walls);
        let occupied = self.occupants.iter().map(|occupant| occupant.at).collect();
        let row = |y| {
            let tiles = self.chart.known.extent_of_row(y).overlap(self.window);
            (!tiles.is_empty()).then(|| (tiles, self.row(tiles, &light, &open, &occupied)))
        };
        (self.window.y..self.window.bottom())
            .filter_map(row)
            .collect()
    }

    fn row(&self, tiles: Area, light: &LightMap, open: &Mask, occupied: &Mask) -> LitRow {
        let mut strip = Strip {
            pixels: Bitmap::filled(tiles.size().times(self.detail()), Rgb::BLACK),
            marks: vec![None; tiles.size().times(self.look.zoom.scale()).cells()].into(),
            has_middle_dot: self.look.has_blocks(),
        };
        for at in tiles.points() {
            let Some(terrain) = self.chart.terrain(at) else {
                continue;
            };
            let mut tile = TilePainter {
                scene: self,
                strip: &mut strip,
                at,
                column: at.x - tiles.x,
                terrain: &self.catalog[terrain],
                material: &self.materials[usize::from(terrain.0)],
                light: Rgb::BLACK,
            };
            tile.paint_ground(light, open);
            let occupant = if occupied.contains(at) {
                self.occupants.iter().find(|occupant| occupant.at == at)
            } else {
                None
            };
            match occupant {
                Some(occupant) => tile.paint_occupant(occupant),
                None => tile.mark_ground(),
            }
        }
        LitRow(Arc::new(strip))
    }
}

struct TilePainter<'a> {
    scene: &'a MapScene<'a>,
    strip: &'a mut Strip,
    at: Point,
    /// Tiles from the start of the strip.
    column: i32,
    terrain: &'a Terrain,
    material: &'a Material,
    /// The brightest on any of its pixels, if it is in view.
    light: Rgb,
}

impl TilePainter<'_> {
    fn paint_ground(&mut self, lights: &LightMap, open: &Mask) {
        let (material, detail) = (self.material, self.scene.detail());
        let may_be_lit = lights.covers(self.at);
        let corner = Point::new(self.column * detail.width, 0);
        let neighbours = material.is_wall.then(|| Neighbours::of(self.at, open));
        let above = match material.surface {
            Surface::Pit => self.scene.material(self.at + Point::new(0, -1)),
            _ => None,
        };
        let ledge = above.filter(|above| above.surface != Surface::Pit && detail.height > 1);
        // Far the most tiles are remembered, and plain. Flat colours also make a camera's jump cheap.
        let is_plain = self.scene.look.zoom == Zoom::Square && material.surface != Surface::Waves;
        let has_fills = theme::has_fills(self.scene.look);
        let mut last = None;
        for pixel in Pixel::all(self.at, detail) {
            let light = if may_be_lit {
                lights.at(pixel)
            } else {
                Rgb::BLACK
            };
            let face = neighbours.and_then(|neighbours| neighbours.face(pixel));
            let albedo = if light == Rgb::BLACK && (is_plain || material.is_wall && face.is_none())
            {
                material.base
            } else {
                surface::albedo(material, &self.terrain.sprite, pixel)
            };
            let colour = match (ledge, last) {
                (Some(ledge), _) if pixel.within.y < (detail.height / 3).max(1) => {
                    surface::cliff(ledge, light)
                }
                (_, Some((same, colour))) if same == (light, face, albedo) => colour,
                _ => {
                    let colour = if light == Rgb::BLACK {
                        surface::remembered(material, face, albedo)
                    } else {
                        surface::lit(material, albedo, light)
                    };
                    last = Some(((light, face, albedo), colour));
                    colour
                }
            };
            self.strip.pixels.set(
                corner + pixel.within,
                if has_fills {
                    colour
                } else {
                    self.without_fills(colour)
                },
            );
            if light.peak() > self.light.peak() && self.scene.visible.contains(self.at) {
                self.light = light;
            }
        }
    }

    /// In 16 colours a pixel is a shade glyph, which could be taken for nothing but a wall. So only walls
    /// have one, and it is never too faint to be drawn.
    fn without_fills(&self, colour: Rgb) -> Rgb {
        if self.material.is_wall {
            colour.scaled((60.0 / colour.luma().max(1.0)).max(1.0))
        } else {
            Rgb::BLACK
        }
    }

    fn is_lit(&self) -> bool {
        self.light != Rgb::BLACK
    }

    /// The cell for the tile's symbol, from its corner.
    fn badge(&self) -> Point {
        badge(self.scene.look.zoom.scale().area())
    }

    /// The strip's pixels in some of the tile's cells.
    fn pixels_of(&self, cells: Area) -> Area {
        let start = Point::new(self.column * self.scene.look.zoom.scale().width, 0);
        cells.moved(start).times(self.scene.cell_detail())
    }

    fn fill(&mut self, cells: Area, colour: Rgb) {
        self.pixels_of(cells)
            .points()
            .for_each(|p| self.strip.pixels.set(p, colour));
    }

    /// The colours of a cell's first and last pixels.
    fn ends(&self, cell: Point) -> [Rgb; 2] {
        let pixels = self.pixels_of(one(cell));
        [
            pixels.corner(),
            Point::new(pixels.right() - 1, pixels.bottom() - 1),
        ]
        .map(|p| self.strip.pixels.get(p))
    }

    /// Makes a cell one colour, so that a character can stand on it, and returns that. It takes one
    /// that the cell has, as a mean would be one more colour to send.
    fn flatten(&mut self, cell: Point, share: f32) -> Rgb {
        let [top, bottom] = self.ends(cell);
        let paper = std::cmp::max_by_key(top, bottom, |colour| colour.peak()).scaled(share);
        self.fill(one(cell), paper);
        paper
    }

    fn put(&mut self, cell: Point, symbol: char, colour: Rgb, is_bold: bool) {
        let scale = self.scene.look.zoom.scale();
        let width = self.strip.marks.len() as i32 / scale.height;
        let ascii = NonZeroU8::new(u8::try_from(symbol).unwrap_or(b'#'));
        self.strip.marks[(cell.y * width + self.column * scale.width + cell.x) as usize] = ascii
            .map(|ascii| GroundMark {
                ascii,
                colour,
                is_bold,
            });
    }

    /// The colour of a mark on `paper`. `strength` is from 0, unseen, to 1.
    fn ink(&self, paper: Rgb, strength: f32) -> Rgb {
        let material = self.material;
        if !self.is_lit() {
            return if theme::has_fills(self.scene.look) {
                paper.mix(material.memory.scaled(1.5), strength)
            } else {
                material.memory
            };
        }
        let bright = match material.surface {
            Surface::Flames => material.highlight,
            _ => Shade::Lit(self.light).on(material.highlight),
        };
        // With no fills, the mark has to be the light.
        let peak = if theme::has_fills(self.scene.look) {
            1.6 * f32::from(paper.peak()) + 70.0
        } else {
            (1.3 * f32::from(self.light.peak())).max(190.0)
        };
        let bright = bright.scaled(peak.min(255.0) / f32::from(bright.peak().max(1)));
        if theme::has_fills(self.scene.look) {
            paper.mix(bright, strength)
        } else {
            bright
        }
    }

    fn mark_ground(&mut self) {
        let (look, material) = (self.scene.look, self.material);
        let cells = look.zoom.scale().area();
        let scattered = {
            let hash = i32::from(scatter(self.at + Point::new(0, 499)));
            Point::new(hash % cells.width, hash / 16 % cells.height)
        };
        match self.terrain.symbol {
            Some('#') if material.is_wall => {
                let is_lettered = look.glyphs == Glyphs::Ascii || !self.scene.shows_pixels();
                if is_lettered {
                    cells.points().for_each(|cell| self.mark_wall(cell));
                }
            }
            Some(symbol) if !self.terrain.walkable => {
                for cell in cells
                    .points()
                    .filter(|cell| cell.y == 0 || !has_sprites(look))
                {
                    let paper = self.flatten(cell, 0.6);
                    self.put(cell, symbol, self.ink(paper, 1.0), false);
                }
            }
            Some(symbol) if material.surface == Surface::Laid => {
                self.flatten(self.badge(), PLATE);
                let shade = if self.is_lit() {
                    Shade::Lit(self.light)
                } else {
                    Shade::Remembered
                };
                self.put(
                    self.badge(),
                    symbol,
                    shade.on_symbol(self.terrain.colour),
                    true,
                );
            }
            Some(symbol) => self.mark(scattered, symbol, 0.9),
            None if material.mark == ' ' => {}
            // The dot to count steps by gives way to the edge of a shadow, and to the shade glyphs that mix
            // a light in 256 colours.
            None if material.mark == '.' => {
                let [top, bottom] = self.ends(self.badge()).map(Rgb::peak);
                let is_shaded =
                    look.has_blocks() && look.colors == Colors::Ansi256 && self.is_lit();
                if top.abs_diff(bottom) < 40 && !has_sprites(look) && !is_shaded {
                    self.mark(self.badge(), '.', 0.45);
                }
            }
            None if material.surface == Surface::Pit => self.mark(scattered, material.mark, 0.3),
            None => self.mark(scattered, material.mark, 0.7),
        }
    }

    fn mark(&mut self, cell: Point, symbol: char, strength: f32) {
        let paper = self.flatten(cell, 1.0);
        self.put(cell, symbol, self.ink(paper, strength), false);
    }

    /// In ASCII a wall's faces are hatched.
    fn mark_wall(&mut self, cell: Point) {
        let [paper, _] = self.ends(cell);
        if !theme::has_fills(self.scene.look) {
            self.put(cell, '#', self.ink(paper, 1.0), false);
        } else if paper != surface::remembered(self.material, None, self.material.base) {
            self.put(cell, '#', paper.scaled(0.6), false);
        }
    }

    /// Its symbol is a token of its own, over this.
    fn paint_occupant(&mut self, occupant: &Occupant) {
        let (scene, badge) = (self.scene, self.badge());
        let look = &scene.catalog[occupant.kind];
        let cells = scene.look.zoom.scale().area();
        let plate = match occupant.awareness {
            _ if look.role == Role::Hero || occupant.is_ally => FRIEND,
            Some(Awareness::Hunting) => HUNTING,
            _ => UNAWARE,
        };
        let last = Point::new(cells.width - 1, cells.height - 1);
        if has_sprites(scene.look) {
            self.paint_sprite(occupant);
            if look.role != Role::Hero {
                self.fill(one(badge), plate);
            }
        } else if look.role.is_creature() {
            // One cell is left for the lantern, or for ground that must not be hidden.
            let is_narrow = cells.width > 2 || look.role == Role::Hero || self.material.is_hazard;
            self.fill(
                Area::new(0, 0, cells.width - i32::from(is_narrow), cells.height),
                plate,
            );
            if cells.height > 1 && scene.cell_detail().height > 1 {
                self.underline(cells.width - 1, look.colour);
            }
        } else {
            let span = if cells.width > 2 { -1..=1 } else { 0..=0 };
            span.for_each(|x| _ = self.flatten(badge + Point::new(x, 0), PLATE));
        }
        if self.material.is_hazard {
            self.mark(last, self.terrain.symbol.unwrap_or(self.material.mark), 1.0);
        } else if look.role == Role::Hero && !has_sprites(scene.look) {
            self.paint_lantern(Point::new(last.x, badge.y));
        }
    }

    /// A creature's own colour along the foot of its plate.
    fn underline(&mut self, width: i32, colour: Rgb) {
        let foot = self.pixels_of(Area::new(
            0,
            self.scene.look.zoom.scale().height - 1,
            width,
            1,
        ));
        let line = foot.rows(foot.height / 2, foot.height - foot.height / 2);
        line.points()
            .for_each(|p| self.strip.pixels.set(p, colour.scaled(0.7)));
    }

    fn paint_lantern(&mut self, cell: Point) {
        let mut glows = self.scene.glows.iter();
        let Some(glow) = glows.find(|glow| glow.at == self.at && glow.radius > 0) else {
            return;
        };
        let flame = Rgb::along(&self.scene.catalog[glow.kind].light, 0.0).mix(Rgb::WHITE, 0.55);
        let pixels = self.pixels_of(one(cell));
        let lower = pixels.rows(pixels.height / 2, pixels.height - pixels.height / 2);
        lower.points().for_each(|p| self.strip.pixels.set(p, flame));
    }

    fn paint_sprite(&mut self, occupant: &Occupant) {
        let sprite = &self.scene.catalog[occupant.kind].sprite;
        let shade = if self.is_lit() {
            Shade::Lit(self.light)
        } else {
            Shade::Remembered
        };
        let pixels = self.pixels_of(self.scene.look.zoom.scale().area());
        for p in pixels.points() {
            let colour = match sprite.sample(p - pixels.corner(), pixels.size()) {
                Some(ink) if ink.luminous && self.is_lit() => ink.colour,
                Some(ink) => shade.on_symbol(ink.colour),
                // A shadow sets it off.
                None => self.strip.pixels.get(p).scaled(0.55),
            };
            self.strip.pixels.set(p, colour);
        }
    }
}

fn one(cell: Point) -> Area {
    Area::at(cell, Size::new(1, 1))
}
