//! What the hosts of an `App` share: the local terminal, the server and a script.

pub(crate) mod calendar;
pub mod export;
pub mod files;
pub mod requests;
pub mod scoreboard;

/// Text from a user or a file, made safe to write to a terminal or a line of a file.
pub fn printable(text: &str) -> String {
    // Control characters, and those that reorder or break lines.
    let is_unsafe = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.replace(is_unsafe, "?")
}
