//! How plain values and names are written in content.

use std::collections::BTreeMap;

use strum::VariantNames;

use super::tree::Shape;
use super::{Deed, Layout, Node, Occasion, Peril, Role, Slot, Stairs, TerrainId};
use crate::engine::entity::Var;
use crate::engine::picture::Rgb;
use crate::game::{Element, On, Side, Spectacle, Whom, var};

/// The longest name or description, in characters.
const LONGEST_TEXT: usize = 400;
/// The longest list.
const MOST_ITEMS: usize = 200;

pub trait Read {
    fn read(node: Node) -> Self;
}

impl Read for i32 {
    fn read(node: Node) -> Self {
        node.within(-var::LIMIT..=var::LIMIT)
    }
}

impl Read for bool {
    fn read(node: Node) -> Self {
        let Some(&Shape::Bool(truth)) = node.toml() else {
            node.expected("true or false");
            return false;
        };
        truth
    }
}

/// One paragraph: line breaks and runs of spaces become one space.
impl Read for String {
    fn read(node: Node) -> Self {
        let Some(text) = node.as_text() else {
            node.expected("text");
            return Self::new();
        };
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.chars().any(char::is_control) {
            node.fault("text cannot hold control characters");
        } else if !(1..=LONGEST_TEXT).contains(&text.chars().count()) {
            node.fault(format!(
                "text must have from 1 to {LONGEST_TEXT} characters"
            ));
        }
        text
    }
}

/// A symbol on a map.
impl Read for char {
    fn read(node: Node) -> Self {
        match node.as_text().map(str::as_bytes) {
            Some(&[byte]) if byte.is_ascii_graphic() => byte.into(),
            _ => {
                node.fault(
                    "a symbol is one visible ASCII character, so that every terminal has it",
                );
                '?'
            }
        }
    }
}

impl Read for Rgb {
    fn read(node: Node) -> Self {
        node.as_text()
            .unwrap_or_default()
            .trim()
            .parse()
            .map_err(|why| node.fault(why))
            .unwrap_or_default()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(node: Node) -> Self {
        if let Some(extra) = node.items().nth(MOST_ITEMS) {
            extra.fault(format!("a list holds at most {MOST_ITEMS} things"));
        }
        node.items().take(MOST_ITEMS).map(T::read).collect()
    }
}

impl<const N: usize> Read for [i32; N] {
    fn read(node: Node) -> Self {
        node.items()
            .map(|item| item.within(0..=1000))
            .collect::<Vec<_>>()
            .try_into()
            .unwrap_or_else(|_| {
                node.fault(format!("expected a list of {N} numbers"));
                [1; N]
            })
    }
}

/// A palette.
impl Read for BTreeMap<char, Rgb> {
    fn read(node: Node) -> Self {
        node.entries()
            .into_iter()
            .map(|(letter, colour)| (letter.read(), colour.read()))
            .collect()
    }
}

impl Read for Var {
    fn read(node: Node) -> Self {
        Self(node.choose("variable", &node.reader.vars).unwrap_or(0) as u16)
    }
}

impl Node<'_> {
    /// A variable that content may give a value to.
    pub fn writable_var(self) -> Var {
        let var = self.read();
        if var::HIDDEN.contains(&var) || var::RESERVED.contains(&var) {
            self.fault("only the rules can set this variable");
        }
        var
    }

    /// The variable that has `var`'s name with `max_` before it.
    pub fn ceiling_of(self, var: Var) -> Option<Var> {
        let own = &self.reader.vars[usize::from(var.0)];
        self.reader
            .vars
            .iter()
            .position(|name| name.strip_prefix("max_") == Some(own))
            .map(|index| Var(index as u16))
    }
}

impl Read for TerrainId {
    fn read(node: Node) -> Self {
        Self(node.choose("terrain", &node.reader.terrains).unwrap_or(0) as u8)
    }
}

/// A sentence, kept in a list so that an event can refer to it.
#[derive(Clone, Copy, Debug)]
pub struct Saying(pub u16);

impl Read for Saying {
    fn read(node: Node) -> Self {
        let mut sayings = node.reader.sayings.borrow_mut();
        let index =
            u16::try_from(sayings.len()).map_err(|_| node.fault("content has too many sayings"));
        sayings.push(String::read(node).into());
        Self(index.unwrap_or(0))
    }
}

macro_rules! read_by_name {
    ($($name:ty: $what:literal),*) => {$(
        impl Read for $name {
            fn read(node: Node) -> Self {
                node.choose($what, Self::VARIANTS).and_then(|index| Self::VARIANTS[index].parse().ok()).unwrap_or_default()
            }
        }
    )*};
}

read_by_name!(Role: "role", Slot: "slot", Stairs: "way", Element: "element", On: "trigger", Side: "side", Spectacle: "effect", Layout: "layout", Peril: "peril", Whom: "choice", Deed: "deed", Occasion: "occasion");
