//! Turns sources into content. All names are collected first, so files can refer to each other
//! in any order; then each entry is read, and its names become indices.

use std::collections::{BTreeMap, BTreeSet};

use xxhash_rust::xxh3::Xxh3;

use super::checks::{check_campaigns, check_size_of_looks};
use super::entries::Entries;
use super::hand_made::Setting;
use super::lineage::Lineage;
use super::mechanics::MechanicReader;
use super::pictures::Sprites;
use super::regions::read_regions;
use super::{kinds, terrain};
use crate::engine::entity::KindId;
use crate::engine::picture::Sprite;
use crate::game::content::Content;
use crate::game::data::{
    Achievement, Appearance, Catalog, Definitions, Faults, Group, HandMade, Hint, Kind, Kit, Names,
    Role, Section, Source, Terrain, TerrainId, TerrainRules, Vault, var,
};
use crate::game::mechanics::{MECHANICS, Response, Rule, RuleList};
use crate::game::outcomes::Worth;
use crate::game::read::{Node, Reader, Tree};

const MOST_KINDS: usize = 10_000;
const MOST_TERRAINS: usize = 256;
const MOST_VARS: usize = 2_000;

impl Content {
    /// The built-in content, with `sources` laid over it.
    ///
    /// # Errors
    /// Every fault that was found, not only the first.
    pub fn load(sources: Vec<Source>) -> Result<Self, Faults> {
        load(&Source::built_in(), sources)
    }
}

fn load(built_in: &[Source], laid_over: Vec<Source>) -> Result<Content, Faults> {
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
    content.definitions.pack = if laid_over.is_empty() {
        0
    } else {
        fingerprint("", laid_over.iter()) | 1
    };
    content.definitions.laid_over = laid_over;
    let mut faults = reader.faults.take();
    faults.sort();
    faults.dedup();
    if faults.is_empty() {
        Ok(content)
    } else {
        Err(Faults(faults))
    }
}

type Parsed<'a> = [Vec<(&'a Source, Tree<'a>)>; 3];

