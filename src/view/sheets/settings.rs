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
    sheet.rows.extend(looks(m));
    sheet.rows.extend(switches(m.settings()));
    sheet.rows.extend([
        dial('y', "Keys", Keys::VARIANTS, m.keymap().preset, |chosen| {
            &mut chosen.keys
        })
        .with_note("Laptop moves with the eight keys round s"),
        Row::choice('e', "Change a key", Intent::Open(MenuKind::Keys)),
    ]);
    sheet
}

fn looks(m: &ViewModel) -> [Row; 4] {
    let glyphs: Vec<_> = Glyphs::VARIANTS
        .iter()
        .copied()
        .filter(|&set| set <= m.terminal().finest_glyphs)
        .collect();
    let colors = m.settings().colors.unwrap_or(m.terminal().colors);
    let look = m.look();
    [
        dial('g', "Glyphs", &glyphs, look.glyphs, |chosen| {
            &mut chosen.glyphs
        })
        .with_note("Boxes or gaps mean that your font lacks a set"),
        dial('c', "Colours", Colors::VARIANTS, colors, |chosen| {
            &mut chosen.colors
        })
        .with_note("If they look wrong, your terminal has fewer"),
        dial('p', "Palette", Vision::VARIANTS, look.vision, |chosen| {
            &mut chosen.vision
        })
        .with_note("High contrast, or no red against green"),
        dial('z', "Zoom", Zoom::VARIANTS, look.zoom, |chosen| {
            &mut chosen.zoom
        })
        .with_note("Also + and - during play"),
    ]
}

fn switches(now: Settings) -> [Row; 5] {
    let switch = |key, label, field: Setting<bool>| {
        let is_on = *field(&mut { now }) == Some(true);
        let flip = choose(field, !is_on);
        row(
            key,
            label,
            if is_on { "on" } else { "off" },
            flip.clone(),
            flip,
        )
    };
    [
        switch('a', "Calm", |chosen| &mut chosen.calm)
            .with_note("Nothing moves or flashes between commands"),
        switch('l', "Lean", |chosen| &mut chosen.lean)
            .with_note("For a slow link: 16 colours and flat light"),
        switch('m', "Mouse", |chosen| &mut chosen.mouse)
            .with_note("Point to look; click to travel and to choose"),
        switch('b', "Bell", |chosen| &mut chosen.bell)
            .with_note("The terminal rings when danger appears"),
        switch('r', "Reader", |chosen| &mut chosen.reader)
            .with_note("Plain lines, for a screen reader"),
    ]
}

/// Picks out one of the settings.
type Setting<T> = fn(&mut Settings) -> &mut Option<T>;

fn choose<T>(field: Setting<T>, value: T) -> Intent {
    let mut chosen = Settings::default();
    *field(&mut chosen) = Some(value);
    Intent::Choose(chosen)
}

/// A row that goes round `values`.
fn dial<T: Copy + PartialEq + std::fmt::Display>(
    key: char,
    label: &str,
    values: &[T],
    current: T,
    field: Setting<T>,
) -> Row {
    let index = values
        .iter()
        .position(|&value| value == current)
        .unwrap_or(0);
    let step = |by: usize| choose(field, values[(index + by) % values.len()]);
    row(
        key,
        label,
        &current.to_string(),
        step(1),
        step(values.len() - 1),
    )
}

fn row(key: char, label: &str, current: &str, next: Intent, previous: Intent) -> Row {
    let text = Line::from(vec![
        span(format!("{key}  "), AMBER),
        span(format!("{label:9}"), TEXT),
        span(format!("< {current} >"), BRIGHT),
    ]);
    Row {
        key: Some(key),
        text,
        intent: Some(next),
        previous: Some(previous),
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
