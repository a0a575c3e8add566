//! Paints the map a row of tiles at a time, so that a step redraws only the rows that it changes.

use std::sync::Arc;

use super::MapScene;
use super::light::LightMap;
use super::strip::{LitRow, Strip};
use super::tile::TilePainter;
use crate::engine::grid::{Area, Mask};
use crate::engine::picture::{Bitmap, Rgb};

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
