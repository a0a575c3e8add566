//! Prompts, dropped keys, aiming, searching, cards, hints and practice.

use super::*;
use crate::game::{Role, var};

pub fn scene_app(map: &str, extra: &str, gifts: &[&str]) -> App {
    app_with(
        scene::fixture(&scene::level(map, extra), &[]).unwrap(),
        gifts,
    )
}

pub fn screen(app: &mut App) -> String {
    app.frame(&mut Canvas::default()).text()
}

/// The screen right of the side panel as running text, whatever its line breaks.
fn prose(app: &mut App) -> String {
    app.model_mut()
        .edit_start(|start| start.overrides.reader = Some(true));
    app.repaint();
    let lines = app.read().join(" ");
    app.model_mut()
        .edit_start(|start| start.overrides.reader = None);
    lines
}

fn place(app: &App) -> (i32, u32) {
    (app.model().sight().hero.at.x, app.model().sight().turn)
}

#[test]
fn queued_keys_are_dropped_when_danger_appears_and_at_no_other_time() {
    let mut calm = app_on("#@.*.......#", &[]);
    burst(&mut calm, "llllll");
    assert_eq!(place(&calm), (7, 6));
    let mut app = app_on("#@........d#", &[]);
    app.feed(b"llllll\x03", 0);
    assert_eq!(app.advance(0), Some(Request::Quit));
    assert_eq!(place(&app), (4, 3));
    assert!(screen(&mut app).contains("dropped"));
}

#[test]
fn a_held_key_stops_at_danger_until_it_is_pressed_again() {
    let mut app = app_on("#@........d#", &[]);
    for time in (0..20).map(|repeat| repeat * 33).chain([1000]) {
        assert!(place(&app).0 <= 4);
        app.feed(b"l", time);
        app.advance(time);
    }
    assert_eq!(place(&app), (5, 4));
}

#[test]
fn only_a_known_danger_is_asked_about_and_only_enter_agrees() {
    let mut app = scene_app("#@~wV#", ", w = 'bones'", &[]);
    press(&mut app, "lll");
    assert!(place(&app) == (3, 2) && screen(&mut app).contains("That is a chasm."));
    press(&mut app, "lll");
    assert_eq!(place(&app), (3, 2));
    press(&mut app, "l\r");
    assert_eq!(app.model().sight().chart.depth, 2);
    let mut app = app_on("#@.d......#", &["bomb"]);
    press(&mut app, "ta\r");
    assert!(screen(&mut app).contains("You would be caught in it."));
}

#[test]
fn aiming_picks_the_hunter_shows_the_odds_and_repeats_with_one_key() {
    let mut app = scene_app(
        "#X...@.d#",
        "[kinds.x]\nlike = 'statue'\nvars = { awareness = 2 }",
        &["stone", "stone", "stone"],
    );
    press(&mut app, "ta");
    assert!(
        screen(&mut app).contains("W---@")
            && screen(&mut app).contains("100% to hit the x for 1-1.")
    );
    press(&mut app, "\rf");
    assert_eq!(
        app.model()
            .sight()
            .foes()
            .map(|foe| foe.get(var::HEALTH))
            .collect::<Vec<_>>(),
        [10, 8]
    );
}

#[test]
fn an_announced_attack_and_low_health_are_plain_without_colour() {
    let kinds = "hero = { health = 5 }\n[kinds.x]\nlike = 'biter'\nwithout = 'hunts'\nmechanics = [{ casts = { warns = 'Now.', to = { line = 6 }, do = 'strike' } }]";
    let mut app = scene_app("#..@...X#", kinds, &[]);
    app.model_mut()
        .edit_start(|start| start.overrides.colors = Some(Colors::None));
    while app.model().sight().threats.is_empty() {
        press(&mut app, ".");
    }
    let text = screen(&mut app);
    assert!(
        text.contains("::@:::b") && text.contains("BADLY HURT: 5 health left. Get off the marks!"),
        "{text}"
    );
}

#[test]
fn find_searches_every_level_and_walks_there() {
    let mut app = scene_app("#>@....C#", ", C = 'mail'", &[]);
    press(&mut app, ">>/MAI");
    assert!(prose(&mut app).contains("mail, depth 1"));
    press(&mut app, "\r");
    assert_eq!(
        (
            app.model().sight().chart.depth,
            app.model().sight().pack.len()
        ),
        (1, 1)
    );
}

#[test]
fn messages_can_be_searched_and_any_command_run_from_the_list() {
    let mut app = app_on("#@*g#", &[]);
    press(&mut app, "llmgnat");
    assert!(
        prose(&mut app).contains("The gnat dies. Type to search")
            && !prose(&mut app).contains("You take"),
        "{}",
        prose(&mut app)
    );
    press(&mut app, "\x1b");
    press(&mut app, ":wait\r");
    assert_eq!(app.model().sight().turn, 3);
}

