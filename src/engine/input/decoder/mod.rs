//! Turns the bytes from any terminal into keys and clicks. Pasted text is swallowed, and a reply to a
//! query is never taken for keys.

use std::collections::VecDeque;

use vte::{Params, Parser, Perform};

use super::Key;
use crate::engine::grid::{Direction, Point};

const ESC: u8 = 0x1b;
/// Keys past this many are dropped.
const MOST_WAITING: usize = 4096;
const MOST_REPLIES: usize = 8;
const LONGEST_SEQUENCE: usize = 4096;
/// Milliseconds of silence after which an escape, alone or with one more byte, was a key.
const KEY_WAIT: u64 = 25;
/// The same for a longer sequence, and for a paste, which a network may have split.
const SEQUENCE_WAIT: u64 = 250;
const PASTE_WAIT: u64 = 1000;
/// Milliseconds that each further byte adds to those waits. A terminal sends faster than this and a
/// person types slower, so typing cannot keep an unfinished sequence alive.
const WAIT_PER_BYTE: u64 = 2;

/// How a terminal with true colour reports the colour that the query set.
const TEST_COLOUR: &[u8] = b":1:2:3m";

/// One input event, from the keyboard or the mouse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    /// A key press. Releases are not reported.
    Key(Key),
    /// A press of the left mouse button on this cell. The top left of the screen is (0, 0).
    Click(Point),
    /// The mouse pointer moved to this cell, with no button held.
    Hover(Point),
    /// The mouse wheel turned by so many rows: positive is down, and negative is up.
    Wheel(i32),
}

impl Input {
    /// Whether it is Ctrl-C (quit), Ctrl-Z (suspend) or Ctrl-L (repaint), which
    /// [`Decoder::drop_waiting`] keeps.
    pub fn is_about_the_terminal(self) -> bool {
        matches!(self, Self::Key(Key::Ctrl('c' | 'l' | 'z')))
    }
}

/// A terminal's answer to one of the queries in [`crate::engine::terminal::query`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reply {
    /// It has 24-bit colour.
    TrueColor,
    /// It has dealt with all that was sent before the end mark.
    EndMark,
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
    /// Alt with a letter that has so many more bytes of UTF-8 to come.
    Alt(u32),
    /// `ESC [ M`, an old-style mouse report, with how many of its three bytes have come.
    Mouse([u8; 3], usize),
    /// `ESC [` and digits, which rxvt may end with `$`.
    Number,
    /// Any other sequence, which is the parser's business.
    Sequence,
}

/// A streaming parser from a terminal's bytes to [`Input`]s. It reads no clock: the host calls
/// [`Self::feed`] when bytes arrive and [`Self::expire`] at [`Self::deadline`], and collects the
/// results with [`Self::take`].
#[derive(Default)]
pub struct Decoder {
    parser: Parser,
    found: Found,
    /// The bytes of the unfinished sequence so far.
    length: usize,
    /// When what is unfinished is given up, in the host's milliseconds.
    deadline: Option<u64>,
}

#[derive(Default)]
struct Found {
    inputs: VecDeque<Input>,
    replies: VecDeque<Reply>,
    /// The start of the report of a setting, while one is arriving.
    report: Option<Vec<u8>>,
    pending: Pending,
    pasting: bool,
    after_return: bool,
}

impl Decoder {
    /// Parses bytes that arrived at `now`, in milliseconds on the host's clock. An escape sequence
    /// may be split between calls. At most 4,096 inputs are queued, and later ones are dropped.
    pub fn feed(&mut self, bytes: &[u8], now: u64) {
        self.expire(now);
        for (index, &byte) in bytes.iter().enumerate() {
            let before = self.patience();
            self.length = if byte == ESC { 1 } else { self.length + 1 };
            self.advance(byte, bytes.get(index + 1).copied());
            self.deadline = self.patience().map(|patience| match self.deadline {
                Some(deadline) if before == Some(patience) => {
                    (deadline + WAIT_PER_BYTE).min(now + patience)
                }
                _ => now + patience,
            });
        }
        self.found.inputs.truncate(MOST_WAITING);
        self.found.replies.truncate(MOST_REPLIES);
    }

