//! The terminal modes that play needs, and the bytes that set and unset them.

/// The alternate screen, a hidden cursor, no wrapping at the last column, and bracketed paste.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1003h\x1b[?1006h";
/// A reader's lines go on the ordinary screen, where the cursor can be found.
const ENTER_FOR_READING: &[u8] = b"\x1b[?2004h";
const LEAVE_READING: &[u8] = b"\x1b[?2004l";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1003l\x1b[?1000l";

#[derive(Default)]
pub struct Modes {
    entered: bool,
    is_reading: bool,
    mouse: bool,
}

impl Modes {
    /// Undoes everything, whatever was set. It begins by cancelling any half-sent sequence. A terminal
    /// with no alternate screen, as GNU screen by default, keeps the last frame, so the cursor is
    /// taken below that first.
    pub const LEAVE: &[u8] =
        b"\x18\x1b[0m\x1b[?1006l\x1b[?1003l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[999H\r\n\x1b[?1049l";

    /// Says whether the terminal has been taken afresh.
    pub(super) fn enter(&mut self, mouse: bool, is_reading: bool, out: &mut Vec<u8>) -> bool {
        if self.is_reading != is_reading {
            self.leave(out);
        }
        let is_fresh = !std::mem::replace(&mut self.entered, true);
        if is_fresh {
            self.is_reading = is_reading;
            out.extend(if is_reading { ENTER_FOR_READING } else { ENTER });
        }
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            out.extend(if mouse { MOUSE_ON } else { MOUSE_OFF });
        }
        is_fresh
    }

    pub(super) fn leave(&mut self, out: &mut Vec<u8>) {
        let Self {
            entered,
            is_reading,
            ..
        } = std::mem::take(self);
        if entered {
            out.extend(if is_reading {
                LEAVE_READING
            } else {
                Self::LEAVE
            });
        }
    }
}
