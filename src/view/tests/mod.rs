//! The fifth pattern: bindings fire only for what changed, and leave nothing behind.

mod contrast;
mod lit;
mod map;
mod panels;
mod words;

use std::sync::Arc;

use proptest::prelude::*;

use super::model::{Aimed, aim, careful};
use super::placed::Placed;
use super::*;
use crate::app::tests::{app_on, freshly_mounted, keys, press};
use crate::app::{Answer, App, LiveGame};
use crate::engine::grid::{Point, Size};
use crate::engine::render::cells::Canvas;
use crate::game::{Command, Letter, News, Refusal, Stop, check, var};
use crate::settings::Terminal;

const ROOM: &str = "
    #########
    #@..*..d#
    #.~~....#
    #########";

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
    let counts = |app: &mut App| (app.stage().population(), app.bindings());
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
fn an_item_is_a_row_a_card_and_a_sprite() {
    let mut app = app_on(ROOM, &["salve"]);
    app.model_mut()
        .edit_start(|start| start.overrides.glyphs = None);
    let mut after = |typed| (press(&mut app, typed), app.frame(&mut Canvas::default())).1;
    assert!(after("i").text().contains("! salve"));
    assert!(after("a").text().contains("It heals."));
    let is_pink = |cell: &crate::engine::render::cells::Cell| matches!(cell.pen.bg, ratatui::style::Color::Rgb(r @ 190.., g, b) if g < r / 2 && b > g);
    assert!(
        after("dl+++")
            .0
            .cells()
            .iter()
            .filter(|cell| is_pink(cell))
            .count()
            > 3
    );
}

proptest! {
    #![proptest_config(crate::seeded(24))]

    #[test]
    fn the_updated_screen_equals_a_freshly_mounted_one(typed in keys(60), size in (80..130, 24..45)) {
        let (mut app, mut canvas) = (crate::app::tests::dungeon("3", Terminal::IDEAL), Canvas::default());
        app.resize(Size::new(size.0, size.1));
        for key in typed {
            press(&mut app, key);
            let updated = app.frame(&mut canvas);
            prop_assert!(updated == freshly_mounted(&app, &mut canvas), "{}", updated.text());
        }
    }

    #[test]
    fn what_an_items_menu_offers_is_never_refused_and_the_reverse(typed in keys(80)) {
        let mut app = crate::app::tests::dungeon("4", Terminal::IDEAL);
        app.practise_with(crate::game::Setup { seed: "4".into(), kit: "firebrand".into(), depth: 2, ..Default::default() });
        typed.into_iter().for_each(|key| press(&mut app, key));
        for letter in app.model().sight().pack.iter().map(|item| item.letter).collect::<Vec<_>>() {
            app.model_mut().ui.import(Ui { overlay: Some(Overlay::Menu(Menu::of(MenuKind::Item(letter)))), ..Ui::on(Page::Play) });
            let model = app.model();
            let rows = Placed::overlay(model).unwrap().sheet.rows.clone();
            for command in [Command::Use(letter), Command::Equip(letter), Command::Remove(letter), Command::Drop(letter), Command::Enchant(letter)] {
                let is_offered = rows.iter().any(|row| row.intent == Some(careful(command, model)));
                prop_assert_eq!(is_offered, check(model.content(), model.sight(), command).is_ok(), "{}", command); }
            let aimed = Aimed::Pointed(letter);
            let is_offered = rows.iter().any(|row| row.intent == Some(aim(aimed, model)));
            let is_allowed = check(model.content(), model.sight(), aimed.at(model.sight().any_target())).is_ok();
            prop_assert_eq!(is_offered, is_allowed && model.content()[model.sight().carried(letter).unwrap().figure.kind].is_aimed);
        }
    }
}

/// How many selectors run, and how many writes reach the stage, because of `change`.
fn cost_of(app: &mut App, change: impl FnOnce(&mut App)) -> (u64, u64) {
    let writes = app.stage().writes();
    let runs = app.model().tracker.runs();
    change(app);
    let writes = app.stage().writes() - writes;
    (app.model().tracker.runs() - runs, writes)
}

