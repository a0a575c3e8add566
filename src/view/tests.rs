//! The fifth pattern: bindings fire only for what changed, and leave nothing behind.

use proptest::prelude::*;
use ratatui::text::Text;

use super::binding::{Item, Screen};
use super::map::{Lighting, Shade};
use super::placed::Placed;
use super::ui::Aimed;

use super::*;
use crate::app::App;
use crate::app::tests::{app_on, keys, press};
use crate::engine::grid::{Area, Point, Size};
use crate::engine::render::cells::Canvas;
use crate::game::{Command, Letter, check, var};
use crate::settings::{Colors, Settings, Terminal};

const ROOM: &str = "
    #########
    #@..*..d#
    #.~~....#
    #########";

fn draw(stage: &Stage, model: &Model) -> crate::engine::render::cells::Frame {
    Canvas::default().draw(stage, model.size, model.look)
}

#[test]
fn a_change_of_oil_fires_only_the_binding_for_oil() {
    let app = app_on(ROOM, &[]);
    let (mut view, mut sight) = (View::default(), app.model().sight.clone());
    view.update(&app.model());
    let mut writes_for = |change: i32| {
        let before = view.stage().writes();
        sight.hero.vars = sight.hero.vars.clone().with(var::OIL, |oil| oil + change);
        view.update(&Model {
            sight: &sight,
            ..app.model()
        });
        view.stage().writes() - before
    };
    assert_eq!([writes_for(0), writes_for(-100), writes_for(0)], [0, 1, 0]);
}

#[test]
fn a_mapped_binding_fires_only_when_its_result_changes() {
    let (mut app, mut stage) = (app_on(ROOM, &[]), Stage::default());
    let root = stage.root();
    let mut screen = Screen::mount(&mut stage, root, |screen| {
        let object = screen.object(screen.root, Area::default());
        screen
            .bind(|m| (m.sight.turn, m.sight.chart.depth))
            .map(|(turn, _)| turn >= 3)
            .to_visible(object);
    });
    let fired = (0..6).map(|_| {
        let before = stage.writes();
        screen.update(&app.model(), &mut stage);
        press(&mut app, ".");
        stage.writes() - before
    });
    assert_eq!(fired.collect::<Vec<_>>(), [1, 0, 0, 1, 0, 0]);
}

#[test]
fn a_list_adds_removes_and_reorders_only_what_it_must() {
    let (app, mut stage) = (app_on(ROOM, &[]), Stage::default());
    let root = stage.root();
    let mut screen = Screen::mount(&mut stage, root, |screen| {
        let item = |(x, key): (i32, char)| Item {
            key,
            area: Area::new(x, 0, 1, 1),
            drawable: Text::raw(key.to_string()),
        };
        screen.bind_list(screen.root, move |m| {
            (0..)
                .zip(m.alarm.unwrap_or_default().chars())
                .map(item)
                .collect()
        });
    });
    let empty = stage.population();
    // An addition is two writes; a move and a removal are one each.
    for (letters, writes) in [("abc", 6), ("abcd", 2), ("adcb", 2), ("adc", 1), ("adc", 0)] {
        let (before, model) = (
            stage.writes(),
            Model {
                alarm: Some(letters),
                ..app.model()
            },
        );
        screen.update(&model, &mut stage);
        assert_eq!(
            (
                draw(&stage, &model).text().trim(),
                stage.writes() - before,
                stage.population() - empty
            ),
            (letters, writes, letters.len())
        );
    }
}

#[test]
fn a_long_list_is_seen_through_a_window() {
    let mut app = app_on(ROOM, &["mail"]);
    (0..50).for_each(|_| press(&mut app, "iaeiar"));
    let closed = app.stage().population();
    press(&mut app, "m");
    assert!(app.stage().population() < closed + 32);
    assert!(
        app.frame(&mut Canvas::default())
            .text()
            .contains("81-102 of 102")
    );
    press(&mut app, "\x1b[A");
    assert!(
        app.frame(&mut Canvas::default())
            .text()
            .contains("80-101 of 102")
    );
}

#[test]
fn a_thousand_opens_and_closes_leave_nothing_behind() {
    let mut app = app_on(ROOM, &["salve"]);
    let counts = |app: &mut App| (app.stage().population(), app.view().bindings());
    let before = counts(&mut app);
    for opener in ["i", "x", "?", "m", "\x1b"].into_iter().cycle().take(1000) {
        press(&mut app, opener);
        let open = counts(&mut app);
        assert!(open.0 > before.0 && open.1 > before.1);
        press(&mut app, "\x1b");
        assert_eq!(counts(&mut app), before);
    }
}

#[test]
fn opening_a_menu_is_one_assignment() {
    let app = app_on(ROOM, &["salve"]);
    let (mut view, mut ui) = (View::default(), app.ui().clone());
    view.update(&app.model());
    ui.overlay = Some(Overlay::Menu(Menu {
        filter: String::new(),
        topic: Topic::Pack,
        focus: 0,
        behind: None,
    }));
    let model = Model {
        ui: &ui,
        ..app.model()
    };
    view.update(&model);
    assert!(draw(view.stage(), &model).text().contains("> a ! salve"));
    assert_eq!(
        ui.changes_since(app.ui()).to_string(),
        r#"{"overlay":{"Menu":{"behind":null,"filter":"","focus":0,"topic":"Pack"}}}"#
    );
}

