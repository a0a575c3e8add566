//! Paints one tile's ground, and the marks that tell it from other ground without colour.

use std::num::NonZeroU8;

use super::faces::Neighbours;
use super::light::LightMap;
use super::strip::{GroundMark, Strip, has_sprites};
use super::{MapScene, Pixel, surface};
use crate::engine::grid::{Area, Mask, Point, Size};
use crate::engine::picture::Rgb;
use crate::game::{Surface, Terrain};
use crate::settings::{Colors, Glyphs, Zoom};
use crate::view::map::camera::badge;
use crate::view::style::lighting::Shade;
use crate::view::style::material::{COLD, Material};
use crate::view::style::noise::scatter;
use crate::view::style::theme;

/// What is left of the ground's colour behind an item, or a symbol of the ground's own.
pub const PLATE: f32 = 0.3;

/// A pit's mark where there are no backgrounds: the only magenta ground.
const PIT: Rgb = Rgb::hex(0xa0_30_a0);
/// On a flame that is brighter than this, a mark is dark.
const WHITE_HOT: f32 = 160.0;

pub struct TilePainter<'a> {
    pub scene: &'a MapScene<'a>,
    pub strip: &'a mut Strip,
    pub at: Point,
    /// Tiles from the start of the strip.
    pub column: i32,
    pub terrain: &'a Terrain,
    pub material: &'a Material,
    /// The brightest on any of its pixels, if it is in view.
    pub light: Rgb,
}

impl TilePainter<'_> {
    pub fn paint_ground(&mut self, lights: &LightMap, open: &Mask) {
        let (material, detail) = (self.material, self.scene.detail());
        let may_be_lit = lights.covers(self.at);
        let corner = Point::new(self.column * detail.width, 0);
        let neighbours = material.is_wall.then(|| Neighbours::of(self.at, open));
        let cliff_rows = if self.has_cliff() {
            (detail.height / 3).max(1)
        } else {
            0
        };
        // Far the most tiles are remembered, and plain. Flat colours also make a camera's jump cheap.
        let is_plain = self.scene.look.zoom == Zoom::Square;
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
            let colour = match last {
                _ if pixel.within.y < cliff_rows => surface::cliff(light),
                Some((same, colour)) if same == (light, face, albedo) => colour,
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
                    self.without_fills(colour, light != Rgb::BLACK)
                },
            );
            if light.peak() > self.light.peak() && self.scene.visible.contains(self.at) {
                self.light = light;
            }
        }
    }

    /// Whether it is a pit that shows the rock under its northern edge.
    fn has_cliff(&self) -> bool {
        let is_ground = |above: &Material| above.surface != Surface::Pit && !above.is_wall;
        self.material.surface == Surface::Pit
            && self.scene.detail().height > 1
            && self
                .scene
                .material(self.at + Point::new(0, -1))
                .is_some_and(is_ground)
    }

    /// In 16 colours a pixel is a shade glyph, which could be taken for nothing but a wall. So only walls
    /// have one, and it is never too faint to be drawn.
    fn without_fills(&self, colour: Rgb, is_lit: bool) -> Rgb {
        if self.material.is_wall {
            if is_lit {
                colour.scaled((120.0 / colour.luma().max(1.0)).max(1.0))
            } else {
                COLD
            }
        } else {
            Rgb::BLACK
        }
    }

    pub fn is_lit(&self) -> bool {
        self.light != Rgb::BLACK
    }

    /// The cell for the tile's symbol, from its corner.
    pub fn badge(&self) -> Point {
        badge(self.scene.look.zoom.scale().area())
    }

    /// The strip's pixels in some of the tile's cells.
    pub fn pixels_of(&self, cells: Area) -> Area {
        let start = Point::new(self.column * self.scene.look.zoom.scale().width, 0);
        cells.moved(start).times(self.scene.cell_detail())
    }

    pub fn fill(&mut self, cells: Area, colour: Rgb) {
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
    pub fn flatten(&mut self, cell: Point, share: f32) -> Rgb {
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
        match material.surface {
            // In any light and in memory, a drop must differ from floor.
            Surface::Pit if !theme::has_fills(self.scene.look) => return PIT,
            Surface::Flames if paper.luma() > WHITE_HOT => return material.shade,
            _ => {}
        }
        if !self.is_lit() {
            return if theme::has_fills(self.scene.look) {
                paper.mix(material.memory.scaled(1.5), strength)
            } else {
                // Sixteen colours can spare only one for memory.
                COLD
            };
        }
        let bright = match material.surface {
            Surface::Flames | Surface::Pit => material.highlight,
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

    pub fn mark_ground(&mut self) {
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
            // Flames can be counted, and read as nothing else.
            Some(symbol) if material.surface == Surface::Flames && self.is_lit() => {
                for cell in cells
                    .points()
                    .filter(|cell| cells.width == 2 || (cell.x + cell.y) % 2 == scattered.x % 2)
                {
                    self.mark(cell, symbol, 1.0);
                }
            }
            Some(symbol) => self.mark(scattered, symbol, 0.9),
            None if material.mark == ' ' => {}
            None if material.mark == '.' => {
                if self.has_room_for_dot() {
                    self.mark(self.badge(), '.', 0.45);
                }
            }
            None if self.has_cliff() && scattered.y == 0 => {}
            None if material.surface == Surface::Pit => self.mark(scattered, material.mark, 0.8),
            None => self.mark(scattered, material.mark, 0.7),
        }
    }

    /// The dot to count steps by gives way to the edge of a shadow, to the shade glyphs that mix a light in
    /// 256 colours, and to flagstones that are drawn.
    fn has_room_for_dot(&self) -> bool {
        let look = self.scene.look;
        let [top, bottom] = self.ends(self.badge()).map(Rgb::peak);
        let is_laid = look.zoom > Zoom::Square && self.material.surface == Surface::Laid;
        let is_textured = match look.colors {
            Colors::True => is_laid,
            Colors::Ansi256 => true,
            Colors::Ansi16 | Colors::None => false,
        };
        !(top.abs_diff(bottom) >= 40
            || has_sprites(look)
            || is_textured && look.has_blocks() && self.is_lit())
    }

    pub fn mark(&mut self, cell: Point, symbol: char, strength: f32) {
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
}

pub fn one(cell: Point) -> Area {
    Area::at(cell, Size::new(1, 1))
}
