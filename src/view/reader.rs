//! The interface as plain lines, for a screen reader. It prints what has changed in the model and
//! in the topmost sheet, and has no menu logic of its own.

use ratatui::text::Line;

use crate::engine::grid::Direction;
use crate::game::{Routes, var};
use crate::view::model::{Overlay, ViewModel};
use crate::view::placed::Placed;
use crate::view::screens::messages;
use crate::view::sheets;
use crate::view::text::narrate;
use crate::view::text::words::{bearing, list};

/// A longer list is read as far as this round its focus, and then a row at a time.
const MOST_ROWS: usize = 30;

#[derive(Default)]
pub struct Reader {
    /// The last command whose messages have been read, of which run.
    heard: Option<(String, u64)>,
    /// What was last said of each part of the state.
    parts: [Vec<String>; 9],
    sheet: Option<Spoken>,
}

#[derive(PartialEq)]
struct Spoken {
    title: String,
    rows: Vec<String>,
    focus: Option<usize>,
}

/// A gap between columns is read as a pause.
fn plain(line: &Line) -> String {
    let text = line.to_string();
    let columns = text
        .split("   ")
        .map(|column| column.split_whitespace().collect::<Vec<_>>().join(" "));
    columns
        .filter(|column| !column.is_empty())
        .collect::<Vec<_>>()
        .join(", ")
}

impl Reader {
    /// The lines that bring a listener up to date.
    pub fn read(&mut self, m: &mut ViewModel) -> Vec<String> {
        m.follow_subject();
        let m = &*m;
        let mut lines = Vec::new();
        if m.ui.page().has_map() {
            self.read_messages(m, &mut lines);
        }
        for (last, now) in self.parts.iter_mut().zip(parts(m)) {
            if *last != now {
                lines.extend(now.iter().cloned());
                *last = now;
            }
        }
        self.read_sheet(m, &mut lines);
        lines.retain(|line| !line.is_empty());
        lines
    }

    fn read_messages(&mut self, m: &ViewModel, lines: &mut Vec<String>) {
        let last = self
            .heard
            .replace((m.setup().seed.clone(), m.sight().commands));
        let since = last
            .filter(|last| last.0 == m.setup().seed && last.1 <= m.sight().commands)
            .map(|last| last.1);
        let is_new = |command| since.map_or(command == m.sight().commands, |since| command > since);
        lines.extend(
            m.sight()
                .log
                .iter()
                .filter(|entry| is_new(entry.command))
                .map(|entry| m.with_keys(&narrate::entry(m.catalog(), entry))),
        );
    }

    fn read_sheet(&mut self, m: &ViewModel, lines: &mut Vec<String>) {
        let Some(placed) = Placed::topmost(m) else {
            lines.extend(self.sheet.take().map(|_| "Back on the map.".to_string()));
            return;
        };
        let now = Spoken {
            title: plain(&placed.sheet.title),
            rows: placed
                .sheet
                .rows
                .iter()
                .map(|row| plain(&row.text))
                .collect(),
            focus: placed.focus.or(Some(placed.window.start)),
        };
        let focused = now.focus.and_then(|index| now.rows.get(index));
        match &self.sheet {
            Some(last) if *last == now => {}
            Some(last) if last.title == now.title && last.rows.len() == now.rows.len() => {
                let changed = now
                    .rows
                    .iter()
                    .zip(&last.rows)
                    .filter(|(now, last)| now != last)
                    .map(|pair| pair.0);
                lines.extend(
                    changed
                        .chain(focused.filter(|_| last.focus != now.focus))
                        .cloned(),
                );
            }
            _ => {
                let first = placed
                    .window
                    .end
                    .saturating_sub(MOST_ROWS)
                    .min(now.focus.unwrap_or(0));
                lines.push(now.title.clone());
                lines.extend(now.rows.iter().skip(first).take(MOST_ROWS).cloned());
                lines.extend((now.rows.len() > MOST_ROWS).then(|| {
                    format!("{} rows in all. Up and Down read the rest.", now.rows.len())
                }));
                lines.push(placed.sheet.hint.clone());
            }
        }
        self.sheet = Some(now);
    }
}

/// Each is said again only when it changes.
fn parts(m: &ViewModel) -> [Vec<String>; 9] {
    let (sight, here) = (m.sight(), m.sight().hero.at);
    let on_map = |lines: &dyn Fn() -> Vec<String>| {
        if m.ui.page().has_map() {
            lines()
        } else {
            Vec::new()
        }
    };
    let safe_ways = || {
        let safe = Routes::new(m.catalog(), sight).safe();
        let ways: Vec<_> = Direction::ALL
            .iter()
            .filter(|&&way| safe.contains(here + way))
            .map(ToString::to_string)
            .collect();
        match ways.len() {
            0 => "No way is clear.".into(),
            8 => "Clear all round.".into(),
            _ => format!("Clear: {}.", list(&ways)),
        }
    };
    let cursor = match m.ui.overlay() {
        Some(&(Overlay::Examine(at) | Overlay::Aim { at, .. })) => Some(format!(
            "Cursor {}: {}",
            bearing(here, at),
            sheets::glance(m, at).unwrap_or("Unknown.".into())
        )),
        _ => None,
    };
    [
        on_map(&|| {
            vec![m.with_keys(
                "{exits} lists doors and stairs, {creatures} creatures and {items} items.",
            )]
        }),
        on_map(&|| vec![format!("Shutter {}.", sight.shutter())]),
        on_map(&|| {
            vec![format!(
                "Oil for under {} turns.",
                (sight.turns_of_oil(m.rules()) / 100 + 1) * 100
            )]
        }),
        on_map(&|| {
            vec![format!(
                "HP {}/{}.",
                sight.hero.get(var::HEALTH),
                sight.hero.get(var::MAX_HEALTH)
            )]
        }),
        on_map(&|| {
            sight
                .foes()
                .take(5)
                .map(|foe| sheets::creature_line(m, foe) + ".")
                .collect()
        }),
        on_map(&|| {
            messages::alert(m)
                .into_iter()
                .chain([safe_ways()])
                .collect()
        }),
        Vec::from_iter(cursor),
        Vec::from_iter(messages::last_word(m)),
        Vec::from_iter(m.alarm.as_deref().map(|why| format!("Not saved: {why}."))),
    ]
}
