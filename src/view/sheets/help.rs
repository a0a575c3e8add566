//! One page of help. Its keys come from the key map.

use ratatui::text::Line;

use crate::actions::{Action, Mode};
use crate::engine::grid::Direction;
use crate::view::model::{Page, Sheet, ViewModel};
use crate::view::style::theme::{AMBER, DIM, TEXT, span};

type Entry = (&'static [Action], &'static str);

const PLAYING: [Entry; 20] = [
    (&[Action::Explore], "explore"),
    (&[Action::Fight], "fight the nearest"),
    (&[Action::NextShutter], "next shutter"),
    (
        &[Action::NarrowShutter, Action::WidenShutter],
        "narrow, widen it",
    ),
    (&[Action::Wait, Action::Rest], "wait, rest"),
    (
        &[Action::StairsDown, Action::StairsUp],
        "take, go to stairs",
    ),
    (&[Action::Pack, Action::PickUp], "pack, pick up"),
    (&[Action::Pour], "pour oil"),
    (&[Action::Throw], "throw"),
    (&[Action::Fire, Action::Aim], "fire again, aim anew"),
    (&[Action::Examine], "what is that?"),
    (&[Action::Find], "find and go"),
    (&[Action::Overview], "map of the level"),
    (&[Action::History], "messages"),
    (&[Action::Known, Action::Bestiary], "identified, bestiary"),
    (&[Action::ZoomIn, Action::ZoomOut], "zoom"),
    (&[Action::Commands], "all commands"),
    (&[Action::Back], "menu, settings"),
    (&[Action::Repaint], "repaint"),
    (&[Action::Quit], "leave"),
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

pub fn help(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled("Help", "Esc closes");
    if matches!(m.ui.page(), Page::Watch(_)) {
        add_keys(&mut sheet, m, &WATCHING, Mode::Replay, 11);
        sheet.say(m, "Home and End go to the start and the end.", DIM);
        return sheet;
    }
    sheet.say(m, &format!("Go down {} depths and light the great wick. Oil is your only clock. An open shutter strikes truer and harder, but burns faster and is seen from further off. What has not noticed you takes double damage.", m.content().depths()), TEXT);
    sheet.gap();
    let key = |way: Option<usize>| {
        m.key_for(way.map_or(Action::Wait, |way| Action::Step(Direction::ALL[way])))
    };
    if m.look().reader {
        sheet.say(
            m,
            &Direction::ALL
                .map(|way| format!("{} {way}", key(Some(way as usize))))
                .join(", "),
            TEXT,
        );
        sheet.say(
            m,
            &m.with_keys(
                "{creatures} lists creatures, {items} items, {exits} exits and {state} your state.",
            ),
            TEXT,
        );
    } else {
        let compass = [
            (
                [Some(7), Some(0), Some(1)],
                "7 8 9  Move, or attack by moving. The",
            ),
            (
                [Some(6), None, Some(2)],
                "4 5 6  arrows, Home, End, PgUp and PgDn",
            ),
            (
                [Some(5), Some(4), Some(3)],
                "1 2 3  do the same. With Shift, run.",
            ),
        ];
        sheet.rows.extend(compass.map(|(ways, words)| {
            Line::from(vec![
                span(ways.map(key).join(" ") + "  ", AMBER),
                span(&words[..5], AMBER),
                span(&words[5..], TEXT),
            ])
            .into()
        }));
    }
    sheet.gap();
    add_keys(&mut sheet, m, &PLAYING, Mode::Map, 5);
    if !m.look().reader {
        sheet.say(
            m,
            "Blue is remembered, ? a noise, a red ! a coming blow.",
            DIM,
        );
    }
    sheet
}

/// In two columns.
fn add_keys(sheet: &mut Sheet, m: &ViewModel, entries: &[Entry], mode: Mode, key_width: usize) {
    let cell = |&(actions, words): &Entry| {
        let keys: Vec<_> = actions
            .iter()
            .filter_map(|&action| m.keymap().keys_for(action, mode).next())
            .map(|key| key.to_string())
            .collect();
        [
            span(format!("{:1$} ", keys.join(" "), key_width - 1), AMBER),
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
