//! One page of help. Its keys come from the key map.

use ratatui::text::Line;

use crate::input::{Action, Mode, keys_for};
use crate::view::sheet::Sheet;
use crate::view::theme::{AMBER, DIM, TEXT, span};
use crate::view::{Model, Page};

type Entry = (&'static [Action], &'static str);

const PLAYING: [Entry; 18] = [
    (&[Action::Explore], "explore"),
    (&[Action::Fight], "fight the nearest"),
    (&[Action::NextShutter], "next shutter"),
    (
        &[Action::NarrowShutter, Action::WidenShutter],
        "narrow, widen it",
    ),
    (&[Action::Wait], "wait a turn"),
    (&[Action::Rest], "rest until healed"),
    (
        &[Action::StairsDown, Action::StairsUp],
        "take, go to stairs",
    ),
    (&[Action::PickUp], "pick up"),
    (&[Action::Pack], "pack"),
    (&[Action::Throw], "throw"),
    (&[Action::Fire], "fire, throw again"),
    (&[Action::Examine], "examine"),
    (&[Action::Find], "find and go"),
    (&[Action::History], "messages"),
    (&[Action::ZoomIn, Action::ZoomOut], "zoom"),
    (&[Action::Back], "menu, settings"),
    (&[Action::Repaint], "repaint"),
    (&[Action::Quit], "save and leave"),
];

const WATCHING: [Entry; 14] = [
    (&[Action::Pause], "pause, play"),
    (&[Action::Faster, Action::Slower], "faster, slower"),
    (&[Action::Scroll(-1), Action::Scroll(1)], "one step"),
    (&[Action::Scroll(-100), Action::Scroll(100)], "a hundred"),
    (&[Action::GoToTurn], "go to a turn"),
    (&[Action::GoToDepth], "go to a depth"),
    (&[Action::StairsUp, Action::StairsDown], "level by level"),
    (&[Action::LastFight], "the last fight"),
    (&[Action::Examine], "examine"),
    (&[Action::Pack], "pack"),
    (&[Action::History], "messages"),
    (&[Action::ZoomIn, Action::ZoomOut], "zoom"),
    (&[Action::Confirm], "recap, at the end"),
    (&[Action::Back], "stop watching"),
];

pub fn help(m: &Model) -> Sheet {
    let mut sheet = Sheet::titled("Help", "Esc closes");
    if matches!(m.ui.page, Page::Watch(_)) {
        add_keys(&mut sheet, &WATCHING, Mode::Replay, 11);
        sheet.say(m, "Home and End go to the start and the end.", DIM);
        return sheet;
    }
    sheet.say(m, &format!("Go down {} depths and light the great wick. Oil is your only clock: pour flasks from your pack. An open shutter shows more and aims truer, but burns faster and is seen from further off. Changing it takes no turn. What has not noticed you takes double damage.", m.content.depths()), TEXT);
    sheet.gap();
    let compass = [
        ("y k u  7 8 9", "Move, or attack by moving. The"),
        ("h . l  4 5 6", "arrows, Home, End, PgUp and PgDn"),
        ("b j n  1 2 3", "do the same. With Shift, run."),
    ];
    sheet.rows.extend(compass.map(|(keys, words)| {
        Line::from(vec![span(format!("{keys:16}"), AMBER), span(words, TEXT)]).into()
    }));
    sheet.gap();
    add_keys(&mut sheet, &PLAYING, Mode::Map, 5);
    sheet.gap();
    sheet.say(m, "Blue is remembered ground. A marked ? is a noise.", DIM);
    sheet
}

/// In two columns.
fn add_keys(sheet: &mut Sheet, entries: &[Entry], mode: Mode, key_width: usize) {
    let cell = |&(actions, words): &Entry| {
        let keys: Vec<_> = actions
            .iter()
            .filter_map(|&action| keys_for(action, mode).next())
            .map(|key| key.to_string())
            .collect();
        [
            span(format!("{:key_width$}", keys.join(" ")), AMBER),
            span(format!("{words:0$}", 26 - key_width), TEXT),
        ]
    };
    let (left, right) = entries.split_at(entries.len() / 2);
    sheet.rows.extend(
        left.iter()
            .zip(right)
            .map(|(left, right)| Line::from([cell(left), cell(right)].concat()).into()),
    );
}
