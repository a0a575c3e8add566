//! The terminal modes that play needs, and the bytes that set and unset them.

/// The alternate screen, a hidden cursor, no wrapping at the last column, and bracketed paste.
const ENTER: &[u8] = b"\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h";
const MOUSE_ON: &[u8] = b"\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF: &[u8] = b"\x1b[?1006l\x1b[?1000l";

#[derive(Default)]
pub struct Modes {
    entered: bool,
    mouse: bool,
}

impl Modes {
    /// Undoes everything, whatever was set. It begins by cancelling any half-sent sequence.
    pub const LEAVE: &[u8] =
        b"\x18\x1b[0m\x1b[?1006l\x1b[?1000l\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l";

    pub(super) fn enter(&mut self, mouse: bool, out: &mut Vec<u8>) {
        if !std::mem::replace(&mut self.entered, true) {
            out.extend(ENTER);
        }
        if std::mem::replace(&mut self.mouse, mouse) != mouse {
            out.extend(if mouse { MOUSE_ON } else { MOUSE_OFF });
        }
    }

    pub(super) fn leave(&mut self, out: &mut Vec<u8>) {
        if std::mem::take(self).entered {
            out.extend(Self::LEAVE);
        }
    }
}
