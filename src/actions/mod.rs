//! What a player can ask for, and the keys that ask it.

mod action;
mod commands;

mod keymap;

pub use action::Action;
pub use commands::{Command, command_named, commands};
pub use keymap::{Keymap, Mode};
