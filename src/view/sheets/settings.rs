//! The settings. A change applies at once, so the portrait and the piece of map preview it.

use ratatui::text::Line;
use strum::VariantArray;

use crate::game::Role;
use crate::settings::{Colors, Glyphs, Settings, Zoom};
use crate::view::sheet::{Row, Sheet};
use crate::view::theme::{AMBER, BRIGHT, DIM, TEXT, span};
use crate::view::{Intent, Model};

pub fn settings(m: &Model) -> Sheet {
    let catalog = &m.content.catalog;
    let portrait = catalog
        .kinds(Role::Hero)
        .next()
        .map(|hero| catalog[hero].portrait.clone());
    let mut sheet = Sheet {
        portrait,
        has_sample: true,
        ..Sheet::titled("Settings", "Left and Right change, Esc closes")
    };
    let none = Settings::default();
    let glyphs: Vec<_> = Glyphs::VARIANTS
        .iter()
        .copied()
        .filter(|&set| set <= m.terminal.finest_glyphs)
        .collect();
    let colors = m.settings.colors.unwrap_or(m.terminal.colors);
    let switch = |on: Option<bool>| if on == Some(true) { "on" } else { "off" };
    let rows = [
        (
            dial('g', "Glyphs", &glyphs, m.look.glyphs, |set| Settings {
                glyphs: Some(set),
                ..none
            }),
            "If you see boxes or gaps, your font lacks that set.",
        ),
        (
            dial('c', "Colours", Colors::VARIANTS, colors, |colors| {
                Settings {
                    colors: Some(colors),
                    ..none
                }
            }),
            "If they look wrong, your terminal lacks that many.",
        ),
        (
            dial('z', "Zoom", Zoom::VARIANTS, m.look.zoom, |zoom| Settings {
                zoom: Some(zoom),
                ..none
            }),
            "Also + and - during play.",
        ),
        (
            dial(
                'l',
                "Lean",
                &["off", "on"],
                switch(m.settings.lean),
                |state| Settings {
                    lean: Some(state == "on"),
                    ..none
                },
            ),
            "For a slow link: 16 colours, flat light and no animation.",
        ),
        (
            dial(
                'm',
                "Mouse",
                &["off", "on"],
                switch(m.settings.mouse),
                |state| Settings {
                    mouse: Some(state == "on"),
                    ..none
                },
            ),
            "Click to travel and to choose.",
        ),
    ];
    for (row, note) in rows {
        sheet.rows.push(row);
        sheet.say(m, note, DIM);
        sheet.gap();
    }
    sheet.rows.pop();
    sheet
}

/// A row that goes round `values`.
fn dial<T: Copy + PartialEq + std::fmt::Display>(
    key: char,
    label: &str,
    values: &[T],
    current: T,
    choose: impl Fn(T) -> Settings,
) -> Row {
    let index = values
        .iter()
        .position(|&value| value == current)
        .unwrap_or(0);
    let step = |by: usize| Some(Intent::Choose(choose(values[(index + by) % values.len()])));
    let text = Line::from(vec![
        span(format!("{key}  "), AMBER),
        span(format!("{label:9}"), TEXT),
        span(format!("< {current} >"), BRIGHT),
    ]);
    Row {
        key: Some(key),
        text,
        intent: step(1),
        previous: step(values.len() - 1),
    }
}

/// Most terminals that claim 256 colours have them all, but ssh does not pass that on.
pub fn offers_true_colour(m: &Model) -> bool {
    m.terminal.colors == Colors::Ansi256 && m.look.colors >= Colors::Ansi256
}

pub fn toggle_true_colour(m: &Model) -> Intent {
    let colors = if m.look.colors == Colors::True {
        m.terminal.colors
    } else {
        Colors::True
    };
    Intent::Choose(Settings {
        colors: Some(colors),
        ..Settings::default()
    })
}
