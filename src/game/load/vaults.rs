//! Hand-drawn rooms that the generator sets into its levels.

use std::collections::BTreeMap;

use super::entries::Entries;
use super::lineage::Lineage;
use super::pictures::Drawing;
use crate::engine::grid::{Direction, Point, Size};
use crate::game::data::{Catalog, Legend, Role, TerrainId, Vault};
use crate::game::read::Node;

/// The largest that always fits on a level.
pub const LARGEST: Size = Size::new(27, 13);

pub const FIELDS: [&str; 7] = [
    "like", "family", "depths", "weight", "outside", "legend", "map",
];

impl Vault {
    pub fn read<'a>(
        key: &str,
        entry: Node<'a>,
        all: &Entries<'a>,
        catalog: &Catalog,
        keys: &BTreeMap<char, TerrainId>,
    ) -> Self {
        entry.table(|fields| FIELDS.iter().for_each(|name| _ = fields.get(name)));
        let lineage = Lineage::of(entry, all);
        let mut legend = Legend::read(keys, lineage.each("legend"), catalog);
        legend
            .0
            .retain(|&letter, _| ![Self::WALL, Self::FLOOR].contains(&letter));
        let map = lineage.field("map").unwrap_or(entry.absent());
        let drawing = Drawing::read(map, LARGEST);
        let letters = legend.letters(&drawing, " #.M$?@");
        let way_out = |at: Point| {
            let way = Direction::ALL
                .into_iter()
                .step_by(2)
                .find(|&way| !letters.area().contains(at + way));
            way.map(|way| (at, way))
                .ok_or_else(|| drawing.fault(at, "an entrance must be on the edge of the map"))
                .ok()
        };
        let entrances: Vec<_> = letters
            .iter()
            .filter(|&(_, &letter)| letter == '@')
            .filter_map(|(cell, _)| way_out(cell))
            .collect();
        if !letters.area().is_empty() && !letters.cells().contains(&'@') {
            map.fault("a vault needs an `@` on its edge, as its entrance");
        }
        let outside = lineage
            .field("outside")
            .into_iter()
            .flat_map(Node::items)
            .take(20);
        Self {
            key: key.into(),
            depths: lineage.maybe("depths").unwrap_or([1, 99]),
            weight: lineage
                .field("weight")
                .map_or(10, |weight| weight.within(0..=1000)),
            outside: outside.map(|name| name.kind_of(&Role::PLACEABLE)).collect(),
            letters,
            legend,
            entrances,
        }
    }
}
