//! Bytes to keys, and keys to actions. The key map, the mouse and a script are controllers: each
//! turns its own input into [`Action`]s, and nothing past here knows which it was.

mod action;
mod commands;
mod decoder;
mod key;
mod keymap;

pub use action::{Action, Survey};
pub use commands::{Command, command_named, commands};
pub use decoder::{Decoder, Input};
pub use key::Key;
pub use keymap::{Keymap, Mode};
