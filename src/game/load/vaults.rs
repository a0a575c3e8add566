//! Hand-drawn rooms that the generator sets into its levels.

use std::collections::BTreeMap;

use super::entries::Entries;
use super::lineage::Lineage;
use super::pictures::Drawing;
use crate::engine::grid::{Direction, Point, Size};
use crate::game::data::{Catalog, Legend, Machine, Role, TerrainId, Vault};
use crate::game::read::{Node, Read};

/// The largest that always fits on a level.
pub const LARGEST: Size = Size::new(27, 13);

pub const FIELDS: [&str; 10] = [
    "region", "machine", "epitaph", "like", "family", "depths", "weight", "outside", "legend",
    "map",
];

/// Those that the generator draws a machine in.
const MACHINE_LETTERS: &str = r"/\X^vOD*Boc_|123";

impl Read for Machine {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            sort: fields.need("sort"),
            goals: fields.within("goals", 1..=3, 1),
            turns: fields.within("turns", 1..=6, 3),
            has_prisms: fields.or("prisms", false),
            blocks: fields.within("blocks", 1..=2, 1),
            decoys: fields.within("decoys", 0..=6, 0),
            least_ideas: fields.within("least_ideas", 1..=10, 2),
            most_moves: fields.within("most_moves", 1..=24, 8),
        })
    }
}

impl Vault {
    pub fn read<'a>(
        key: &str,
        entry: Node<'a>,
        all: &Entries<'a>,
        regions: &Entries,
        catalog: &Catalog,
        keys: &BTreeMap<char, TerrainId>,
    ) -> Self {
        entry.table(|fields| FIELDS.iter().for_each(|name| _ = fields.get(name)));
        let lineage = Lineage::of(entry, all);
        let mut legend = Legend::read(keys, lineage.each("legend"), catalog);
        legend
            .0
            .retain(|&letter, _| ![Self::WALL, Self::FLOOR].contains(&letter));
        let (machine, epitaph): (Option<Machine>, Option<String>) =
            (lineage.maybe("machine"), lineage.maybe("epitaph"));
        let map = lineage.field("map").unwrap_or(entry.absent());
        let drawing = if machine.is_some() {
            Drawing::blank(map)
        } else {
            Drawing::read(map, LARGEST)
        };
        let letters = legend.letters(
            &drawing,
            if epitaph.is_some() {
                " #.M$?@F"
            } else {
                " #.M$?@"
            },
        );
        if let Some(node) = lineage.field("machine") {
            for letter in " #.?@".chars() {
                legend.0.entry(letter).or_default();
            }
            if let Some(letter) = MACHINE_LETTERS
                .chars()
                .find(|letter| !legend.0.contains_key(letter))
            {
                node.fault(format!(
                    "a machine's legend needs `{letter}`, and all of {MACHINE_LETTERS}"
                ));
            }
        }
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
            region: lineage
                .field("region")
                .and_then(|name| regions.key_of(name, "region")),
            machine,
            epitaph,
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
