//! The screens. The type of model in a slot picks the one that is mounted there.

use std::mem::discriminant;

use ratatui::text::{Line, Span, Text};

use super::sheet::mount_overlay;
use super::swatches::{self, Swatches};
use super::{messages, side};
use crate::engine::grid::Area;
use crate::engine::picture::Rgb;
use crate::game::Fate;

use crate::view::map;
use crate::view::model::{MASTHEAD, Mount, Page, TITLE_WIDTH, ViewModel};
use crate::view::placed::Placed;
use crate::view::sheets;
use crate::view::style::layout::{SMALLEST, poster_column};
use crate::view::style::props::{Bar, Finish, Picture};
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, BRIGHT, DANGER, DIM, OIL_BAR, TEXT, span};

/// A page's picture is no taller than this, in cells.
const TALLEST_PICTURE: i32 = 64;
const NOTICE_ROWS: i32 = 8;

pub fn root(screen: &mut Mount) {
    screen.slot(
        screen.root,
        |m| {
            (
                discriminant(&m.ui.page()),
                m.size(),
                m.look(),
                m.catalog().fingerprint,
                m.keymap().preset,
                m.keymap().own.clone(),
            )
        },
        page,
    );
}

fn page(screen: &mut Mount, m: &ViewModel) {
    if !m.size().holds(SMALLEST) {
        let words = format!(
            "Wickdeep needs a terminal of {SMALLEST} or more. This one is {}. It will wait.",
            m.size()
        );
        screen.fixed(
            screen.root,
            m.size().area(),
            Text::from(theme::wrapped(&words, m.size().width, TEXT)),
        );
        return;
    }
    match m.ui.page() {
        Page::Title { .. } => title(screen, m),
        Page::Play => play(screen, m, m.layout().messages),
        Page::Recap { .. } => recap(screen, m),
        Page::Spectate => {
            let bar = play_with_bar(screen, m);
            let watching = move |name| format!("Watching {name}. Esc leaves.");
            screen
                .bind(|m| m.watched.clone())
                .map(move |name| Text::from(messages::banner(&watching(name), bar.width, AMBER)))
                .on_top(bar);
        }
        Page::Watch(_) => {
            let bar = play_with_bar(screen, m);
            screen.bind(timeline).on_top(bar);
        }
    }
    let overlay = |m: &ViewModel| m.ui.overlay().map(discriminant);
    screen.slot(screen.root, overlay, |screen, m| {
        if m.ui.overlay().is_some() {
            mount_overlay(screen, m);
        }
    });
}

fn play(screen: &mut Mount, m: &ViewModel, messages: Area) {
    let viewport = screen.object(screen.root, m.layout().map);
    map::mount(screen, m, viewport);
    side::mount(screen, m);
    messages::mount(screen, messages);
}

/// Returns the last row, which it leaves free.
fn play_with_bar(screen: &mut Mount, m: &ViewModel) -> Area {
    let lines = m.layout().messages;
    play(screen, m, lines.rows(0, lines.height - 1));
    m.layout().timeline()
}

fn title(screen: &mut Mount, m: &ViewModel) {
    let column = poster_column(m.size());
    backdrop(screen, m, "title", TITLE_WIDTH);
    let mut logo = picture(m, "logo", Finish::Crisp);
    if !theme::has_fills(m.look()) {
        // Where density stands for colour, shading would break the letters up.
        logo.sprite = logo.sprite.recoloured(
            &('a'..='z')
                .map(|letter| (letter, Rgb::hex(0xff_ff_a0)))
                .collect(),
        );
    }
    screen.fixed(
        screen.root,
        Area::at(column.corner(), logo.sprite.size()).overlap(column.rows(0, MASTHEAD - 3)),
        logo,
    );
    let tagline = Line::from(vec![
        Span::styled("Wickdeep", theme::bold(BRIGHT)),
        span(": carry a light down.", DIM),
    ]);
    screen.fixed(
        screen.root,
        column.rows(MASTHEAD - 2, 1),
        Text::from(tagline),
    );
    let left = column.x + TITLE_WIDTH + 3;
    let board = Area::new(left, 1, (m.size().width - left - 1).min(60), 12);
    screen
        .bind(move |m| sheets::greeting(m, board.width - 2))
        .on_top(board);
    let foot = Area::new(
        left,
        m.size().height - swatches::SIZE.height - 1,
        board.width,
        swatches::SIZE.height,
    );
    screen
        .bind(|m| sheets::offers_true_colour(m).then(|| Swatches::of(m)))
        .on_top(Area::at(foot.corner(), swatches::SIZE));
    rows_and_notice(
        screen,
        Area {
            y: foot.y - NOTICE_ROWS - 1,
            height: NOTICE_ROWS,
            ..board
        },
    );
}

