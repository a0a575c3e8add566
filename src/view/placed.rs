//! Where a sheet goes on the screen, which of its rows show, and how they are bound.

use std::ops::Range;
use std::sync::Arc;

use ratatui::style::Modifier;
use ratatui::text::Line;

use crate::engine::bind::Item;
use crate::engine::grid::{Area, Point, Size};
use crate::engine::stage::{Drawable, Renderer};
use crate::view::map::Camera;
use crate::view::model::{MASTHEAD, Overlay, Page, Row, Sheet, TITLE_WIDTH, ViewModel};
use crate::view::sheets;
use crate::view::style::layout::poster_column;
use crate::view::style::props::Panel;
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, FOCUS, span};

/// A sheet in its place on the screen.
pub struct Placed {
    pub sheet: Arc<Sheet>,
    pub panel: Area,
    rows: Area,
    /// The chosen row, if any can be chosen.
    pub focus: Option<usize>,
    pub window: Range<usize>,
}

impl Placed {
    /// The sheet that takes the keys.
    pub fn topmost(m: &ViewModel) -> Option<Self> {
        if m.ui.overlay().is_some() {
            Self::overlay(m)
        } else {
            Self::page(m)
        }
    }

    pub fn page(m: &ViewModel) -> Option<Self> {
        let column = poster_column(m.size());
        let area = match m.ui.page() {
            Page::Title { .. } => Area {
                width: TITLE_WIDTH,
                ..column.rows(MASTHEAD, column.height - MASTHEAD)
            },
            Page::Recap { .. } => column,
            Page::Play | Page::Watch(_) | Page::Spectate => return None,
        };
        let sheet = m.ui.page_sheet.get(|| match m.ui.page() {
            Page::Title { .. } => sheets::title(m),
            _ => sheets::recap(m, poster_column(m.size()).size()),
        });
        Some(Self::new(sheet, area, area.inset(-1, 0), m.ui.page_focus()))
    }

    pub fn overlay(m: &ViewModel) -> Option<Self> {
        let focus = match m.ui.overlay()? {
            Overlay::Aim { .. } | Overlay::Warning { .. } => return None,
            Overlay::Menu(_) => m.ui.menu_focus(),
            _ => 0,
        };
        let sheet = m.ui.overlay_sheet.get(|| match m.ui.overlay() {
            Some(Overlay::Menu(menu)) => sheets::menu(m, menu),
            Some(&Overlay::Examine(at)) if m.is_live() => {
                sheets::examine(m, at, "Tab next, Enter go, ? all, Esc")
            }
            Some(&Overlay::Examine(at)) => sheets::examine(m, at, "Tab next, ? all, Esc"),
            Some(Overlay::Prompt { asks, text }) => sheets::prompt(*asks, text),
            Some(Overlay::Bind(name)) => sheets::binding(m, name),
            Some(Overlay::Aim { .. } | Overlay::Warning { .. }) | None => Sheet::default(),
        });
        // A card for the cursor leaves half of the map in sight.
        let most = if matches!(m.ui.overlay(), Some(Overlay::Examine(_))) {
            m.size().height / 2 - 2
        } else {
            1000
        };
        let foot = sheet.preview_lines as i32 + i32::from(sheet.preview_lines > 0);
        let height = (sheet.rows.len().min(most as usize) as i32).max(sheet.pictures()) + foot + 2;
        // One that would leave a sliver of the screen behind it takes all of it.
        let is_tall = height + 4 > m.size().height || sheet.is_wide;
        let size = Size::new(
            sheet.panel_width(m),
            if is_tall { m.size().height } else { height },
        );
        // It leaves the messages in sight if it can, since a notice goes there.
        let region = sheet.region(m);
        let above = Area {
            height: m.layout().messages.y,
            ..region
        };
        let mut panel = if size.height <= above.height {
            above
        } else {
            region
        }
        .centred(size);
        // A short one leaves the hero in sight, if they are in the middle.
        if m.ui.page().has_map() && size.height < above.height / 2 {
            panel.y = 0;
        }
        if let Some(&Overlay::Examine(at)) = m.ui.overlay() {
            // At the foot of the screen, unless the cursor would be under it.
            let low = m.size().height - panel.height;
            panel.y = if Camera::of(m).on_screen(at).y + 1 < low {
                low
            } else {
                0
            };
        }
        let inside = panel.inset(1, 1);
        Some(Self::new(
            sheet,
            panel,
            inside.rows(0, inside.height - foot),
            focus,
        ))
    }

    fn new(sheet: Arc<Sheet>, panel: Area, rows: Area, wanted: usize) -> Self {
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

    pub fn row_under(&self, cell: Point) -> Option<usize> {
        self.rows
            .contains(cell)
            .then(|| self.window.start + (cell.y - self.rows.y) as usize)
            .filter(|index| self.window.contains(index))
    }

    /// Pictures are shown only until it is scrolled.
    pub fn has_pictures(&self) -> bool {
        self.window.start == 0
    }

    /// The rows in the window.
    pub fn items(&self, m: &ViewModel) -> Vec<Item<usize, Listed>> {
        let shown = self
            .sheet
            .rows
            .iter()
            .enumerate()
            .skip(self.window.start)
            .take(self.window.len());
        let item = |(y, (key, row)): (i32, (usize, &Row))| {
            let drawable = Listed {
                text: row.text.clone(),
                focused: self.focus == Some(key),
                has_fills: theme::has_fills(m.look()),
            };
            let (area, indent) = (
                self.rows.rows(y, 1),
                if self.has_pictures() {
                    self.sheet.indent(key)
                } else {
                    0
                },
            );
            Item {
                key,
                area: Area {
                    x: area.x + indent,
                    width: area.width - indent,
                    ..area
                },
                drawable,
            }
        };
        (0..).zip(shown).map(item).collect()
    }

    pub fn backing(self, m: &ViewModel) -> Panel {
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
        let mut preview = self
            .focus
            .map_or_default(|index| self.sheet.rows[index].preview.clone());
        preview.resize(self.sheet.preview_lines, Line::default());
        Panel {
            title: self.sheet.title.clone(),
            hint: self.sheet.hint.clone() + &more,
            preview,
            has_blocks: m.look().has_blocks(),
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
