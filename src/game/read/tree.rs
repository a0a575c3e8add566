//! A parsed file, in far less memory than the parser's own tables take. All the files are held at
//! once, and touching fresh memory is a large part of what starting costs.

use std::borrow::Cow;
use std::ops::Range;

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::game::data::{Fault, Source};

/// A key or a value, and the bytes of the file that it was written in.
pub struct Tree<'a> {
    pub span: Range<u32>,
    pub shape: Shape<'a>,
}

pub enum Shape<'a> {
    Text(Cow<'a, str>),
    /// `None` if it is too large.
    Integer(Option<i32>),
    Bool(bool),
    List(Box<[Tree<'a>]>),
    /// In the order written.
    Table(Box<[(Tree<'a>, Tree<'a>)]>),
    /// What content has no use for, by the name of its type.
    Other(&'static str),
}

impl<'a> Tree<'a> {
    pub fn parse(source: &'a Source) -> Result<Self, Fault> {
        let table = DeTable::parse(&source.text).map_err(|error| {
            Fault::at(
                &source.origin,
                &source.text,
                error.span().unwrap_or(0..0),
                error.message(),
            )
        })?;
        Ok(Self::of(Spanned::new(
            0..0,
            DeValue::Table(table.into_inner()),
        )))
    }

    fn of(value: Spanned<DeValue<'a>>) -> Self {
        let span = value.span();
        let shape = match value.into_inner() {
            DeValue::String(text) => Shape::Text(text),
            DeValue::Integer(number) => {
                Shape::Integer(i32::from_str_radix(number.as_str(), number.radix()).ok())
            }
            DeValue::Boolean(truth) => Shape::Bool(truth),
            DeValue::Array(list) => Shape::List(list.into_iter().map(Self::of).collect()),
            DeValue::Table(table) => {
                let entry = |(key, value): (Spanned<_>, _)| {
                    (
                        Self::at(key.span(), Shape::Text(key.into_inner())),
                        Self::of(value),
                    )
                };
                let mut entries: Box<[_]> = table.into_iter().map(entry).collect();
                entries.sort_by_key(|(key, _)| (key.span.start, key.span.end));
                Shape::Table(entries)
            }
            other => Shape::Other(other.type_str()),
        };
        Self::at(span, shape)
    }

    fn at(span: Range<usize>, shape: Shape<'a>) -> Self {
        Self {
            span: span.start as u32..span.end as u32,
            shape,
        }
    }
}

impl Shape<'_> {
    /// The name that TOML has for its type.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Text(_) => "string",
            Self::Integer(_) => "integer",
            Self::Bool(_) => "boolean",
            Self::List(_) => "array",
            Self::Table(_) => "table",
            Self::Other(name) => name,
        }
    }
}
