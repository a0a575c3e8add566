//! The terminal modes that a game needs, and the bytes that set and unset them.

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{Attribute, Print, SetAttribute};
use crossterm::terminal::{
    BeginSynchronizedUpdate, DisableLineWrap, EnableLineWrap, EndSynchronizedUpdate,
    EnterAlternateScreen, LeaveAlternateScreen,
};

/// Appends the escape sequences of crossterm's commands. The terminal may be at the far end of a
/// socket, so none is executed.
macro_rules! send {
    ($out:expr, $($command:expr),+) => {{
        let mut sequences = String::new();
        $(let _ = crossterm::Command::write_ansi(&$command, &mut sequences);)+
        $out.extend(sequences.bytes());
    }};
}

/// Ends any escape sequence that was only half sent.
const CANCEL: char = '\x18';

/// A frame of fewer bytes than this arrives in one piece, and so cannot tear.
const SHORTEST_TORN: usize = 512;

/// How a game uses a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Screen {
    /// The alternate screen, with no cursor and no wrapping at the last column.
    Full,
    /// Plain lines on the ordinary screen, where a screen reader can find the cursor.
    Lines,
}

/// The modes that a terminal has been put in.
#[derive(Default)]
pub struct Modes {
    screen: Option<Screen>,
    has_mouse: bool,
}

impl Modes {
    /// Appends the bytes that put the terminal in these modes, if it is not in them. It says
    /// whether the screen has been taken afresh, and so must be painted whole.
    pub fn enter(&mut self, screen: Screen, has_mouse: bool, out: &mut Vec<u8>) -> bool {
        let is_fresh = self.screen != Some(screen);
        if is_fresh {
            self.leave(out);
            self.screen = Some(screen);
            if screen == Screen::Full {
                send!(out, EnterAlternateScreen, Hide, DisableLineWrap);
            }
            send!(out, EnableBracketedPaste);
        }
        match (std::mem::replace(&mut self.has_mouse, has_mouse), has_mouse) {
            (false, true) => send!(out, EnableMouseCapture),
            (true, false) => send!(out, DisableMouseCapture),
            _ => {}
        }
        is_fresh
    }

    /// Appends the bytes that undo [`Self::enter`] and restore the terminal.
    pub fn leave(&mut self, out: &mut Vec<u8>) {
        match std::mem::take(self).screen {
            Some(Screen::Full) => out.extend(Self::reset()),
            Some(Screen::Lines) => send!(out, DisableBracketedPaste),
            None => {}
        }
    }

    /// Has the terminal show the bytes from `start` on all at once, if they are many. A terminal
    /// that lacks synchronised updates ignores the request.
    pub fn synchronise(out: &mut Vec<u8>, start: usize) {
        if out.len() - start >= SHORTEST_TORN {
            let mut begin = Vec::new();
            send!(begin, BeginSynchronizedUpdate);
            out.splice(start..start, begin);
            send!(out, EndSynchronizedUpdate);
        }
    }

    /// The bytes that undo everything, whatever was set.
    pub fn reset() -> Vec<u8> {
        let mut out = Vec::new();
        send!(
            out,
            Print(CANCEL),
            EndSynchronizedUpdate,
            SetAttribute(Attribute::Reset),
            DisableMouseCapture
        );
        send!(out, DisableBracketedPaste, EnableLineWrap, Show);
        // A terminal with no alternate screen, as GNU screen by default, keeps the last frame, so
        // the cursor is taken below that.
        send!(out, MoveTo(0, 998), Print("\r\n"), LeaveAlternateScreen);
        out
    }
}