/// The top-level tables of each layer. A level's own `kinds` count as one.
fn tables<'a>(reader: &'a Reader, parsed: &'a Parsed<'a>) -> Vec<Vec<(Section, Node<'a>)>> {
    let of_file = |(source, value): &'a (&Source, Tree<'a>)| {
        let root = Node::root(reader, source, value);
        let own_kinds = if source.section == Section::Maps {
            root.field("kinds")
        } else {
            None
        };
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

/// Whether an entry stands for itself, and is not a family that others are only `like`.
fn is_real(&(_, entry): &(&str, Node)) -> bool {
    !kinds::is_family(entry)
}

/// The first pass. Its faults are dropped, as the second finds them again.
fn gather_names(parsed: &Parsed) -> Reader {
    let scratch = Reader::default();
    let tables = tables(&scratch, parsed);
    let all = Entries::collect(&tables, Section::Kinds, MOST_KINDS);
    let real = || all.iter().filter(is_real);
    let declared = all
        .iter()
        .filter_map(|(_, entry)| entry.field("vars"))
        .flat_map(Node::entries);
    let declared: BTreeSet<_> = declared
        .filter_map(|(name, _)| Some(name.as_text()?.trim().to_ascii_lowercase()))
        .collect();
    let own = declared
        .into_iter()
        .filter(|name| !var::NAMES.contains(&name.as_str()));
    Reader {
        kinds: real().map(|(key, _)| key.into()).collect(),
        roles: real()
            .map(|(_, entry)| Lineage::of(entry, &all).need("role"))
            .collect(),
        terrains: Entries::collect(&tables, Section::Terrain, MOST_TERRAINS).keys(),
        vars: var::NAMES
            .iter()
            .map(ToString::to_string)
            .chain(own)
            .take(MOST_VARS)
            .collect(),
        mechanics: MECHANICS,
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
        .for_each(|(_, entry)| kinds::check_fields(entry));
    let real: Vec<_> = all_kinds.iter().filter(is_real).collect();
    let mechanics = MechanicReader::default();
    let (kinds, appearances, of_kinds) = read_kinds(&real, &all_kinds, &sprites, &mechanics);
    let ground = section(Section::Terrain, MOST_TERRAINS);
    let (mut terrains, grounds, of_terrains) = read_terrains(&ground, &sprites, &mechanics);
    let terrain_sizes = terrains
        .iter()
        .map(|look| look.sprite.bytes() + look.texture.bytes());
    let sizes = appearances
        .iter()
        .map(Appearance::bytes)
        .chain(terrain_sizes);
    check_size_of_looks(sizes.zip(real.into_iter().chain(ground.iter())));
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

    let all_regions = section(Section::Regions, 100);
    let all_vaults = section(Section::Vaults, MOST_KINDS);
    let vaults = read_vaults(&all_vaults, &all_regions, &catalog, &keys);
    let maps: Vec<_> = tables
        .iter()
        .flatten()
        .filter(|&&(section, _)| section == Section::Maps)
        .map(|&(_, table)| table)
        .collect();
    let files: Vec<_> = maps.iter().map(|map| map.source.file_name()).collect();
    let can_go = |kind: KindId| can_go(&of_kinds[usize::from(kind.0)]);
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
    let regions = read_regions(&all_regions, &catalog, &vaults);
    check_campaigns(&maps, &hand_made, regions.descent.len());

    let hero = hero(reader, &all_kinds);
    let definitions = Definitions {
        groups: read_groups(&section(Section::Groups, MOST_KINDS), &all_regions),
        alternatives: regions.alternatives,
        alternative_names: regions.alternative_names,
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
        descent: regions.descent,
        first_level: (!parsed[2].is_empty()).then(|| maps.len() - parsed[2].len()),
        hand_made,
        laid_over: Vec::new(),
        pack: 0,
        catalog: catalog.into(),
        names: names(reader),
        sayings: reader.sayings.take(),
        fingerprint,
        hero,
        lantern: of_kinds.get(usize::from(hero.0)).and_then(loose_lantern),
        kinds,
        grounds,
        vaults,
    };
    Content {
        definitions,
        of_kinds,
        of_terrains,
    }
}

fn read_vaults(
    all: &Entries,
    regions: &Entries,
    catalog: &Catalog,
    keys: &BTreeMap<char, TerrainId>,
) -> Vec<Vault> {
    let real = all.iter().filter(is_real);
    real.map(|(key, entry)| Vault::read(key, entry, all, regions, catalog, keys))
        .collect()
}

fn read_groups(all: &Entries, regions: &Entries) -> Vec<Group> {
    let real = all.iter().filter(is_real);
    real.map(|(key, entry)| Group::read(key, entry, all, regions))
        .collect()
}

/// What the lantern is once a hero with these mechanics has let go of it.
fn loose_lantern(mechanics: &RuleList) -> Option<KindId> {
    let mut rules = mechanics.list().iter().map(|mechanic| &*mechanic.logic);
    Some(rules.find_map(Rule::as_lets_go)?.lantern)
}

fn read_kinds<'a>(
    real: &[(&str, Node<'a>)],
    all: &Entries<'a>,
    sprites: &Sprites,
    mechanics: &MechanicReader,
) -> (Vec<Kind>, Vec<Appearance>, Vec<RuleList>) {
    let read_one = |(index, &(key, entry)): (usize, &(&str, Node<'a>))| {
        let lineage = Lineage::of(entry, all);
        let list = mechanics.of_kind(&lineage, entry.reader.roles[index]);
        let (kind, appearance) = kinds::read(key, &lineage, sprites, &list);
        (kind, appearance, list)
    };
    real.iter().enumerate().map(read_one).collect()
}

fn read_terrains(
    all: &Entries,
    sprites: &Sprites,
    mechanics: &MechanicReader,
) -> (Vec<Terrain>, Vec<TerrainRules>, Vec<RuleList>) {
    let read = |(key, entry)| {
        let list = mechanics.of_terrain(&Lineage::of(entry, all));
        let (look, rules) = terrain::read(key, entry, all, sprites, &list);
        (look, rules, list)
    };
    all.iter().map(read).collect()
}

/// Whether anything that a kind does removes or replaces something.
fn can_go(mechanics: &RuleList) -> bool {
    let responses = mechanics
        .list()
        .iter()
        .filter_map(|mechanic| mechanic.logic.response());
    responses
        .flat_map(Response::worths)
        .any(|worth| matches!(worth, Worth::Removes | Worth::Becomes(_)))
}

fn names(reader: &Reader) -> Names {
    Names {
        kinds: reader.kinds.clone(),
        terrains: reader.terrains.clone(),
        vars: reader.vars.clone(),
        mechanics: MECHANICS.iter().map(ToString::to_string).collect(),
    }
}

/// The sprites that the interface shows, which a recording must carry too.
fn pictures(sprites: &Sprites) -> BTreeMap<String, Sprite> {
    let all = sprites.0.iter();
    all.filter(|(name, _)| Catalog::PICTURES.contains(&name.as_str()))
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
    for (key, entry) in all.iter().filter(|&(key, entry)| {
        key == "hero" || entry.field("role").is_some() || entry.field("like").is_some()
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

/// The release, and the names that its code numbers.
fn rules_edition() -> String {
    let mechanics = MECHANICS.iter().copied();
    let names = mechanics.chain(var::NAMES.iter().copied());
    names.chain([env!("CARGO_PKG_VERSION")]).collect()
}

fn fingerprint<'a>(rules: &str, sources: impl Iterator<Item = &'a Source>) -> u64 {
    let mut hash = Xxh3::new();
    hash.update(rules.as_bytes());
    sources.for_each(|source| hash.update(source.text.as_bytes()));
    hash.digest()
}
