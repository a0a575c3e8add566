//! What is learned by asking the terminal, and by watching how quickly it takes frames.

use super::*;
use crate::engine::terminal::query::{END_MARK, TRUE_COLOR};
use crate::settings::Zoom;

const UNSURE: [(&str, &str); 2] = [("TERM", "xterm-256color"), ("LANG", "C.UTF-8")];
const END_REPLY: &[u8] = b"\x1b[?64;1c";

fn count(bytes: &[u8], part: &[u8]) -> usize {
    bytes
        .windows(part.len())
        .filter(|&window| window == part)
        .count()
}

fn text(app: &mut App) -> String {
    app.frame(&mut Canvas::default()).text()
}

#[test]
fn a_terminal_is_asked_once_before_the_screen_is_cleared_and_its_answer_upgrades_the_colours() {
    let mut app = start(CONTENT.clone(), terminal(&UNSURE));
    let first = String::from_utf8(bytes(&mut app)).unwrap();
    let places = [
        "\x1b[?1049h",
        str::from_utf8(TRUE_COLOR).unwrap(),
        "\x1b[2J",
        "Wickdeep",
    ]
    .map(|part| first.find(part).unwrap());
    assert!(places.is_sorted());
    assert!(text(&mut app).contains("Is the left strip smoother?"));

    burst(&mut app, "\x1bP1$r0;48:2::1:2:3m\x1b\\");
    assert_eq!(app.look().colors, Colors::True);
    assert_eq!(count(&bytes(&mut app), END_MARK), 0);
    assert!(!text(&mut app).contains("strip"));
}

#[test]
fn a_terminal_that_is_known_or_would_print_the_query_is_not_asked_about_colour() {
    for (variables, colors) in [
        (&[("TERM", "xterm-kitty")][..], Colors::True),
        (&[("TERM", "foot")], Colors::True),
        (&[("TERM", "linux")], Colors::Ansi16),
        (&[("TERM", "screen-256color")], Colors::Ansi256),
        (
            &[UNSURE[0], ("TERM_PROGRAM", "Apple_Terminal")],
            Colors::Ansi256,
        ),
    ] {
        let mut app = dungeon("1", terminal(variables));
        assert_eq!(
            (count(&bytes(&mut app), b"\x1bP"), app.look().colors),
            (0, colors),
            "{variables:?}"
        );
    }
}

#[test]
fn the_swatches_take_no_key_and_are_offered_until_a_run_has_been_played() {
    let mut app = start(CONTENT.clone(), terminal(&UNSURE));
    app.feed(b"n", 0);
    assert_eq!(app.advance(0), Some(Request::Play(crate::app::Seed::Fresh)));
    let mut app = playing(app, Setup::default());
    assert!(app.changed_profile().unwrap().has_seen_swatches);
    app.answer(Answer::Title(crate::runs::TitleData::default()));
    assert!(!text(&mut app).contains("strip"));
}

#[test]
fn a_first_frame_that_is_slow_to_arrive_brings_the_cheap_look_but_a_distant_one_does_not() {
    let zoom_after = |first: u64, second: u64| {
        let mut app = dungeon("1", terminal(&UNSURE));
        assert_eq!(count(&bytes(&mut app), END_MARK), 2);
        app.feed(END_REPLY, first);
        app.feed(END_REPLY, second);
        app.look().zoom
    };
    assert_eq!(
        [zoom_after(10, 1000), zoom_after(990, 1000)],
        [Zoom::Letters, Zoom::Square]
    );
}

#[test]
fn frames_that_keep_waiting_bring_the_cheap_look_which_the_player_can_refuse() {
    let mut app = dungeon("1", Terminal::IDEAL);
    let mut step = |wait: u64| {
        press(&mut app, ".");
        bytes(&mut app);
        app.sent(app.root.state.now + wait);
        app.look().zoom
    };
    assert_eq!([5000, 0, 400, 400].map(&mut step), [Zoom::Square; 4]);
    assert_eq!(step(400), Zoom::Letters);
    assert!(text(&mut app).contains("The link is slow"));
    press(&mut app, "+");
    assert_eq!(app.look().zoom, Zoom::Square);
}

#[test]
fn a_large_frame_is_shown_all_at_once() {
    let mut app = dungeon("1", Terminal::IDEAL);
    bytes(&mut app);
    press(&mut app, "l");
    let step = bytes(&mut app);
    assert!(step.starts_with(b"\x1b[?2026h") && step.ends_with(b"\x1b[?2026l"));
}

#[test]
fn the_shutters_iris_takes_a_few_frames_that_a_key_cuts_short() {
    let mut app = dungeon("1", Terminal::IDEAL);
    bytes(&mut app);
    app.feed(b"s", 0);
    app.advance(0);
    let mut frames = vec![app.frame(&mut Canvas::default())];
    assert!(frames[0].text().contains("Shutter shut"));
    while let Some(due) = app.deadline() {
        app.advance(due);
        frames.push(app.frame(&mut Canvas::default()));
    }
    frames.dedup();
    assert_eq!(frames.len(), 3);

    app.feed(b"s.", 1000);
    app.advance(1000);
    assert_eq!(
        (app.run().unwrap().game().sight().turn, app.deadline()),
        (1, None)
    );
}
