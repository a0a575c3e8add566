//! The symbol of each creature, item and fixture.

use ratatui::style::Style;
use rustc_hash::FxHashSet;

use super::camera::{Camera, badge};
use super::lit::has_sprites;
use crate::engine::bind::Item;
use crate::engine::grid::Area;
use crate::engine::picture::Rgb;
use crate::engine::stage::{Drawable, Renderer};
use crate::game::{Peril, Role, Serial};
use crate::settings::{Colors, Zoom};
use crate::view::model::{Occupant, ViewModel};
use crate::view::style::lighting::Shade;
use crate::view::style::theme;

/// On the lit map a creature's letter is paler than anything else's, so that it is seen first.
const CREATURE_PALLOR: f32 = 0.35;

#[derive(Clone, PartialEq)]
pub struct Token(pub char, pub Style);

impl Drawable for Token {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        renderer.draw_symbol(badge(area), self.0, self.1);
    }
}

/// What stands in each cell, and only the topmost: a creature, else a fixture, else the newest. The
/// hero is first.
pub fn occupants(m: &ViewModel) -> Vec<Occupant> {
    let scene = &m.scene;
    let things = |is_solid| {
        let newest_first = scene.things.iter().rev();
        newest_first.filter(move |thing| m.catalog()[thing.kind].role.is_solid() == is_solid)
    };
    let things = things(true).chain(things(false)).map(|thing| Occupant {
        serial: thing.serial,
        kind: thing.kind,
        at: thing.at,
        ..Occupant::default()
    });
    let mut taken = FxHashSet::default();
    std::iter::once(*scene.hero)
        .chain(scene.creatures.iter().map(Occupant::of))
        .chain(things)
        .filter(|occupant| taken.insert(occupant.at))
        .collect()
}

/// An entity's stage object is joined to it by its serial number alone.
pub fn tokens(m: &ViewModel) -> Vec<Item<Serial, Token>> {
    let (camera, chart, look) = (Camera::of(m), m.chart(), m.look());
    let token = |Occupant {
                     serial, kind, at, ..
                 }| {
        let (own, ground) = (&m.catalog()[kind], &m.catalog()[chart.terrain(at)?]);
        if own.role == Role::Hero && has_sprites(look) {
            return None;
        }
        let colour = if own.role.is_creature() && look.zoom != Zoom::Letters {
            own.colour.mix(Rgb::WHITE, CREATURE_PALLOR)
        } else if own.role.is_creature() || m.scene.visible.contains(at) {
            own.colour
        } else {
            Shade::Remembered.on_symbol(own.colour)
        };
        // With one cell and no background, only reverse video can show the flames round it.
        let hides_hazard =
            look.zoom == Zoom::Letters && ground.peril == Peril::Plain && own.role != Role::Monster;
        let style = match look.colors {
            Colors::None | Colors::Ansi16 if hides_hazard => theme::reversed(ground.colour),
            _ => theme::bold(colour),
        };
        Some(Item {
            key: serial,
            area: camera.tile(at),
            drawable: Token(own.symbol, style),
        })
    };
    occupants(m).into_iter().filter_map(token).collect()
}
