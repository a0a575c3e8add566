//! Which part of the level is shown. The camera jumps now and then, which costs far fewer bytes than
//! following each step.

use crate::engine::grid::{Area, Point, Size};
use crate::settings::Zoom;
use crate::view::model::{Anchor, Overlay, ViewModel};

/// The most tiles that the hero strays from the middle of the lit map.
const MOST_SLACK: i32 = 5;
/// The tiles that are kept on the screen on each side of the hero, if there is room: an open lantern's pool.
const MARGIN: i32 = 8;
/// How many cells along the edge a marker may move to find one that is free.
const EDGE_SEARCH: i32 = 6;

pub struct Camera {
    /// On the screen.
    viewport: Area,
    /// Cells to a tile.
    scale: Size,
    /// The whole level, in cells from the viewport's corner.
    level: Area,
}

/// Where the camera of the lit map should rest now: where it did, unless the hero has strayed from there.
pub fn anchor(m: &ViewModel) -> Option<Anchor> {
    let zoom = m.look().zoom;
    if zoom == Zoom::Letters || !m.ui.page().has_map() {
        return None;
    }
    let (viewport, scale) = (m.layout().map, zoom.scale());
    let slack = |cells: i32, scale: i32| (cells / scale / 2 - MARGIN).clamp(0, MOST_SLACK);
    let hero = Anchor {
        depth: m.chart().depth,
        at: m.hero_and_locus().0,
    };
    let is_near = |anchor: &Anchor| {
        let away = anchor.at - hero.at;
        anchor.depth == hero.depth
            && away.x.abs() <= slack(viewport.width, scale.width)
            && away.y.abs() <= slack(viewport.height, scale.height)
    };
    Some(m.ui.camera.filter(is_near).unwrap_or(hero))
}

/// Where a tile's symbol goes: in the middle of its top row, or in the corner of a sprite.
pub fn badge(tile: Area) -> Point {
    let is_close = tile.size() == Zoom::Close.scale();
    tile.corner() + Point::new(if is_close { 0 } else { (tile.width - 1) / 2 }, 0)
}

impl Camera {
    pub fn of(m: &ViewModel) -> Self {
        let (viewport, scale) = (m.layout().map, m.look().zoom.scale());
        let cursor = match m.ui.overlay() {
            Some(&(Overlay::Examine(at) | Overlay::Aim { at, .. })) => Some(at),
            _ => None,
        };
        let anchor = anchor(m);
        let rest = anchor.map_or_else(|| m.hero_and_locus().1, |anchor| anchor.at);
        let slack = Area::at(rest, Size::new(1, 1)).inset(
            1 - viewport.width / scale.width / 2,
            1 - viewport.height / scale.height / 2,
        );
        let focus = cursor.map_or(rest, |at| rest + (at - slack.nearest(at)));
        let level = m.chart().area().times(scale).size();
        let start = |view: i32, level: i32, focus: i32, scale: i32| {
            let centred = (view - scale) / 2 - focus * scale;
            // At `letters` most of a level fits, so the camera stops at its edges.
            if anchor.is_some() {
                centred
            } else if level <= view {
                (view - level) / 2
            } else {
                centred.clamp(view - level, 0)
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

    /// The cells at the viewport's edge that are nearest to a tile, if the tile's symbol is not shown.
    pub fn edge_towards(&self, at: Point) -> Option<impl Iterator<Item = Point>> {
        let cell = self.on_screen(at) - self.viewport.corner();
        let inside = self.viewport.size().area();
        let nearest = inside.nearest(cell);
        let along = move |by: i32| {
            nearest
                + if nearest.y == cell.y {
                    Point::new(0, by)
                } else {
                    Point::new(by, 0)
                }
        };
        let cells = (0..=EDGE_SEARCH).flat_map(move |by| [along(by), along(-by)]);
        (nearest != cell).then(|| cells.filter(move |&cell| inside.contains(cell)))
    }

    fn tile_at(&self, inside: Point) -> Point {
        let cell = inside - self.level.corner();
        Point::new(cell.x / self.scale.width, cell.y / self.scale.height)
    }
}
