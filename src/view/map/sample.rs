//! A corner of a lit room with the hero and a monster in it, to show what a look is like.

use std::sync::Arc;

use super::letters::LetterRow;
use super::lit::{MapScene, has_sprites};
use super::tokens::Token;
use crate::engine::grid::{Area, Point, Size};
use crate::engine::stage::{Drawable, Renderer};
use crate::game::{Catalog, Chart, Glow, Role, TerrainId};
use crate::settings::{Look, Zoom};
use crate::view::model::{Occupant, ViewModel};
use crate::view::style::lighting::Lighting;
use crate::view::style::material::Material;
use crate::view::style::theme;

const LANTERN_RADIUS: i32 = 6;

#[derive(Clone)]
pub struct Sample {
    catalog: Arc<Catalog>,
    look: Look,
}

impl PartialEq for Sample {
    fn eq(&self, other: &Self) -> bool {
        (self.catalog.fingerprint, self.look) == (other.catalog.fingerprint, other.look)
    }
}

impl Sample {
    pub fn of(m: &ViewModel) -> Self {
        Self {
            catalog: m.content().catalog.clone(),
            look: m.look(),
        }
    }

    /// The room, and the hero and a monster in it, if the content has such things.
    fn room(&self, room: Area) -> Option<(Chart, [Occupant; 2])> {
        let catalog = &*self.catalog;
        let first = |walkable| {
            let index = catalog
                .terrains
                .iter()
                .position(|terrain| terrain.walkable == walkable)?;
            Some(TerrainId(index as u8))
        };
        let (wall, floor) = (first(false)?, first(true)?);
        let chart = Chart::drawn(
            room.size(),
            catalog,
            |at| if at.y == 0 { wall } else { floor },
        );
        let standing = |role, x| {
            let at = Point::new(x, room.height / 2);
            Some(Occupant {
                kind: catalog.kinds(role).next()?,
                at,
                ..Occupant::default()
            })
        };
        Some((
            chart,
            [
                standing(Role::Hero, (room.width - 1) / 2)?,
                standing(Role::Monster, room.width * 3 / 4)?,
            ],
        ))
    }
}

impl Drawable for Sample {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        let (catalog, look, scale) = (&self.catalog, self.look, self.look.zoom.scale());
        let window = Size::new(area.width / scale.width, area.height / scale.height).area();
        let Some((chart, occupants)) = self.room(window) else {
            return;
        };
        let [hero, _] = occupants;
        let glows = [Glow::new(hero.at, LANTERN_RADIUS, hero.kind)];
        let cells = |tiles: Area| tiles.times(scale).moved(area.corner());
        if look.zoom == Zoom::Letters {
            let lighting = Lighting::of(&chart, &chart.known, &glows, catalog, look);
            for (tiles, row) in LetterRow::all(catalog, &chart, &lighting, window) {
                row.draw(cells(tiles), renderer);
            }
        } else {
            let scene = MapScene {
                catalog,
                materials: &Material::all(catalog),
                chart: &chart,
                visible: &chart.known,
                glows: &glows,
                dark_sight: 1,
                is_moment: false,
                occupants: &occupants,
                window,
                look,
            };
            for (tiles, row) in scene.rows() {
                row.draw(cells(tiles), renderer);
            }
        }
        for Occupant { kind, at, .. } in occupants.into_iter().skip(has_sprites(look).into()) {
            let token = Token(catalog[kind].symbol, theme::bold(catalog[kind].colour));
            token.draw(cells(Area::at(at, Size::new(1, 1))), renderer);
        }
    }
}
