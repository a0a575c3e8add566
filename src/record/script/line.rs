//! The words of one line of a script, each knowing where it was written.

use std::fmt::Display;
use std::str::FromStr;

use strum::VariantNames;

use super::Placed;
use crate::game::did_you_mean;

/// A message, and the bytes to blame.
pub type Mistake = Placed<String>;

/// Text as one word of a script. A quoted word is a JSON string.
pub fn quoted(text: &str) -> String {
    let is_plain = !text.is_empty()
        && text
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || "-_./".contains(letter));
    if is_plain {
        text.into()
    } else {
        serde_json::Value::from(text).to_string()
    }
}

pub struct Line<'a> {
    rest: &'a str,
    /// The byte offset of `rest` in the script.
    offset: usize,
    /// The last word that was taken.
    pub span: std::ops::Range<usize>,
}

impl<'a> Line<'a> {
    pub fn new(text: &'a str, offset: usize) -> Self {
        Self {
            rest: text,
            offset,
            span: offset..offset,
        }
    }

    pub fn mistake(&self, message: impl Display) -> Mistake {
        (message.to_string(), self.span.clone())
    }

    /// Whether only spaces or a comment are left.
    pub fn is_finished(&self) -> bool {
        self.rest
            .trim_start()
            .chars()
            .next()
            .is_none_or(|first| first == '#')
    }

    /// The characters up to the next space, with no regard for quotes.
    pub fn bare_word(&mut self) -> Option<&'a str> {
        let start = self.rest.trim_start();
        (!self.is_finished())
            .then(|| self.take(start.find(char::is_whitespace).unwrap_or(start.len())))
    }

    /// The next word, which must be there. `what` says what it is to be.
    pub fn word(&mut self, what: &str) -> Result<String, Mistake> {
        let start = self.rest.trim_start();
        if !start.starts_with('"') {
            return self
                .bare_word()
                .map(Into::into)
                .ok_or_else(|| self.mistake(format!("this needs {what} after it")));
        }
        let mut strings = serde_json::Deserializer::from_str(start).into_iter::<String>();
        let text = strings.next().and_then(Result::ok);
        self.take(if text.is_some() {
            strings.byte_offset()
        } else {
            start.len()
        });
        text.ok_or_else(|| {
            self.mistake(
                r#"quoted text needs a closing quote, and \" or \\ for a quote or backslash in it"#,
            )
        })
    }

    /// The rest of the line as text. It needs quotes only to keep odd spacing or a `#`.
    pub fn text(&mut self, what: &str) -> Result<String, Mistake> {
        let (mut text, start) = (self.word(what)?, self.span.start);
        while let Some(word) = self.bare_word() {
            text.extend([" ", word]);
        }
        self.span.start = start;
        Ok(text)
    }

    pub fn value<T: FromStr>(&mut self, what: &str) -> Result<T, Mistake> {
        self.word(what)?
            .parse()
            .map_err(|_| self.mistake(format!("expected {what}")))
    }

    /// One of an enum's names.
    pub fn choice<T: FromStr + VariantNames>(&mut self, what: &str) -> Result<T, Mistake> {
        let word = self.word(&format!("one of: {},", T::VARIANTS.join(", ")))?;
        word.parse()
            .map_err(|_| self.mistake(did_you_mean(what, &word, T::VARIANTS)))
    }

    pub fn finish(&mut self) -> Result<(), Mistake> {
        self.bare_word().map_or(Ok(()), |_| {
            Err(self.mistake("the instruction ended before this; a comment starts with #"))
        })
    }

    /// Skips spaces and takes so many bytes.
    fn take(&mut self, length: usize) -> &'a str {
        let start = self.offset + self.rest.len() - self.rest.trim_start().len();
        let (word, rest) = self.rest.trim_start().split_at(length);
        self.span = start..start + length;
        self.rest = rest;
        self.offset = start + length;
        word
    }
}
