//! The lines under the map: the latest messages, and then whatever the interface has to say.

use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use crate::engine::grid::Size;
use crate::engine::picture::Rgb;
use crate::game::{Danger, Entry, Fate, Figure, News};
use crate::view::model::{Aimed, Mount, Overlay, Page, ViewModel};
use crate::view::sheets;
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, BRIGHT, DANGER, DIM, span};
use crate::view::text::{narrate, notices, words};

/// Rows of the map that fresh messages may cover, when there is nothing there to keep an eye on.
const OVERFLOW: i32 = 2;

#[derive(Clone, PartialEq)]
struct Recent {
    may_overflow: bool,
    entries: Vec<Entry>,
    /// Whether the last of them came of the last command.
    fresh: bool,
    notice: Option<String>,
}

pub fn mount(screen: &mut Mount, m: &ViewModel) {
    let (area, map) = (m.layout().messages, m.layout().map);
    screen
        .bind(recent)
        .map_in(move |recent, m| lines(&recent, area.size(), m))
        .on_top(area.rows(-OVERFLOW, area.height + OVERFLOW));
    let banner = move |alert: Option<String>| {
        alert.map(|alert| {
            Text::from(format!("{alert:^0$}", map.width as usize)).style(theme::reversed(DANGER))
        })
    };
    screen
        .bind(alert)
        .map(banner)
        .on_top(map.rows(map.height - 1, 1));
}

/// What must not be missed.
pub fn alert(m: &ViewModel) -> Option<String> {
    let hurt = m
        .scene
        .is_badly_hurt
        .then(|| format!("BADLY HURT: {} health left.", m.scene.health.0));
    let danger = m.scene.danger.map(|danger| match danger {
        Danger::Ground(terrain) => format!("Get out of the {}!", m.catalog()[terrain].name),
        _ => "Get off the marks!".into(),
    });
    let alerts: Vec<_> = hurt.into_iter().chain(danger).collect();
    (!alerts.is_empty() && *m.scene.fate == Fate::Playing).then(|| alerts.join(" "))
}

/// A message, and its colour while it is fresh.
fn told(entry: &Entry, m: &ViewModel) -> (String, Rgb) {
    let colour = match &entry.news {
        News::Hint(_) => AMBER,
        news if narrate::is_grave(news) => DANGER,
        _ => BRIGHT,
    };
    (m.with_keys(&narrate::entry(m.catalog(), entry)), colour)
}

fn recent(m: &ViewModel) -> Recent {
    // No line holds more than four messages.
    let shown = 4 * m.layout().messages.height as usize;
    let entries = m.scene.recent[m.scene.recent.len().saturating_sub(shown)..].to_vec();
    Recent {
        may_overflow: m.scene.creatures.iter().all(Figure::is_ally)
            && m.ui.overlay().is_none()
            && alert(m).is_none(),
        entries,
        fresh: *m.scene.has_fresh_news,
        notice: last_word(m),
    }
}

/// The notice, or else the prompt.
pub fn last_word(m: &ViewModel) -> Option<String> {
    sheets::notice(m).or_else(|| Some(m.with_keys(&prompt(m)?)))
}

/// What the keys do now, when that is not the usual.
fn prompt(m: &ViewModel) -> Option<String> {
    match m.ui.overlay() {
        Some(&Overlay::Aim { with, at }) => {
            let odds = m.sight().odds(m.content(), with.at(at));
            let odds = odds.filter(|odds| odds.1.most > 0).map(|(target, blow)| {
                format!(
                    "{}% to hit {} for {}-{}. ",
                    blow.chance,
                    words::the(m.catalog(), target.kind),
                    blow.least,
                    blow.most
                )
            });
            let verb = match with {
                Aimed::Bow => "shoots",
                Aimed::Thrown(_) => "throws",
                Aimed::Pointed(_) => "uses it",
            };
            Some(format!(
                "{}Enter {verb}, Tab picks a target.",
                odds.unwrap_or_default()
            ))
        }
        Some(&Overlay::Warning { command }) => {
            let sight = m.sight();
            let stays = sight.cell_after(command) == sight.hero.at;
            let why = sight
                .risk(m.content(), command)
                .map(|danger| notices::warning(m.catalog(), danger, stays));
            Some(format!(
                "{} Enter goes ahead; any other key does not.",
                why.unwrap_or_default()
            ))
        }
        None if *m.scene.fate != Fate::Playing && *m.is_practice => {
            Some("It is over. Press Enter, or {undo} to undo.".into())
        }
        None if *m.scene.fate != Fate::Playing
            && matches!(m.ui.page(), Page::Play | Page::Watch(_)) =>
        {
            Some("The run is over. Press Enter.".into())
        }
        _ => None,
    }
}

/// One command's messages run on as a paragraph.
fn lines(recent: &Recent, size: Size, m: &ViewModel) -> Text<'static> {
    let last = recent.entries.last().map(|entry| entry.command);
    let mut lines: Vec<Line> = Vec::new();
    // The lines that a sentence begins, and the first that is fresh.
    let (mut starts, mut first_fresh) = (Vec::new(), None);
    for paragraph in recent.entries.chunk_by(|a, b| a.command == b.command) {
        let is_fresh = recent.fresh && Some(paragraph[0].command) == last;
        first_fresh = is_fresh.then_some(lines.len());
        starts.push(lines.len());
        lines.push(Line::default());
        for (sentence, colour) in paragraph.iter().map(|entry| told(entry, m)) {
            let colour = if is_fresh { colour } else { DIM };
            match lines.last_mut() {
                Some(open) if open.width() + sentence.width() <= size.width as usize => {
                    open.push_span(span(sentence + " ", colour));
                }
                _ => {
                    lines.pop_if(|open| open.spans.is_empty());
                    starts.push(lines.len());
                    lines.extend(theme::wrapped(&sentence, size.width, colour));
                    lines
                        .last_mut()
                        .into_iter()
                        .for_each(|open| open.push_span(" "));
                }
            }
        }
    }
    starts.push(lines.len());
    let notice = recent.notice.iter();
    lines.extend(notice.flat_map(|notice| theme::wrapped(notice, size.width, AMBER)));

    let from_last = |rows: i32| lines.len().saturating_sub(rows as usize);
    let first = match first_fresh.filter(|_| recent.may_overflow) {
        Some(fresh) => fresh.clamp(from_last(size.height + OVERFLOW), from_last(size.height)),
        None => from_last(size.height),
    };
    let covered = from_last(size.height) - first;
    let whole = starts
        .into_iter()
        .find(|&start| start >= first && start < lines.len())
        .unwrap_or(first);
    let mut shown = vec![Line::default(); OVERFLOW as usize - covered];
    shown.extend(
        lines
            .into_iter()
            .enumerate()
            .skip(first)
            .map(|(index, mut line)| {
                if index < whole {
                    return Line::default();
                }
                // Spaces hide the map behind it.
                line.push_span(" ".repeat((size.width as usize).saturating_sub(line.width())));
                line
            }),
    );
    shown.into()
}
