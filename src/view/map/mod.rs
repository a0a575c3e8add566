//! The map: the ground and its light, a token for each thing on it, marks and effects.

mod camera;
mod effects;
mod letters;
mod lit;
mod marks;
mod sample;
mod tokens;

use crate::engine::bind::Item;
use crate::engine::grid::Area;
use crate::engine::stage::ObjectId;
use crate::settings::Zoom;
use crate::view::model::{Mount, ViewModel};
use crate::view::style::lighting::Lighting;
use letters::LetterRow;
use lit::{LitRow, MapScene};

pub use camera::{Camera, anchor};
pub use effects::next_frame;
pub use sample::Sample;

pub fn mount(screen: &mut Mount, m: &ViewModel, viewport: ObjectId) {
    let level = screen.object(viewport, Area::default());
    screen.bind(|m| Camera::of(m).level()).to_area(level);
    if m.look().zoom == Zoom::Letters {
        screen.bind_list(level, letter_rows);
    } else {
        screen.bind_list(level, lit_rows);
    }
    screen.bind_list(level, tokens::tokens);
    screen.bind_list(level, marks::marks);
    screen.bind_list(level, effects::playing);
    screen.bind_list(viewport, marks::beyond_the_edge);
}

/// An object for each row, so that a step redraws only the rows whose light has changed.
fn placed<D>(camera: &Camera, rows: Vec<(Area, D)>) -> Vec<Item<i32, D>> {
    let item = |(tiles, drawable): (Area, D)| Item {
        key: tiles.y,
        area: camera.cells(tiles),
        drawable,
    };
    rows.into_iter().map(item).collect()
}

fn letter_rows(m: &ViewModel) -> Vec<Item<i32, LetterRow>> {
    let (camera, chart) = (Camera::of(m), m.chart());
    let lighting = Lighting::of(
        chart,
        &m.scene.visible,
        &m.scene.glows,
        m.catalog(),
        m.look(),
    );
    placed(
        &camera,
        LetterRow::all(m.catalog(), chart, &lighting, camera.window()),
    )
}

fn lit_rows(m: &ViewModel) -> Vec<Item<i32, LitRow>> {
    let (camera, hero) = (Camera::of(m), *m.scene.hero);
    let passing = m
        .moment
        .and_then(|moment| moment.glows((*m.animation)?, &m.scene.glows, (hero.kind, hero.at)));
    let scene = MapScene {
        catalog: m.catalog(),
        materials: &m.materials(),
        chart: m.chart(),
        visible: &m.scene.visible,
        glows: passing.as_deref().unwrap_or(&m.scene.glows),
        dark_sight: m.scene.eyes.steps,
        is_moment: passing.is_some(),
        occupants: &tokens::occupants(m),
        window: camera.window(),
        look: m.look(),
    };
    placed(&camera, scene.rows())
}
