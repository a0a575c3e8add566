//! The interface's state, as fields.

use std::collections::BTreeMap;

use super::notice::Notice;
use super::sheet::Sheet;
use super::ui::{Again, Anchor, Menu, MenuKind, Overlay, Page, Ui};
use crate::engine::bind::{Field, Memo, Tracker};

/// A [`Ui`] in parts. A focus is apart from its page or menu, so moving it wakes nothing that builds rows.
pub struct Interface {
    page: Field<Page>,
    page_focus: Field<usize>,
    overlay: Field<Option<Overlay>>,
    menu_focus: Field<usize>,
    pub notice: Field<Option<Notice>>,
    pub again: Field<Option<Again>>,
    pub camera: Field<Option<Anchor>>,
    pub labels: Field<BTreeMap<String, String>>,
    /// What the page and the overlay hold. Each is built once, however many bindings and keys ask.
    pub(in crate::view) page_sheet: Memo<Sheet>,
    pub(in crate::view) overlay_sheet: Memo<Sheet>,
}

impl Interface {
    pub(super) fn new(tracker: &Tracker) -> Self {
        Self {
            page: tracker.field(Page::default()),
            page_focus: tracker.field(0),
            overlay: tracker.field(None),
            menu_focus: tracker.field(0),
            notice: tracker.field(None),
            again: tracker.field(None),
            camera: tracker.field(None),
            labels: tracker.field(BTreeMap::new()),
            page_sheet: Memo::new(tracker),
            overlay_sheet: Memo::new(tracker),
        }
    }

    /// The page, with its focus at 0.
    pub fn page(&self) -> Page {
        *self.page
    }

    pub fn page_focus(&self) -> usize {
        *self.page_focus
    }

    /// The overlay. A menu has its focus at 0.
    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    pub fn menu_focus(&self) -> usize {
        *self.menu_focus
    }

    /// The menu that is open, with its focus.
    pub fn menu(&self) -> Option<Menu> {
        let Overlay::Menu(menu) = self.overlay()? else {
            return None;
        };
        Some(Menu {
            focus: self.menu_focus(),
            ..menu.clone()
        })
    }

    pub fn turn_to(&mut self, mut page: Page) {
        match &mut page {
            Page::Title { focus } | Page::Recap { focus } => {
                self.page_focus.set(std::mem::take(focus));
            }
            _ => self.page_sheet.release(),
        }
        self.page.set(page);
    }

    pub fn show(&mut self, mut overlay: Option<Overlay>) {
        match &mut overlay {
            Some(Overlay::Menu(menu)) => self.menu_focus.set(std::mem::take(&mut menu.focus)),
            Some(_) => {}
            None => self.overlay_sheet.release(),
        }
        self.overlay.set(overlay);
    }

    /// Opens a menu, over the one that is open.
    pub fn open(&mut self, kind: MenuKind) {
        self.show(Some(Overlay::Menu(Menu {
            behind: self.menu().map(Box::new),
            ..Menu::of(kind)
        })));
    }

    pub fn export(&self) -> Ui {
        let focus = self.page_focus();
        Ui {
            page: match self.page() {
                Page::Title { .. } => Page::Title { focus },
                Page::Recap { .. } => Page::Recap { focus },
                page => page,
            },
            overlay: self
                .menu()
                .map(Overlay::Menu)
                .or_else(|| self.overlay.clone()),
            notice: self.notice.clone(),
            again: *self.again,
            camera: *self.camera,
            labels: self.labels.clone(),
        }
    }

    pub fn import(&mut self, ui: Ui) {
        self.turn_to(ui.page);
        self.show(ui.overlay);
        self.notice.set(ui.notice);
        self.again.set(ui.again);
        self.camera.set(ui.camera);
        self.labels.set(ui.labels);
    }
}
