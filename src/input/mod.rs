//! Bytes to keys, and keys to actions. The key map, the mouse and a script are controllers: each
//! turns its own input into [`Action`]s, and nothing past here knows which it was.

mod action;
mod decoder;
mod key;
mod keymap;

pub use action::Action;
pub use decoder::{Decoder, Input};
pub use key::Key;
pub use keymap::{Mode, action, keys_for};
