//! How one tile is drawn. Ground is always a bitmap. At `letters` zoom what stands on it is a
//! symbol; closer in it is a sprite in the same bitmap, and a creature keeps its symbol as a badge.

use std::hash::BuildHasher;
use std::sync::Arc;

use ratatui::style::Style;
use rustc_hash::FxBuildHasher;

use super::camera::{badge, scale};
use crate::engine::grid::{Area, Point, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::stage::{Drawable, Marks, Painting, Renderer};
use crate::game::{Awareness, Catalog, GROUND_MARKS, KindId, Role, TerrainId};
use crate::settings::{Colors, Glyphs, Look, Zoom};
use crate::view::model::ViewModel;
use crate::view::style::lighting::Shade;
use crate::view::style::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub terrain: TerrainId,
    pub shade: Shade,
}

#[derive(Clone)]
pub struct Tileset {
    catalog: Arc<Catalog>,
    look: Look,
}

impl PartialEq for Tileset {
    fn eq(&self, other: &Self) -> bool {
        (self.catalog.fingerprint, self.look) == (other.catalog.fingerprint, other.look)
    }
}

impl Tileset {
    pub fn of(m: &ViewModel) -> Self {
        Self {
            catalog: m.catalog().clone(),
            look: m.look(),
        }
    }

    /// Letters and few colours make a rough picture, so everything then wears its symbol.
    fn is_rough(&self) -> bool {
        self.look.glyphs <= Glyphs::Ascii || self.look.colors <= Colors::Ansi16
    }

    fn has_sprites(&self) -> bool {
        self.look.zoom != Zoom::Letters
    }

    /// Without true colour, a dim floor's sprite is only noise. Closer zooms then draw the
    /// ground's texture, as `letters` does, with the marks spread out.
    fn has_plain_ground(&self) -> bool {
        !self.has_sprites() || self.look.colors != Colors::True
    }

    fn draw_ground(&self, area: Area, tile: Tile, renderer: &mut dyn Renderer) {
        let terrain = &self.catalog[tile.terrain];
        renderer.draw_bitmap(
            area,
            &TilePainting {
                set: self,
                tile,
                occupant: None,
            },
        );
        let Some(symbol) = terrain.symbol else { return };
        if terrain.walkable && (self.has_plain_ground() || self.is_rough()) {
            self.draw_symbol(area, symbol, tile.shade.on_symbol(terrain.colour), renderer);
        } else if !terrain.walkable && (self.has_plain_ground() || self.is_rough()) {
            let colour = if tile.shade == Shade::Remembered {
                Rgb::hex(0x40_48_84)
            } else {
                tile.shade.on(terrain.colour)
            };
            area.points()
                .for_each(|cell| renderer.draw_symbol(cell, symbol, theme::ink(colour)));
        }
    }

    fn draw_symbol(&self, area: Area, symbol: char, colour: Rgb, renderer: &mut dyn Renderer) {
        renderer.draw_symbol(
            badge(area),
            symbol,
            if self.has_sprites() {
                theme::reversed(colour)
            } else {
                theme::bold(colour)
            },
        );
    }
}

/// The bitmap of one tile.
struct TilePainting<'a> {
    set: &'a Tileset,
    tile: Tile,
    occupant: Option<KindId>,
}

impl Painting for TilePainting<'_> {
    fn key(&self) -> u64 {
        FxBuildHasher.hash_one((
            self.set.catalog.fingerprint,
            self.tile,
            self.occupant,
            self.set.look.colors,
            self.set.look.zoom,
        ))
    }

    fn marks(&self) -> Marks {
        // With few colours, a sprite made of letters would be taken for a crowd of monsters.
        let is_all_letters =
            self.set.look.glyphs <= Glyphs::Ascii && self.set.look.colors <= Colors::Ansi16;
        if self.set.has_plain_ground() && self.occupant.is_none() || is_all_letters {
            Marks::Only(GROUND_MARKS)
        } else {
            Marks::Any
        }
    }

    fn paint(&self, size: Size) -> Bitmap {
        let (terrain, shade) = (&self.set.catalog[self.tile.terrain], self.tile.shade);
        let cells = scale(self.set.look.zoom);
        let cell = Size::new(size.width / cells.width, size.height / cells.height);
        let ground = |p: Point| {
            let (column, row) = (p.x / cell.width, p.y / cell.height);
            match self.set.has_plain_ground() {
                false => terrain.sprite.sample(p, size),
                true if (column + 2 * row) % 4 == 0 => terrain
                    .texture
                    .sample(Point::new(p.x % cell.width, p.y % cell.height), cell),
                true => terrain.texture.sample(Point::default(), cell),
            }
        };
        // A shadow under what stands here sets it off.
        let shadow = match self.occupant {
            None => 1.0,
            Some(_) if self.set.has_plain_ground() => 0.0,
            Some(_) => 0.6,
        };
        let sprite = self.occupant.map(|kind| &self.set.catalog[kind].sprite);
        Bitmap::from_fn(size, |p| {
            match sprite.and_then(|sprite| sprite.sample(p, size)) {
                Some(ink) if ink.luminous && shade != Shade::Remembered => ink.colour,
                Some(ink) => shade.on_symbol(ink.colour),
                None => ground(p).map_or(Rgb::BLACK, |ink| shade.on(ink.colour).scaled(shadow)),
            }
        })
    }
}

