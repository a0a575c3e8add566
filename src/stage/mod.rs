//! What is on the screen, and the two traits that keep it apart from how it is drawn: a
//! [`Drawable`] knows no backend, and a [`Renderer`] knows no game.

mod renderer;
mod tree;

pub use renderer::{Drawable, Effect, Marks, Painting, Renderer};
pub use tree::{ObjectId, Stage};