fn recap(screen: &mut Mount, m: &ViewModel) {
    let column = poster_column(m.size());
    backdrop(
        screen,
        m,
        if m.sight().fate == Fate::Won {
            "victory"
        } else {
            "death"
        },
        column.width,
    );
    let left = column.right() + 2;
    rows_and_notice(
        screen,
        Area::new(
            left,
            m.size().height - NOTICE_ROWS - 1,
            m.size().width - left - 1,
            NOTICE_ROWS,
        ),
    );
}

/// A notice goes at the foot of `room`, which is beside the rows.
fn rows_and_notice(screen: &mut Mount, room: Area) {
    screen.bind_list(screen.root, |m| {
        Placed::page(m).map_or_default(|placed| placed.items(m))
    });
    let notices = move |[alarm, notice]: [Option<String>; 2]| {
        let banner = |text: Option<String>, colour| {
            text.map_or_default(|text| messages::banner(&text, room.width, colour))
        };
        let lines = [banner(alarm, DANGER), banner(notice, AMBER)].concat();
        let blank = (room.height as usize).saturating_sub(lines.len());
        Text::from([vec![Line::default(); blank], lines].concat())
    };
    screen
        .bind(|m| [messages::alarm(m), sheets::notice(m)])
        .map(notices)
        .on_top(room);
}

/// A page's picture, at the right, fading out behind `clear` cells of the column of text.
fn backdrop(screen: &mut Mount, m: &ViewModel, name: &str, clear: i32) {
    if m.look().lean {
        return;
    }
    let height = m.size().height.min(TALLEST_PICTURE);
    let text_ends = poster_column(m.size()).x + clear;
    // The subject is two thirds of the way across, and goes in the middle of what the text leaves.
    let x = (text_ends.midpoint(m.size().width) - 8 * height / 3).max(m.size().width - 4 * height);
    let area = Area::new(x, (m.size().height - height) / 2, 4 * height, height);
    let fade_from = (text_ends - area.x).max(0) * 1000 / area.width;
    screen.fixed(
        screen.root,
        area,
        picture(m, name, Finish::Faded(fade_from, fade_from + 110)),
    );
}

fn picture(m: &ViewModel, name: &str, finish: Finish) -> Picture {
    Picture {
        sprite: m
            .content()
            .catalog
            .pictures
            .get(name)
            .cloned()
            .unwrap_or_default(),
        behind: Rgb::BLACK,
        finish,
        marks: Picture::marks_for(m.look(), finish),
    }
}

fn timeline(m: &ViewModel) -> Option<Bar> {
    let (Page::Watch(playback), Some(timeline)) = (m.ui.page(), m.timeline()) else {
        return None;
    };
    let state = match playback.paused {
        _ if timeline.position == timeline.last_position => "Ended",
        true => "Paused",
        false => "Playing",
    };
    let label = format!(
        " {state} x{}, turn {} of {}. Press ? for keys",
        playback.speed,
        m.sight().turn,
        timeline.last_turn
    );
    Some(Bar {
        label,
        ink: BRIGHT,
        fill: OIL_BAR,
        value: timeline.position as i32,
        most: timeline.last_position as i32,
        has_fills: theme::has_fills(m.look()),
    })
}
