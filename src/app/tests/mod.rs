//! The fourth pattern, and what holds of the whole app on any terminal.

use std::sync::Arc;

use proptest::prelude::*;

use super::session::LiveGame;
use super::{Answer, App, Notice, Request, SMALLEST, Start, Ui};
use crate::engine::grid::Size;
use crate::engine::grid::{Direction, Point};
use crate::engine::render::cells::Canvas;
use crate::game::tests::scene;
use crate::game::{Command, Tally};
use crate::game::{Content, Setup};
use crate::record::Run;
use crate::record::Saved;
use crate::settings::{Colors, GlyphChoice};
use crate::settings::{Profile, Settings, Terminal};
use crate::view::Subject;
use crate::view::{Page, Screens, ViewModel};

pub use scene::CONTENT;

pub use fresh::freshly_mounted;

mod comfort;
mod fresh;
mod kindness;
mod light;
mod link;
mod looks;

pub fn start(content: Arc<Content>, terminal: Terminal) -> App {
    App::new(Start {
        content,
        terminal,
        size: SMALLEST,
        profile: Profile::default(),
        overrides: Settings::default(),
        setup: Setup::default(),
    })
}

fn playing(mut app: App, setup: Setup) -> App {
    app.answer(Answer::Run(
        Box::new(Run::begin(
            app.start().content.clone(),
            setup,
            Tally::default(),
        )),
        None,
    ));
    app
}

/// The real game.
pub fn dungeon(seed: &str, terminal: Terminal) -> App {
    playing(
        start(CONTENT.clone(), terminal),
        Setup {
            seed: seed.into(),
            ..Setup::default()
        },
    )
}

/// It is drawn as a script is, so that a map reads as it was written.
pub fn app_with(content: Content, gifts: &[&str]) -> App {
    let mut app = start(Arc::new(content), Terminal::IDEAL);
    app.model_mut()
        .edit_start(|start| start.overrides = start.overrides.or_plain());
    playing(
        app,
        Setup {
            kit: "bare".into(),
            gifts: gifts.iter().map(ToString::to_string).collect(),
            ..Setup::default()
        },
    )
}

pub fn app_on(map: &str, gifts: &[&str]) -> App {
    app_with(scene::fixture(&scene::level(map, ""), &[]).unwrap(), gifts)
}

/// Types, ignores any request, and waits for the screen to come to rest.
pub fn press(app: &mut App, typed: &str) {
    if typed.starts_with('\x1b') {
        return burst(app, typed);
    }
    typed
        .split_inclusive(|_| true)
        .for_each(|key| burst(app, key));
}

/// The same, with all the keys arriving at once.
fn burst(app: &mut App, typed: &str) {
    app.feed(typed.as_bytes(), app.root.state.now);
    for _ in 0..2 {
        while app.advance(app.root.state.now + 1000).is_some() || app.is_busy() {}
    }
}

pub fn keys(most: usize) -> impl Strategy<Value = Vec<&'static str>> {
    let all = "h j k l y u b n L J . z o o o o \t \t > < s [ ] i i g t f x / m + - ? \x1b \x1b \r \r a c d e r u n M F * : # @ ! ( ) \\ \x7f \x1b[A \x1b[6~ \x1b[F ж \x0c \x1b[<0;50;10M \x1b[<0;30;4M";
    prop::collection::vec(
        prop::sample::select(all.split(' ').collect::<Vec<_>>()),
        0..most,
    )
}

fn checksum(app: &App) -> u64 {
    app.run().unwrap().game().checksum()
}

fn bytes(app: &mut App) -> Vec<u8> {
    let mut bytes = Vec::new();
    app.draw(&mut Canvas::default(), &mut bytes);
    bytes
}

fn terminal(variables: &[(&str, &str)]) -> Terminal {
    Terminal::detect(|name| {
        variables
            .iter()
            .find(|variable| variable.0 == name)
            .map(|variable| variable.1.into())
    })
}

#[test]
fn keys_mouse_and_commands_play_the_same_game() {
    let [mut by_keys, mut by_mouse, mut by_commands] =
        [0; 3].map(|_| app_on("#@.*..b.#", &["mail"]));
    press(&mut by_keys, "lll.iae");
    for command in [Command::Move(Direction::East); 3]
        .into_iter()
        .chain([Command::Wait, Command::Equip(crate::game::Letter(0))])
    {
        by_commands.command(command);
    }
    let click = |app: &mut App, text: &str, right: i32| {
        let screen = app.frame(&mut Canvas::default()).text();
        let (y, x) = screen
            .lines()
            .enumerate()
            .find_map(|(y, line)| Some((y, line.get(22..)?.find(text)? + 22)))
            .unwrap();
        press(app, &format!("\x1b[<0;{};{}M", x as i32 + right + 1, y + 1));
    };
    [1, 1, 1, 0]
        .into_iter()
        .for_each(|right| click(&mut by_mouse, "@", right));
    press(&mut by_mouse, "i");
    ["mail", "Put on"]
        .into_iter()
        .for_each(|row| click(&mut by_mouse, row, 0));
    assert_eq!(by_keys.model().sight().turn, 5);
    assert_eq!(
        [checksum(&by_mouse), checksum(&by_commands)],
        [checksum(&by_keys); 2]
    );
}

#[test]
fn a_key_that_changes_nothing_sends_no_byte_and_nothing_is_due_while_idle() {
    let mut app = app_on("#@.#", &[]);
    bytes(&mut app);
    for typed in ["h", "Q", "]", "-", "\x1b[15~"] {
        press(&mut app, typed);
        assert_eq!(
            (bytes(&mut app), app.deadline()),
            (vec![], None),
            "{typed:?}"
        );
    }
}

