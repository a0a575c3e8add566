//! The game's sentences.

pub mod narrate;
pub mod notices;
pub mod rules;
pub mod words;
