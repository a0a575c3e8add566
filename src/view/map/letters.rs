//! The ground at `letters` zoom, where a tile is one cell and its texture is matched with a mark.

use std::hash::BuildHasher;
use std::sync::Arc;

use rustc_hash::FxBuildHasher;

use crate::engine::grid::{Area, Point, Size};
use crate::engine::picture::{Bitmap, Rgb};
use crate::engine::stage::{Drawable, Marks, Painting, Renderer};
use crate::game::{Catalog, Chart, GROUND_MARKS, TerrainId};
use crate::view::style::lighting::{Lighting, Shade};
use crate::view::style::material::memory_of;
use crate::view::style::theme;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Tile {
    terrain: TerrainId,
    shade: Shade,
}

/// A row of tiles, with gaps where they are not known.
#[derive(Clone)]
pub struct LetterRow {
    catalog: Arc<Catalog>,
    tiles: Arc<[Option<Tile>]>,
}

impl PartialEq for LetterRow {
    fn eq(&self, other: &Self) -> bool {
        self.catalog.fingerprint == other.catalog.fingerprint && self.tiles == other.tiles
    }
}

impl LetterRow {
    /// Each row of `window` of which any part is known, with the tiles that it covers.
    pub fn all(
        catalog: &Arc<Catalog>,
        chart: &Chart,
        lighting: &Lighting,
        window: Area,
    ) -> Vec<(Area, Self)> {
        let tile = |at| {
            Some(Tile {
                terrain: chart.terrain(at)?,
                shade: lighting.shade(at),
            })
        };
        let row = |y| {
            let known = chart.known.extent_of_row(y).overlap(window);
            (!known.is_empty()).then(|| {
                (
                    known,
                    Self {
                        catalog: catalog.clone(),
                        tiles: known.points().map(tile).collect(),
                    },
                )
            })
        };
        (window.y..window.bottom()).filter_map(row).collect()
    }
}

impl Drawable for LetterRow {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        for (at, tile) in area.points().zip(self.tiles.iter()) {
            let &Some(tile) = tile else { continue };
            renderer.draw_bitmap(
                Area::at(at, Size::new(1, 1)),
                &Texture {
                    catalog: &self.catalog,
                    tile,
                },
            );
            let terrain = &self.catalog[tile.terrain];
            let Some(symbol) = terrain.symbol else {
                continue;
            };
            let style = match tile.shade {
                shade @ Shade::Lit(_) if terrain.walkable => {
                    theme::bold(shade.on_symbol(terrain.colour))
                }
                Shade::Remembered => theme::ink(memory_of(terrain).scaled(1.1)),
                shade @ Shade::Lit(_) => theme::ink(shade.on(terrain.colour)),
            };
            renderer.draw_symbol(at, symbol, style);
        }
    }
}

struct Texture<'a> {
    catalog: &'a Catalog,
    tile: Tile,
}

impl Painting for Texture<'_> {
    fn key(&self) -> u64 {
        FxBuildHasher.hash_one((self.catalog.fingerprint, self.tile))
    }

    fn marks(&self) -> Marks {
        Marks::Only(GROUND_MARKS)
    }

    fn paint(&self, size: Size) -> Bitmap {
        let terrain = &self.catalog[self.tile.terrain];
        let memory = [0.06, 0.14, 0.24, 0.38, 1.0].map(|share| memory_of(terrain).scaled(share));
        Bitmap::from_fn(size, |p: Point| {
            match (terrain.texture.sample(p, size), self.tile.shade) {
                (None, _) => Rgb::BLACK,
                (Some(ink), Shade::Remembered) => {
                    Rgb::along(&memory, f32::from(ink.colour.peak()) / 258.0)
                }
                (Some(ink), shade) => shade.on(ink.colour),
            }
        })
    }
}
