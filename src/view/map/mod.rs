//! The map: ground and light as bitmaps, a token for each thing on it, the cursor and effects.

mod camera;
mod effects;

mod tiles;

use rustc_hash::FxHashSet;

use crate::engine::bind::Item;
use crate::engine::grid::{Area, Point, Size};
use crate::engine::picture::Rgb;
use crate::engine::stage::ObjectId;
use crate::game::{Chart, Figure, Peril, Serial};
use crate::view::model::{Aimed, Mount, Occupant, Overlay, ViewModel};
use crate::view::style::lighting::Lighting;
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, DANGER};
use tiles::{GroundRow, Mark, Tile, Tileset, Token};

pub use camera::Camera;
pub use effects::next_frame;

pub use tiles::Sample;

const HEARD: Rgb = Rgb::hex(0xc8_98_ff);

pub fn mount(screen: &mut Mount, viewport: ObjectId) {
    let level = screen.object(viewport, Area::default());
    screen.bind(|m| Camera::of(m).level()).to_area(level);
    screen.bind_list(level, ground);
    screen.bind_list(level, tokens);
    screen.bind_list(level, marks);
    screen.bind_list(level, effects::playing);
    screen.bind_list(viewport, beyond_the_edge);
}

fn tile(chart: &Chart, lighting: &Lighting, cell: Point) -> Option<Tile> {
    Some(Tile {
        terrain: chart.terrain(cell)?,
        shade: lighting.shade(cell),
    })
}

/// An object for each row, so that a step redraws only the rows whose light has changed.
fn ground(m: &ViewModel) -> Vec<Item<i32, GroundRow>> {
    let (set, camera) = (Tileset::of(m), Camera::of(m));
    let (window, chart, lighting) = (camera.window(), m.chart(), m.lighting());
    let row = |y| {
        let known = chart.known.extent_of_row(y).overlap(window);
        (!known.is_empty()).then(|| Item {
            key: y,
            area: camera.cells(known),
            drawable: GroundRow {
                set: set.clone(),
                tiles: (known.x..known.right())
                    .map(|x| tile(chart, &lighting, Point::new(x, y)))
                    .collect(),
            },
        })
    };
    (window.y..window.bottom()).filter_map(row).collect()
}

/// What stands in each cell, and only the topmost: a creature, else a fixture, else the newest.
fn occupants(m: &ViewModel) -> Vec<Occupant> {
    let scene = &m.scene;
    let things = |is_solid| {
        scene
            .things
            .iter()
            .rev()
            .filter(move |thing| m.catalog()[thing.kind].role.is_solid() == is_solid)
    };
    let things = things(true).chain(things(false)).map(|thing| Occupant {
        serial: thing.serial,
        kind: thing.kind,
        at: thing.at,
        awareness: None,
    });
    let mut taken = FxHashSet::default();
    std::iter::once(*scene.hero)
        .chain(scene.creatures.iter().map(Occupant::of))
        .chain(things)
        .filter(|occupant| taken.insert(occupant.at))
        .collect()
}

/// An entity's stage object is joined to it by its serial number alone.
fn tokens(m: &ViewModel) -> Vec<Item<Serial, Token>> {
    let (set, camera) = (Tileset::of(m), Camera::of(m));
    let (chart, lighting) = (m.chart(), m.lighting());
    let token = |Occupant {
                     serial: key,
                     kind,
                     at,
                     awareness,
                 }| {
        Some(Item {
            key,
            area: camera.tile(at),
            drawable: Token {
                set: set.clone(),
                on: tile(chart, &lighting, at)?,
                kind,
                awareness,
            },
        })
    };
    occupants(m).into_iter().filter_map(token).collect()
}

/// Beams, noises, announced attacks, the aim and the cursor. A later one in the same cell replaces
/// an earlier.
fn marks(m: &ViewModel) -> Vec<Item<Point, Mark>> {
    let (scene, chart) = (&m.scene, m.chart());
    let occupants = std::cell::LazyCell::new(|| occupants(m));
    let occupant = |cell| {
        occupants
            .iter()
            .find(|found| found.at == cell)
            .map(|found| m.catalog()[found.kind].symbol)
    };
    let symbol_at = |cell| occupant(cell).or_else(|| m.catalog()[chart.terrain(cell)?].symbol);
    let washed = |at, bare, colour: Rgb| {
        let style = if theme::has_fills(m.look()) {
            theme::bold(theme::BRIGHT).bg(colour.into())
        } else {
            theme::reversed(colour.scaled(1.4))
        };
        (at, Mark::Sign(symbol_at(at).unwrap_or(bare), style))
    };
    let beams = scene
        .glows
        .iter()
        .filter(|glow| glow.radius == 0 && symbol_at(glow.at).is_none());
    let mut marks: Vec<_> = beams
        .map(|glow| {
            (
                glow.at,
                Mark::Sign('*', theme::ink(m.catalog()[glow.kind].colour)),
            )
        })
        .collect();
    marks.extend(
        scene
            .heard
            .iter()
            .map(|&at| (at, Mark::Sign('?', theme::reversed(HEARD)))),
    );
    // A pit keeps its look, so that nobody takes it for a way through the marks.
    let is_footing = |at| {
        chart.terrain(at).is_none_or(|terrain| {
            let terrain = &m.catalog()[terrain];
            terrain.walkable && (terrain.is_cover || terrain.peril != Peril::Plain)
        })
    };
    marks.extend(
        scene
            .threats
            .iter()
            .filter(|&&at| at == scene.hero.at || is_footing(at))
            .map(|&at| washed(at, '!', theme::THREAT)),
    );
    let cursor = |at, colour| (at, Mark::Cursor(symbol_at(at).unwrap_or('X'), colour));
    match m.ui.overlay() {
        Some(&Overlay::Examine(at)) => marks.push(cursor(at, theme::BRIGHT)),
        Some(&Overlay::Aim { with, at }) => {
            let sight = m.sight();
            let path = if matches!(with, Aimed::Pointed(_)) {
                Vec::new()
            } else {
                sight.flight(at)
            };
            let area = sight.burst(m.content(), with.at(at)).unwrap_or_default();
            marks.extend(area.iter().map(|cell| washed(cell, '+', theme::AIMED)));
            marks.extend(
                path.iter()
                    .filter(|&&cell| occupant(cell).is_none())
                    .map(|&cell| (cell, Mark::Sign('*', theme::bold(AMBER)))),
            );
            marks.push(cursor(
                at,
                if path.last() == Some(&at) || area.contains(at) {
                    AMBER
                } else {
                    DANGER
                },
            ));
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
fn beyond_the_edge(m: &ViewModel) -> Vec<Item<Point, Mark>> {
    let (camera, mut taken) = (Camera::of(m), FxHashSet::default());
    let marker = |creature: &Figure| {
        let (key, look) = (
            camera
                .edge_towards(creature.at)
                .filter(|&at| taken.insert(at))?,
            &m.catalog()[creature.kind],
        );
        Some(Item {
            key,
            area: Area::at(key, Size::new(1, 1)),
            drawable: Mark::Sign(look.symbol, theme::reversed(look.colour)),
        })
    };
    m.scene.creatures.iter().filter_map(marker).collect()
}
