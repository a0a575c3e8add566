//! A TOML value that knows where it was written. Reading one never fails: a mistake is noted
//! and a stand-in returned, so that one pass finds every fault.

use std::cell::RefCell;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::range::Range;
use std::sync::Arc;

use super::tree::{Shape, Tree};
use super::values::Read;
use crate::engine::entity::KindId;
use crate::game::data::{Fault, Faults, Role, Source, did_you_mean};

/// The names that content may refer to, and what has been found so far.
#[derive(Default)]
pub struct Reader {
    pub kinds: Vec<String>,
    pub terrains: Vec<String>,
    pub vars: Vec<String>,
    pub roles: Vec<Role>,
    pub sayings: RefCell<Vec<Arc<str>>>,
    pub faults: RefCell<Vec<Fault>>,
    pub mechanics: &'static [&'static str],
}

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub reader: &'a Reader,
    pub source: &'a Source,
    span: Range<usize>,
    value: Value<'a>,
}

#[derive(Clone, Copy)]
enum Value<'a> {
    /// The settings of something that was written as a bare name.
    Absent,
    /// A part of a string.
    Text(&'a str),
    Toml(&'a Shape<'a>),
}

impl<'a> Node<'a> {
    pub fn root(reader: &'a Reader, source: &'a Source, tree: &'a Tree<'a>) -> Self {
        Self {
            reader,
            source,
            span: Range { start: 0, end: 0 },
            value: Value::Toml(&tree.shape),
        }
    }

    pub fn fault(self, message: impl Display) {
        let mut faults = self.reader.faults.borrow_mut();
        if faults.len() < Faults::MOST {
            faults.push(Fault::at(
                &self.source.origin,
                &self.source.text,
                self.span.into(),
                message,
            ));
        }
    }

    pub fn expected(self, what: &str) {
        self.fault(match self.value {
            Value::Absent => format!("this needs {what}"),
            Value::Text(_) => format!("expected {what}"),
            Value::Toml(value) => format!("expected {what}, found {}", value.name()),
        });
    }

    pub fn read<T: Read>(self) -> T {
        T::read(self)
    }

    pub fn absent(self) -> Self {
        Self {
            value: Value::Absent,
            ..self
        }
    }

    pub fn toml(self) -> Option<&'a Shape<'a>> {
        if let Value::Toml(value) = self.value {
            Some(value)
        } else {
            None
        }
    }

    pub fn is_table(self) -> bool {
        matches!(self.toml(), Some(Shape::Table(_)))
    }

