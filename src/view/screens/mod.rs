//! The screens: each binds the model to stage objects.

pub mod messages;
mod pages;
mod sheet;
mod side;

pub use pages::root;
