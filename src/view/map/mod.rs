//! The map: ground and light as bitmaps, a token for each thing on it, the cursor and effects.

mod camera;
mod effects;
mod lighting;
mod tiles;

use rustc_hash::FxHashSet;

pub use camera::Camera;
pub use effects::animation_length;
pub use lighting::Lighting;
#[cfg(test)]
pub use lighting::Shade;
pub use tiles::Sample;

use super::Model;
use super::binding::{Item, Mount};
use super::theme::{self, AMBER, DANGER};
use super::ui::Overlay;
use crate::game::{Awareness, Figure, KindId, Serial, THROW_RANGE};
use crate::grid::{Area, Grid, Point, Ray, Size};
use crate::picture::Rgb;
use crate::stage::ObjectId;
use tiles::{Ground, Mark, Tile, Tileset, Token};

const HEARD: Rgb = Rgb::hex(0xc8_98_ff);

pub fn mount(screen: &mut Mount, viewport: ObjectId) {
    let level = screen.object(viewport, Area::default());
    screen.bind(|m| Camera::of(m).level()).to_area(level);
    screen.bind(ground).at(level, Area::EVERYWHERE);
    screen.bind_list(level, tokens);
    screen.bind_list(level, marks);
    screen.bind(effects::playing).at(level, Area::EVERYWHERE);
    screen.bind_list(viewport, beyond_the_edge);
}

fn tile(m: &Model, cell: Point) -> Option<Tile> {
    Some(Tile {
        terrain: m.sight.chart.terrain(cell)?,
        shade: m.lighting().shade(cell),
    })
}

fn ground(m: &Model) -> Ground {
    let window = Camera::of(m).window();
    let mut tiles = Grid::filled(window.size(), None);
    for cell in m
        .sight
        .chart
        .known
        .iter()
        .filter(|&cell| window.contains(cell))
    {
        tiles[cell - window.corner()] = tile(m, cell);
    }
    Ground {
        set: Tileset::of(m),
        corner: window.corner(),
        tiles,
    }
}

/// What stands in each cell, and only the topmost: a creature, else a fixture, else the newest.
fn occupants(m: &Model) -> Vec<(Serial, KindId, Point, Option<Awareness>)> {
    let creature = |figure: &Figure| (figure.serial, figure.kind, figure.at, figure.awareness());
    let things = |solid| {
        m.sight
            .chart
            .things
            .iter()
            .rev()
            .filter(move |thing| m.catalog[thing.kind].role.is_solid() == solid)
    };
    let things = things(true)
        .chain(things(false))
        .map(|thing| (thing.serial, thing.kind, thing.at, None));
    let mut taken = FxHashSet::default();
    [&m.sight.hero]
        .into_iter()
        .chain(&m.sight.creatures)
        .map(creature)
        .chain(things)
        .filter(|found| taken.insert(found.2))
        .collect()
}

/// An entity's stage object is joined to it by its serial number alone.
fn tokens(m: &Model) -> Vec<Item<Serial, Token>> {
    let (set, camera) = (Tileset::of(m), Camera::of(m));
    let token = |(key, kind, at, awareness)| {
        Some(Item {
            key,
            area: camera.tile(at),
            drawable: Token {
                set: set.clone(),
                on: tile(m, at)?,
                kind,
                awareness,
            },
        })
    };
    occupants(m).into_iter().filter_map(token).collect()
}

/// Noises, the line of aim and the cursor. A later one in the same cell replaces an earlier.
fn marks(m: &Model) -> Vec<Item<Point, Mark>> {
    let mut marks: Vec<_> = m
        .sight
        .heard
        .iter()
        .map(|&at| (at, Mark::Sign('?', theme::reversed(HEARD))))
        .collect();
    let symbol_at = |cell| {
        let occupant = occupants(m)
            .into_iter()
            .find(|found| found.2 == cell)
            .map(|found| m.catalog[found.1].symbol);
        occupant.or_else(|| m.catalog[m.sight.chart.terrain(cell)?].symbol)
    };
    let cursor = |at, colour| (at, Mark::Cursor(symbol_at(at).unwrap_or('X'), colour));
    match m.ui.overlay {
        Some(Overlay::Examine(at)) => marks.push(cursor(at, theme::BRIGHT)),
        Some(Overlay::Aim { at, .. }) => {
            let (from, mut reached) = (m.sight.hero.at, false);
            for cell in (Ray { from, through: at })
                .path(&m.sight.chart.maybe_clear)
                .take(THROW_RANGE as usize)
            {
                reached = cell == at;
                if m.sight.creature_at(cell).is_some() {
                    break;
                }
                marks.push((cell, Mark::Sign('*', theme::bold(AMBER))));
            }
            marks.push(cursor(at, if reached { AMBER } else { DANGER }));
        }
        _ => {}
    }
    let (camera, mut taken) = (Camera::of(m), FxHashSet::default());
    marks
        .into_iter()
        .rev()
        .filter(|mark| taken.insert(mark.0))
        .map(|(key, drawable)| Item {
            key,
            area: camera.tile(key),
            drawable,
        })
        .collect()
}

/// A monster in view that the camera leaves out is shown at the edge that it is beyond.
fn beyond_the_edge(m: &Model) -> Vec<Item<Point, Mark>> {
    let (camera, mut taken) = (Camera::of(m), FxHashSet::default());
    let marker = |creature: &Figure| {
        let (key, look) = (
            camera
                .edge_towards(creature.at)
                .filter(|&at| taken.insert(at))?,
            &m.catalog[creature.kind],
        );
        Some(Item {
            key,
            area: Area::at(key, Size::new(1, 1)),
            drawable: Mark::Sign(look.symbol, theme::reversed(look.colour)),
        })
    };
    m.sight.creatures.iter().filter_map(marker).collect()
}
