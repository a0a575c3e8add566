//! Where things go on a screen of a given size.

use crate::engine::grid::{Area, Size};

pub const SMALLEST: Size = Size::new(80, 24);

pub struct Layout {
    pub side: Area,
    /// All that is not the side panel. Menus stay within it.
    pub main: Area,
    pub map: Area,
    pub messages: Area,
}

impl Layout {
    pub fn of(size: Size) -> Self {
        let panel = Area::new(0, 0, (size.width / 4).clamp(22, 30), size.height);
        let main = Area::new(panel.width, 0, size.width - panel.width, size.height);
        let lines = (size.height - 35).clamp(3, 8);
        Self {
            side: panel,
            main,
            map: main.rows(0, size.height - lines),
            messages: main.rows(size.height - lines, lines).inset(1, 0),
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
