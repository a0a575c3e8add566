//! Turns the bytes from any terminal into keys and clicks. Pasted text, and replies to queries
//! that another program made, are swallowed.

use std::collections::VecDeque;

use vte::{Params, Parser, Perform};

use super::Key;
use crate::grid::{Direction, Point};

const ESC: u8 = 0x1b;
/// Keys past this many are dropped.
const MOST_WAITING: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// A cell of the screen, from 0.
    Click(Point),
    Hover(Point),
    /// Rows down.
    Wheel(i32),
}

impl Input {
    /// Leaving, suspending or repainting, which nothing may swallow.
    pub fn is_about_the_terminal(self) -> bool {
        matches!(self, Self::Key(Key::Ctrl('c' | 'l' | 'z')))
    }
}

/// What the bytes so far have left unfinished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Pending {
    #[default]
    Nothing,
    /// The Esc key, or the start of a sequence.
    Escape,
    /// `ESC O`, which the keypad sends before a letter.
    Keypad,
    /// `ESC [ [`, which the Linux console sends before a letter for F1 to F5.
    Function,
    /// Any other sequence, which is the parser's business.
    Sequence,
}

#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    found: Found,
}

#[derive(Default)]
struct Found {
    inputs: VecDeque<Input>,
    pending: Pending,
    pasting: bool,
    after_return: bool,
}

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) {
        for (index, &byte) in bytes.iter().enumerate() {
            let found = &mut self.found;
            match (found.pending, byte) {
                (_, 0x03) if !found.pasting => self.restart_with(byte),
                (Pending::Escape, b'O') => found.pending = Pending::Keypad,
                // Some terminals put a modifier's number before the letter.
                (Pending::Keypad, b'0'..=b'9' | b';') => {}
                (Pending::Keypad, _) => found.finish(keypad(byte)),
                (Pending::Function, _) => found.finish(None),
                (Pending::Escape, b'[' | b']' | b'P' | b'_' | b'^') => {
                    found.pending = Pending::Sequence;
                    self.parser.advance(found, &[ESC, byte]);
                }
                // Some terminals send Alt with an arrow as Esc and then the arrow.
                (Pending::Escape, ESC) if bytes.get(index + 1) == Some(&b'[') => {}
                // Esc and then a quick key. Alt with a key is sent alike, and has no use here.
                (Pending::Escape, _) => {
                    found.finish(Some(Key::Esc));
                    self.feed(&[byte]);
                }
                (Pending::Nothing, ESC) => found.pending = Pending::Escape,
                (Pending::Nothing, 0x7f) => found.finish(Some(Key::Backspace)),
                (Pending::Nothing | Pending::Sequence, _) => self.parser.advance(found, &[byte]),
            }
        }
        self.found.inputs.truncate(MOST_WAITING);
    }

    pub fn has_input(&self) -> bool {
        !self.found.inputs.is_empty()
    }

    /// Drops the keys and clicks that are waiting, and says whether there were any.
    pub fn drop_waiting(&mut self) -> bool {
        let had_any = self
            .found
            .inputs
            .iter()
            .any(|input| !input.is_about_the_terminal() && !matches!(input, Input::Hover(_)));
        self.found
            .inputs
            .retain(|input| input.is_about_the_terminal());
        had_any
    }

    pub fn take(&mut self) -> Option<Input> {
        self.found.inputs.pop_front()
    }

    /// How many milliseconds of silence mean that what is unfinished never will be.
    pub fn patience(&self) -> Option<u64> {
        match self.found.pending {
            _ if self.found.pasting => Some(1000),
            Pending::Nothing => None,
            Pending::Escape => Some(25),
            Pending::Keypad | Pending::Function | Pending::Sequence => Some(500),
        }
    }

    /// Gives up on what is unfinished. A lone escape is the Esc key.
    pub fn flush(&mut self) {
        self.found
            .finish((self.found.pending == Pending::Escape).then_some(Key::Esc));
        self.found.pasting = false;
        self.parser = Parser::default();
    }

    fn restart_with(&mut self, byte: u8) {
        self.flush();
        self.parser.advance(&mut self.found, &[byte]);
    }
}

impl Found {
    fn finish(&mut self, key: Option<Key>) {
        self.pending = Pending::Nothing;
        self.after_return = false;
        self.inputs
            .extend(key.filter(|_| !self.pasting).map(Input::Key));
    }
}

impl Perform for Found {
    fn print(&mut self, letter: char) {
        self.finish((letter != char::REPLACEMENT_CHARACTER).then_some(Key::Char(letter)));
    }

    fn execute(&mut self, byte: u8) {
        if self.pending == Pending::Sequence {
            return;
        }
        self.finish(match byte {
            b'\n' if self.after_return => None,
            b'\r' | b'\n' => Some(Key::Enter),
            b'\t' => Some(Key::Tab),
            0x08 => Some(Key::Backspace),
            1..=26 => Some(Key::Ctrl(char::from(b'a' + byte - 1))),
            _ => None,
        });
        self.after_return = byte == b'\r';
    }

