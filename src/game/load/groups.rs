//! Reads composed fights, and what open light brings.

use super::entries::Entries;
use super::lineage::Lineage;
use crate::game::data::{Group, Pursuer, Role};
use crate::game::read::{Node, Read};

const FIELDS: [&str; 9] = [
    "region", "like", "family", "depths", "weight", "members", "awake", "ground", "props",
];
/// The most members of a group, and the most props.
const MOST: usize = 12;

impl Group {
    pub fn read<'a>(key: &str, entry: Node<'a>, all: &Entries<'a>, regions: &Entries) -> Self {
        entry.table(|fields| FIELDS.iter().for_each(|name| _ = fields.get(name)));
        let lineage = Lineage::of(entry, all);
        let kinds = |field, roles: &[Role]| -> Vec<_> {
            let names = || lineage.field(field).into_iter().flat_map(Node::items);
            if let Some(extra) = names().nth(MOST) {
                extra.fault(format!("a group has at most {MOST} `{field}`"));
            }
            names().take(MOST).map(|name| name.kind_of(roles)).collect()
        };
        let members = kinds("members", &[Role::Monster]);
        if members.is_empty() {
            entry.fault("a group needs `members`");
        }
        Self {
            key: key.into(),
            depths: lineage.need("depths"),
            region: lineage
                .field("region")
                .and_then(|name| regions.key_of(name, "region")),
            weight: lineage
                .field("weight")
                .map_or(10, |weight| weight.within(0..=1000)),
            members,
            is_awake: lineage.maybe("awake").unwrap_or(true),
            ground: lineage.maybe("ground"),
            props: kinds("props", &[Role::Fixture, Role::Scenery, Role::Item]),
        }
    }
}

impl Read for Pursuer {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            kind: fields.need_with("kind", |name| name.kind_of(&[Role::Monster])),
            after: fields.within("after", 1..=10_000, 30),
        })
    }
}