/// A row of tiles, with gaps where they are not known.
#[derive(Clone, PartialEq)]
pub struct GroundRow {
    pub set: Tileset,
    pub tiles: Arc<[Option<Tile>]>,
}

impl Drawable for GroundRow {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        let scale = scale(self.set.look.zoom);
        for (x, tile) in (0..).zip(self.tiles.iter()) {
            if let &Some(tile) = tile {
                let place = Area::new(x, 0, 1, 1).times(scale).moved(area.corner());
                self.set.draw_ground(place, tile, renderer);
            }
        }
    }
}

/// A creature, an item or a fixture.
#[derive(Clone, PartialEq)]
pub struct Token {
    pub set: Tileset,
    pub on: Tile,
    pub kind: KindId,
    pub awareness: Option<Awareness>,
}

impl Drawable for Token {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        let (set, look) = (&self.set, &self.set.catalog[self.kind]);
        let colour = if look.role.is_creature() {
            look.colour
        } else {
            self.on.shade.on_symbol(look.colour)
        };
        if !set.has_sprites() {
            return set.draw_symbol(area, look.symbol, colour, renderer);
        }
        renderer.draw_bitmap(
            area,
            &TilePainting {
                set,
                tile: self.on,
                occupant: Some(self.kind),
            },
        );
        if look.role == Role::Monster
            || look.role == Role::Hero && set.look.zoom == Zoom::Tiles
            || set.is_rough()
        {
            set.draw_symbol(area, look.symbol, colour, renderer);
        }
        if let Some(sign) = self.awareness.and_then(|mind| {
            [(Awareness::Asleep, 'z'), (Awareness::Hunting, '!')]
                .into_iter()
                .find(|sign| sign.0 == mind)
        }) {
            renderer.draw_symbol(
                badge(area) + Point::new(1, 0),
                sign.1,
                theme::reversed(colour),
            );
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Mark {
    Sign(char, Style),
    /// With the symbol of what it is on.
    Cursor(char, Rgb),
}

impl Drawable for Mark {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        match *self {
            Self::Sign(symbol, style) => renderer.draw_symbol(badge(area), symbol, style),
            Self::Cursor(symbol, colour) if area.width == 1 => {
                renderer.draw_symbol(area.corner(), symbol, theme::reversed(colour));
            }
            Self::Cursor(_, colour) => {
                for y in area.y..area.bottom() {
                    renderer.draw_symbol(Point::new(area.x, y), '[', theme::reversed(colour));
                    renderer.draw_symbol(
                        Point::new(area.right() - 1, y),
                        ']',
                        theme::reversed(colour),
                    );
                }
            }
        }
    }
}

/// A corner of a lit room with the hero and a monster in it, to show what a look is like.
#[derive(Clone, PartialEq)]
pub struct Sample(Tileset);

impl Sample {
    pub fn of(m: &ViewModel) -> Self {
        Self(Tileset {
            catalog: m.content().catalog.clone(),
            look: m.look(),
        })
    }
}

impl Drawable for Sample {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        let (catalog, scale) = (&self.0.catalog, scale(self.0.look.zoom));
        let room = Area::new(0, 0, area.width / scale.width, area.height / scale.height);
        let find = |walkable| {
            catalog
                .terrains
                .iter()
                .position(|terrain| terrain.walkable == walkable)
                .map(|index| TerrainId(index as u8))
        };
        let (Some(wall), Some(floor), Some(hero)) =
            (find(false), find(true), catalog.kinds(Role::Hero).next())
        else {
            return;
        };
        let stands = Point::new((room.width - 1) / 2, room.height / 2);
        for cell in room.points() {
            let light = Rgb::along(
                &catalog[hero].light,
                (cell.distance_squared(stands) as f32).sqrt().floor() / 7.0,
            );
            let on = Tile {
                terrain: if cell.y == 0 { wall } else { floor },
                shade: Shade::Lit(light),
            };
            let place = Area::at(cell, Size::new(1, 1))
                .times(scale)
                .moved(area.corner());
            self.0.draw_ground(place, on, renderer);
            let monster = catalog
                .kinds(Role::Monster)
                .next()
                .filter(|_| cell == Point::new(room.width * 3 / 4, stands.y));
            if let Some(kind) = (cell == stands).then_some(hero).or(monster) {
                Token {
                    set: self.0.clone(),
                    on,
                    kind,
                    awareness: None,
                }
                .draw(place, renderer);
            }
        }
    }
}
