//! The interface. Its whole state is a [`Ui`]. [`interpret`] says what an action means for it, and
//! a [`View`] keeps a stage in step with it through bindings.

mod binding;
mod control;
mod intent;
mod layout;
mod lore;
mod map;
mod messages;
mod model;
mod narrate;
mod placed;
mod props;
mod reader;
mod screens;
mod sheet;
mod sheets;
mod side;
#[cfg(test)]
mod tests;
mod theme;
mod ui;
mod words;

pub use control::{interpret, mode};
pub use intent::{Intent, Request, Seed};
pub use layout::SMALLEST;
pub use map::next_frame;
pub use model::{Model, Timeline};
pub use narrate::{Notice, notice};
pub use reader::Reader;
pub use sheets::shared_summary;
pub use ui::{Again, Menu, Overlay, Page, Playback, Topic, Ui};
pub use words::date;

use crate::engine::stage::Stage;
use binding::Screen;

/// A stage, and the screen that is mounted on it.
pub struct View {
    stage: Stage,
    screen: Screen,
}

impl Default for View {
    fn default() -> Self {
        let mut stage = Stage::default();
        let root = stage.root();
        let screen = Screen::mount(&mut stage, root, screens::root);
        Self { stage, screen }
    }
}

impl View {
    /// Fires the bindings whose values have changed.
    pub fn update(&mut self, model: &Model) {
        self.screen.update(model, &mut self.stage);
    }

    /// The same, if nothing has changed but the time into an animation.
    pub fn animate(&mut self, model: &Model) {
        self.screen.animate(model, &mut self.stage);
    }

    pub fn stage(&mut self) -> &mut Stage {
        &mut self.stage
    }

    /// How many bindings are alive.
    #[cfg(test)]
    pub fn bindings(&self) -> usize {
        self.screen.count()
    }
}
