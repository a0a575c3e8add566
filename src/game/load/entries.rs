//! The entries of one section of the content, from every file that has some.

use std::collections::{BTreeMap, BTreeSet};

use crate::game::data::Section;
use crate::game::read::Node;

/// A section's entries by name, in the order of their first appearance.
#[derive(Default)]
pub struct Entries<'a> {
    list: Vec<(String, Node<'a>)>,
    index: BTreeMap<String, usize>,
    /// The layer that each is from.
    layers: BTreeMap<String, usize>,
}

impl<'a> Entries<'a> {
    /// An entry of a later layer replaces the one of the same name.
    pub fn collect(layers: &[Vec<(Section, Node<'a>)>], section: Section, most: usize) -> Self {
        let mut entries = Self::default();
        for (number, layer) in layers.iter().enumerate() {
            let mut fresh = BTreeSet::new();
            for (name, entry) in layer
                .iter()
                .filter(|&&(holds, _)| holds == section)
                .flat_map(|(_, table)| table.entries())
            {
                let key = name.read::<String>().to_ascii_lowercase();
                entries.layers.insert(key.clone(), number);
                if !fresh.insert(key.clone()) {
                    name.fault(format!("`{key}` is defined twice"));
                } else if !entry.is_table() {
                    name.fault(format!("expected an entry that begins with [{key}]"));
                } else if let Some(&index) = entries.index.get(&key) {
                    let (_, earlier) = &mut entries.list[index];
                    *earlier = entry;
                } else if entries.list.len() == most {
                    name.fault(format!("there can be at most {most} of these"));
                } else {
                    entries.index.insert(key.clone(), entries.list.len());
                    entries.list.push((key, entry));
                }
            }
        }
        entries
    }

    pub fn named(&self, name: Node, what: &str) -> Option<Node<'a>> {
        let index = name
            .as_text()
            .and_then(|name| self.index.get(&name.trim().to_ascii_lowercase()).copied());
        index
            .or_else(|| name.choose(what, &self.keys()))
            .map(|index| self.list[index].1)
    }

    /// Whether one entry was laid over the files that hold another.
    pub fn is_later(&self, key: &str, than: &str) -> bool {
        self.layers.get(key) > self.layers.get(than)
    }

    pub fn key_of(&self, name: Node, what: &str) -> Option<String> {
        let mut keys = self.keys();
        name.choose(what, &keys)
            .map(|index| keys.swap_remove(index))
    }

    pub fn keys(&self) -> Vec<String> {
        self.iter().map(|(key, _)| key.into()).collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.list.iter().map(|(key, entry)| (key.as_str(), *entry))
    }
}
