//! What the map looks like.

use crate::app::tests::{app_on, press};
use crate::engine::grid::Point;
use crate::engine::render::cells::Canvas;
use crate::settings::{Colors, Settings};
use crate::view::Intent;
use crate::view::style::lighting::{Lighting, Shade};

#[test]
fn lights_add_up() {
    let light_beside_hero = |map| {
        let mut app = app_on(map, &[]);
        app.stage();
        let m = app.model();
        let sight = m.sight();
        let lighting = Lighting::of(
            &sight.chart,
            &sight.visible,
            &sight.glows,
            m.catalog(),
            m.look(),
        );
        let Shade::Lit(light) = lighting.shade(Point::new(5, 0)) else {
            panic!("it is dark")
        };
        light.0
    };
    let (alone, both) = (light_beside_hero("#@.....#"), light_beside_hero("#@....^#"));
    assert!(
        (0..3).all(|channel| both[channel] > alone[channel])
            && both[1] - alone[1] > both[0] - alone[0]
    );
}

#[test]
fn a_terrains_glyph_follows_from_its_pixels() {
    let row = |texture: &str| {
        let sprite = format!(
            "[ripples]\npalette = {{ a = '#000000', b = '#ffffff' }}\npixels = '''\n{texture}'''"
        );
        let content = crate::game::tests::scene::fixture(
            &crate::game::tests::scene::level("#@~~~#", ""),
            &[("sprites.toml", &sprite)],
        )
        .unwrap();
        let text = crate::app::tests::app_with(content, &[])
            .frame(&mut Canvas::default())
            .text();
        text.split_once("#@").unwrap().1[..3].to_string()
    };
    assert_eq!(
        [
            row(&format!("{}b", "a\n".repeat(15))),
            row("aaa\naaa\naaa\naaa\naaa\naaa\naaa\naaa\naaa\naaa\naaa\naba\naba\naaa\naaa\naaa")
        ],
        ["___", "..."]
    );
}

#[test]
fn with_no_colour_remembered_ground_still_differs_from_lit_ground() {
    let mut app = app_on("#@........#", &[]);
    app.carry_out(Intent::Choose(Settings {
        colors: Some(Colors::None),
        ..Settings::default()
    }));
    press(&mut app, "ss");
    let frame = app.frame(&mut Canvas::default());
    let hero = frame.0.iter().find(|cell| cell.1.glyph == '@').unwrap().0;
    let [hero, remembered] = [0, 4].map(|x| frame.0[hero + Point::new(x, 0)]);
    assert_eq!(
        (remembered.glyph, remembered.pen.emphasis, hero.pen.emphasis),
        (
            '.',
            ratatui::style::Modifier::DIM,
            ratatui::style::Modifier::BOLD
        )
    );
}

#[test]
fn every_monster_keeps_its_symbol_at_every_zoom_even_beyond_the_edge() {
    let mut app = app_on("#@.d.....................................^O#", &[]);
    app.carry_out(Intent::Choose(Settings {
        glyphs: Some(crate::settings::GlyphChoice::Alnum),
        ..Settings::default()
    }));
    for zoom in ["", "+", "+", "+"] {
        press(&mut app, zoom);
        let frame = app.frame(&mut Canvas::default());
        let marked = |cell: &(Point, &crate::engine::render::cells::Cell)| {
            cell.0.x >= 22
                && cell.0.y < 21
                && cell.1.pen.emphasis.contains(ratatui::style::Modifier::BOLD)
        };
        let symbols: String = frame
            .0
            .iter()
            .filter(marked)
            .map(|cell| cell.1.glyph)
            .filter(|glyph| "@dO".contains(*glyph))
            .collect();
        assert_eq!(symbols, "@dO");
    }
}
