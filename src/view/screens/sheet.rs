//! Binds the sheet of an overlay.

use crate::engine::grid::{Area, Point};
use crate::engine::picture::{Rgb, Sprite};
use crate::view::map::Sample;
use crate::view::model::{Mount, PORTRAIT, ViewModel};
use crate::view::placed::Placed;
use crate::view::style::props::{Finish, Picture};
use crate::view::style::theme;
use crate::view::style::theme::PANEL;

pub fn mount_overlay(screen: &mut Mount, m: &ViewModel) {
    let behind = if theme::has_fills(m.look()) {
        PANEL
    } else {
        Rgb::BLACK
    };
    let marks = Picture::marks_for(m.look(), Finish::Crisp);
    let panel = screen.object(screen.root, Area::default());
    screen
        .bind(|m| Placed::overlay(m).map_or_default(|placed| placed.panel))
        .to_area(panel);
    screen
        .bind(|m| Placed::overlay(m).map(|placed| placed.backing(m)))
        .to(panel);
    let portrait = move |sprite: Option<Sprite>| {
        sprite.map(|sprite| Picture {
            sprite,
            behind,
            finish: Finish::Crisp,
            marks,
        })
    };
    screen
        .bind(|m| {
            Placed::overlay(m)
                .filter(Placed::has_pictures)?
                .sheet
                .portrait
                .clone()
        })
        .map(portrait)
        .at(panel, Area::at(Point::new(2, 1), PORTRAIT));
    let sample = |m: &ViewModel| Placed::overlay(m)?.sheet.has_sample.then(|| Sample::of(m));
    screen.bind(sample).at(
        panel,
        Area::at(Point::new(2, PORTRAIT.height + 2), PORTRAIT),
    );
    screen.bind_list(screen.root, |m| {
        Placed::overlay(m).map_or_default(|placed| placed.items(m))
    });
}
