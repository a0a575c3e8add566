//! Kinds of ground.

use super::kinds::Lineage;
use super::load::Entries;
use super::pictures::Sprites;
use super::{Node, Terrain};
use crate::game::event::Topic;
use crate::game::mechanics::Attached;

const FIELDS: [&str; 13] = [
    "like",
    "name",
    "description",
    "key",
    "symbol",
    "colour",
    "texture",
    "sprite",
    "palette",
    "walkable",
    "clear",
    "leads",
    "mechanics",
];

pub fn read<'a>(
    key: &str,
    entry: Node<'a>,
    all: &Entries<'a>,
    sprites: &Sprites,
) -> (Terrain, Vec<Attached>) {
    entry.table(|fields| FIELDS.iter().for_each(|name| _ = fields.get(name)));
    let lineage = Lineage::of(entry, all);
    let palette = lineage.maybe("palette").unwrap_or_default();
    let picture = |field| {
        let name = lineage
            .field(field)
            .ok_or_else(|| entry.fault(format!("`{field}` is missing")));
        name.map(|name| sprites.named(name).recoloured(&palette))
            .unwrap_or_default()
    };
    let mechanics = lineage.mechanics();
    if mechanics
        .iter()
        .any(|mechanic| !mechanic.topics.has(Topic::Moved))
    {
        entry.fault("terrain reacts only to what steps on it, with `when = \"moves\"`");
    }
    let terrain = Terrain {
        name: lineage
            .maybe("name")
            .unwrap_or_else(|| key.replace('_', " ")),
        description: lineage.maybe("description").unwrap_or_default(),
        symbol: lineage.maybe("symbol"),
        colour: lineage.need("colour"),
        texture: picture("texture"),
        sprite: picture("sprite"),
        walkable: lineage.maybe("walkable").unwrap_or(true),
        clear: lineage.maybe("clear").unwrap_or(true),
        leads: lineage.maybe("leads"),
    };
    (terrain, mechanics)
}
