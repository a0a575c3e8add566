//! What each action means on each screen. It changes nothing itself.

use super::layout::SMALLEST;
use super::map::Camera;
use super::screens::timeline_area;
use super::sheet::Placed;
use super::ui::{Menu, Overlay, Page, Playback, Question, Topic, Ui};
use super::{Intent, Model, Notice, Request, Seed, notice, sheets};
use crate::game::{Command, Cue, Errand, Fate, Letter, Refusal, Shutter, Stairs, check};
use crate::grid::{Direction, Point};
use crate::input::{Action, Mode};
use crate::settings::{Profile, Settings, Zoom};

/// Tiles that the cursor moves by with Shift.
const STRIDE: i32 = 5;
const FASTEST: u32 = 256;
const LONGEST_SEED: usize = 40;

/// Which key map applies.
pub fn mode(ui: &Ui) -> Mode {
    match (&ui.overlay, ui.page) {
        (Some(Overlay::Examine(_) | Overlay::Aim { .. }), _) => Mode::Cursor,
        (Some(Overlay::Prompt { .. }), _) => Mode::Typing,
        (Some(Overlay::Menu(_)), _) | (None, Page::Title { .. } | Page::Recap { .. }) => Mode::Menu,
        (None, Page::Play) => Mode::Map,
        (None, Page::Watch(_) | Page::Spectate) => Mode::Replay,
    }
}

pub fn interpret(action: Action, m: &Model) -> Option<Intent> {
    let zoom = |zoom| {
        Some(Intent::Choose(Settings {
            zoom: Some(zoom),
            ..Settings::default()
        }))
    };
    match (action, &m.ui.overlay, m.ui.page) {
        (Action::Quit, ..) => Some(Intent::Request(Request::Quit)),
        (Action::Suspend, ..) => Some(Intent::Request(Request::Suspend)),
        (Action::Repaint, ..) => Some(Intent::Repaint),
        _ if !m.size.holds(SMALLEST) => None,
        (Action::ZoomIn, ..) => zoom(if m.look.zoom == Zoom::Letters {
            Zoom::Tiles
        } else {
            Zoom::Close
        }),
        (Action::ZoomOut, ..) => zoom(if m.look.zoom == Zoom::Close {
            Zoom::Tiles
        } else {
            Zoom::Letters
        }),
        (_, Some(Overlay::Menu(menu)), _) => in_menu(action, menu, m),
        (_, &Some(Overlay::Examine(at)), _) => examining(action, at, m),
        (_, &Some(Overlay::Aim { item, at }), _) => aiming(action, item, at, m),
        (_, Some(Overlay::Prompt { asks, text }), _) => typing(action, *asks, text),
        (Action::Letter('t'), None, Page::Title { .. }) if sheets::offers_true_colour(m) => {
            Some(sheets::toggle_true_colour(m))
        }
        (_, None, Page::Title { .. }) => on_sheet(action, &Placed::page(m)?, |focus| {
            Intent::Turn(Page::Title { focus })
        }),
        (Action::Back, None, Page::Recap { .. }) => Some(Intent::Turn(if m.timeline.is_some() {
            Page::Watch(Playback::default())
        } else {
            Page::Play
        })),
        (_, None, Page::Recap { .. }) => on_sheet(action, &Placed::page(m)?, |focus| {
            Intent::Turn(Page::Recap { focus })
        }),
        (_, None, Page::Watch(playback)) => {
            watching(action, playback, m).or_else(|| looking(action, m))
        }
        (_, None, Page::Play) if m.is_live() => playing(action, m).or_else(|| looking(action, m)),
        (Action::Back, None, Page::Spectate) => Some(Intent::Request(Request::Title)),
        (Action::Confirm, None, Page::Spectate) => None,
        (_, None, Page::Play | Page::Spectate) => looking(action, m),
    }
}

/// What can be done with any map, whether or not its hero is alive or ours.
fn looking(action: Action, m: &Model) -> Option<Intent> {
    Some(match action {
        Action::Pack => Intent::Open(Topic::Pack),
        Action::History => Intent::Show(Some(Overlay::Menu(Menu {
            topic: Topic::History,
            focus: u32::MAX as usize,
            behind: None,
        }))),
        Action::Help => Intent::Open(Topic::Help),
        Action::Examine => Intent::Show(Some(Overlay::Examine(nearest_target(m)))),
        Action::Click(cell) => {
            Intent::Show(Some(Overlay::Examine(Camera::of(m).tile_under(cell)?)))
        }
        Action::Confirm | Action::Back if m.sight.fate != Fate::Playing => {
            Intent::Turn(Page::Recap { focus: 0 })
        }
        Action::Back => Intent::Open(Topic::Pause),
        _ => return None,
    })
}

