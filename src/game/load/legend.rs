//! What the letters of a hand-made level or a vault stand for.

use std::collections::BTreeMap;

use super::pictures::Drawing;
use crate::engine::grid::Grid;
use crate::game::data::{Catalog, Legend, Meaning, Role, TerrainId};
use crate::game::read::Node;

const MOST_IN_A_CELL: usize = 8;
const WORDS: [&str; 2] = ["offer", "awake"];

impl Legend {
    /// The terrains' own `keys`, and then what each of `tables` says.
    pub fn read<'a>(
        keys: &BTreeMap<char, TerrainId>,
        tables: impl Iterator<Item = Node<'a>>,
        catalog: &Catalog,
    ) -> Self {
        let own = keys.iter().map(|(&key, &id)| {
            let is_cover = catalog[id].is_cover;
            (
                key,
                Meaning {
                    ground: (!is_cover).then_some(id),
                    cover: is_cover.then_some(id),
                    ..Meaning::default()
                },
            )
        });
        let given = tables
            .flat_map(Node::entries)
            .map(|(letter, names)| (letter.read(), meaning(names, catalog)));
        Self(own.chain(given).collect())
    }

    /// The drawing's letters. Each that is neither here nor among `reserved` is reported once.
    pub fn letters(&mut self, drawing: &Drawing, reserved: &str) -> Grid<char> {
        Grid::from_fn(drawing.size(), |at| {
            let letter = drawing.letter(at);
            self.0.entry(letter).or_insert_with(|| {
                if !reserved.contains(letter) {
                    drawing.fault(at, format!("`{letter}` is not in the legend"));
                }
                Meaning::default()
            });
            letter
        })
    }
}

/// A name or a list of names: of kinds, a ground, a cover, and any of `WORDS`.
fn meaning(names: Node, catalog: &Catalog) -> Meaning {
    let reader = names.reader;
    let mut meaning = Meaning::default();
    for name in names.items().take(MOST_IN_A_CELL) {
        let word = name.position_in(&WORDS).map(|index| WORDS[index]);
        if word == Some("offer") {
            meaning.is_offer = true;
        } else if word == Some("awake") {
            meaning.is_awake = true;
        } else if let Some(index) = name.position_in(&reader.terrains) {
            let terrain = TerrainId(index as u8);
            *(if catalog[terrain].is_cover {
                &mut meaning.cover
            } else {
                &mut meaning.ground
            }) = Some(terrain);
        } else if name.position_in(&reader.kinds).is_some() {
            meaning.kinds.push(name.kind_of(&Role::PLACEABLE));
        } else {
            name.choose(
                "kind or terrain",
                &[
                    &reader.terrains[..],
                    &reader.kinds,
                    &WORDS.map(String::from),
                ]
                .concat(),
            );
        }
    }
    if meaning
        .kinds
        .iter()
        .filter(|&&kind| catalog[kind].role.is_solid())
        .count()
        > 1
    {
        names.fault("a cell holds one monster or fixture at most");
    }
    if names.items().count() > MOST_IN_A_CELL {
        names.fault("a cell holds eight things at most");
    }
    meaning
}
