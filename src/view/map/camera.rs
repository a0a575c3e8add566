//! Which part of the level is shown. It follows from the model alone, and so has no state.

use crate::engine::grid::{Area, Point, Size};
use crate::settings::Zoom;
use crate::view::model::{Overlay, ViewModel};

pub struct Camera {
    /// On the screen.
    viewport: Area,
    /// Cells to a tile.
    scale: Size,
    /// The whole level, in cells from the viewport's corner.
    level: Area,
}

pub fn scale(zoom: Zoom) -> Size {
    match zoom {
        Zoom::Letters => Size::new(1, 1),
        Zoom::Tiles => Size::new(4, 2),
        Zoom::Close => Size::new(8, 4),
    }
}

/// Where a tile's symbol goes: in the middle of its top row, where it hides least of a sprite.
pub fn badge(tile: Area) -> Point {
    Point::new(tile.x + (tile.width - 1) / 2, tile.y)
}

impl Camera {
    pub fn of(m: &ViewModel) -> Self {
        let (viewport, scale) = (m.layout().map, scale(m.look().zoom));
        let cursor = match m.ui.overlay() {
            Some(&(Overlay::Examine(at) | Overlay::Aim { at, .. })) => Some(at),
            _ => None,
        };
        // A camera that jumps now and then costs far fewer bytes than one that follows each step.
        let (hero, locus) = m.hero_and_locus();
        let rest = if m.look().zoom == Zoom::Letters {
            locus
        } else {
            hero
        };
        let slack = Area::at(rest, Size::new(1, 1)).inset(
            1 - viewport.width / scale.width / 2,
            1 - viewport.height / scale.height / 2,
        );
        let focus = cursor.map_or(rest, |at| rest + (at - slack.nearest(at)));
        let level = m.chart().area().times(scale).size();
        let start = |view: i32, level: i32, focus: i32, scale: i32| {
            if level <= view {
                (view - level) / 2
            } else {
                ((view - scale) / 2 - focus * scale).clamp(view - level, 0)
            }
        };
        let x = start(viewport.width, level.width, focus.x, scale.width);
        let y = start(viewport.height, level.height, focus.y, scale.height);
        Self {
            viewport,
            scale,
            level: Area::at(Point::new(x, y), level),
        }
    }

    pub fn level(&self) -> Area {
        self.level
    }

    /// A tile's cells, from the level's corner.
    pub fn tile(&self, at: Point) -> Area {
        self.cells(Area::at(at, Size::new(1, 1)))
    }

    /// The same, for several tiles.
    pub fn cells(&self, tiles: Area) -> Area {
        tiles.times(self.scale)
    }

    /// The screen cell that holds a tile's symbol.
    pub fn on_screen(&self, at: Point) -> Point {
        badge(self.tile(at)) + self.level.corner() + self.viewport.corner()
    }

    /// The tile under a cell of the screen.
    pub fn tile_under(&self, cell: Point) -> Option<Point> {
        let inside = cell - self.viewport.corner();
        (self.viewport.contains(cell) && self.level.contains(inside)).then(|| self.tile_at(inside))
    }

    /// The tiles of which any part is shown.
    pub fn window(&self) -> Area {
        let shown = self.viewport.size().area().overlap(self.level);
        Area::spanning(
            self.tile_at(shown.corner()),
            self.tile_at(Point::new(shown.right() - 1, shown.bottom() - 1)),
        )
    }

    /// The cell of the viewport that is nearest to a tile, if the tile's symbol is not shown.
    pub fn edge_towards(&self, at: Point) -> Option<Point> {
        let cell = self.on_screen(at);
        (!self.viewport.contains(cell))
            .then(|| self.viewport.nearest(cell) - self.viewport.corner())
    }

    fn tile_at(&self, inside: Point) -> Point {
        let cell = inside - self.level.corner();
        Point::new(cell.x / self.scale.width, cell.y / self.scale.height)
    }
}