    fn advance(&mut self, byte: u8, next: Option<u8>) {
        let found = &mut self.found;
        match (found.pending, byte) {
            (_, 0x03) if !found.pasting => {
                self.flush();
                self.parser.advance(&mut self.found, &[byte]);
            }
            // Some terminals send Alt with an arrow as Esc and then the arrow.
            (Pending::Escape, ESC) if matches!(next, Some(b'[' | b'O')) => {}
            (Pending::Escape, ESC) => {
                found.finish(Some(Key::Esc));
                found.pending = Pending::Escape;
            }
            // It starts anew, or with a backslash ends a string. Either way what came before is over.
            (_, ESC) => {
                self.parser = Parser::default();
                found.pending = Pending::Escape;
            }
            (Pending::Escape, b'O') => found.pending = Pending::Keypad,
            (Pending::Escape, b'[' | b']' | b'P' | b'_' | b'^') => {
                found.pending = if byte == b'[' {
                    Pending::Number
                } else {
                    Pending::Sequence
                };
                self.parser.advance(found, &[ESC, byte]);
            }
            // Alt with a key has no use here, and must not be played as Esc and then that key.
            (Pending::Escape, 0xc0..) => found.pending = Pending::Alt(byte.leading_ones() - 1),
            (Pending::Alt(left @ 2..), _) => found.pending = Pending::Alt(left - 1),
            (Pending::Escape | Pending::Alt(_) | Pending::Function, _) => found.finish(None),
            // Some terminals put a modifier's number before the letter.
            (Pending::Keypad, b'0'..=b'9' | b';') => {}
            (Pending::Keypad, _) => found.finish(keypad(byte)),
            (Pending::Mouse(mut report, count), _) => {
                report[count] = byte;
                found.pending = Pending::Mouse(report, count + 1);
                if count + 1 == report.len() {
                    found.finish(None);
                    found.mouse(report.map(|byte| i32::from(byte) - 32));
                }
            }
            (Pending::Number, b'$') => {
                self.parser = Parser::default();
                found.finish(None);
            }
            (Pending::Number, _) => {
                if !byte.is_ascii_digit() {
                    found.pending = Pending::Sequence;
                }
                self.parser.advance(found, &[byte]);
            }
            (Pending::Nothing, 0x7f) => found.finish(Some(Key::Backspace)),
            // Nothing in a long sequence is of use, so the parser need not keep it.
            (Pending::Sequence, 0x20..) if self.length > LONGEST_SEQUENCE => {}
            (Pending::Nothing | Pending::Sequence, _) => self.parser.advance(found, &[byte]),
        }
    }

    /// Whether Ctrl-C is among the keys that are waiting.
    pub fn is_interrupted(&self) -> bool {
        self.found.inputs.contains(&Input::Key(Key::Ctrl('c')))
    }

    /// Whether [`Self::take`] has an input to return.
    pub fn has_input(&self) -> bool {
        !self.found.inputs.is_empty()
    }

    /// Discards the queued inputs, except Ctrl-C, Ctrl-L and Ctrl-Z. It returns whether it
    /// discarded any other than pointer movement.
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

    /// Removes the oldest decoded input from the queue and returns it.
    pub fn take(&mut self) -> Option<Input> {
        self.found.inputs.pop_front()
    }

    /// Removes the oldest reply to a query and returns it.
    pub fn take_reply(&mut self) -> Option<Reply> {
        self.found.replies.pop_front()
    }

    /// When to call [`Self::expire`], in the host's milliseconds, if an escape sequence or a paste
    /// is unfinished.
    pub fn deadline(&self) -> Option<u64> {
        self.deadline
    }

    /// Abandons an unfinished escape sequence or paste, if `now` has reached the deadline. A lone
    /// escape byte then becomes the Esc key.
    pub fn expire(&mut self, now: u64) {
        if self.deadline.is_some_and(|deadline| now >= deadline) {
            self.flush();
        }
    }

    /// How many milliseconds of silence mean that what is unfinished never will be.
    fn patience(&self) -> Option<u64> {
        match self.found.pending {
            _ if self.found.pasting => Some(PASTE_WAIT),
            Pending::Nothing => None,
            _ if self.length <= 2 => Some(KEY_WAIT),
            _ => Some(SEQUENCE_WAIT),
        }
    }

    /// Gives up on what is unfinished. A lone escape is the Esc key.
    fn flush(&mut self) {
        self.found
            .finish((self.found.pending == Pending::Escape).then_some(Key::Esc));
        self.found.pasting = false;
        self.parser = Parser::default();
        self.deadline = None;
    }
}

impl Found {
    /// A button's code, and its column and row from 1.
    fn mouse(&mut self, [button, x, y]: [i32; 3]) {
        let at = Point::new(x - 1, y - 1);
        let input = match button {
            _ if self.pasting => return,
            0 => Input::Click(at),
            35 => {
                self.inputs
                    .pop_back_if(|last| matches!(last, Input::Hover(_)));
                Input::Hover(at)
            }
            64 => Input::Wheel(-1),
            65 => Input::Wheel(1),
            _ => return,
        };
        self.inputs.push_back(input);
    }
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
            ([], [0], 'M') => self.pending = Pending::Mouse([0; 3], 0),
            (b"<", &[button, x, y], 'M') => self.mouse([button, x, y]),
            (b"?", _, 'c') => self.replies.push_back(Reply::EndMark),
            _ => {}
        }
    }

    fn hook(&mut self, params: &Params, intermediates: &[u8], _: bool, last: char) {
        let is_valid = last == 'r' && params.iter().next() == Some(&[1]);
        self.report = (intermediates == b"$" && last == 'r').then(Vec::new);
        // Only capabilities that mean true colour are asked for.
        if is_valid && intermediates == b"+" {
            self.replies.push_back(Reply::TrueColor);
        }
    }

    fn put(&mut self, byte: u8) {
        let Some(report) = &mut self.report else {
            return;
        };
        report.push(if byte == b';' { b':' } else { byte });
        if report.ends_with(TEST_COLOUR) {
            self.replies.push_back(Reply::TrueColor);
            self.report = None;
        }
    }

    fn osc_dispatch(&mut self, _: &[&[u8]], ended_by_bell: bool) {
        if ended_by_bell {
            self.finish(None);
        }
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
mod tests;