    fn csi_dispatch(&mut self, params: &Params, intermediates: &[u8], _: bool, last: char) {
        let numbers: Vec<i32> = params.iter().map(|param| param[0].into()).collect();
        // An event type of 3, after the modifier, is a key being let go.
        if params
            .iter()
            .nth(1)
            .is_some_and(|parts| parts.get(1) == Some(&3))
        {
            return self.finish(None);
        }
        let shifted = numbers
            .get(1)
            .is_some_and(|modifier| (modifier - 1) & 1 == 1);
        let arrow = |way| {
            if shifted {
                Key::ShiftArrow(way)
            } else {
                Key::Arrow(way)
            }
        };
        self.finish(match (intermediates, numbers.as_slice(), last) {
            ([], [1 | 7, ..], '~') => Some(arrow(Direction::NorthWest)),
            ([], [4 | 8, ..], '~') => Some(arrow(Direction::SouthWest)),
            ([], [5, ..], '~') => Some(arrow(Direction::NorthEast)),
            ([], [6, ..], '~') => Some(arrow(Direction::SouthEast)),
            ([], [0 | 1, ..], 'E' | 'G') => Some(Key::Char('5')),
            ([], [0 | 1, ..], _) => cursor_key(last as u8).map(arrow),
            _ => None,
        });
        match (intermediates, numbers.as_slice(), last) {
            ([], [0], '[') => self.pending = Pending::Function,
            ([], [200 | 201], '~') => self.pasting = numbers == [200],
            _ if self.pasting => {}
            (b"<", &[0, x, y], 'M') => self
                .inputs
                .push_back(Input::Click(Point::new(x - 1, y - 1))),
            (b"<", &[35, x, y], 'M') => {
                self.inputs
                    .pop_back_if(|last| matches!(last, Input::Hover(_)));
                self.inputs
                    .push_back(Input::Hover(Point::new(x - 1, y - 1)));
            }
            (b"<", &[button @ (64 | 65), _, _], 'M') => self
                .inputs
                .push_back(Input::Wheel(if button == 64 { -1 } else { 1 })),
            _ => {}
        }
    }

    fn osc_dispatch(&mut self, _: &[&[u8]], ended_by_bell: bool) {
        if ended_by_bell {
            self.finish(None);
        }
    }

    fn esc_dispatch(&mut self, _: &[u8], _: bool, _: u8) {
        self.finish(None);
    }
}

fn cursor_key(letter: u8) -> Option<Direction> {
    b"A C BFDH"
        .iter()
        .position(|&own| own == letter && own != b' ')
        .map(|index| Direction::ALL[index])
}

/// The key for `ESC O` and a letter: a cursor key, or the number pad in application mode.
fn keypad(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        b'E' => Some(Key::Char('5')),
        b'j'..=b'y' => Some(Key::Char(char::from(letter - 0x40))),
        _ => cursor_key(letter).map(Key::Arrow),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn decoded(bytes: &[u8]) -> Vec<Input> {
        let mut decoder = Decoder::default();
        decoder.feed(bytes);
        decoder.flush();
        std::iter::from_fn(|| decoder.take()).collect()
    }

    fn names(bytes: &[u8]) -> String {
        let name = |input| {
            if let Input::Key(key) = input {
                key.to_string()
            } else {
                format!("{input:?}")
            }
        };
        decoded(bytes)
            .into_iter()
            .map(name)
            .collect::<Vec<_>>()
            .join(" ")
    }

    #[test]
    fn every_named_key_survives_its_bytes() {
        for key in Key::named().filter(|key| !matches!(key, Key::Ctrl('h' | 'i' | 'j' | 'm'))) {
            assert_eq!(decoded(&key.bytes()), [Input::Key(key)]);
        }
    }

    #[test]
    fn the_dialects_of_terminals_are_understood() {
        assert_eq!(
            names(b"\x1bOA\x1b[1~\x1b[8~\x1bOq\x1bOM\x1b[G\x1b[1;3C"),
            "Up Home End 1 Enter 5 Right"
        );
        assert_eq!(
            names("ж\r\n\n\x1bl\x1b\x1b".as_bytes()),
            "ж Enter Enter Esc l Esc Esc"
        );
        assert_eq!(names(b"\x1b[[Al\x1bOPl\x1b[15~l"), "l l l");
    }

    #[test]
    fn a_press_is_a_click_and_a_release_is_nothing() {
        let inputs = decoded(b"\x1b[<0;13;8M\x1b[<0;13;8m\x1b[<65;1;1M");
        assert_eq!(inputs, [Input::Click(Point::new(12, 7)), Input::Wheel(1)]);
    }

    #[test]
    fn a_late_reply_to_a_query_is_not_played_as_keys() {
        let replies: [&[u8]; 7] = [
            b"\x1b[?62;4;22c",
            b"\x1b[12;40R",
            b"\x1b]11;rgb:1b1b/2b2b/3434\x07",
            b"\x1b]10;rgb:ffff/ffff/ffff\x1b\\",
            b"\x1bP>|XTerm(379)\x1b\\",
            b"\x1b_Gi=1;OK\x1b\\",
            b"\x1b[?2004;1$y",
        ];
        for reply in replies {
            assert_eq!(
                names(&[b"h", reply, b"l"].concat()),
                "h l",
                "{}",
                reply.escape_ascii()
            );
        }
    }

    #[test]
    fn pasted_text_is_not_played_as_keys() {
        assert_eq!(names(b"h\x1b[200~jjj\r\x1b[A\x03\x1b[201~l"), "h l");
    }

    #[test]
    fn an_unfinished_sequence_is_given_up_after_a_silence() {
        for start in [&b"\x1b[200~"[..], b"\x1b]0;", b"\x1bP", b"\x1b[1;"] {
            let mut decoder = Decoder::default();
            decoder.feed(start);
            assert!(decoder.patience().is_some());
            decoder.flush();
            decoder.feed(b"l");
            assert_eq!(
                (decoder.take(), decoder.patience()),
                (Some(Input::Key(Key::Char('l'))), None)
            );
        }
    }
}
