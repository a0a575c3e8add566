//! The screens: each binds the model to stage objects.

pub mod messages;
mod odds;
mod pages;
mod roster;
mod sheet;
mod side;
mod swatches;

pub use pages::root;
