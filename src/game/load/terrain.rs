//! Kinds of ground, and of what covers it: gases, flames, webs and slicks.

use super::entries::Entries;
use super::lineage::Lineage;
use super::pictures::Sprites;
use crate::game::data::{Element, Peril, Terrain, TerrainRules, Topic, Transform};
use crate::game::mechanics::{AttachedRule, RuleList};
use crate::game::read::{Node, Read};

pub const FIELDS: [&str; 27] = [
    "optics",
    "like",
    "name",
    "countable",
    "description",
    "key",
    "symbol",
    "colour",
    "texture",
    "sprite",
    "palette",
    "surface",
    "memory",
    "light",
    "walkable",
    "clear",
    "leads",
    "cover",
    "fixed",
    "peril",
    "element",
    "spreads",
    "changes",
    "fades",
    "emits",
    "mechanics",
    "without",
];

impl Read for Transform {
    fn read(node: Node) -> Self {
        Self(
            (!node
                .as_text()
                .is_some_and(|name| name.trim().eq_ignore_ascii_case("nothing")))
            .then(|| node.read()),
        )
    }
}

pub fn read<'a>(
    key: &str,
    entry: Node<'a>,
    all: &Entries<'a>,
    sprites: &Sprites,
    mechanics: &RuleList,
) -> (Terrain, TerrainRules) {
    entry.table(|fields| FIELDS.iter().for_each(|name| _ = fields.get(name)));
    let lineage = Lineage::of(entry, all);
    let palette = lineage.maybe("palette").unwrap_or_default();
    let picture = |field| {
        let name = lineage
            .field(field)
            .ok_or_else(|| entry.fault(format!("`{field}` is missing")));
        name.map_or_default(|name| sprites.named(name).recoloured(&palette))
    };
    let leads = lineage.maybe("leads");
    let terrain = Terrain {
        name: entry
            .field("name")
            .map_or_else(|| key.replace('_', " "), Node::read),
        is_countable: entry.field("countable").is_some_and(Node::read),
        description: lineage.maybe("description").unwrap_or_default(),
        symbol: lineage.maybe("symbol"),
        colour: lineage.need("colour"),
        texture: picture("texture"),
        sprite: picture("sprite"),
        surface: lineage.maybe("surface").unwrap_or_default(),
        memory: lineage.maybe("memory"),
        light: lineage.maybe("light"),
        walkable: lineage.maybe("walkable").unwrap_or(true),
        clear: lineage.maybe("clear").unwrap_or(true),
        optics: lineage.maybe("optics").unwrap_or_default(),
        leads,
        is_cover: lineage.maybe("cover").unwrap_or(false),
        fixed: lineage.maybe("fixed").unwrap_or(leads.is_some()),
        peril: lineage.maybe("peril").unwrap_or_default(),
        is_sure: false,
    };
    (terrain, rules(&lineage, mechanics.list()))
}

fn rules(lineage: &Lineage, mechanics: &[AttachedRule]) -> TerrainRules {
    let element: Option<Element> = lineage.maybe("element");
    let changes = lineage.field("changes").map_or_default(Node::entries);
    TerrainRules {
        element,
        spreads: lineage
            .field("spreads")
            .map_or(0, |chance| chance.within(0..=100)),
        changes: changes
            .into_iter()
            .map(|(element, into)| (element.read(), into.read()))
            .collect(),
        fades: lineage.field("fades").map(|fades| {
            fades.table(|fields| {
                (
                    fields.or("into", Transform(None)),
                    fields.within("chance", 1..=100, 20),
                )
            })
        }),
        emits: lineage.field("emits").map(|emits| {
            emits.table(|fields| (fields.need("terrain"), fields.within("chance", 1..=100, 20)))
        }),
        acts_each_turn: element.is_some()
            || mechanics
                .iter()
                .any(|mechanic| mechanic.topics.has(Topic::TurnOver)),
        reacts: !mechanics.is_empty(),
    }
}

/// Marks the terrains that can always be walked on again in the end: all that they can become is
/// safe to walk on, or else fades to something that is.
pub fn mark_sure(terrains: &mut [Terrain], rules: &[TerrainRules]) {
    let mut passes: Vec<_> = terrains
        .iter()
        .map(|terrain| terrain.walkable && terrain.peril != Peril::Plain)
        .collect();
    let fades_well = |index: usize, passes: &[bool]| {
        rules[index]
            .fades
            .is_some_and(|(Transform(into), _)| match into {
                Some(into) => passes[usize::from(into.0)],
                None => terrains[index].is_cover,
            })
    };
    while let Some(index) =
        (0..passes.len()).find(|&index| !passes[index] && fades_well(index, &passes))
    {
        passes[index] = true;
    }
    let is_spoilt = |index: usize, sure: &[bool]| {
        rules[index]
            .successors()
            .map(|into| usize::from(into.0))
            .any(|into| !sure[into] && !terrains[into].is_cover)
    };
    while let Some(index) =
        (0..passes.len()).find(|&index| passes[index] && is_spoilt(index, &passes))
    {
        passes[index] = false;
    }
    terrains
        .iter_mut()
        .zip(passes)
        .for_each(|(terrain, is_sure)| terrain.is_sure = is_sure);
}