#[test]
fn a_card_says_what_wearing_and_enchanting_would_change() {
    let mut app = app_on("#@#", &["knife", "wick_hook", "scroll_of_enchanting"]);
    press(&mut app, "iaeib");
    let card = prose(&mut app);
    assert!(
        card.contains(
            "If used in place of the knife: damage 6 -> 4, aim 110 -> 100, gain a two-step reach."
        ) && card.contains("If enchanted: damage 2 -> 4."),
        "{card}"
    );
    press(&mut app, "\x1b");
    press(&mut app, "cua");
    assert_eq!(app.model().sight().hero.get(var::DAMAGE), 8);
}

#[test]
fn a_monsters_card_is_made_from_its_mechanics() {
    let mut app = app_on("#@.m#", &[]);
    press(&mut app, "x?");
    let card = prose(&mut app);
    for sentence in [
        "You hit 100% for 1-2; 5 hits could kill it.",
        "20 hits could kill you.",
        "When it hits you, it takes 50 oil from you.",
    ] {
        assert!(card.contains(sentence), "{card}");
    }
}

#[test]
fn every_monster_has_a_card_in_the_bestiary_once_it_has_been_met() {
    let mut app = app_on("#@.d#", &[]);
    press(&mut app, "#");
    assert!(
        screen(&mut app).contains("Bestiary, 1 of")
            && app.progress().unwrap().deeds.0.contains_key("met dummy")
    );
    let mut app = dungeon("1", Terminal::IDEAL);
    for kind in CONTENT.catalog.kinds(Role::Monster) {
        app.carry_out(crate::view::Intent::Show(Some(crate::view::Overlay::Menu(
            crate::view::Menu::of(crate::view::MenuKind::Beast(kind)),
        ))));
        assert!(prose(&mut app).contains(&CONTENT.catalog[kind].description));
    }
}

#[test]
fn an_unknown_thing_can_be_labelled_and_is_listed_once_known() {
    let mut app = scene_app("#@PP#", ", P = 'draught_of_flint'", &[]);
    press(&mut app, "llialgood?\ri");
    assert!(screen(&mut app).contains("draughts \"good?\""));
    press(&mut app, "au\\");
    let list = prose(&mut app);
    assert!(
        list.contains("draught of fury, not yet known")
            && !list.contains("draught of flint, not yet known"),
        "{list}"
    );
}

#[test]
fn a_hint_names_the_players_own_key_and_comes_once_in_a_life() {
    let mut app = dungeon("1", Terminal::IDEAL);
    app.model_mut().edit_start(|start| {
        start.profile.bindings = [("o", "wait"), ("p", "explore")]
            .map(|(key, command)| (key.into(), command.into()))
            .into();
    });
    assert!(prose(&mut app).contains("press p to explore"));
    let again = Run::begin(
        CONTENT.clone(),
        Setup::default(),
        app.progress().unwrap().deeds,
    );
    app.answer(Answer::Run(Box::new(again), None));
    assert!(!prose(&mut app).contains("to explore"));
}

#[test]
fn practice_starts_at_any_depth_undoes_whole_keys_and_keeps_nothing() {
    let mut app = start(CONTENT.clone(), Terminal::IDEAL);
    press(&mut app, "pp9\r");
    assert!(
        app.model().sight().chart.depth == 9 && app.model().sight().hero.get(var::MAX_HEALTH) > 30
    );
    assert!(app.model().sight().hero.get(var::BOONS) > 4);
    let mut states = vec![checksum(&app)];
    for key in ["<", "<", "o", "s", "."] {
        press(&mut app, key);
        states.push(checksum(&app));
    }
    states.dedup();
    assert!(states.len() > 3 && app.progress().is_none());
    for &state in states.iter().rev() {
        assert_eq!(checksum(&app), state);
        press(&mut app, "\x7f");
    }
    assert!(screen(&mut app).contains("nothing more to undo"));
    let mut real = app_on("#@.#", &[]);
    press(&mut real, "l\x7f");
    assert_eq!(place(&real), (2, 1));
}

#[test]
fn the_overview_shows_a_whole_level_on_the_smallest_screen() {
    let mut app = playing(
        start(CONTENT.clone(), Terminal::IDEAL),
        Setup {
            gifts: vec!["scroll_of_surveying".into()],
            ..Setup::default()
        },
    );
    app.command(Command::Use(
        app.model().sight().pack.last().unwrap().letter,
    ));
    press(&mut app, "M");
    let map = screen(&mut app);
    assert!(
        map.contains('@') && map.contains('>') && !map.contains("1-"),
        "{map}"
    );
}

#[test]
fn a_shop_closes_after_each_purchase_so_that_the_next_key_buys_nothing() {
    let stall = "hero = { oil = 2000 }\n[kinds.x]\nlike = 'column'
        mechanics = [{ when = 'touched', to = 'target', do = { offer = { priced = true, kinds = ['salve', 'mail'] } } }]";
    let mut app = scene_app("#@X#", stall, &[]);
    burst(&mut app, "l");
    burst(&mut app, "a");
    burst(&mut app, "a");
    assert_eq!(app.model().sight().pack.len(), 1);
}
