//! Every menu, card and page of text is a sheet: a title, rows and a focus. `sheets/` says what
//! each holds, and `placed.rs` puts one on the screen.

use ratatui::text::{Line, Span};

use super::intent::{Intent, Request};
use super::notice::Notice;
use super::view_model::ViewModel;
use crate::engine::grid::{Area, Size};
use crate::engine::picture::{Rgb, Sprite};
use crate::runs::Denial;
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, TEXT, span};

pub const PORTRAIT: Size = Size::new(16, 8);
const WIDEST: i32 = 78;
/// Rows that the logo and the tagline take on the title page.
pub const MASTHEAD: i32 = 8;
pub const TITLE_WIDTH: i32 = 35;

#[derive(Clone, Default)]
pub struct Sheet {
    pub title: Line<'static>,
    pub rows: Vec<Row>,
    pub hint: String,
    pub portrait: Option<Sprite>,
    /// Whether a piece of map is shown under the portrait.
    pub has_sample: bool,
    /// The lines at its foot for the chosen row's preview.
    pub preview_lines: usize,
    /// Whether it takes the side panel's room too.
    pub is_wide: bool,
}

#[derive(Clone, Default)]
pub struct Row {
    pub key: Option<char>,
    pub text: Line<'static>,
    /// What choosing it does. A row without one cannot be chosen.
    pub intent: Option<Intent>,
    /// For a row that steps through values: the step back.
    pub previous: Option<Intent>,
    /// What is shown of it while it has the focus.
    pub preview: Vec<Line<'static>>,
}

impl Row {
    /// A choice that cannot be made now. It keeps its place, and says why if it is chosen.
    pub fn not_now(key: char, label: &str, why: Notice) -> Self {
        Self {
            text: theme::line(format!("{key}  {label} (not now)"), theme::DIM),
            ..Self::choice(key, "", Intent::Say(Some(why)))
        }
    }

    /// A choice that asks the host for something, unless the host would deny it.
    pub fn request(key: char, label: &str, request: Request, denial: Option<Denial>) -> Self {
        match denial {
            Some(why) => Self::not_now(key, label, Notice::Denied(why)),
            None => Self::choice(key, label, Intent::Request(request)),
        }
    }

    /// A row that shows its key.
    pub fn choice(key: char, label: impl Into<String>, intent: Intent) -> Self {
        Self {
            key: Some(key),
            text: Line::from(vec![span(format!("{key}  "), AMBER), span(label, TEXT)]),
            intent: Some(intent),
            ..Self::default()
        }
    }
}

impl From<Line<'static>> for Row {
    fn from(text: Line<'static>) -> Self {
        Self {
            text,
            ..Self::default()
        }
    }
}

impl Sheet {
    pub fn titled(title: impl Into<String>, hint: &str) -> Self {
        Self {
            title: Span::styled(title.into(), theme::bold(AMBER)).into(),
            hint: hint.into(),
            ..Self::default()
        }
    }

    /// One that typing narrows.
    pub fn searched(title: impl Into<String>, filter: &str) -> Self {
        let title = title.into();
        Self::titled(
            if filter.is_empty() {
                title
            } else {
                format!("{title}: {filter}")
            },
            "Type to search, Esc closes",
        )
    }

    /// Says `text` if it has no rows.
    pub fn or_say(mut self, m: &ViewModel, text: &str) -> Self {
        if self.rows.is_empty() {
            self.say(m, text, theme::DIM);
        }
        self
    }

    /// The cells that the next row of an overlay has for its text.
    pub fn width(&self, m: &ViewModel) -> i32 {
        if m.look().reader {
            m.size().width
        } else {
            self.panel_width(m) - 5 - self.indent(self.rows.len())
        }
    }

    /// The rows that its pictures take.
    pub fn pictures(&self) -> i32 {
        PORTRAIT.height * i32::from(self.portrait.is_some())
            + (PORTRAIT.height + 1) * i32::from(self.has_sample)
    }

    /// Text runs beside a portrait, and then on under it. Beside a sample it keeps to one column.
    pub fn indent(&self, row: usize) -> i32 {
        if (row as i32) < self.pictures() || self.has_sample {
            PORTRAIT.width + 1
        } else {
            0
        }
    }

    /// Where it may go.
    pub fn region(&self, m: &ViewModel) -> Area {
        if m.ui.page().has_map() && !self.is_wide {
            m.layout().main
        } else {
            m.size().area()
        }
    }

    /// A panel that would leave only a sliver at each side takes that too.
    pub fn panel_width(&self, m: &ViewModel) -> i32 {
        let room = self.region(m).width;
        if room < WIDEST + 8 || self.is_wide {
            room
        } else {
            WIDEST
        }
    }

    /// Adds a paragraph to an overlay.
    pub fn say(&mut self, m: &ViewModel, text: &str, colour: Rgb) {
        if !text.is_empty() {
            self.rows.extend(
                theme::wrapped(text, self.width(m), colour)
                    .into_iter()
                    .map(Row::from),
            );
        }
    }

    pub fn gap(&mut self) {
        self.rows.push(Row::default());
    }
}