#[test]
fn an_item_is_a_row_a_card_and_a_sprite() {
    let mut app = app_on(ROOM, &["salve"]);
    let mut after = |typed| (press(&mut app, typed), app.frame(&mut Canvas::default())).1;
    assert!(after("i").text().contains("! salve"));
    assert!(after("a").text().contains("It heals."));
    let is_pink = |cell: &crate::engine::render::cells::Cell| matches!(cell.pen.bg, ratatui::style::Color::Rgb(r @ 190.., g, b) if g < r / 2 && b > g);
    assert!(
        after("dl++")
            .0
            .cells()
            .iter()
            .filter(|cell| is_pink(cell))
            .count()
            > 3
    );
}

#[test]
fn a_blast_that_hits_ten_monsters_twice_writes_less_than_once_a_wound() {
    let mut app = app_on("#@..dd#\n#..dddd\n#..dddd", &["bomb"]);
    let before = app.stage().writes();
    app.command(Command::Throw(Letter(0), Point::new(4, 1)));
    let writes = app.stage().writes() - before;
    let hurt = app
        .model()
        .sight
        .log
        .iter()
        .filter(|entry| matches!(entry.news, crate::game::News::Hurt { .. }))
        .map(|entry| entry.times)
        .sum::<u32>();
    assert!(hurt >= 20, "{hurt} wounds");
    assert!(writes < u64::from(hurt), "{writes} writes");
}

#[test]
fn every_rule_in_the_content_has_words() {
    let content = crate::game::Content::load(Vec::new()).unwrap();
    let kinds = (0..content.catalog.appearances.len() as u16).map(crate::game::KindId);
    let terrains = (0..content.catalog.terrains.len() as u8).map(crate::game::TerrainId);
    let sentences: Vec<_> = kinds
        .flat_map(|kind| lore::of_kind(&content, kind, None))
        .chain(terrains.flat_map(|terrain| lore::of_terrain(&content, terrain)))
        .collect();
    assert!(sentences.len() > 500);
    let wordless: Vec<_> = sentences
        .iter()
        .filter(|text| text.contains(['<', '_']))
        .collect();
    assert!(wordless.is_empty(), "{wordless:?}");
}

#[test]
fn lights_add_up() {
    let light_beside_hero = |map| {
        let app = app_on(map, &[]);
        let model = app.model();
        let Shade::Lit(light) =
            Lighting::of(model.sight, model.catalog, model.look).shade(Point::new(5, 0))
        else {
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
        glyphs: Some(crate::settings::Glyphs::Alnum),
        ..Settings::default()
    }));
    for zoom in ["", "+", "+"] {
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

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn the_updated_screen_equals_a_freshly_mounted_one(typed in keys(60), size in (80..130, 24..45)) {
        let (mut app, mut canvas) = (crate::app::tests::dungeon("3", Terminal::IDEAL), Canvas::default());
        app.resize(Size::new(size.0, size.1));
        for key in typed {
            press(&mut app, key);
            let (updated, mut fresh) = (app.frame(&mut canvas), View::default());
            let model = app.model();
            fresh.update(&model);
            prop_assert!(updated == canvas.draw(fresh.stage(), app.start().size, model.look), "{}", updated.text());
        }
    }

    #[test]
    fn what_an_items_menu_offers_is_never_refused_and_the_reverse(typed in keys(80)) {
        let mut app = crate::app::tests::dungeon("4", Terminal::IDEAL);
        app.practise_with(crate::game::Setup { seed: "4".into(), kit: "firebrand".into(), depth: 2, ..Default::default() });
        typed.into_iter().for_each(|key| press(&mut app, key));
        for letter in app.model().sight.pack.iter().map(|item| item.letter) {
            let ui = Ui { overlay: Some(Overlay::Menu(Menu { filter: String::new(), topic: Topic::Item(letter), focus: 0, behind: None })), ..Ui::on(Page::Play) };
            let model = Model { ui: &ui, ..app.model() };
            let rows = Placed::overlay(&model).unwrap().sheet.rows;
            for command in [Command::Use(letter), Command::Equip(letter), Command::Remove(letter), Command::Drop(letter), Command::Enchant(letter)] {
                let is_offered = rows.iter().any(|row| row.intent == Some(control::careful(command, &model)));
                prop_assert_eq!(is_offered, check(model.content, model.sight, command).is_ok(), "{}", command); }
            let aimed = Aimed::Pointed(letter);
            let is_offered = rows.iter().any(|row| row.intent == Some(control::aim(aimed, &model)));
            let is_allowed = check(model.content, model.sight, aimed.at(model.sight.any_target())).is_ok();
            prop_assert_eq!(is_offered, is_allowed && model.content[model.sight.carried(letter).unwrap().figure.kind].is_aimed);
        }
    }
}
