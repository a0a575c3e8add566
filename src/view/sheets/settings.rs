//! The settings. A change applies at once, so the portrait and the piece of map preview it.

use ratatui::text::Line;
use strum::VariantArray;

use crate::game::Role;
use crate::settings::{
    AutoShutter, Colors, GlyphChoice, Glyphs, Keys, Settings, Vision, ZoomChoice,
};
use crate::view::model::{Intent, MenuKind, Row, Sheet, ViewModel};
use crate::view::style::theme::{AMBER, BRIGHT, DIM, TEXT, line, span};

pub fn settings(m: &ViewModel) -> Sheet {
    let catalog = &m.content().catalog;
    let portrait = catalog
        .kinds(Role::Hero)
        .next()
        .map(|hero| catalog[hero].portrait.clone());
    let mut sheet = Sheet {
        portrait,
        has_sample: true,
        is_wide: true,
        ..Sheet::titled("Settings", "Left and Right change, Esc closes")
    };
    let keys = dial('y', "Keys", Keys::VARIANTS, m.keymap().preset, |chosen| {
        &mut chosen.keys
    });
    let rows = looks(m).into_iter().chain(switches(m.settings()));
    let (now, shutters) = (m.settings(), AutoShutter::VARIANTS);
    let play = [
        (keys, "Laptop moves with the eight keys round s."),
        (
            dial('w', "Walking", shutters, now.walking(), |chosen| {
                &mut chosen.walking
            }),
            "The shutter for explore and travel, with no foe in view.",
        ),
        (
            dial('t', "Resting", shutters, now.resting(), |chosen| {
                &mut chosen.resting
            }),
            "The shutter while you rest.",
        ),
    ];
    for (row, note) in rows.chain(play.map(|(row, note)| (row, note.into()))) {
        sheet.rows.push(row);
        sheet.rows.push(line(format!("   {note}"), DIM).into());
    }
    sheet.rows.push(Row::choice(
        'e',
        "Change a key",
        Intent::Open(MenuKind::Keys),
    ));
    sheet
}

/// Each with a line that says what it does.
fn looks(m: &ViewModel) -> [(Row, String); 4] {
    let (now, look) = (m.settings(), m.look());
    let is_possible = |set: &GlyphChoice| {
        *set == GlyphChoice::Auto || set.within(Glyphs::Octant) <= m.terminal().finest_glyphs
    };
    let glyphs: Vec<_> = GlyphChoice::VARIANTS
        .iter()
        .copied()
        .filter(is_possible)
        .collect();
    let colors = now.colors(m.terminal(), m.link());
    [
        (
            dial(
                'g',
                "Glyphs",
                &glyphs,
                now.glyphs.unwrap_or_default(),
                |chosen| &mut chosen.glyphs,
            ),
            "What the map is drawn with. Gaps: your font lacks it.".into(),
        ),
        (
            dial('c', "Colours", Colors::VARIANTS, colors, |chosen| {
                &mut chosen.colors
            }),
            "If they look wrong, your terminal has fewer.".into(),
        ),
        (
            dial('p', "Palette", Vision::VARIANTS, look.vision, |chosen| {
                &mut chosen.vision
            }),
            "High contrast, or no red against green.".into(),
        ),
        (
            dial(
                'z',
                "Zoom",
                ZoomChoice::VARIANTS,
                now.zoom.unwrap_or_default(),
                |chosen| &mut chosen.zoom,
            ),
            m.with_keys(&format!(
                "Now {}. Also {{zoom-in}} and {{zoom-out}} during play.",
                look.zoom
            )),
        ),
    ]
}

fn switches(now: Settings) -> [(Row, String); 5] {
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
        (
            switch('a', "Calm", |chosen| &mut chosen.calm),
            "Nothing moves or flashes between commands.",
        ),
        (
            switch('l', "Lean", |chosen| &mut chosen.lean),
            "For a slow link: letters, 16 colours and flat light.",
        ),
        (
            switch('m', "Mouse", |chosen| &mut chosen.mouse),
            "Point to look; click to travel and to choose.",
        ),
        (
            switch('b', "Bell", |chosen| &mut chosen.bell),
            "The terminal rings when danger appears.",
        ),
        (
            switch('r', "Reader", |chosen| &mut chosen.reader),
            "Plain lines, for a screen reader.",
        ),
    ]
    .map(|(row, note)| (row, note.into()))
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
        ..Row::default()
    }
}

/// Many terminals that claim 256 colours have them all, and do not answer when asked.
pub fn offers_true_colour(m: &ViewModel) -> bool {
    let is_in_doubt = m.terminal().colors == Colors::Ansi256 && !m.link().has_true_color;
    is_in_doubt && !m.profile().has_seen_swatches && m.look().colors >= Colors::Ansi256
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
