//! Bytes to keys, and keys to actions. The key map, the mouse and a script are controllers: each
//! turns its own input into [`Action`]s, and nothing past here knows which it was.

mod action;
mod commands;

mod keymap;

pub use crate::engine::input::{Decoder, Input, Key};
pub use action::{Action, Survey};
pub use commands::{Command, command_named, commands};
pub use keymap::{Keymap, Mode};
