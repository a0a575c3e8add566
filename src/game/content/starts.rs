//! What a run starts with, and what it adds to: kits and achievements.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{Node, Role};
use crate::game::Letter;
use crate::kernel::KindId;

pub struct Kit {
    pub key: String,
    pub description: String,
    pub(in crate::game) items: Vec<KindId>,
}

impl Kit {
    pub(super) fn read(key: &str, node: Node) -> Self {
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

pub struct Achievement {
    pub key: String,
    pub name: Arc<str>,
    pub description: String,
    /// How often the deed must be done, in any number of runs.
    pub times: i32,
    pub(in crate::game) deed: Deed,
    pub(in crate::game) kind: Option<KindId>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Deed {
    #[default]
    Kill,
    Light,
    Win,
}

impl Achievement {
    pub(super) fn read(key: &str, node: Node) -> Self {
        node.table(|fields| Self {
            key: key.into(),
            name: fields.need::<String>("name").into(),
            description: fields.need("description"),
            times: fields.within("times", 1..=1_000_000, 1),
            deed: fields.need("deed"),
            kind: fields
                .get("kind")
                .map(|name| name.kind_of(&Role::PLACEABLE)),
        })
    }
}
