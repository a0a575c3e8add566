//! What a run starts with, and what it adds to: kits, achievements and hints.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{Node, Role};
use crate::engine::entity::KindId;
use crate::game::{Cause, Letter};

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
    /// What a death must be caused by.
    pub(in crate::game) by: Option<Cause>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Deed {
    /// A foe dies.
    #[default]
    Kill,
    /// A fixture turns into its lit form.
    Light,
    /// An unknown thing becomes known.
    Learn,
    /// A monster becomes an ally.
    Befriend,
    /// An enchantment is spent.
    Enchant,
    /// The hero falls down a pit.
    Fall,
    /// The run is won.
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
            by: fields.maybe("by"),
            kind: fields
                .get("kind")
                .map(|name| name.kind_of(&Role::PLACEABLE)),
        })
    }
}

/// Advice that is given once.
pub struct Hint {
    /// Its name in a tally.
    pub key: String,
    pub when: Occasion,
    pub text: Arc<str>,
}

#[derive(Clone, Copy, Debug, Default, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Occasion {
    #[default]
    Start,
    Hunted,
    Sleeper,
    Marked,
    Noise,
    Wounded,
    Thirsty,
    Unknown,
    Equipment,
    Offer,
    Fixture,
    Beam,
    Stairs,
}

impl Hint {
    pub(super) fn read(key: &str, node: Node) -> Self {
        node.table(|fields| Self {
            key: format!("hint {key}"),
            when: fields.need("when"),
            text: fields.need::<String>("text").into(),
        })
    }
}

/// The name of a terrain, or else of a kind.
impl super::Read for Cause {
    fn read(node: Node) -> Self {
        let (terrains, kinds) = (&node.reader.terrains, &node.reader.kinds);
        let index = node
            .choose(
                "kind or terrain",
                &terrains.iter().chain(kinds).collect::<Vec<_>>(),
            )
            .unwrap_or(0);
        index
            .checked_sub(terrains.len())
            .map_or(Self::Terrain(super::TerrainId(index as u8)), |kind| {
                Self::Kind(KindId(kind as u16))
            })
    }
}
