//! The default keys. Help is built from these tables.

use super::{Action, Input, Key};
use crate::grid::Direction;

/// What the keys are steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Map,
    /// Examining or aiming.
    Cursor,
    Menu,
    Typing,
    Replay,
}

type Table = &'static [(Key, Action)];

/// Rows that a page key moves by.
const PAGE: i32 = 15;
/// Further than any list or replay is long.
const FAR: i32 = 1 << 28;

const EVERYWHERE: Table = &[
    (Key::Esc, Action::Back),
    (Key::Enter, Action::Confirm),
    (Key::Ctrl('c'), Action::Quit),
    (Key::Ctrl('l'), Action::Repaint),
    (Key::Ctrl('z'), Action::Suspend),
];

const VIEWING: Table = &[
    (Key::Char('+'), Action::ZoomIn),
    (Key::Char('='), Action::ZoomIn),
    (Key::Char('-'), Action::ZoomOut),
    (Key::Char('x'), Action::Examine),
    (Key::Char('i'), Action::Pack),
    (Key::Char('m'), Action::History),
    (Key::Char('?'), Action::Help),
    (Key::Char('>'), Action::StairsDown),
    (Key::Char('<'), Action::StairsUp),
];

const MAP: Table = &[
    (Key::Char('.'), Action::Wait),
    (Key::Char('5'), Action::Wait),
    (Key::Char('z'), Action::Rest),
    (Key::Char('o'), Action::Explore),
    (Key::Tab, Action::Fight),
    (Key::Char('s'), Action::NextShutter),
    (Key::Char('['), Action::NarrowShutter),
    (Key::Char(']'), Action::WidenShutter),
    (Key::Char('g'), Action::PickUp),
    (Key::Char('t'), Action::Throw),
    (Key::Char('f'), Action::Fire),
    (Key::Char('/'), Action::Find),
];

const CURSOR: Table = &[
    (Key::Tab, Action::NextTarget),
    (Key::Char('.'), Action::Confirm),
    (Key::Char('t'), Action::Throw),
    (Key::Char('f'), Action::Fire),
];

const MENU: Table = &[
    (Key::Arrow(Direction::North), Action::Scroll(-1)),
    (Key::Arrow(Direction::South), Action::Scroll(1)),
    (Key::Tab, Action::Scroll(1)),
    (Key::Arrow(Direction::NorthEast), Action::Scroll(-PAGE)),
    (Key::Arrow(Direction::SouthEast), Action::Scroll(PAGE)),
    (Key::Arrow(Direction::NorthWest), Action::Scroll(-FAR)),
    (Key::Arrow(Direction::SouthWest), Action::Scroll(FAR)),
    (Key::Arrow(Direction::West), Action::Step(Direction::West)),
    (Key::Arrow(Direction::East), Action::Step(Direction::East)),
];

const REPLAY: Table = &[
    (Key::Char(' '), Action::Pause),
    (Key::Arrow(Direction::West), Action::Scroll(-1)),
    (Key::Arrow(Direction::East), Action::Scroll(1)),
    (Key::Char('h'), Action::Scroll(-1)),
    (Key::Char('l'), Action::Scroll(1)),
    (Key::Arrow(Direction::NorthEast), Action::Scroll(-100)),
    (Key::Arrow(Direction::SouthEast), Action::Scroll(100)),
    (Key::Arrow(Direction::NorthWest), Action::Scroll(-FAR)),
    (Key::Arrow(Direction::SouthWest), Action::Scroll(FAR)),
    (Key::Arrow(Direction::North), Action::Faster),
    (Key::Arrow(Direction::South), Action::Slower),
    (Key::Char('k'), Action::Faster),
    (Key::Char('j'), Action::Slower),
    (Key::Char('t'), Action::GoToTurn),
    (Key::Char('d'), Action::GoToDepth),
    (Key::Char('f'), Action::LastFight),
    (Key::Char('q'), Action::Back),
];

fn tables(mode: Mode) -> impl Iterator<Item = &'static (Key, Action)> {
    let own: &[Table] = match mode {
        Mode::Map => &[MAP, VIEWING],
        Mode::Cursor => &[CURSOR, VIEWING],
        Mode::Menu => &[MENU],
        Mode::Typing => &[&[(Key::Backspace, Action::Erase)]],
        Mode::Replay => &[REPLAY, VIEWING],
    };
    own.iter().copied().chain([EVERYWHERE]).flatten()
}

pub fn action(input: Input, mode: Mode) -> Option<Action> {
    let key = match input {
        Input::Key(Key::Char(letter)) if mode != Mode::Typing => Key::Char(by_position(letter)),
        Input::Key(key) => key,
        Input::Click(at) => return Some(Action::Click(at)),
        Input::Wheel(rows) => return Some(Action::Scroll(rows)),
    };
    let listed = tables(mode)
        .find(|entry| entry.0 == key)
        .map(|entry| entry.1);
    listed.or_else(|| match (mode, key) {
        (Mode::Map | Mode::Cursor, _) => movement(key),
        (Mode::Menu | Mode::Typing, Key::Char(letter)) => Some(Action::Letter(letter)),
        _ => None,
    })
}

/// The keys that ask for `action`, the usual one first.
pub fn keys_for(action: Action, mode: Mode) -> impl Iterator<Item = Key> {
    tables(mode)
        .filter(move |entry| entry.1 == action)
        .map(|entry| entry.0)
}

/// The Latin letter on the key that a Russian or Ukrainian layout gives `letter` to.
fn by_position(letter: char) -> char {
    const CYRILLIC: &str = "йцукенгшщзхъїфыівапролдячсмитьбюЙЦУКЕНГШЩЗФЫІВАПРОЛДЯЧСМИТЬБЮ";
    const LATIN: &str = "qwertyuiop[]]assdfghjklzxcvbnm,.QWERTYUIOPASSDFGHJKLZXCVBNM<>";
    CYRILLIC
        .chars()
        .zip(LATIN.chars())
        .find(|key| key.0 == letter)
        .map_or(letter, |key| key.1)
}

fn movement(key: Key) -> Option<Action> {
    // Each is in the order of `Direction::ALL`.
    let among = |letters: &str, letter| letters.find(letter).map(|index| Direction::ALL[index]);
    match key {
        Key::Arrow(way) => Some(Action::Step(way)),
        Key::ShiftArrow(way) => Some(Action::Run(way)),
        Key::Char(letter) => among("kulnjbhy", letter)
            .or(among("89632147", letter))
            .map(Action::Step)
            .or(among("KULNJBHY", letter).map(Action::Run)),
        _ => None,
    }
}
