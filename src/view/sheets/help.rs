//! One page of help. Its keys come from the key map.

use ratatui::text::{Line, Span};

use crate::actions::{Action, Mode};
use crate::engine::grid::Direction;
use crate::view::model::{Page, Sheet, ViewModel};
use crate::view::style::signs::Sign;
use crate::view::style::theme::{self, AMBER, BRIGHT, COLD, DANGER, DIM, TEXT, span};

type Entry = (&'static [Action], &'static str);

const PLAYING: [Entry; 21] = [
    (&[Action::Explore], "explore"),
    (&[Action::Fight], "fight the nearest"),
    (&[Action::NextShutter], "next shutter"),
    (
        &[Action::NarrowShutter, Action::WidenShutter],
        "narrow, widen it",
    ),
    (
        &[Action::Lantern, Action::ThrowLantern],
        "set down, throw it",
    ),
    (&[Action::Wait, Action::Rest], "wait, rest"),
    (&[Action::ToFire], "heal at a fire"),
    (
        &[Action::StairsDown, Action::StairsUp],
        "take, go to stairs",
    ),
    (&[Action::Pack, Action::PickUp], "pack, pick up"),
    (&[Action::Pour], "pour oil"),
    (&[Action::Throw], "throw"),
    (&[Action::Fire, Action::Aim], "fire, aim"),
    (&[Action::Examine], "what is that?"),
    (&[Action::Find], "find and go"),
    (&[Action::Overview], "map of the level"),
    (&[Action::History], "messages"),
    (&[Action::Known, Action::Bestiary], "identified, bestiary"),
    (&[Action::ZoomIn, Action::ZoomOut], "zoom"),
    (&[Action::Commands], "all commands"),
    (&[Action::Back], "menu, settings"),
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
    let mut sheet = Sheet {
        is_wide: true,
        ..Sheet::titled("Help", "Esc closes")
    };
    if matches!(m.ui.page(), Page::Watch(_)) {
        add_keys(&mut sheet, m, &WATCHING, Mode::Replay, 11, 2);
        sheet.say(m, "Home and End go to the start and the end.", DIM);
        return sheet;
    }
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
                "Arrow keys move, and attack by moving.",
                "7 8 9",
            ),
            (
                [Some(6), None, Some(2)],
                "Home, End, PgUp and PgDn are the diagonals.",
                "4 5 6",
            ),
            (
                [Some(5), Some(4), Some(3)],
                "With Shift, run. Or use either of these:",
                "1 2 3",
            ),
        ];
        sheet.rows.extend(compass.map(|(ways, words, numbers)| {
            let keys = format!("{}    {numbers}", ways.map(key).join(" "));
            Line::from(vec![span(format!("{words:48}"), TEXT), span(keys, AMBER)]).into()
        }));
    }
    sheet.gap();
    add_keys(&mut sheet, m, &PLAYING, Mode::Map, 4, 3);
    sheet.gap();
    if !m.look().reader {
        add_legend(&mut sheet, m);
        sheet.gap();
    }
    sheet.say(m, &format!("Go down {} depths and light the great wick. Oil is your clock. What is lit is easy to hit, you too. After 3 turns in the dark, opening the shutter blinds what is near. Open light draws notice. Fires close wounds.", m.content().depths()), TEXT);
    sheet
}

/// What is on the map.
fn add_legend(sheet: &mut Sheet, m: &ViewModel) {
    let look = m.look();
    let plain = |symbol: char, colour, words| {
        (Span::styled(symbol.to_string(), theme::bold(colour)), words)
    };
    let sign = |sign: Sign, words| {
        (
            Span::styled(sign.symbol(look).to_string(), sign.style(look)),
            words,
        )
    };
    let entries = [
        plain('@', BRIGHT, "you"),
        plain('r', BRIGHT, "a creature"),
        sign(Sign::Threat, "blow coming"),
        sign(Sign::Noise, "a noise"),
        plain('^', DANGER, "fire, trap"),
        plain('>', BRIGHT, "way down"),
        plain('<', BRIGHT, "way up"),
        plain('+', AMBER, "door"),
        plain('\'', AMBER, "open door"),
        plain('`', COLD, "chasm"),
        plain('~', COLD, "water"),
        plain('"', TEXT, "reeds, web"),
        plain('&', AMBER, "brazier"),
        plain('|', AMBER, "a light"),
        plain('8', AMBER, "urn, keg"),
        plain('!', TEXT, "flask"),
        plain('?', TEXT, "scroll"),
        plain('*', TEXT, "pot"),
        plain('(', TEXT, "tool, key"),
        plain('/', TEXT, "power"),
        plain(')', TEXT, "weapon"),
        plain('{', TEXT, "missile"),
        plain('[', TEXT, "armour"),
        plain('=', TEXT, "ring"),
        plain('0', TEXT, "lens"),
    ];
    for row in entries.chunks(5) {
        let cell = |(symbol, words): &(Span<'static>, &str)| {
            [symbol.clone(), span(format!(" {words:13}"), TEXT)]
        };
        sheet
            .rows
            .push(row.iter().flat_map(cell).collect::<Line>().into());
    }
    sheet.say(
        m,
        &m.with_keys(
            "Dim, cold ground is remembered, not seen. {examine} tells you about anything.",
        ),
        DIM,
    );
}

fn add_keys(
    sheet: &mut Sheet,
    m: &ViewModel,
    entries: &[Entry],
    mode: Mode,
    key_width: usize,
    columns: usize,
) {
    let cell = |&(actions, words): &Entry| {
        let keys: Vec<_> = actions
            .iter()
            .filter_map(|&action| m.keymap().keys_for(action, mode).next())
            .map(|key| key.to_string())
            .collect();
        [
            span(format!("{:1$} ", keys.join(" "), key_width - 1), AMBER),
            span(format!("{words:0$}", 75 / columns - key_width), TEXT),
        ]
    };
    let rows = entries.len().div_ceil(columns);
    for first in 0..rows {
        let cells = entries.iter().skip(first).step_by(rows).flat_map(cell);
        sheet.rows.push(cells.collect::<Line>().into());
    }
}
