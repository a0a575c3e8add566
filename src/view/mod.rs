//! The interface. Its whole state is a [`ViewModel`]. [`interpret`] says what an action means for it,
//! and a [`Screens`] keeps a stage in step with it through bindings.
//!
//! Its parts are layers, and each uses only those before it: `style`, `model`, `text`, `sheets`, `map`,
//! `placed`, `screens`, `control` and `reader`.

mod control;
mod map;
mod model;
mod placed;
mod reader;
mod screens;
mod sheets;
mod style;
#[cfg(test)]
mod tests;
mod text;

pub use control::{interpret, mode};
pub use map::{anchor, next_frame};
pub use model::{
    Again, Intent, LARGEST, Menu, MenuKind, Moment, Notice, Overlay, Page, Playback, Request, Seed,
    Start, Subject, Timeline, Ui, ViewModel,
};
pub use reader::Reader;
pub use sheets::{offers_true_colour, shared_summary};
pub use style::layout::SMALLEST;
pub use text::notices::key_login;
pub use text::words::{date, variant};

use crate::engine::bind::View;
use crate::engine::stage::Stage;

/// A stage, with the screen that the model calls for mounted on it.
pub struct Screens(View<ViewModel>);

impl Screens {
    pub fn new(model: &ViewModel) -> Self {
        Self(View::new(&model.tracker, screens::root))
    }

    /// Runs the bindings whose fields have been written.
    pub fn update(&mut self, model: &mut ViewModel) -> &mut Stage {
        model.follow_subject();
        self.0.update(model)
    }

    /// How many bindings are alive.
    #[cfg(test)]
    pub fn bindings(&self) -> usize {
        self.0.bindings()
    }
}
