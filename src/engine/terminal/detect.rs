//! Detects a terminal's capabilities from environment variables. What they leave open can
//! be asked with a [`super::query`].

use crate::engine::render::cells::{Colors, DrawMode, Glyphs, Vision};

/// A terminal's capabilities: its colour depth and the characters that it can show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terminal {
    /// The colour depth, from `TERM`, `COLORTERM` and `NO_COLOR`.
    pub colors: Colors,
    /// The finest glyph set that the terminal and the locale allow. The font cannot be detected,
    /// and may lack it.
    pub finest_glyphs: Glyphs,
    /// Whether the locale is UTF-8, so that text may go beyond ASCII.
    pub unicode: bool,
    /// Whether it is safe to send a [`super::query`]. Some terminals print one as text.
    pub takes_queries: bool,
}

/// Starts of `TERM` values that have true colour without saying so.
const MODERN: [&str; 7] = [
    "alacritty",
    "foot",
    "wezterm",
    "contour",
    "rio",
    "xterm-kitty",
    "xterm-ghostty",
];
/// Starts of `TERM` values that have the 16 standard colours.
const COLOURED: [&str; 10] = [
    "xterm", "screen", "tmux", "linux", "rxvt", "putty", "ansi", "cygwin", "konsole", "st-",
];
/// Languages whose terminals may draw block elements two cells wide.
const EAST_ASIAN: [&str; 3] = ["ja_", "ko_", "zh_"];

impl Terminal {
    /// A terminal with every capability, for tests and other drawing with no real terminal.
    pub const IDEAL: Self = Self {
        colors: Colors::True,
        finest_glyphs: Glyphs::Octant,
        unicode: true,
        takes_queries: false,
    };

    /// A safe way to draw on it: all its colours, and no glyphs finer than the quadrant blocks,
    /// which nearly every font has.
    pub fn draw_mode(self) -> DrawMode {
        DrawMode {
            glyphs: self.finest_glyphs.min(Glyphs::Quad),
            colors: self.colors,
            vision: Vision::Standard,
            unicode: self.unicode,
        }
    }

    /// Detects the capabilities. `variable` looks up an environment variable, so that the
    /// environment may be that of a remote client.
    pub fn detect(variable: impl Fn(&str) -> Option<String>) -> Self {
        let set = |name: &str| {
            variable(name)
                .filter(|value| !value.is_empty())
                .map(|value| value.to_lowercase())
        };
        let term = set("TERM").unwrap_or_default();
        let is_one_of = |names: &[&str]| names.iter().any(|name| term.starts_with(name));
        let console = term.starts_with("linux");
        // GNU screen passes on the COLORTERM of the terminal round it, but not its colours.
        let offered = matches!(set("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            && set("STY").is_none();
        let colors = if set("NO_COLOR").is_some() || term.ends_with("-mono") || term.ends_with("-m")
        {
            Colors::None
        } else if console {
            Colors::Ansi16
        } else if offered || term.ends_with("-direct") || is_one_of(&MODERN) {
            Colors::True
        } else if term.contains("256color") {
            Colors::Ansi256
        } else if term.contains("color") || is_one_of(&COLOURED) {
            Colors::Ansi16
        } else {
            Colors::None
        };

        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .find_map(set)
            .unwrap_or_default();
        let unicode = locale.contains("utf-8") || locale.contains("utf8");
        let finest_glyphs = if !unicode || EAST_ASIAN.iter().any(|start| locale.starts_with(start))
        {
            Glyphs::Ascii
        } else if console {
            Glyphs::Half
        } else {
            Glyphs::Octant
        };
        // GNU screen hands part of a query to the terminal round it.
        let prints_queries = console
            || term.starts_with("screen")
            || set("TERM_PROGRAM").as_deref() == Some("apple_terminal");
        Self {
            colors,
            finest_glyphs,
            unicode,
            takes_queries: colors >= Colors::Ansi256 && !prints_queries,
        }
    }
}