#[test]
fn a_change_of_oil_runs_only_the_selector_for_oil() {
    let mut app = app_on(ROOM, &[]);
    let (mut sight, content) = (app.model().sight().clone(), app.model().content().clone());
    let mut cost_of_adding = |oil: i32| {
        sight.hero.vars = sight.hero.vars.clone().with(var::OIL, |own| own + oil);
        let game = LiveGame {
            player: "moth".into(),
            content: content.clone(),
            sight: sight.clone(),
        };
        cost_of(&mut app, |app| app.answer(Answer::Live(Arc::new(game))))
    };
    cost_of_adding(0);
    assert_eq!([0, -100, 0].map(cost_of_adding), [(0, 0), (1, 1), (0, 0)]);
}

#[test]
fn opening_a_menu_is_one_assignment_and_moving_its_focus_rebuilds_no_row() {
    let mut app = app_on(ROOM, &["salve", "stone"]);
    let before = app.ui();
    app.model_mut().ui.open(MenuKind::Pack);
    assert!(
        app.frame(&mut Canvas::default())
            .text()
            .contains("> a ! salve")
    );
    assert_eq!(
        app.ui().changes_since(&before).to_string(),
        r#"{"overlay":{"Menu":{"behind":null,"filter":"","focus":0,"topic":"Pack"}}}"#
    );

    let rows = Placed::overlay(app.model()).unwrap().sheet;
    let (_, writes) = cost_of(&mut app, |app| press(app, "\x1b[B"));
    assert!(Arc::ptr_eq(
        &rows,
        &Placed::overlay(app.model()).unwrap().sheet
    ));
    // The row that loses the focus, the one that gains it, and the preview.
    assert_eq!((app.model().ui.menu_focus(), writes), (1, 3));
}

#[test]
fn a_blast_that_hits_ten_monsters_runs_no_selector_more_than_once() {
    let mut app = app_on("#@..dd#\n#..dddd\n#..dddd", &["bomb"]);
    let (runs, _) = cost_of(&mut app, |app| {
        app.command(Command::Throw(Letter(0), Point::new(4, 1)));
    });
    let log = &app.model().sight().log;
    let wounds: u32 = log
        .iter()
        .filter(|entry| matches!(entry.news, News::Hurt { .. }))
        .map(|entry| entry.times)
        .sum();
    assert!(wounds >= 20, "{wounds} wounds");
    assert!(
        (1..app.bindings().min(20) as u64).contains(&runs),
        "{runs} runs"
    );
}

#[test]
fn the_interfaces_state_holds_no_sentence() {
    let mut app = app_on(ROOM, &[]);
    press(&mut app, "p");
    assert!(
        app.frame(&mut Canvas::default())
            .text()
            .contains("no oil to pour")
    );
    let json = String::from_utf8(app.ui().into_bytes(app.model().catalog())).unwrap();
    assert!(json.contains("NoFuel") && !json.contains(' '), "{json}");
}

#[test]
fn an_interface_of_format_1_keeps_its_notice_and_its_question() {
    let app = app_on(ROOM, &[]);
    let stored = br#"{"page":"Play","overlay":{"Warning":{"command":"Wait","question":"You are in the fire."}},
    "notice":"Undone.","again":null,"labels":{"red draught":"bad"}}"#;
    let ui = Ui::from_bytes(stored, app.model().catalog());
    assert_eq!(
        ui.overlay,
        Some(Overlay::Warning {
            command: Command::Wait
        })
    );
    assert_eq!(
        (ui.notice, ui.labels.len()),
        (Some(Notice::Sentence("Undone.".into())), 1)
    );
}

#[test]
fn a_notice_that_names_a_kind_is_dropped_when_the_content_has_changed() {
    let (app, other) = (app_on(ROOM, &[]), app_on("#@#", &[]));
    let (own, other) = (app.model().catalog(), other.model().catalog());
    let hunted = Notice::Stopped(Stop::Hunted(crate::game::KindId(1)));
    for (notice, catalog, is_kept) in [
        (&hunted, own, true),
        (&hunted, other, false),
        (&Notice::Refused(Refusal::PackFull), other, true),
    ] {
        let ui = Ui {
            notice: Some(notice.clone()),
            ..Ui::on(Page::Play)
        };
        assert_eq!(
            Ui::from_bytes(&ui.into_bytes(own), catalog)
                .notice
                .is_some(),
            is_kept
        );
    }
}
