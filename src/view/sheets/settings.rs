//! The settings. A change applies at once, so the portrait and the piece of map preview it.

use ratatui::text::Line;
use strum::VariantArray;

use crate::game::Role;
use crate::settings::{Colors, Glyphs, Keys, Settings, Vision, Zoom};
use crate::view::model::{Intent, MenuKind, Row, Sheet, ViewModel};
use crate::view::style::theme::{AMBER, BRIGHT, TEXT, span};

pub fn settings(m: &ViewModel) -> Sheet {
    let catalog = &m.content().catalog;
    let portrait = catalog
        .kinds(Role::Hero)
        .next()
        .map(|hero| catalog[hero].portrait.clone());
    let mut sheet = Sheet {
        portrait,
        has_sample: true,
        ..Sheet::titled("Settings", "Left and Right change, Esc closes")
    };
    let unset = Settings::default();
    let glyphs: Vec<_> = Glyphs::VARIANTS
        .iter()
        .copied()
        .filter(|&set| set <= m.terminal().finest_glyphs)
        .collect();
    let colors = m.settings().colors.unwrap_or(m.terminal().colors);
    let (now, note) = (m.settings(), |note, row| Row { note, ..row });
    let switch = |key, label, on: Option<bool>, choose: &dyn Fn(Option<bool>) -> Settings| {
        dial(
            key,
            label,
            &["off", "on"],
            if on == Some(true) { "on" } else { "off" },
            |state| choose(Some(state == "on")),
        )
    };
    sheet.rows = vec![
        note(
            "Boxes or gaps mean that your font lacks a set",
            dial('g', "Glyphs", &glyphs, m.look().glyphs, |set| Settings {
                glyphs: Some(set),
                ..unset
            }),
        ),
        note(
            "If they look wrong, your terminal has fewer",
            dial('c', "Colours", Colors::VARIANTS, colors, |colors| {
                Settings {
                    colors: Some(colors),
                    ..unset
                }
            }),
        ),
        note(
            "High contrast, or no red against green",
            dial(
                'p',
                "Palette",
                Vision::VARIANTS,
                m.look().vision,
                |vision| Settings {
                    vision: Some(vision),
                    ..unset
                },
            ),
        ),
        note(
            "Also + and - during play",
            dial('z', "Zoom", Zoom::VARIANTS, m.look().zoom, |zoom| {
                Settings {
                    zoom: Some(zoom),
                    ..unset
                }
            }),
        ),
        note(
            "Nothing moves or flashes between commands",
            switch('a', "Calm", now.calm, &|calm| Settings { calm, ..unset }),
        ),
        note(
            "For a slow link: 16 colours and flat light",
            switch('l', "Lean", now.lean, &|lean| Settings { lean, ..unset }),
        ),
        note(
            "Point to look; click to travel and to choose",
            switch('m', "Mouse", now.mouse, &|mouse| Settings {
                mouse,
                ..unset
            }),
        ),
        note(
            "The terminal rings when danger appears",
            switch('b', "Bell", now.bell, &|bell| Settings { bell, ..unset }),
        ),
        note(
            "Plain lines, for a screen reader",
            switch('r', "Reader", now.reader, &|reader| Settings {
                reader,
                ..unset
            }),
        ),
        note(
            "Laptop moves with the eight keys round s",
            dial('y', "Keys", Keys::VARIANTS, m.keymap().preset, |keys| {
                Settings {
                    keys: Some(keys),
                    ..unset
                }
            }),
        ),
        Row::choice('e', "Change a key", Intent::Open(MenuKind::Keys)),
    ];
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
        note: "",
    }
}

/// Most terminals that claim 256 colours have them all, but ssh does not pass that on.
pub fn offers_true_colour(m: &ViewModel) -> bool {
    m.terminal().colors == Colors::Ansi256 && m.look().colors >= Colors::Ansi256
}

pub fn toggle_true_colour(m: &ViewModel) -> Intent {
    let colors = if m.look().colors == Colors::True {
        m.terminal().colors
    } else {
        Colors::True
    };
    Intent::Choose(Settings {
        colors: Some(colors),
        ..Settings::default()
    })
}
