//! Where things go on a screen of a given size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Rect};

use crate::engine::grid::{Area, Size};

pub const SMALLEST: Size = Size::new(80, 24);

#[derive(Clone, Copy)]
pub struct Layout {
    pub side: Area,
    /// All that is not the side panel. Menus stay within it.
    pub main: Area,
    pub map: Area,
    pub messages: Area,
}

impl Layout {
    pub fn of(size: Size) -> Self {
        // A smaller screen shows only a request for more room.
        let screen = Rect::from(
            Size::new(
                size.width.max(SMALLEST.width),
                size.height.max(SMALLEST.height),
            )
            .area(),
        );
        let panel_width = (size.width / 4).clamp(22, 30) as u16;
        let lines = (size.height - 35).clamp(3, 8) as u16;
        let [panel, main] =
            screen.layout(&layout::Layout::horizontal([Length(panel_width), Fill(1)]));
        let [map, messages] = main.layout(&layout::Layout::vertical([Fill(1), Length(lines)]));
        Self {
            side: panel.into(),
            main: main.into(),
            map: map.into(),
            messages: Area::from(messages).inset(1, 0),
        }
    }
}

/// The column of text on a page that is mostly picture.
pub fn poster_column(size: Size) -> Area {
    let height = size.height.min(30) - 2;
    Area::new(
        3 + (size.width - SMALLEST.width) / 10,
        (size.height - height) / 2,
        (size.width * 2 / 5).clamp(42, 56),
        height,
    )
}

impl Layout {
    /// A replay's bar, over the top of the map.
    pub fn timeline(self) -> Area {
        self.map.rows(0, 1)
    }
}