fn playing(action: Action, m: &Model) -> Option<Intent> {
    let shutter = |step: i32| {
        Intent::Perform(Command::Shutter(Shutter::nearest(
            m.sight.shutter() as i32 + step,
        )))
    };
    let stairs = |way| match check(m.content, m.sight, Command::Climb(way)) {
        Ok(()) => Intent::Perform(Command::Climb(way)),
        Err(_) => Intent::Errand(Errand::ToStairs(way)),
    };
    Some(match action {
        Action::Step(way) => Intent::Perform(Command::Move(way)),
        Action::Run(way) => Intent::Errand(Errand::Run(way)),
        Action::Wait => Intent::Perform(Command::Wait),
        Action::PickUp => Intent::Perform(Command::PickUp),
        Action::Rest => Intent::Errand(Errand::Rest),
        Action::Explore => Intent::Errand(Errand::Explore),
        Action::Fight => Intent::Errand(Errand::Fight),
        Action::StairsDown => stairs(Stairs::Down),
        Action::StairsUp => stairs(Stairs::Up),
        Action::NextShutter => Intent::Perform(Command::Shutter(m.sight.shutter().next())),
        Action::NarrowShutter => shutter(-1),
        Action::WidenShutter => shutter(1),
        Action::Throw => Intent::Open(Topic::Throw),
        Action::Find => Intent::Open(Topic::Find),
        Action::Fire => {
            let again = m
                .sight
                .pack
                .iter()
                .find(|item| Some(item.figure.serial) == m.ui.thrown);
            match (
                check(m.content, m.sight, Command::Fire(m.sight.hero.at)),
                again,
            ) {
                (Ok(()) | Err(Refusal::OutOfRange), _) => aim(None, m),
                (Err(Refusal::NoBow), Some(item)) => aim(Some(item.letter), m),
                (Err(refusal), _) => Intent::Notice(notice(m.catalog, Notice::Refused(refusal))?),
            }
        }
        Action::Click(cell) => match Camera::of(m).tile_under(cell)? {
            at if at == m.sight.hero.at => Intent::Perform(Command::Wait),
            at => Intent::Errand(Errand::Travel(at)),
        },
        _ => return None,
    })
}

fn watching(action: Action, playback: Playback, m: &Model) -> Option<Intent> {
    let play = |playback| Intent::Turn(Page::Watch(playback));
    let ask = |asks| {
        Intent::Show(Some(Overlay::Prompt {
            asks,
            text: String::new(),
        }))
    };
    let timeline = timeline_area(m.size);
    Some(match action {
        Action::Pause => play(Playback {
            paused: !playback.paused,
            ..playback
        }),
        Action::Faster => play(Playback {
            speed: (playback.speed * 2).min(FASTEST),
            ..playback
        }),
        Action::Slower => play(Playback {
            speed: (playback.speed / 2).max(1),
            ..playback
        }),
        Action::Scroll(by) => Intent::Seek(Cue::By(by)),
        Action::StairsDown => Intent::Seek(Cue::NextLevel),
        Action::StairsUp => Intent::Seek(Cue::PreviousLevel),
        Action::LastFight => Intent::Seek(Cue::LastFight),
        Action::GoToTurn => ask(Question::Turn),
        Action::GoToDepth => ask(Question::Depth),
        Action::Click(cell) if timeline.contains(cell) => Intent::Seek(Cue::Share(
            (cell.x - timeline.x) as u32,
            timeline.width as u32 - 1,
        )),
        Action::Back => Intent::StopWatching,
        _ => return None,
    })
}

/// Starts to aim an item, or the bow.
pub fn aim(item: Option<Letter>, m: &Model) -> Intent {
    Intent::Show(Some(Overlay::Aim {
        item,
        at: nearest_target(m),
    }))
}

fn nearest_target(m: &Model) -> Point {
    m.sight.creatures.first().unwrap_or(&m.sight.hero).at
}

fn examining(action: Action, at: Point, m: &Model) -> Option<Intent> {
    match action {
        Action::Confirm if m.is_live() && at != m.sight.hero.at => {
            Some(Intent::Errand(Errand::Travel(at)))
        }
        Action::Confirm | Action::Back | Action::Examine => Some(Intent::Show(None)),
        _ => {
            let things = m
                .sight
                .chart
                .things
                .iter()
                .map(|thing| thing.at)
                .filter(|&cell| m.sight.visible.contains(cell));
            moved_cursor(action, at, things, m).map(|at| Intent::Show(Some(Overlay::Examine(at))))
        }
    }
}

