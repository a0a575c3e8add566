//! What drives an `App` or a game, and does the I/O that they do not.

pub mod bot;
pub(crate) mod calendar;
pub mod console;
pub mod eager_purge;
pub mod export;
pub mod files;
pub mod level_watcher;
pub mod local_backend;
mod local_saves;
pub mod scoreboard;
pub mod script;
pub mod ssh;
pub mod tty;

/// Text from a user or a file, made safe to write to a terminal or a line of a file.
pub fn printable(text: &str) -> String {
    // Control characters, and those that reorder or break lines.
    let is_unsafe = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "?")
}
