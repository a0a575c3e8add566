//! Where things go on a screen of a given size.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{self, Rect};

use crate::engine::grid::{Area, Size};
use crate::settings::Zoom;

pub const SMALLEST: Size = Size::new(80, 24);
/// The tiles that a zoom must show, to be chosen for the window.
const ENOUGH_TILES: Size = Size::new(37, 27);

#[derive(Clone, Copy)]
pub struct Layout {
    pub side: Area,
    /// All that is to the right of the side panel. Menus stay within it.
    pub main: Area,
    pub map: Area,
    pub messages: Area,
}

impl Layout {
    pub fn of(size: Size, zoom: Zoom) -> Self {
        // A smaller screen shows only a request for more room.
        let screen = Rect::from(
            Size::new(
                size.width.max(SMALLEST.width),
                size.height.max(SMALLEST.height),
            )
            .area(),
        );
        let panel_width = (size.width / 4).clamp(22, 30) as u16;
        let most_lines = if zoom == Zoom::Letters { 8 } else { 6 };
        let lines = (size.height - 35).clamp(3, most_lines) as u16;
        let across = layout::Layout::horizontal([Length(panel_width), Fill(1)]);
        let [top, messages] = screen.layout(&layout::Layout::vertical([Fill(1), Length(lines)]));
        let [panel, map] = top.layout(&across);
        let [_, main] = screen.layout(&across);
        Self {
            side: panel.into(),
            main: main.into(),
            map: map.into(),
            messages: messages.into(),
        }
    }

    /// A replay's bar: the last row.
    pub fn timeline(self) -> Area {
        self.messages.rows(self.messages.height - 1, 1)
    }

    /// The closest zoom that shows enough of the map on a screen of this size.
    pub fn fitting_zoom(size: Size) -> Zoom {
        let shows_enough = |&zoom: &Zoom| {
            Self::of(size, zoom)
                .map
                .size()
                .holds(ENOUGH_TILES.times(zoom.scale()))
        };
        [Zoom::Close, Zoom::Tiles]
            .into_iter()
            .find(shows_enough)
            .unwrap_or(Zoom::Square)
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
