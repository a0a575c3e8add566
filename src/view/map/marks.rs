//! What is drawn over the map and is not part of it. No mark has a character that a thing can have.

use ratatui::style::Style;
use rustc_hash::FxHashSet;

use super::camera::{Camera, badge};
use super::tokens::occupants;
use crate::engine::bind::Item;
use crate::engine::grid::{Area, Point};
use crate::engine::picture::{Rgb, Rgba};
use crate::engine::stage::{Drawable, Marks, Renderer};
use crate::game::Peril;
use crate::settings::{Colors, Zoom};
use crate::view::model::{Aimed, Overlay, ViewModel};
use crate::view::style::signs::Sign;
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, DANGER};

#[derive(Clone, PartialEq)]
pub enum Mark {
    /// In the place of a tile's symbol.
    Point(char, Style),
    /// Over the whole tile, with the symbol of what is there.
    Wash(char, Style),
    /// The same in true colour, where the picture can show through. What stands there keeps its letter.
    Tint(Option<char>, Rgb),
    /// With the symbol of what it is on.
    Cursor(char, Rgb),
}

impl Drawable for Mark {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        match *self {
            Self::Point(symbol, style) => renderer.draw_symbol(badge(area), symbol, style),
            Self::Wash(symbol, style) => {
                area.points()
                    .for_each(|cell| renderer.draw_symbol(cell, ' ', style));
                renderer.draw_symbol(badge(area), symbol, style);
            }
            Self::Tint(symbol, colour) => {
                if let Some(symbol) = symbol {
                    renderer.draw_symbol(badge(area), symbol, theme::bold(theme::BRIGHT));
                }
                // A thicker coat would replace the glyphs under it.
                for _ in 0..2 {
                    renderer.draw_effect(area, &Rgba::new(colour, 0.42), 0.0, Marks::Smooth);
                }
            }
            Self::Cursor(symbol, colour) if area.height == 1 => {
                Self::Wash(symbol, theme::reversed(colour)).draw(area, renderer);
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

/// Beams, noises, announced attacks, the aim and the cursor. A later one in the same cell replaces
/// an earlier.
pub fn marks(m: &ViewModel) -> Vec<Item<Point, Mark>> {
    let (scene, chart, look) = (&m.scene, m.chart(), m.look());
    let occupants = std::cell::LazyCell::new(|| occupants(m));
    let occupant = |cell| {
        let found = occupants.iter().find(|found| found.at == cell)?;
        Some(m.catalog()[found.kind].symbol)
    };
    let symbol_at = |cell| occupant(cell).or_else(|| m.catalog()[chart.terrain(cell)?].symbol);
    let point = |at, sign: Sign| (at, Mark::Point(sign.symbol(look), sign.style(look)));
    let wash = |at, sign: Sign| {
        let own = sign.symbol(look);
        let mark = if look.colors == Colors::True && look.zoom != Zoom::Letters {
            Mark::Tint(occupant(at).is_none().then_some(own), sign.colour())
        } else {
            Mark::Wash(symbol_at(at).unwrap_or(own), sign.style(look))
        };
        (at, mark)
    };
    let beams = scene
        .glows
        .iter()
        .filter(|glow| glow.radius == 0 && symbol_at(glow.at).is_none());
    let mut marks: Vec<_> = beams
        .map(|glow| {
            (
                glow.at,
                Mark::Point(
                    Sign::Path.symbol(look),
                    Sign::Path
                        .style(look)
                        .fg(m.catalog()[glow.kind].colour.into()),
                ),
            )
        })
        .collect();
    marks.extend(scene.heard.iter().map(|&at| point(at, Sign::Noise)));
    // A pit keeps its look, so that nobody takes it for a way through the marks.
    let is_footing = |at| {
        chart.terrain(at).is_none_or(|terrain| {
            let terrain = &m.catalog()[terrain];
            terrain.walkable && (terrain.is_cover || terrain.peril != Peril::Plain)
        })
    };
    let threats = scene
        .threats
        .iter()
        .filter(|&&at| at == scene.hero.at || is_footing(at));
    marks.extend(threats.map(|&at| wash(at, Sign::Threat)));
    let cursor = |at, colour| (at, Mark::Cursor(symbol_at(at).unwrap_or('_'), colour));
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
            let is_open = |&cell: &Point| chart.open.contains(cell);
            marks.extend(
                area.iter()
                    .filter(is_open)
                    .map(|cell| wash(cell, Sign::Aimed)),
            );
            let free = path.iter().filter(|&&cell| occupant(cell).is_none());
            marks.extend(free.map(|&cell| point(cell, Sign::Path)));
            let is_reached = path.last() == Some(&at) || area.contains(at);
            marks.push(cursor(at, if is_reached { AMBER } else { DANGER }));
        }
        _ => {}
    }
    let (camera, mut taken) = (Camera::of(m), FxHashSet::default());
    let topmost = marks.into_iter().rev().filter(|&(at, _)| taken.insert(at));
    topmost
        .map(|(key, drawable)| Item {
            key,
            area: camera.tile(key),
            drawable,
        })
        .collect()
}

/// What is in view and is left out by the camera is shown at the edge that it is beyond. Creatures
/// come first, and one whose place is taken moves along the edge.
pub fn beyond_the_edge(m: &ViewModel) -> Vec<Item<Point, Mark>> {
    let (camera, catalog, scene) = (Camera::of(m), m.catalog(), &m.scene);
    let mut outside = scene.visible.clone();
    outside -= &crate::engine::grid::Mask::covering(camera.window().inset(1, 1));
    let creatures = scene
        .creatures
        .iter()
        .map(|creature| (creature.at, creature.kind));
    let things = scene
        .things
        .iter()
        .filter(|thing| outside.contains(thing.at));
    let looks = creatures
        .chain(things.map(|thing| (thing.at, thing.kind)))
        .map(|(at, kind)| (at, catalog[kind].symbol, catalog[kind].colour));
    let stairs = outside.iter().filter_map(|at| {
        let terrain = &catalog[m.chart().terrain(at)?];
        terrain
            .leads
            .and(Some((at, terrain.symbol?, terrain.colour)))
    });
    let mut taken = FxHashSet::default();
    let marker = |(at, symbol, colour)| {
        let key = camera.edge_towards(at)?.find(|&cell| taken.insert(cell))?;
        Some(Item::cell(
            key,
            key,
            Mark::Point(symbol, theme::reversed(colour)),
        ))
    };
    looks.chain(stairs).filter_map(marker).collect()
}
