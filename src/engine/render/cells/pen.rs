//! A cell's colours and emphasis, and the escape sequence that changes one pen into another.

use ratatui::style::{Color, Modifier};

/// The attributes of a cell: what a terminal's SGR escape sequence sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pen {
    /// The foreground colour, of the glyph. `Color::Reset` is the terminal's default.
    pub fg: Color,
    /// The background colour. `Color::Reset` is the terminal's default.
    pub bg: Color,
    /// Text attributes. Only bold, dim and reversed are sent to the terminal.
    pub emphasis: Modifier,
}

const EMPHASES: [(Modifier, u8); 3] = [
    (Modifier::BOLD, 1),
    (Modifier::DIM, 2),
    (Modifier::REVERSED, 7),
];

impl Pen {
    /// The terminal's own colours.
    pub const PLAIN: Self = Self::of(Color::Reset, Color::Reset);

    /// A pen with these foreground and background colours, and no emphasis.
    pub const fn of(fg: Color, bg: Color) -> Self {
        Self {
            fg,
            bg,
            emphasis: Modifier::empty(),
        }
    }

    /// Whether it is reverse video, in which even a space shows the foreground colour.
    pub fn is_reversed(self) -> bool {
        self.emphasis.contains(Modifier::REVERSED)
    }

    /// Changes only as much as a space would show.
    pub(super) fn change_for_space(&mut self, bg: Color, out: &mut Vec<u8>) {
        self.change(
            if self.is_reversed() {
                Self::of(Color::Reset, bg)
            } else {
                Self { bg, ..*self }
            },
            out,
        );
    }

    pub(super) fn change(&mut self, to: Self, out: &mut Vec<u8>) {
        if *self == to {
            return;
        }
        out.extend(b"\x1b[");
        // A full reset is the only way to end an emphasis that every terminal knows.
        let loses_colour = [(self.fg, to.fg), (self.bg, to.bg)]
            .iter()
            .any(|&(old, new)| new == Color::Reset && old != new);
        if !to.emphasis.contains(self.emphasis) || loses_colour {
            out.extend(b"0;");
            *self = Self::PLAIN;
        }
        for (emphasis, code) in EMPHASES {
            if (to.emphasis - self.emphasis).contains(emphasis) {
                parameter(code, out);
            }
        }
        if to.fg != self.fg {
            colour(to.fg, 30, out);
        }
        if to.bg != self.bg {
            colour(to.bg, 40, out);
        }
        out.pop();
        out.push(b'm');
        *self = to;
    }
}

/// `base` is 30 for the foreground and 40 for the background.
fn colour(colour: Color, base: u8, out: &mut Vec<u8>) {
    match colour {
        Color::Indexed(index @ 0..8) => parameter(base + index, out),
        Color::Indexed(index @ 8..16) => parameter(base + 52 + index, out),
        Color::Indexed(index) => [base + 8, 5, index]
            .into_iter()
            .for_each(|code| parameter(code, out)),
        Color::Rgb(r, g, b) => [base + 8, 2, r, g, b]
            .into_iter()
            .for_each(|code| parameter(code, out)),
        _ => parameter(base + 9, out),
    }
}

/// Each number with its semicolon, padded to four bytes, and its real length. A picture is
/// mostly these, and a fixed-size copy is several times quicker than formatting.
const PARAMETERS: [([u8; 4], u8); 256] = {
    let (mut table, mut code) = ([([b';'; 4], 0); 256], 0);
    while code < 256 {
        let [hundreds, tens, units] = [
            b'0' + code as u8 / 100,
            b'0' + code as u8 / 10 % 10,
            b'0' + code as u8 % 10,
        ];
        table[code] = match code {
            0..10 => ([units, b';', 0, 0], 2),
            10..100 => ([tens, units, b';', 0], 3),
            _ => ([hundreds, tens, units, b';'], 4),
        };
        code += 1;
    }
    table
};

fn parameter(code: u8, out: &mut Vec<u8>) {
    let ((bytes, length), start) = (PARAMETERS[usize::from(code)], out.len());
    out.extend_from_slice(&bytes);
    out.truncate(start + usize::from(length));
}