    pub fn as_text(self) -> Option<&'a str> {
        match self.value {
            Value::Text(text) => Some(text),
            Value::Toml(Shape::Text(text)) => Some(text),
            _ => None,
        }
    }

    /// A piece of this string, which is looked for in the file from byte `from` on.
    pub fn part(self, text: &'a str, from: &mut usize) -> Self {
        let start = (*from).max(self.span.start);
        let found = self
            .source
            .text
            .get(start..self.span.end)
            .and_then(|rest| rest.find(text));
        let span = found.map_or(self.span, |offset| {
            Range::from(start + offset..start + offset + text.len())
        });
        *from = found.map_or(*from, |_| span.end);
        Self {
            span,
            value: Value::Text(text),
            ..self
        }
    }

    /// The items of a list. Anything else counts as a list of one.
    pub fn items(self) -> impl Iterator<Item = Self> {
        let list = if let Some(Shape::List(list)) = self.toml() {
            Some(list)
        } else {
            None
        };
        list.into_iter()
            .flat_map(|list| list.iter())
            .map(move |item| self.child(item))
            .chain(list.is_none().then_some(self))
    }

    /// The keys and values of a table, in the order written.
    pub fn entries(self) -> Vec<(Self, Self)> {
        let Some(Shape::Table(table)) = self.toml() else {
            if !matches!(self.value, Value::Absent) {
                self.expected("a table");
            }
            return Vec::new();
        };
        table
            .iter()
            .map(|(key, value)| (self.child(key), self.child(value)))
            .collect()
    }

    /// One value of a table, if this is a table and has it.
    pub fn field(self, name: &str) -> Option<Self> {
        let Shape::Table(table) = self.toml()? else {
            return None;
        };
        let is_named =
            |key: &Tree| matches!(&key.shape, Shape::Text(key) if key.eq_ignore_ascii_case(name));
        table
            .iter()
            .find(|(key, _)| is_named(key))
            .map(|(_, value)| self.child(value))
    }

    /// A name and its settings: `"name"`, or `{ name = settings }`.
    pub fn tagged(self) -> (Self, Self) {
        if !self.is_table() {
            return (self, self.absent());
        }
        let entries = self.entries();
        if let Some((extra, _)) = entries.get(1) {
            extra.fault("each of these needs braces of its own");
        }
        entries.first().copied().unwrap_or((self, self.absent()))
    }

    /// Reads a table's fields. Any that `read` does not ask for is a fault.
    pub fn table<T>(self, read: impl FnOnce(&mut Fields<'a>) -> T) -> T {
        let entries = self.entries();
        let mut fields = Fields {
            node: self,
            asked: Vec::new(),
        };
        let value = read(&mut fields);
        let mut given = Vec::new();
        for (key, _) in entries {
            match key.choose("field", &fields.asked) {
                Some(field) if given.contains(&field) => {
                    key.fault("this is given twice, in different letter case");
                }
                field => given.extend(field),
            }
        }
        value
    }

    /// Which of `names` this is, in any letter case.
    pub fn position_in(self, names: &[impl AsRef<str>]) -> Option<usize> {
        let word = self.as_text()?.trim();
        names
            .iter()
            .position(|name| name.as_ref().eq_ignore_ascii_case(word))
    }

    /// Which of `names` this is. It is a fault if it is none of them.
    pub fn choose(self, what: &str, names: &[impl AsRef<str>]) -> Option<usize> {
        let Some(word) = self.as_text() else {
            self.expected(&format!("the name of a {what}"));
            return None;
        };
        let index = self.position_in(names);
        if index.is_none() && self.reader.faults.borrow().len() < Faults::MOST {
            self.fault(did_you_mean(what, word.trim(), names));
        }
        index
    }

    pub fn within(self, range: RangeInclusive<i32>) -> i32 {
        // The stand-in is 1 where it can be, because a health of 0 would cause a second fault.
        let stand_in = 1.clamp(*range.start(), *range.end());
        let Some(&Shape::Integer(number)) = self.toml() else {
            self.expected("a whole number");
            return stand_in;
        };
        number
            .filter(|value| range.contains(value))
            .unwrap_or_else(|| {
                self.fault(format!(
                    "this must be from {} to {}",
                    range.start(),
                    range.end()
                ));
                stand_in
            })
    }

    /// A kind that plays one of `roles`.
    pub fn kind_of(self, roles: &[Role]) -> KindId {
        let index = self.choose("kind", &self.reader.kinds);
        if let Some(role) = index
            .map(|index| self.reader.roles[index])
            .filter(|role| !roles.contains(role))
        {
            let wanted: Vec<_> = roles.iter().map(Role::to_string).collect();
            self.fault(format!(
                "the role of this kind is {role}, and must be {}",
                wanted.join(" or ")
            ));
        }
        KindId(index.unwrap_or(0) as u16)
    }

    /// One status, or a list of them.
    pub fn statuses(self) -> Vec<KindId> {
        self.items()
            .take(50)
            .map(|name| name.kind_of(&[Role::Status]))
            .collect()
    }

    fn child(self, tree: &'a Tree<'a>) -> Self {
        Self {
            span: Range::from(tree.span.start as usize..tree.span.end as usize),
            value: Value::Toml(&tree.shape),
            ..self
        }
    }
}

/// A table that is being read.
pub struct Fields<'a> {
    node: Node<'a>,
    asked: Vec<&'static str>,
}

impl<'a> Fields<'a> {
    pub fn get(&mut self, name: &'static str) -> Option<Node<'a>> {
        self.asked.push(name);
        self.node.field(name)
    }

    pub fn maybe<T: Read>(&mut self, name: &'static str) -> Option<T> {
        self.get(name).map(T::read)
    }

    pub fn or<T: Read>(&mut self, name: &'static str, default: T) -> T {
        self.maybe(name).unwrap_or(default)
    }

    pub fn within(&mut self, name: &'static str, range: RangeInclusive<i32>, default: i32) -> i32 {
        self.get(name).map_or(default, |node| node.within(range))
    }

    pub fn need<T: Read + Default>(&mut self, name: &'static str) -> T {
        self.need_with(name, T::read)
    }

    pub fn need_with<T: Default>(
        &mut self,
        name: &'static str,
        read: impl FnOnce(Node<'a>) -> T,
    ) -> T {
        self.get(name).map_or_else(
            || {
                self.node.fault(format!("`{name}` is missing"));
                T::default()
            },
            read,
        )
    }
}

impl Node<'_> {
    /// The node's identity: the same for two nodes only if they are one value in one file.
    pub fn address(self) -> usize {
        self.toml()
            .map_or(0, |value| std::ptr::from_ref(value).addr())
    }
}
