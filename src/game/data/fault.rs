//! A mistake in a file that someone wrote, shown as a compiler would show it.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};
use serde::Serialize;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Fault {
    pub file: String,
    /// From 1. It is 0 for a fault of the whole file.
    pub line: usize,
    pub column: usize,
    pub message: String,
    #[serde(skip)]
    excerpt: String,
    /// The bytes of the excerpt to mark.
    #[serde(skip)]
    marked: (usize, usize),
}

impl Fault {
    pub fn of_file(file: &str, message: impl fmt::Display) -> Self {
        Self {
            file: file.into(),
            line: 0,
            column: 0,
            message: message.to_string(),
            excerpt: String::new(),
            marked: (0, 0),
        }
    }

    /// A fault at the bytes `span` of `text`. Only its first line is marked.
    pub fn at(file: &str, text: &str, span: Range<usize>, message: impl fmt::Display) -> Self {
        let from = text.floor_char_boundary(span.start);
        let start = text[..from].rfind('\n').map_or(0, |newline| newline + 1);
        let end = text[from..]
            .find('\n')
            .map_or(text.len(), |length| from + length);
        Self {
            line: text[..start].matches('\n').count() + 1,
            column: text[start..from].chars().count() + 1,
            excerpt: text[start..end].into(),
            marked: (
                from - start,
                text.floor_char_boundary(span.end).clamp(from, end) - start,
            ),
            ..Self::of_file(file, message)
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.line == 0 {
            return write!(f, "error: {}: {}", self.file, self.message);
        }
        let (start, end) = self.marked;
        let marked = AnnotationKind::Primary.span(start..end);
        let snippet = Snippet::source(&self.excerpt)
            .path(&self.file)
            .line_start(self.line)
            .annotation(marked);
        f.write_str(
            &Renderer::plain()
                .render(&[Level::ERROR.primary_title(&self.message).element(snippet)]),
        )
    }
}

impl std::error::Error for Fault {}

#[derive(Clone, Debug, Default)]
pub struct Faults(pub Vec<Fault>);

impl Faults {
    /// A file with more mistakes than this is not what it was taken for, and the rest go unsaid.
    pub const MOST: usize = 200;
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Self {
        Self(vec![fault])
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(
            &self
                .0
                .iter()
                .map(Fault::to_string)
                .collect::<Vec<_>>()
                .join("\n\n"),
        )
    }
}

impl std::error::Error for Faults {}

/// "unknown `what` `word`", with the nearest of `known`, or all of them if they are few.
pub fn did_you_mean(what: &str, word: &str, known: &[impl AsRef<str>]) -> String {
    let word: String = word.chars().take(60).collect();
    let lower = word.to_lowercase();
    let scored = known.iter().map(|name| {
        (
            strsim::jaro_winkler(&lower, &name.as_ref().to_lowercase()),
            name.as_ref(),
        )
    });
    let hint = match scored.max_by(|(a, _), (b, _)| a.total_cmp(b)) {
        Some((likeness, name)) if likeness > 0.75 => format!("; did you mean `{name}`?"),
        Some(_) if known.len() <= 30 => format!(
            "; expected one of: {}",
            known
                .iter()
                .map(AsRef::as_ref)
                .collect::<Vec<_>>()
                .join(", ")
        ),
        _ => String::new(),
    };
    format!("unknown {what} `{word}`{hint}")
}
