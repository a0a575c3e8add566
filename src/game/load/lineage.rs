//! An entry is `like` another, from which it takes whatever it does not say itself.

use super::entries::Entries;
use crate::game::read::{Node, Read};

/// The longest chain of `like`.
const MOST_ANCESTORS: usize = 8;

/// An entry, then the one that it is like, and so on.
pub struct Lineage<'a>(Vec<Node<'a>>);

impl<'a> Lineage<'a> {
    pub fn of(entry: Node<'a>, all: &Entries<'a>) -> Self {
        let mut line = vec![entry];
        while let Some(like) = line.last().and_then(|last| last.field("like")) {
            if line.len() > MOST_ANCESTORS {
                entry.field("like").unwrap_or(like).fault(format!(
                    "`like` goes round in a circle, or further than {MOST_ANCESTORS} steps"
                ));
                return Self(vec![entry]);
            }
            let Some(parent) = all.named(like, "kind") else {
                break;
            };
            line.push(parent);
        }
        Self(line)
    }

    pub fn field(&self, name: &str) -> Option<Node<'a>> {
        self.0.iter().find_map(|entry| entry.field(name))
    }

    /// The field in each that has it, the furthest ancestor's first.
    pub fn each(&self, name: &str) -> impl Iterator<Item = Node<'a>> {
        self.0
            .iter()
            .rev()
            .filter_map(move |entry| entry.field(name))
    }

    pub fn maybe<T: Read>(&self, name: &str) -> Option<T> {
        self.field(name).map(T::read)
    }

    pub fn need<T: Read + Default>(&self, name: &str) -> T {
        self.maybe(name).unwrap_or_else(|| {
            self.0[0].fault(format!("`{name}` is missing"));
            T::default()
        })
    }

    pub fn entry(&self) -> Node<'a> {
        self.0[0]
    }

    pub fn furthest_first(&self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        self.0.iter().rev().copied()
    }
}
