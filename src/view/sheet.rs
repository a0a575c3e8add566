//! Every menu, card and page of text is a sheet: a title, rows and a focus. This is how one is
//! placed and bound; `sheets/` says what each holds.

use std::ops::Range;

use ratatui::style::Modifier;
use ratatui::text::{Line, Span};

use super::binding::{Item, Mount};
use super::layout::{Layout, poster_column};
use super::map::{Camera, Sample};
use super::props::{Finish, Panel, Picture};
use super::theme::{self, AMBER, FOCUS, PANEL, TEXT, span};
use super::ui::{Overlay, Page};
use super::{Intent, Model, sheets};
use crate::grid::{Area, Point, Size};
use crate::picture::{Rgb, Sprite};
use crate::stage::{Drawable, Renderer};

const PORTRAIT: Size = Size::new(16, 8);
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
}

#[derive(Clone, Default)]
pub struct Row {
    pub key: Option<char>,
    pub text: Line<'static>,
    /// What choosing it does. A row without one cannot be chosen.
    pub intent: Option<Intent>,
    /// For a row that steps through values: the step back.
    pub previous: Option<Intent>,
}

impl Row {
    /// A row that shows its key.
    pub fn choice(key: char, label: impl Into<String>, intent: Intent) -> Self {
        Self {
            key: Some(key),
            text: Line::from(vec![span(format!("{key}  "), AMBER), span(label, TEXT)]),
            intent: Some(intent),
            previous: None,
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

    /// The cells that a row of an overlay has for its text.
    pub fn width(&self, m: &Model) -> i32 {
        panel_width(m)
            - 5
            - if self.portrait.is_some() {
                PORTRAIT.width + 1
            } else {
                0
            }
    }

    /// Adds a paragraph to an overlay.
    pub fn say(&mut self, m: &Model, text: &str, colour: Rgb) {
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

/// Where overlays may go.
fn region(m: &Model) -> Area {
    if m.ui.page.has_map() {
        Layout::of(m.size).main
    } else {
        m.size.area()
    }
}

/// A panel that would leave only a sliver at each side takes that too.
fn panel_width(m: &Model) -> i32 {
    if region(m).width < WIDEST + 8 {
        region(m).width
    } else {
        WIDEST
    }
}

/// A sheet in its place on the screen.
pub struct Placed {
    pub sheet: Sheet,
    pub panel: Area,
    rows: Area,
    /// The chosen row, if any can be chosen.
    pub focus: Option<usize>,
    pub window: Range<usize>,
}

impl Placed {
    /// The sheet that takes the keys.
    pub fn topmost(m: &Model) -> Option<Self> {
        if m.ui.overlay.is_some() {
            Self::overlay(m)
        } else {
            Self::page(m)
        }
    }

    pub fn page(m: &Model) -> Option<Self> {
        let column = poster_column(m.size);
        let (sheet, focus, area) = match m.ui.page {
            Page::Title { focus } => (
                sheets::title(m),
                focus,
                Area {
                    width: TITLE_WIDTH,
                    ..column.rows(MASTHEAD, column.height - MASTHEAD - 1)
                },
            ),
            Page::Recap { focus } => (sheets::recap(m, column.size()), focus, column),
            Page::Play | Page::Watch(_) | Page::Spectate => return None,
        };
        Some(Self::new(sheet, area, area.inset(-1, 0), focus))
    }

    pub fn overlay(m: &Model) -> Option<Self> {
        let (sheet, focus) = match m.ui.overlay.as_ref()? {
            Overlay::Menu(menu) => (sheets::menu(m, menu.topic), menu.focus),
            Overlay::Examine(at) => (sheets::examine(m, *at), 0),
            Overlay::Prompt { asks, text } => (sheets::prompt(*asks, text), 0),
            Overlay::Aim { .. } => return None,
        };
        let pictures = PORTRAIT.height * i32::from(sheet.portrait.is_some())
            + (PORTRAIT.height + 1) * i32::from(sheet.has_sample);
        let height = (sheet.rows.len().min(1000) as i32).max(pictures) + 2;
        // One that would leave a sliver of the screen behind it takes all of it.
        let mut panel = region(m).centred(Size::new(
            panel_width(m),
            if height + 4 > m.size.height {
                m.size.height
            } else {
                height
            },
        ));
        if let Some(Overlay::Examine(at)) = m.ui.overlay {
            // At the foot of the screen, unless the cursor would be under it.
            let low = m.size.height - panel.height;
            panel.y = if Camera::of(m).on_screen(at).y + 4 < low {
                low
            } else {
                0
            };
        }
        let mut rows = panel.inset(1, 1);
        if sheet.portrait.is_some() {
            (rows.x, rows.width) = (rows.x + PORTRAIT.width + 1, rows.width - PORTRAIT.width - 1);
        }
        Some(Self::new(sheet, panel, rows, focus))
    }

    fn new(sheet: Sheet, panel: Area, rows: Area, wanted: usize) -> Self {
        let choices = || (0..sheet.rows.len()).filter(|&index| sheet.rows[index].intent.is_some());
        let focus = choices()
            .find(|&index| index >= wanted)
            .or(choices().next_back());
        let height = (rows.height.max(0) as usize).min(sheet.rows.len());
        let top = focus
            .map_or(wanted, |focus| focus.saturating_sub(height / 2))
            .min(sheet.rows.len() - height);
        Self {
            sheet,
            panel,
            rows,
            focus,
            window: top..top + height,
        }
    }

    /// The focus after moving by so many rows.
    pub fn scrolled(&self, by: i32) -> usize {
        let Some(focus) = self.focus else {
            return self
                .window
                .start
                .saturating_add_signed(by as isize)
                .min(self.sheet.rows.len() - self.window.len());
        };
        let choices: Vec<_> = (0..self.sheet.rows.len())
            .filter(|&index| self.sheet.rows[index].intent.is_some())
            .collect();
        choices[choices
            .partition_point(|&index| index < focus)
            .saturating_add_signed(by as isize)
            .min(choices.len() - 1)]
    }

    pub fn row_under(&self, cell: Point) -> Option<&Row> {
        self.rows.contains(cell).then(|| {
            self.sheet
                .rows
                .get(self.window.start + (cell.y - self.rows.y) as usize)
        })?
    }

    /// The rows in the window.
    pub fn items(self, m: &Model) -> Vec<Item<usize, Listed>> {
        let shown = self
            .sheet
            .rows
            .into_iter()
            .enumerate()
            .skip(self.window.start)
            .take(self.window.len());
        let item = |(y, (key, row)): (i32, (usize, Row))| {
            let drawable = Listed {
                text: row.text,
                focused: self.focus == Some(key),
                has_fills: theme::has_fills(m.look),
            };
            Item {
                key,
                area: self.rows.rows(y, 1),
                drawable,
            }
        };
        (0..).zip(shown).map(item).collect()
    }

    fn backing(self) -> Panel {
        let more = if self.window.len() < self.sheet.rows.len() {
            format!(
                "  {}-{} of {}",
                self.window.start + 1,
                self.window.end,
                self.sheet.rows.len()
            )
        } else {
            String::new()
        };
        Panel {
            title: self.sheet.title,
            hint: self.sheet.hint + &more,
        }
    }
}

/// A row as it is drawn. The focus has a mark as well as a colour.
#[derive(Clone, PartialEq)]
pub struct Listed {
    text: Line<'static>,
    focused: bool,
    has_fills: bool,
}

impl Drawable for Listed {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        let mut text = self.text.clone();
        if self.focused && self.has_fills {
            renderer.draw_rect(area, FOCUS);
        } else if self.focused {
            text = text.patch_style(Modifier::REVERSED);
        }
        text.spans
            .insert(0, span(if self.focused { "> " } else { "  " }, AMBER));
        renderer.draw_text(area, &text.into());
    }
}

pub fn mount_overlay(screen: &mut Mount, m: &Model) {
    let behind = if theme::has_fills(m.look) {
        PANEL
    } else {
        Rgb::BLACK
    };
    let panel = screen.object(screen.root, Area::default());
    screen
        .bind(|m| {
            Placed::overlay(m)
                .map(|placed| placed.panel)
                .unwrap_or_default()
        })
        .to_area(panel);
    screen
        .bind(|m| Placed::overlay(m).map(Placed::backing))
        .to(panel);
    let portrait = move |sprite: Option<Sprite>| {
        sprite.map(|sprite| Picture {
            sprite,
            behind,
            finish: Finish::Crisp,
        })
    };
    screen
        .bind(|m| Placed::overlay(m)?.sheet.portrait)
        .map(portrait)
        .at(panel, Area::at(Point::new(2, 1), PORTRAIT));
    let sample = |m: &Model| Placed::overlay(m)?.sheet.has_sample.then(|| Sample::of(m));
    screen.bind(sample).at(
        panel,
        Area::at(Point::new(2, PORTRAIT.height + 2), PORTRAIT),
    );
    screen.bind_list(screen.root, |m| {
        Placed::overlay(m)
            .map(|placed| placed.items(m))
            .unwrap_or_default()
    });
}
