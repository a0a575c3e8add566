//! Paints what stands on a tile: a plate for its letter, or at close zoom its sprite.

use super::strip::has_sprites;
use super::tile::{PLATE, TilePainter, one};
use crate::engine::grid::{Area, Point};
use crate::engine::picture::Rgb;
use crate::game::{Awareness, Glow, Role};
use crate::view::model::Occupant;
use crate::view::style::lighting::Shade;
use crate::view::style::theme;

/// The plate behind a creature: the hero's or an ally's, and a foe's by what it knows.
const FRIEND: Rgb = Rgb::hex(0x0c_1c_26);
const HUNTING: Rgb = Rgb::hex(0x58_10_54);
const UNAWARE: Rgb = Rgb::hex(0x0c_0a_14);

impl TilePainter<'_> {
    /// Its symbol is a token of its own, over this.
    pub fn paint_occupant(&mut self, occupant: &Occupant) {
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
            if cells.height > 1 && theme::has_fills(scene.look) {
                self.paint_body(cells.width - 1, look.colour);
            }
        } else {
            let span = -badge.x..=badge.x;
            span.for_each(|x| _ = self.flatten(badge + Point::new(x, 0), PLATE));
        }
        if self.material.is_hazard {
            self.mark(last, self.terrain.symbol.unwrap_or(self.material.mark), 1.0);
        } else if look.role == Role::Hero
            && !has_sprites(scene.look)
            && theme::has_fills(scene.look)
        {
            self.paint_lantern(Point::new(last.x, badge.y));
        }
    }

    /// Shoulders in a creature's own colour, under the letter that is its head.
    fn paint_body(&mut self, width: i32, colour: Rgb) {
        let foot = Area::new(0, self.scene.look.zoom.scale().height - 1, width, 1);
        let pixels = self.pixels_of(foot);
        let neck = self.pixels_of(foot.inset(1, 0));
        for p in pixels.points() {
            if p.y >= pixels.y + pixels.height / 2 {
                self.strip.pixels.set(p, colour.scaled(0.7));
            } else if neck.contains(p) {
                self.strip.pixels.set(p, colour);
            }
        }
    }

    fn paint_lantern(&mut self, cell: Point) {
        let Some(glow) = Glow::held_at(self.at, self.scene.glows) else {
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
