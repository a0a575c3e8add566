//! The map as a lit picture.

use std::collections::HashSet;

use crate::app::App;
use crate::app::tests::{app_on, dungeon, press};
use crate::engine::grid::{Point, Size};
use crate::engine::picture::Rgb;
use crate::engine::render::cells::{Canvas, Cell, Frame};
use crate::engine::render::rgb;
use crate::game::{GROUND_MARKS, Light};
use crate::settings::{Colors, GlyphChoice, Settings, Terminal, Zoom, ZoomChoice};
use crate::view::Intent;
use crate::view::map::Camera;

const HALL: &str = "
    #################
    #...............#
    #...............#
    #...............#
    #.........#.....#
    #.......@.......#
    #.....#.........#
    #...............#
    #...............#
    #...............#
    #################";

fn drawn(app: &mut App, glyphs: GlyphChoice, zoom: ZoomChoice, colors: Colors) -> Frame {
    app.resize(Size::new(200, 60));
    app.carry_out(Intent::Choose(Settings {
        glyphs: Some(glyphs),
        zoom: Some(zoom),
        colors: Some(colors),
        ..Settings::default()
    }));
    app.frame(&mut Canvas::default())
}

fn cells_of(tile: Point, app: &App, frame: &Frame) -> Vec<Cell> {
    let (camera, scale) = (Camera::of(app.model()), app.look().zoom.scale());
    let corner = camera.on_screen(tile) - Point::new((scale.width - 1) / 2, 0);
    scale
        .area()
        .points()
        .map(|cell| frame.0[corner + cell])
        .collect()
}

/// The colour that some cells blur to.
fn blurred(cells: &[Cell]) -> Rgb {
    let colour = |cell: &Cell| {
        let share = match cell.glyph {
            '▀' | '▄' | '▒' => 0.5,
            '░' => 0.25,
            _ => 0.0,
        };
        rgb(cell.pen.bg)
            .unwrap()
            .mix(rgb(cell.pen.fg).unwrap_or_default(), share)
            .channels()
    };
    Rgb::from_channels([0, 1, 2].map(|channel| {
        cells.iter().map(|cell| colour(cell)[channel]).sum::<f32>() / cells.len() as f32
    }))
}

#[test]
fn what_looks_bright_dim_or_dark_is_what_the_rules_say_is() {
    for (glyphs, zoom) in [
        (GlyphChoice::Auto, ZoomChoice::Square),
        (GlyphChoice::Ascii, ZoomChoice::Square),
        (GlyphChoice::Auto, ZoomChoice::Tiles),
    ] {
        let mut app = app_on(HALL, &[]);
        // The walk charts what is then left in shadow.
        press(&mut app, "kkjjjjkk");
        let frame = drawn(&mut app, glyphs, zoom, Colors::True);
        let sight = app.model().sight();
        let lantern = sight.glows[0];
        let lumas = |wanted| {
            let light = |tile| {
                if sight.visible.contains(tile) {
                    lantern.strength(tile)
                } else {
                    Light::Dark
                }
            };
            let tiles = sight
                .chart
                .open
                .iter()
                .filter(|&tile| tile != lantern.at && light(tile) == wanted);
            let lumas: Vec<_> = tiles
                .map(|tile| blurred(&cells_of(tile, &app, &frame)).luma() as u8)
                .collect();
            (*lumas.iter().min().unwrap(), *lumas.iter().max().unwrap())
        };
        let [dark, dim, bright] = [Light::Dark, Light::Dim, Light::Bright].map(lumas);
        assert!(
            dark.1 < dim.0 && dim.1 < bright.0,
            "{glyphs} {zoom}: {dark:?} {dim:?} {bright:?}"
        );
    }
}

#[test]
fn the_whole_pool_is_warm_in_256_colours() {
    for glyphs in [GlyphChoice::Auto, GlyphChoice::Ascii] {
        let mut app = app_on(HALL, &[]);
        let frame = drawn(&mut app, glyphs, ZoomChoice::Square, Colors::Ansi256);
        let sight = app.model().sight();
        let is_lit_floor = |&tile: &Point| sight.chart.open.contains(tile) && tile != sight.hero.at;
        for tile in sight.visible.iter().filter(is_lit_floor) {
            let Rgb([red, green, blue]) = blurred(&cells_of(tile, &app, &frame));
            assert!(red > green && red > blue, "{glyphs} {tile:?}");
        }
    }
}

#[test]
fn the_map_differs_with_each_glyph_set_and_its_ground_is_never_a_letter() {
    use GlyphChoice::{Alnum, Ascii, Half, Octant, Quad, Sextant};
    let mut maps = HashSet::new();
    for glyphs in [Alnum, Ascii, Half, Quad, Sextant, Octant] {
        for zoom in [ZoomChoice::Square, ZoomChoice::Tiles, ZoomChoice::Close] {
            let mut app = app_on("########\n#,,~~;;#\n#,@.#:V#\n#,,~~;;#\n########", &[]);
            let frame = drawn(&mut app, glyphs, zoom, Colors::True);
            let map: String = app
                .model()
                .layout()
                .map
                .points()
                .map(|at| frame.0[at].glyph)
                .collect();
            assert!(map.chars().all(|glyph| !glyph.is_ascii_graphic()
                || "#@".contains(glyph)
                || GROUND_MARKS.contains(glyph)));
            assert!(maps.insert(map), "{glyphs} {zoom}");
        }
    }
}

#[test]
fn the_hero_starts_in_the_middle_and_stays_near_it() {
    let mut app = dungeon("1", Terminal::IDEAL);
    app.resize(Size::new(120, 40));
    let away = |app: &mut App| {
        let frame = app.frame(&mut Canvas::default());
        let heroes: Vec<_> = frame
            .0
            .iter()
            .filter(|(_, cell)| cell.glyph == '@')
            .collect();
        assert_eq!(heroes.len(), 1);
        heroes[0].0 - app.model().layout().map.centre()
    };
    assert!(away(&mut app).steps_to(Point::default()) <= 1);
    for _ in 0..12 {
        press(&mut app, "o\t");
        let Point { x, y } = away(&mut app);
        assert!(x.abs() <= 11 && y.abs() <= 5);
    }
}

#[test]
fn the_zoom_follows_the_window() {
    let mut app = dungeon("1", Terminal::IDEAL);
    let mut zoom = |(width, height)| {
        app.resize(Size::new(width, height));
        app.look().zoom
    };
    assert_eq!(
        [(80, 24), (120, 40), (200, 59), (200, 60), (330, 114)].map(&mut zoom),
        [
            Zoom::Square,
            Zoom::Square,
            Zoom::Square,
            Zoom::Tiles,
            Zoom::Close
        ]
    );
}

#[test]
fn an_item_beyond_the_edge_is_shown_at_it() {
    let mut app = app_on("#@.....................................^*#", &[]);
    press(&mut app, "+");
    let frame = app.frame(&mut Canvas::default());
    assert!(
        frame
            .rows()
            .any(|row| row[79].glyph == '*' && row[79].pen.is_reversed())
    );
}
