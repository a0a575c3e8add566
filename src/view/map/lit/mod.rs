//! The map as one lit bitmap, at `square` zoom and closer. `light` works out the light on each pixel,
//! `surface` what that makes of the ground, and `rows` has each `tile` painted into a `strip` for the stage.

mod faces;
mod light;
mod occupant;
mod rows;
mod strip;
mod surface;
mod tile;

pub use strip::{LitRow, has_sprites};

use crate::engine::grid::{Area, Mask, Point, Size};
use crate::game::{Catalog, Chart, Glow};
use crate::settings::{Colors, Look};
use crate::view::model::Occupant;
use crate::view::style::material::Material;
use crate::view::style::theme;

/// All that a picture of the map is made from.
pub struct MapScene<'a> {
    pub catalog: &'a Catalog,
    pub materials: &'a [Material],
    pub chart: &'a Chart,
    pub visible: &'a Mask,
    pub glows: &'a [Glow],
    /// Steps that the hero sees into the dark.
    pub dark_sight: i32,
    /// Whether the lights are a moment's and not the rules'. They then fall on all that is known.
    pub is_moment: bool,
    /// The hero is first.
    pub occupants: &'a [Occupant],
    /// The tiles that are drawn.
    pub window: Area,
    pub look: Look,
}

impl MapScene<'_> {
    /// Pixels to a cell. Few colours can show no more than one.
    fn cell_detail(&self) -> Size {
        if theme::has_fills(self.look) {
            self.look.glyphs.detail()
        } else {
            Size::new(1, 1)
        }
    }

    /// Pixels to a tile.
    fn detail(&self) -> Size {
        self.look.zoom.scale().times(self.cell_detail())
    }

    /// Whether pixels can be seen at all. If not, marks must show everything.
    fn shows_pixels(&self) -> bool {
        theme::has_fills(self.look) || self.look.colors == Colors::Ansi16 && self.look.has_blocks()
    }

    fn material(&self, tile: Point) -> Option<&Material> {
        Some(&self.materials[usize::from(self.chart.terrain(tile)?.0)])
    }
}

/// One pixel of the picture.
#[derive(Clone, Copy)]
struct Pixel {
    tile: Point,
    /// From the tile's corner.
    within: Point,
    detail: Size,
}

impl Pixel {
    fn all(tile: Point, detail: Size) -> impl Iterator<Item = Self> {
        detail.area().points().map(move |within| Self {
            tile,
            within,
            detail,
        })
    }

    /// From the level's corner.
    fn place(self) -> Point {
        Point::new(
            self.tile.x * self.detail.width,
            self.tile.y * self.detail.height,
        ) + self.within
    }

    /// Its middle, in tiles. The middle of a tile is at whole numbers.
    fn centre(self) -> [f32; 2] {
        let along = |tile: i32, within: i32, count: i32| {
            tile as f32 + (within as f32 + 0.5) / count as f32 - 0.5
        };
        [
            along(self.tile.x, self.within.x, self.detail.width),
            along(self.tile.y, self.within.y, self.detail.height),
        ]
    }
}