#[test]
fn an_animation_is_brief_stops_and_never_delays_a_key() {
    let thrown = || {
        let mut app = app_on("#@........#\n#.........#", &["bomb"]);
        app.command(Command::Throw(crate::game::Letter(0), Point::new(6, 0)));
        app
    };
    let (mut app, mut frames) = (thrown(), Vec::new());
    while let Some(due) = app.deadline() {
        app.advance(due);
        frames.push(app.frame(&mut Canvas::default()));
    }
    frames.dedup();
    assert!(
        frames.len() > 5 && app.root.state.now <= 640,
        "{} frames in {} ms",
        frames.len(),
        app.root.state.now
    );

    let mut hurried = thrown();
    hurried.feed(b"l", 0);
    hurried.advance(0);
    assert_eq!(
        (hurried.model().sight().turn, hurried.deadline()),
        (2, None)
    );
}

#[test]
fn lean_has_no_animation() {
    let mut app = app_on("#@g#", &[]);
    app.model_mut()
        .edit_start(|start| start.overrides.lean = Some(true));
    app.command(Command::Move(Direction::East));
    assert!(!app.model().sight().flashes.is_empty() && app.deadline().is_none());
}

#[test]
fn a_small_terminal_is_told_so_and_the_game_waits() {
    let mut app = dungeon("1", Terminal::IDEAL);
    app.resize(Size::new(79, 24));
    press(&mut app, "...");
    assert!(app.frame(&mut Canvas::default()).text().contains("80x24"));
    app.resize(SMALLEST);
    assert!(
        app.frame(&mut Canvas::default())
            .text()
            .contains("Depth 1 Turn 0")
    );
}

#[test]
fn an_interface_that_cannot_be_read_falls_back_to_the_map() {
    assert_eq!(
        Ui::from_bytes(br#"{"page":"Hologram"}"#, &CONTENT.catalog),
        Ui::on(Page::Play)
    );
}

proptest! {
    #![proptest_config(crate::seeded(32))]

    #[test]
    fn random_keys_never_panic_at_any_size(seed in "[a-z]{3}", typed in keys(120), sizes in prop::collection::vec((0..140, 0..50), 6)) {
        let (mut app, mut canvas) = (dungeon(&seed, Terminal::IDEAL), Canvas::default());
        for (typed, (width, height)) in typed.chunks(20).zip(sizes) {
            for key in typed {
                press(&mut app, key);
                app.draw(&mut canvas, &mut Vec::new());
            }
            app.resize(Size::new(width, height));
            prop_assert_eq!(app.frame(&mut canvas).0.size(), Size::new(width, height));
            app.resize(Size::new(80 + width, 24 + height));
        }
    }

    #[test]
    fn the_terminal_shows_the_whole_screen_at_every_frame_of_an_animation(depth in 1..20u8, typed in keys(40)) {
        let setup = Setup { seed: depth.to_string(), depth, kit: "firebrand".into(), ..Setup::default() };
        let (mut app, mut terminal) = (playing(start(CONTENT.clone(), Terminal::IDEAL), setup), crate::emulator(24, 80));
        let mut canvas = Canvas::default();
        for key in ["tf", "llll\r"].into_iter().chain(typed) {
            app.feed(key.as_bytes(), app.root.state.now);
            while let Some(due) = app.deadline() {
                app.advance(due);
                let mut bytes = Vec::new();
                app.draw(&mut canvas, &mut bytes);
                terminal.process(&bytes);

                crate::engine::render::cells::tests::assert_shows(&terminal, &freshly_mounted(&app, &mut canvas))?;
            }
        }
    }

    #[test] fn the_same_keys_give_the_same_game_at_any_size(typed in keys(80), size in (80..200, 24..60)) {
        let [mut small, mut large] = [0; 2].map(|_| dungeon("5", Terminal::IDEAL));
        large.resize(Size::new(size.0, size.1));
        // A click names a cell of the screen, which is another place on a larger one.
        for key in typed.into_iter().filter(|key| !key.starts_with("\x1b[<")) {
            press(&mut small, key);
            press(&mut large, key);
        }
        prop_assert_eq!(checksum(&small), checksum(&large));
    }

    #[test]
    fn a_reload_at_any_key_changes_nothing_that_follows(seed in "[a-z]{3}", depth in 1..12u8, typed in keys(90), reloads in prop::collection::vec(any::<bool>(), 90)) {
        let [mut straight, mut reloaded] = [0; 2].map(|_| playing(start(CONTENT.clone(), Terminal::IDEAL), Setup { seed: seed.clone(), depth, ..Setup::default() }));
        let (mut saved, mut tally, mut canvas) = (Saved::default(), Tally::default(), Canvas::default());
        for (key, reloads) in typed.into_iter().zip(reloads) {
            press(&mut straight, key);
            press(&mut reloaded, key);
            if let Some(progress) = reloaded.progress() {
                tally.add(&progress.deeds);
                saved.add(progress);
            }
            if reloads && straight.model().sight().fate == crate::game::Fate::Playing {
                let (run, ui) = Run::resume(CONTENT.clone(), &saved, tally.clone()).unwrap();
                reloaded = App::new(reloaded.start().clone());
                reloaded.answer(Answer::Run(Box::new(run), Some(ui)));
            }
            prop_assert_eq!(checksum(&straight), checksum(&reloaded));
            prop_assert!(straight.frame(&mut canvas) == reloaded.frame(&mut canvas));
        }
    }
}
