//! What a run starts with, and what it adds to: kits, achievements and hints.

use crate::game::data::{Achievement, Hint, Kit, Letter, Role};
use crate::game::read::Node;

impl Kit {
    pub fn read(key: &str, node: Node) -> Self {
        node.table(|fields| {
            let items: Vec<_> = fields
                .get("items")
                .into_iter()
                .flat_map(Node::items)
                .collect();
            if let Some(extra) = items.get(usize::from(Letter::COUNT)) {
                extra.fault(format!("a pack holds {} items", Letter::COUNT));
            }
            let items = items
                .into_iter()
                .map(|name| name.kind_of(&[Role::Item]))
                .collect();
            Self {
                key: key.into(),
                description: fields.need("description"),
                items,
            }
        })
    }
}

impl Achievement {
    pub fn read(key: &str, node: Node) -> Self {
        node.table(|fields| Self {
            key: key.into(),
            name: fields.need::<String>("name").into(),
            description: fields.need("description"),
            times: fields.within("times", 1..=1_000_000, 1),
            deed: fields.need("deed"),
            by: fields.maybe("by"),
            conditions: fields.or("if", Vec::new()),
            is_conduct: fields.or("conduct", false),
            kind: fields
                .get("kind")
                .map(|name| name.kind_of(&[&Role::PLACEABLE[..], &[Role::Trait]].concat())),
        })
    }
}

impl Hint {
    pub fn read(key: &str, node: Node) -> Self {
        node.table(|fields| Self {
            key: format!("hint {key}"),
            when: fields.need("when"),
            text: fields.need::<String>("text").into(),
        })
    }
}
