//! What each key means: the defaults, a preset over them, and the player's own over that.

use std::collections::BTreeMap;

use super::action::{Action, BINDABLE, Scope};
use super::commands::command_named;
use crate::engine::grid::Direction;
use crate::engine::input::Key;
use crate::settings::Keys;

/// What the keys are steering.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Map,
    /// Examining or aiming.
    Cursor,
    Menu,
    Typing,
    /// A menu that is narrowed by typing.
    Search,
    /// Each key stands for itself.
    AnyKey,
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

/// Where the laptop preset puts the commands whose keys it takes.
const LAPTOP: Table = &[
    (Key::Char('r'), Action::Rest),
    (Key::Char('v'), Action::Examine),
];
const ERASING: Table = &[(Key::Backspace, Action::Erase)];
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

/// The default keys of a mode, each with its action. An earlier one outranks a later.
fn tables(mode: Mode) -> impl Iterator<Item = (Key, Action)> {
    let (own, scopes): (&[Table], &[Scope]) = match mode {
        Mode::Map => (&[], &[Scope::Playing, Scope::Viewing]),
        Mode::Cursor => (&[CURSOR], &[Scope::Viewing]),
        Mode::Menu => (&[MENU], &[]),
        Mode::Typing => (&[ERASING], &[]),
        Mode::Search => (&[ERASING, MENU], &[]),
        Mode::AnyKey => (&[], &[]),
        Mode::Replay => (&[REPLAY], &[Scope::Viewing]),
    };
    let commands = BINDABLE
        .iter()
        .filter(|command| scopes.contains(&command.scope));
    let commands =
        commands.flat_map(|command| command.keys.iter().map(|&key| (key, command.action)));
    own.iter()
        .copied()
        .flatten()
        .copied()
        .chain(commands)
        .chain(EVERYWHERE.iter().copied())
}

#[derive(Clone, Copy)]
pub struct Keymap<'a> {
    pub preset: Keys,
    /// The name of each key that the player has bound, with the name of its command.
    pub own: &'a BTreeMap<String, String>,
}

impl Keymap<'_> {
    pub fn action(self, key: Key, mode: Mode) -> Action {
        let key = match key {
            Key::Char(letter) if !matches!(mode, Mode::Typing | Mode::Search) => {
                Key::Char(by_position(letter))
            }
            key => key,
        };
        let listed = || {
            tables(mode)
                .find(|entry| entry.0 == key)
                .map(|entry| entry.1)
        };
        let found = match (mode, key) {
            (Mode::Map, _) => self.chosen(key).or_else(listed).or_else(|| movement(key)),
            (Mode::Cursor, _) => self
                .chosen(key)
                .filter(|action| {
                    matches!(action, Action::Step(_) | Action::Run(_) | Action::Examine)
                })
                .or_else(listed)
                .or_else(|| movement(key)),
            (Mode::Menu | Mode::Typing | Mode::Search, Key::Char(letter)) => {
                Some(Action::Letter(letter))
            }
            _ => listed(),
        };
        found.unwrap_or(Action::Key(key))
    }

    /// What the player or the preset has made of a key.
    fn chosen(self, key: Key) -> Option<Action> {
        let own = (!self.own.is_empty())
            .then(|| command_named(self.own.get(&key.to_string())?))
            .flatten();
        let preset = || match key {
            Key::Char(letter) if self.preset == Keys::Laptop => ring("wedcxzaq", letter).or(LAPTOP
                .iter()
                .find(|entry| entry.0 == key)
                .map(|entry| entry.1)),
            _ => None,
        };
        own.map(|command| command.action).or_else(preset)
    }

    /// The keys that ask for `action`, the one to mention first.
    pub fn keys_for(self, action: Action, mode: Mode) -> impl Iterator<Item = Key> {
        let letters = ('a'..='z').chain('!'..'a').chain('{'..='~').map(Key::Char);
        let listed: Vec<_> = tables(mode)
            .filter(|&(_, own)| own == action)
            .map(|(key, _)| key)
            .collect();
        // Looking a key up is slow, and a screen asks this at every step.
        let is_candidate = |key: &Key| {
            matches!(action, Action::Step(_) | Action::Run(_))
                || listed.contains(key)
                || self.chosen(*key) == Some(action)
        };
        let mut keys: Vec<_> = letters
            .chain(Key::named())
            .filter(is_candidate)
            .filter(|&key| self.action(key, mode) == action)
            .collect();
        keys.sort_by_key(|&key| {
            (
                self.chosen(key) != Some(action),
                tables(mode).position(|entry| entry.0 == key),
            )
        });
        keys.into_iter()
    }
}

/// A step, or for a capital a run. `letters` are in the order of `Direction::ALL`.
fn ring(letters: &str, letter: char) -> Option<Action> {
    let way = Direction::ALL[letters.find(letter.to_ascii_lowercase())?];
    Some(if letter.is_ascii_uppercase() {
        Action::Run(way)
    } else {
        Action::Step(way)
    })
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
    match key {
        Key::Arrow(way) => Some(Action::Step(way)),
        Key::ShiftArrow(way) => Some(Action::Run(way)),
        Key::Char(letter) => ring("kulnjbhy", letter).or(ring("89632147", letter)),
        _ => None,
    }
}