fn aiming(action: Action, item: Option<Letter>, at: Point, m: &Model) -> Option<Intent> {
    let loose = |at| {
        Some(Intent::Perform(
            item.map_or(Command::Fire(at), |item| Command::Throw(item, at)),
        ))
    };
    match action {
        Action::Confirm | Action::Throw | Action::Fire => loose(at),
        Action::Click(cell) => loose(Camera::of(m).tile_under(cell)?),
        Action::Back => Some(Intent::Show(None)),
        _ => moved_cursor(action, at, std::iter::empty(), m)
            .map(|at| Intent::Show(Some(Overlay::Aim { item, at }))),
    }
}

/// The next target is a creature, or after those one of `others`.
fn moved_cursor(
    action: Action,
    at: Point,
    others: impl Iterator<Item = Point>,
    m: &Model,
) -> Option<Point> {
    let to = match action {
        Action::Step(way) => at + way,
        Action::Run(way) => (0..STRIDE).fold(at, |cell, _| cell + way),
        Action::Click(cell) => Camera::of(m).tile_under(cell)?,
        Action::NextTarget => {
            let targets: Vec<_> = m
                .sight
                .creatures
                .iter()
                .map(|creature| creature.at)
                .chain(others)
                .collect();
            *targets
                .iter()
                .rposition(|&target| target == at)
                .and_then(|index| targets.get(index + 1))
                .or(targets.first())?
        }
        _ => return None,
    };
    Some(m.sight.chart.area().nearest(to))
}

fn in_menu(action: Action, menu: &Menu, m: &Model) -> Option<Intent> {
    let placed = Placed::topmost(m)?;
    let back = Intent::Show(menu.behind.clone().map(|behind| Overlay::Menu(*behind)));
    match action {
        Action::Back => Some(back),
        Action::Confirm if placed.focus.is_none() => Some(back),
        Action::Click(cell) if !placed.panel.contains(cell) => Some(back),
        _ => on_sheet(action, &placed, |focus| {
            Intent::Show(Some(Overlay::Menu(Menu {
                focus,
                ..menu.clone()
            })))
        }),
    }
}

fn on_sheet(action: Action, placed: &Placed, refocus: impl Fn(usize) -> Intent) -> Option<Intent> {
    let focused = placed.focus.map(|index| &placed.sheet.rows[index]);
    match action {
        Action::Scroll(by) => Some(refocus(placed.scrolled(by))),
        Action::Confirm => focused?.intent.clone(),
        Action::Step(Direction::West) => focused?.previous.clone(),
        Action::Step(Direction::East) => {
            focused.filter(|row| row.previous.is_some())?.intent.clone()
        }
        Action::Click(cell) => placed.row_under(cell)?.intent.clone(),
        Action::Letter(letter) => match (
            placed.sheet.rows.iter().find(|row| row.key == Some(letter)),
            letter,
        ) {
            (Some(row), _) => row.intent.clone(),
            (None, 'j' | '2') => Some(refocus(placed.scrolled(1))),
            (None, 'k' | '8') => Some(refocus(placed.scrolled(-1))),
            (None, _) => None,
        },
        _ => None,
    }
}

fn typing(action: Action, asks: Question, text: &str) -> Option<Intent> {
    let edited = |text| Some(Intent::Show(Some(Overlay::Prompt { asks, text })));
    let accepts = |letter: char| match asks {
        Question::Name => !letter.is_control() && text.chars().count() < Profile::LONGEST_NAME,
        Question::Seed => !letter.is_control() && text.chars().count() < LONGEST_SEED,
        Question::Turn | Question::Depth => letter.is_ascii_digit() && text.len() < 9,
    };
    match action {
        Action::Letter(letter) if accepts(letter) => edited(format!("{text}{letter}")),
        Action::Erase => edited(text[..text.char_indices().next_back()?.0].into()),
        Action::Confirm if !text.trim().is_empty() => Some(match asks {
            Question::Name => Intent::Name(text.trim().into()),
            Question::Seed => Intent::Request(Request::Play(Seed::Chosen(text.trim().into()))),
            Question::Turn => Intent::Seek(Cue::Turn(text.parse().ok()?)),
            Question::Depth => Intent::Seek(Cue::Depth(text.parse().ok()?)),
        }),
        Action::Confirm | Action::Back => Some(Intent::Show(None)),
        _ => None,
    }
}
