//! Turns sources into content. All names are collected first, so files can refer to each other
//! in any order; then each entry is read, and its names become indices.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use xxhash_rust::xxh3::Xxh3;

use super::hand_made::Setting;
use super::kinds::{self, Lineage};
use super::node::Reader;
use super::pictures::Sprites;
use super::source::Section;
use super::tree::Tree;
use super::{
    Achievement, Catalog, Content, Faults, HandMade, Hint, Kind, Kit, Node, Region, Role, Source,
    TerrainId, Vault, terrain,
};
use crate::engine::entity::KindId;
use crate::engine::picture::Sprite;
use crate::game::mechanics::MECHANICS;
use crate::game::{Goal, Names, var};

const MOST_KINDS: usize = 10_000;
const MOST_TERRAINS: usize = 256;
const MOST_VARS: usize = 2_000;
const MOST_DEPTHS: i32 = 99;

/// A section's entries by name, in the order of their first appearance.
#[derive(Default)]
pub struct Entries<'a> {
    list: Vec<(String, Node<'a>)>,
    index: BTreeMap<String, usize>,
}

impl<'a> Entries<'a> {
    /// An entry of a later layer replaces the one of the same name.
    fn collect(layers: &[Vec<(Section, Node<'a>)>], section: Section, most: usize) -> Self {
        let mut entries = Self::default();
        for layer in layers {
            let mut fresh = BTreeSet::new();
            for (name, entry) in layer
                .iter()
                .filter(|table| table.0 == section)
                .flat_map(|table| table.1.entries())
            {
                let key = name.read::<String>().to_ascii_lowercase();
                if !fresh.insert(key.clone()) {
                    name.fault(format!("`{key}` is defined twice"));
                } else if !entry.is_table() {
                    name.fault(format!("expected an entry that begins with [{key}]"));
                } else if let Some(&index) = entries.index.get(&key) {
                    entries.list[index].1 = entry;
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

    fn keys(&self) -> Vec<String> {
        self.iter().map(|entry| entry.0.into()).collect()
    }

    fn iter(&self) -> impl Iterator<Item = (&str, Node<'a>)> {
        self.list.iter().map(|(key, entry)| (key.as_str(), *entry))
    }
}

pub fn load(built_in: &[Source], laid_over: Vec<Source>) -> Result<Content, Faults> {
    let (levels, others): (Vec<_>, Vec<_>) = laid_over
        .iter()
        .cloned()
        .partition(|source| source.section == Section::Maps);
    let layers = [built_in, &others, &levels];
    let mut faults = Vec::new();
    let parsed = layers.map(|layer| {
        layer
            .iter()
            .filter_map(|source| {
                Some((
                    source,
                    Tree::parse(source)
                        .map_err(|fault| faults.push(fault))
                        .ok()?,
                ))
            })
            .collect::<Vec<_>>()
    });
    // Names in a file that cannot be parsed would be reported as unknown everywhere else.
    if !faults.is_empty() {
        return Err(Faults(faults));
    }
    let reader = gather_names(&parsed);
    let mut content = build(
        &reader,
        &parsed,
        fingerprint(&rules_edition(), layers.into_iter().flatten()),
    );
    content.pack = if laid_over.is_empty() {
        0
    } else {
        fingerprint("", laid_over.iter()) | 1
    };
    content.laid_over = laid_over;
    let mut faults = reader.faults.take();
    faults.sort();
    faults.dedup();
    if faults.is_empty() {
        Ok(content)
    } else {
        Err(Faults(faults))
    }
}

/// Of all kinds and terrains together, as every recording holds them.
const MOST_LOOK_BYTES: usize = 24 << 20;

type Parsed<'a> = [Vec<(&'a Source, Tree<'a>)>; 3];

/// The top-level tables of each layer. A level's own `kinds` count as one.
fn tables<'a>(reader: &'a Reader, parsed: &'a Parsed<'a>) -> Vec<Vec<(Section, Node<'a>)>> {
    let of_file = |(source, value): &'a (&Source, Tree<'a>)| {
        let root = Node::root(reader, source, value);
        let own_kinds = root
            .field("kinds")
            .filter(|_| source.section == Section::Maps);
        own_kinds
            .map(|kinds| (Section::Kinds, kinds))
            .into_iter()
            .chain([(source.section, root)])
    };
    parsed
        .iter()
        .map(|layer| layer.iter().flat_map(of_file).collect())
        .collect()
}

/// The first pass. Its faults are dropped, as the second finds them again.
fn gather_names(parsed: &Parsed) -> Reader {
    let scratch = Reader::default();
    let tables = tables(&scratch, parsed);
    let all = Entries::collect(&tables, Section::Kinds, MOST_KINDS);
    let real = || all.iter().filter(|entry| !kinds::is_family(entry.1));
    let declared = all
        .iter()
        .filter_map(|entry| entry.1.field("vars"))
        .flat_map(Node::entries);
    let declared: BTreeSet<_> = declared
        .filter_map(|entry| Some(entry.0.as_text()?.trim().to_ascii_lowercase()))
        .collect();
    let own = declared
        .into_iter()
        .filter(|name| !var::NAMES.contains(&name.as_str()));
    Reader {
        kinds: real().map(|entry| entry.0.into()).collect(),
        roles: real()
            .map(|entry| Lineage::of(entry.1, &all).need("role"))
            .collect(),
        terrains: Entries::collect(&tables, Section::Terrain, MOST_TERRAINS).keys(),
        vars: var::NAMES
            .iter()
            .map(ToString::to_string)
            .chain(own)
            .take(MOST_VARS)
            .collect(),
        ..Reader::default()
    }
}

fn build(reader: &Reader, parsed: &Parsed, fingerprint: u64) -> Content {
    let tables = tables(reader, parsed);
    let section = |section, most| Entries::collect(&tables, section, most);
    let sprites = Sprites(
        section(Section::Sprites, MOST_KINDS)
            .iter()
            .map(|(key, entry)| (key.into(), entry.read()))
            .collect(),
    );

    let all_kinds = section(Section::Kinds, MOST_KINDS);
    all_kinds
        .iter()
        .for_each(|entry| kinds::check_fields(entry.1));
    let real = all_kinds.iter().filter(|entry| !kinds::is_family(entry.1));
    let real: Vec<_> = real.collect();
    let (kinds, appearances): (Vec<Kind>, Vec<_>) = real
        .iter()
        .map(|&(key, entry)| kinds::read(key, &Lineage::of(entry, &all_kinds), &sprites))
        .unzip();

    let ground = section(Section::Terrain, MOST_TERRAINS);
    let (mut terrains, grounds): (Vec<_>, Vec<_>) = ground
        .iter()
        .map(|(key, entry)| terrain::read(key, entry, &ground, &sprites))
        .unzip();
    let of_kinds = appearances.iter().map(super::Appearance::bytes);
    let of_terrains = terrains
        .iter()
        .map(|look| look.sprite.bytes() + look.texture.bytes());
    check_size_of_looks(
        of_kinds
            .chain(of_terrains)
            .zip(real.into_iter().chain(ground.iter())),
    );
    terrain::mark_sure(&mut terrains, &grounds);
    let keys = ground
        .iter()
        .zip(0..=u8::MAX)
        .filter_map(|((_, entry), id)| Some((entry.field("key")?.read(), TerrainId(id))))
        .collect();
    let catalog = Catalog {
        appearances,
        terrains,
        fingerprint,
        pictures: pictures(&sprites),
    };

    let all_vaults = section(Section::Vaults, MOST_KINDS);
    let real = all_vaults.iter().filter(|entry| !kinds::is_family(entry.1));
    let vaults: Vec<_> = real
        .map(|(key, entry)| Vault::read(key, entry, &all_vaults, &catalog, &keys))
        .collect();
    let maps: Vec<_> = tables
        .iter()
        .flatten()
        .filter(|table| table.0 == Section::Maps)
        .map(|table| table.1)
        .collect();
    let files: Vec<_> = maps.iter().map(|map| map.source.file_name()).collect();
    let can_go = |kind: KindId| kinds[usize::from(kind.0)].can_go();
    let setting = Setting {
        catalog: &catalog,
        grounds: &grounds,
        keys: &keys,
        can_go: &can_go,
        files: &files,
    };
    let hand_made: Vec<_> = maps
        .iter()
        .zip(&files)
        .map(|(&map, file)| HandMade::read(file, map, &setting))
        .collect();
    let descent = descent(&section(Section::Regions, 100), &catalog, &vaults);
    check_campaigns(&maps, &hand_made, descent.len());
    Content {
        hints: section(Section::Hints, 100)
            .iter()
            .map(|(key, entry)| Hint::read(key, entry))
            .collect(),
        kits: section(Section::Kits, 100)
            .iter()
            .map(|(key, entry)| Kit::read(key, entry))
            .collect(),
        achievements: section(Section::Achievements, 1000)
            .iter()
            .map(|(key, entry)| Achievement::read(key, entry))
            .collect(),
        descent,
        first_level: (!parsed[2].is_empty()).then(|| maps.len() - parsed[2].len()),
        hand_made,
        laid_over: Vec::new(),
        pack: 0,
        catalog: catalog.into(),
        names: names(reader),
        sayings: reader.sayings.take(),
        fingerprint,
        hero: hero(reader, &all_kinds),
        kinds,
        grounds,
        vaults,
    }
}

fn names(reader: &Reader) -> Names {
    Names {
        kinds: reader.kinds.clone(),
        terrains: reader.terrains.clone(),
        vars: reader.vars.clone(),
        mechanics: MECHANICS.iter().map(|mechanic| mechanic.0.into()).collect(),
    }
}

/// Reports the entry that takes the looks past their limit. Each comes with its size in bytes.
fn check_size_of_looks<'a>(looks: impl Iterator<Item = (usize, (&'a str, Node<'a>))>) {
    let mut total = 0;
    for (bytes, (_, entry)) in looks {
        total += bytes;
        if total > MOST_LOOK_BYTES {
            return entry.fault(format!(
                "with this, the sprites and words of all kinds and terrains pass {} MiB, which is more than a recording can hold",
                MOST_LOOK_BYTES >> 20
            ));
        }
    }
}

/// A chain of `next` must end, within as many levels as there are depths.
fn check_campaigns(maps: &[Node], hand_made: &[HandMade], depths: usize) {
    for (index, map) in maps.iter().enumerate() {
        let mut chain = std::iter::successors(Some(index), |&index| hand_made[index].next);
        if chain.nth(depths.max(1)).is_some() {
            map.field("next").unwrap_or(*map).fault(format!(
                "`next` goes round in a circle, or through more than {depths} levels"
            ));
        }
    }
}

/// The sprites that the interface shows, which a recording must carry too.
fn pictures(sprites: &Sprites) -> BTreeMap<String, Sprite> {
    let all = sprites.0.iter();
    all.filter(|sprite| Catalog::PICTURES.contains(&sprite.0.as_str()))
        .map(|(name, sprite)| (name.clone(), sprite.clone()))
        .collect()
}

/// The kind named `hero`, which is the only one with that role.
fn hero(reader: &Reader, all: &Entries) -> KindId {
    let role = |key: &str| {
        reader
            .kinds
            .iter()
            .position(|name| name == key)
            .map(|index| reader.roles[index])
    };
    for (key, entry) in all.iter().filter(|entry| {
        entry.0 == "hero" || entry.1.field("role").is_some() || entry.1.field("like").is_some()
    }) {
        if (key == "hero") != (role(key) == Some(Role::Hero)) {
            entry.fault("the kind named `hero`, and no other, has the role `hero`");
        }
    }
    KindId(
        reader
            .kinds
            .iter()
            .position(|name| name == "hero")
            .unwrap_or(0) as u16,
    )
}

/// The region of each depth. Where two cover a depth, the later one has it.
fn descent(entries: &Entries, catalog: &Catalog, vaults: &[Vault]) -> Vec<Arc<Region>> {
    let mut depths = BTreeMap::new();
    for (_, entry) in entries.iter() {
        let region = Arc::new(Region::read(entry, &catalog.terrains, vaults));
        let [first, last] = region.depths;
        if first < 1 || last < first || last > MOST_DEPTHS {
            entry.field("depths").unwrap_or(entry).fault(format!(
                "`depths` is a first and a last, from 1 to {MOST_DEPTHS}"
            ));
        }
        if let Some(goal) = entry
            .field("goal")
            .filter(|_| matches!(region.goal, Some(Goal::Reach(_))))
        {
            goal.fault("a generated level has no place to reach; use `light` or `kill`");
        }
        depths
            .extend((first..=last.min(MOST_DEPTHS)).map(|depth| (depth, (region.clone(), entry))));
    }
    if let Some(((depth, (_, entry)), _)) = depths
        .iter()
        .zip(1..)
        .find(|((depth, _), expected)| *depth != expected)
    {
        entry.fault(format!("no region has the depth above {depth}"));
    }
    if let Some((_, entry)) = depths
        .values()
        .last()
        .filter(|deepest| deepest.0.goal.is_none())
    {
        entry.fault("the deepest region needs a `goal`");
    }
    depths.into_values().map(|depth| depth.0).collect()
}

/// The release, and the names that its code numbers.
fn rules_edition() -> String {
    let mechanics = MECHANICS.iter().map(|mechanic| mechanic.0);
    let names = mechanics.chain(crate::game::var::NAMES.iter().copied());
    names.chain([env!("CARGO_PKG_VERSION")]).collect()
}

fn fingerprint<'a>(rules: &str, sources: impl Iterator<Item = &'a Source>) -> u64 {
    let mut hash = Xxh3::new();
    hash.update(rules.as_bytes());
    sources.for_each(|source| hash.update(source.text.as_bytes()));
    hash.digest()
}
