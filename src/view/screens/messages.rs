//! The lines under the map: the latest messages, whatever the interface has to say, and banners. They
//! share those lines, and never cover the map.

use ratatui::text::{Line, Text};
use unicode_width::UnicodeWidthStr;

use crate::engine::grid::{Area, Point, Size};
use crate::engine::picture::Rgb;
use crate::game::{Danger, Element, Entry, Fate, Light, News};
use crate::view::model::{Aimed, Mount, Overlay, Page, ViewModel};
use crate::view::placed::Placed;
use crate::view::sheets;
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, BRIGHT, DANGER, DIM, span};
use crate::view::text::{narrate, notices, words};

#[derive(Clone, PartialEq)]
struct Recent {
    entries: Vec<Entry>,
    /// Whether the last of them came of the last command.
    fresh: bool,
    notice: Option<String>,
    banners: Vec<Line<'static>>,
}

/// `area` is what the page leaves of the lines for messages.
pub fn mount(screen: &mut Mount, area: Area) {
    let lines = screen.object(screen.root, area);
    screen
        .bind(move |m| recent(m, area.width))
        .map_in(move |recent, m| with_banners(recent, area.size(), m))
        .to(lines);
    // A tall menu would leave scraps of them at its side.
    screen
        .bind(move |m| {
            Placed::overlay(m).is_none_or(|placed| placed.panel.overlap(area).is_empty())
        })
        .to_visible(lines);
}

/// Text that fills its lines, in reverse video.
pub fn banner(text: &str, width: i32, colour: Rgb) -> Vec<Line<'static>> {
    let filled = |line: Line| {
        Line::styled(
            format!(" {:1$}", line.to_string(), width as usize - 1),
            theme::reversed(colour),
        )
    };
    theme::wrapped(text, width - 2, colour)
        .into_iter()
        .map(filled)
        .collect()
}

/// Why the run is not being saved, if it is not.
pub fn alarm(m: &ViewModel) -> Option<String> {
    let why = m.alarm.as_deref()?;
    Some(format!(
        "NOT SAVED: {why}. Saving goes on as soon as it can."
    ))
}

/// What must not be missed.
pub fn alert(m: &ViewModel) -> Option<String> {
    let hurt = m
        .scene
        .is_badly_hurt
        .then(|| format!("BADLY HURT: {} health left.", m.scene.health.0));
    let danger = m.scene.danger.map(|danger| match danger {
        Danger::Ground(terrain) => {
            let ground = &m.catalog()[terrain];
            let away = if words::in_or_on(ground) == "on" {
                "off"
            } else {
                "out of"
            };
            format!("Get {away} the {}!", ground.name)
        }
        _ => "Get off the marks!".into(),
    });
    let alerts: Vec<_> = hurt.into_iter().chain(danger).collect();
    (!alerts.is_empty() && *m.scene.fate == Fate::Playing).then(|| alerts.join(" "))
}

/// A message, and its colour while it is fresh.
fn told(entry: &Entry, m: &ViewModel) -> (String, Rgb) {
    let colour = match &entry.news {
        News::Hint(_) | News::Advice(..) | News::Remedy { .. } => AMBER,
        news if narrate::is_grave(news) => DANGER,
        _ => BRIGHT,
    };
    (m.with_keys(&narrate::entry(m.catalog(), entry)), colour)
}

fn recent(m: &ViewModel, width: i32) -> Recent {
    let warnings = alert(m).into_iter().chain(alarm(m));
    Recent {
        entries: m.scene.recent.clone(),
        fresh: *m.scene.has_fresh_news,
        notice: last_word(m),
        banners: warnings
            .flat_map(|text| banner(&text, width, DANGER))
            .collect(),
    }
}

/// The banners are nearest the map. A line is always left for the last word.
fn with_banners(mut recent: Recent, size: Size, m: &ViewModel) -> Text<'static> {
    let mut shown = std::mem::take(&mut recent.banners);
    shown.truncate(size.height as usize - usize::from(recent.notice.is_some()));
    let room = Size::new(size.width - 2, size.height - shown.len() as i32);
    shown.extend(lines(&recent, room, m).into_iter().map(|mut line| {
        line.spans.insert(0, " ".into());
        line
    }));
    shown.into()
}

/// The notice, or else the prompt.
pub fn last_word(m: &ViewModel) -> Option<String> {
    sheets::notice(m).or_else(|| Some(m.with_keys(&prompt(m)?)))
}

/// What the keys do now, when that is not the usual.
fn prompt(m: &ViewModel) -> Option<String> {
    match m.ui.overlay() {
        Some(&Overlay::Aim {
            with: Aimed::Lantern,
            at,
        }) => Some(format!("{} Enter throws it.", toss(at, m)?)),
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
                Aimed::Thrown(_) | Aimed::Lantern => "throws",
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

/// What throwing the lantern at a cell would do to the light.
fn toss(at: Point, m: &ViewModel) -> Option<String> {
    let (sight, landing) = (m.sight(), m.sight().landing(at));
    let terrain = sight.chart.terrain(landing);
    if terrain.is_some_and(|terrain| m.content().ground(terrain).element == Some(Element::Water)) {
        return Some("The lantern would land in water, and go out.".into());
    }
    let (pool, here) = (sight.pool_at(m.content(), landing)?.cells, sight.hero.at);
    let you = if pool.contains(here) {
        "You would be in its light"
    } else if sight.other_light_at(m.catalog(), here) > Light::Dark {
        "Another light would be on you"
    } else {
        "You would be in the dark"
    };
    Some(
        match sight.foes().filter(|foe| pool.contains(foe.at)).count() {
            0 => format!("{you}."),
            count => format!("{you}, with {} lit.", words::number(count as i64, "foe")),
        },
    )
}

/// The last lines that fit. One command's messages run on as a paragraph.
fn lines(recent: &Recent, size: Size, m: &ViewModel) -> Vec<Line<'static>> {
    let last = recent.entries.last().map(|entry| entry.command);
    let paragraphs: Vec<_> = recent
        .entries
        .chunk_by(|a, b| a.command == b.command)
        .collect();
    let mut lines: Vec<Line> = Vec::new();
    // The lines that a sentence begins.
    let mut starts = Vec::new();
    for paragraph in &paragraphs[paragraphs.len().saturating_sub(size.height as usize)..] {
        let is_fresh = recent.fresh && Some(paragraph[0].command) == last;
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
                    if let Some(open) = lines.last_mut() {
                        open.push_span(" ");
                    }
                }
            }
        }
    }
    starts.push(lines.len());
    let notice = recent.notice.iter();
    lines.extend(notice.flat_map(|notice| theme::wrapped(notice, size.width, AMBER)));

    // No sentence is shown without its beginning, unless it alone is too long.
    let first = lines.len().saturating_sub(size.height as usize);
    let mut whole = starts.into_iter().filter(|&start| start >= first);
    let whole = whole.find(|&start| start < lines.len()).unwrap_or(first);
    lines[first..whole].fill(Line::default());
    lines.split_off(first)
}
