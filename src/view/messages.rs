//! The lines under the map: the latest messages, and then whatever the interface has to say.

use std::sync::Arc;

use ratatui::text::{Line, Text};

use super::binding::Mount;
use super::layout::Layout;
use super::theme::{AMBER, BRIGHT, DANGER, DIM, line, span};
use super::ui::{Overlay, Page};
use super::{Model, narrate, theme, words};
use crate::game::{Blow, Catalog, Entry, Fate};
use crate::grid::Size;

/// More than fit on the tallest layout.
const RECENT: usize = 24;

#[derive(Clone, PartialEq)]
struct Recent {
    entries: Vec<Entry>,
    /// Whether the last of them came of the last command.
    fresh: bool,
    notice: Option<String>,
}

pub fn mount(screen: &mut Mount, m: &Model) {
    let (area, catalog) = (Layout::of(m.size).messages, Arc::clone(m.catalog));
    screen
        .bind(recent)
        .map(move |recent| lines(&recent, &catalog, area.size()))
        .on_top(area);
}

fn recent(m: &Model) -> Recent {
    let entries = m
        .sight
        .log
        .iter()
        .skip(m.sight.log.len().saturating_sub(RECENT))
        .cloned()
        .collect();
    Recent {
        entries,
        fresh: m.sight.fresh_news().next().is_some(),
        notice: m.ui.notice.clone().or_else(|| prompt(m)),
    }
}

/// What the keys do now, when that is not the usual.
fn prompt(m: &Model) -> Option<String> {
    match m.ui.overlay {
        Some(Overlay::Aim { item, at }) => {
            let missile = item.and_then(|letter| m.sight.carried(letter));
            let odds = missile
                .zip(m.sight.creature_at(at))
                .map(|(missile, target)| {
                    (Blow::strike(m.content, &missile.figure, target), target)
                });
            let odds = odds.filter(|odds| odds.0.most > 0).map(|(blow, target)| {
                format!(
                    "{}% to hit {}. ",
                    blow.chance,
                    words::the(m.catalog, target.kind)
                )
            });
            Some(format!(
                "{}Enter {}, Tab picks a target.",
                odds.unwrap_or_default(),
                if item.is_some() { "throws" } else { "shoots" }
            ))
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
fn lines(recent: &Recent, catalog: &Catalog, size: Size) -> Text<'static> {
    let last = recent.entries.last().map(|entry| entry.command);
    let mut lines: Vec<Line> = Vec::new();
    for paragraph in recent.entries.chunk_by(|a, b| a.command == b.command) {
        let is_fresh = recent.fresh && Some(paragraph[0].command) == last;
        lines.push(Line::default());
        for entry in paragraph {
            let colour = if !is_fresh {
                DIM
            } else if narrate::is_grave(&entry.news) {
                DANGER
            } else {
                BRIGHT
            };
            let sentence = narrate::entry(catalog, entry);
            match lines.last_mut() {
                Some(open)
                    if open.width() + line(&sentence, colour).width() <= size.width as usize =>
                {
                    open.push_span(span(sentence + " ", colour));
                }
                _ => {
                    lines.pop_if(|open| open.spans.is_empty());
                    lines.extend(theme::wrapped(&sentence, size.width, colour));
                    lines
                        .last_mut()
                        .into_iter()
                        .for_each(|open| open.push_span(" "));
                }
            }
        }
    }
    lines.extend(
        recent
            .notice
            .iter()
            .flat_map(|notice| theme::wrapped(notice, size.width, AMBER)),
    );
    lines
        .split_off(lines.len().saturating_sub(size.height as usize))
        .into()
}
