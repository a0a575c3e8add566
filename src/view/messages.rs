//! The lines under the map: the latest messages, and then whatever the interface has to say.

use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use super::binding::Mount;
use super::layout::Layout;
use super::theme::{AMBER, BRIGHT, DANGER, DIM, span};
use super::ui::{Aimed, Overlay, Page};
use super::{Model, narrate, theme, words};
use crate::engine::grid::Size;
use crate::engine::picture::Rgb;
use crate::game::{Danger, Entry, Fate, News, var};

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

pub fn mount(screen: &mut Mount, m: &Model) {
    let (area, map) = (Layout::of(m.size).messages, Layout::of(m.size).map);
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
pub fn alert(m: &Model) -> Option<String> {
    let hurt = m
        .sight
        .is_badly_hurt()
        .then(|| format!("BADLY HURT: {} health left.", m.sight.hero.get(var::HEALTH)));
    let danger = m
        .sight
        .danger_at(m.catalog, m.sight.hero.at)
        .map(|danger| match danger {
            Danger::Ground(terrain) => format!("Get out of the {}!", m.catalog[terrain].name),
            _ => "Get off the marks!".into(),
        });
    let alerts: Vec<_> = hurt.into_iter().chain(danger).collect();
    (!alerts.is_empty() && m.sight.fate == Fate::Playing).then(|| alerts.join(" "))
}

/// A message, and its colour while it is fresh.
fn told(entry: &Entry, m: &Model) -> (String, Rgb) {
    let colour = match &entry.news {
        News::Hint(_) => AMBER,
        news if narrate::is_grave(news) => DANGER,
        _ => BRIGHT,
    };
    (m.with_keys(&narrate::entry(m.catalog, entry)), colour)
}

fn recent(m: &Model) -> Recent {
    // No line holds more than four messages.
    let shown = 4 * Layout::of(m.size).messages.height as usize;
    let entries = m
        .sight
        .log
        .iter()
        .skip(m.sight.log.len().saturating_sub(shown))
        .cloned()
        .collect();
    Recent {
        may_overflow: m.sight.foes().next().is_none()
            && m.ui.overlay.is_none()
            && alert(m).is_none(),
        entries,
        fresh: m.sight.fresh_news().next().is_some(),
        notice: m
            .ui
            .notice
            .clone()
            .or_else(|| prompt(m))
            .map(|notice| m.with_keys(&notice)),
    }
}

/// What the keys do now, when that is not the usual.
pub fn prompt(m: &Model) -> Option<String> {
    match m.ui.overlay {
        Some(Overlay::Aim { with, at }) => {
            let odds = m.sight.odds(m.content, with.at(at));
            let odds = odds.filter(|odds| odds.1.most > 0).map(|(target, blow)| {
                format!(
                    "{}% to hit {} for {}-{}. ",
                    blow.chance,
                    words::the(m.catalog, target.kind),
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
        Some(Overlay::Warning { ref question, .. }) => Some(format!(
            "{question} Enter goes ahead; any other key does not."
        )),
        None if m.sight.fate != Fate::Playing && m.setup.is_practice => {
            Some("It is over. Press Enter, or {undo} to undo.".into())
        }
        None if m.sight.fate != Fate::Playing
            && matches!(m.ui.page, Page::Play | Page::Watch(_)) =>
        {
            Some("The run is over. Press Enter.".into())
        }
        _ => None,
    }
}

/// One command's messages run on as a paragraph.
fn lines(recent: &Recent, size: Size, m: &Model) -> Text<'static> {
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
