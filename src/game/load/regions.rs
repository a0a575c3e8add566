//! What the generator makes each stretch of the descent from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::entries::Entries;
use crate::engine::entity::KindId;
use crate::game::data::{
    Catalog, Fallen, Goal, Haunting, Layout, Patch, Region, RegionOdds, Role, Stairs, Terrain,
    TerrainId, Vault,
};
use crate::game::read::{Node, Read};

impl Read for Patch {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            terrain: fields.need("terrain"),
            count: fields.or("count", [1, 3]).map(|count| count.min(50)),
            size: fields.within("size", 1..=500, 1),
            heart: fields.maybe("heart"),
            bridge: fields.maybe("bridge"),
        })
    }
}

impl Read for RegionOdds {
    fn read(node: Node) -> Self {
        node.table(|fields| {
            let mut percent = |name| fields.within(name, 0..=100, 0);
            Self {
                champion: percent("champion"),
                item_trait: percent("trait"),
                mood: percent("mood"),
                machine: percent("machine"),
                stray: percent("stray"),
            }
        })
    }
}

impl Read for Haunting {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            kind: fields.need_with("kind", |name| name.kind_of(&[Role::Monster])),
            stories: fields.or("stories", Vec::new()),
        })
    }
}

impl Read for Fallen {
    fn read(node: Node) -> Self {
        node.table(|fields| Self {
            depth: fields.need_with("depth", |depth| depth.within(1..=MOST_DEPTHS) as u8),
            kit: fields.need("kit"),
            lens: fields.need_with("lens", |name| {
                name.kind_of(&[Role::Item]);
                name.read()
            }),
            cause: fields.need("cause"),
        })
    }
}

impl Region {
    pub fn read(
        key: &str,
        node: Node,
        all: &Entries,
        terrains: &[Terrain],
        vaults: &[Vault],
    ) -> Self {
        let ground = |walkable: bool, leads: Option<Stairs>| {
            move |name: Node| {
                let faults = name.reader.faults.borrow().len();
                let id: TerrainId = name.read();
                let terrain = &terrains[usize::from(id.0)];
                let is_known = name.reader.faults.borrow().len() == faults;
                let suits = terrain.walkable == walkable
                    && terrain.is_sure == walkable
                    && terrain.leads == leads
                    && !terrain.is_cover;
                if is_known && !suits {
                    let leads = leads.map_or("nowhere".into(), |way| way.to_string());
                    name.fault(format!("this must be ground that keeps `walkable = {walkable}` whatever happens to it, and leads {leads}"));
                }
                id
            }
        };
        let keys: Vec<_> = vaults.iter().map(|vault| &vault.key).collect();
        node.table(|fields| Self {
            name: fields.need::<String>("name").into(),
            key: key.into(),
            instead_of: fields
                .get("instead_of")
                .and_then(|name| all.key_of(name, "region")),
            signpost: fields
                .get("signpost")
                .map(|name| name.kind_of(&[Role::Scenery])),
            head_start: fields
                .get("head_start")
                .map(|name| name.kind_of(&[Role::Trait])),
            greeting: fields.maybe("greeting"),
            depths: fields.need("depths"),
            layout: fields.or("layout", Layout::Rooms),
            wall: fields.need_with("wall", ground(false, None)),
            gulf: fields.maybe("gulf"),
            floor: fields.need_with("floor", ground(true, None)),
            door: fields.get("door").map(ground(true, None)),
            up: fields.need_with("up", ground(true, Some(Stairs::Up))),
            down: fields.need_with("down", ground(true, Some(Stairs::Down))),
            patches: fields.or("patches", Vec::new()),
            fights: fields.or("fights", [0, 0]).map(|count| count.min(50)),
            lessons: fields.or("lessons", [0, 0]),
            pursuer: fields.maybe("pursuer"),
            crowd: fields.or("crowd", [0, 0]),
            loot: fields.need("loot"),
            vaults: fields.or("vaults", [0, 0]),
            monsters: weights(fields.get("monsters"), &[Role::Monster], 1000),
            items: weights(fields.get("items"), &[Role::Item], 1000),
            always: weights(fields.get("always"), &Role::PLACEABLE, 50),
            once: weights(fields.get("once"), &Role::PLACEABLE, 50),
            odds: fields.maybe("odds").unwrap_or_default(),
            fallen: fields.maybe("fallen"),
            lairs: (fields.get("lair").into_iter().flat_map(Node::items))
                .filter_map(|name| name.choose("vault", &keys))
                .collect(),
            goal: fields.maybe("goal"),
        })
    }
}

pub fn weights(table: Option<Node>, roles: &[Role], most: i32) -> Vec<(KindId, i32)> {
    let entries = table.map_or_default(Node::entries);
    entries
        .into_iter()
        .map(|(kind, weight)| (kind.kind_of(roles), weight.within(0..=most)))
        .collect()
}

const MOST_DEPTHS: i32 = 99;

pub struct Regions {
    /// The region of each depth. Where two cover a depth, the later one has it.
    pub descent: Vec<Arc<Region>>,
    pub alternatives: Vec<Arc<Region>>,
    pub alternative_names: Vec<String>,
}

pub fn read_regions(entries: &Entries, catalog: &Catalog, vaults: &[Vault]) -> Regions {
    let read = |(key, entry)| {
        (
            Arc::new(Region::read(key, entry, entries, &catalog.terrains, vaults)),
            entry,
        )
    };
    let (others, plain): (Vec<_>, Vec<_>) = entries
        .iter()
        .map(read)
        .partition(|(region, _)| region.instead_of.is_some());
    let descent = descent(&plain);
    let has_place = |(region, entry): &&(Arc<Region>, Node)| {
        let base = plain
            .iter()
            .map(|(base, _)| base)
            .find(|base| Some(&base.key) == region.instead_of.as_ref());
        let name = entry.field("instead_of").unwrap_or(*entry);
        let Some(base) = base else {
            name.fault("that region is itself an alternative");
            return false;
        };
        // A mod that rewrites a region, or takes any of its depths, is to be met in every run.
        if entries.is_later(&base.key, &region.key) {
            return false;
        } else if (base.depths, base.goal.is_some()) != (region.depths, region.goal.is_some()) {
            name.fault(
                "an alternative has the same `depths` as that region, and a `goal` if it has one",
            );
            return false;
        }
        descent.iter().filter(|own| Arc::ptr_eq(own, base)).count() as i32
            == base.depths[1] - base.depths[0] + 1
    };
    Regions {
        alternatives: others
            .iter()
            .filter(has_place)
            .map(|(region, _)| region.clone())
            .collect(),
        alternative_names: others
            .iter()
            .map(|(region, _)| region.key.clone())
            .collect(),
        descent,
    }
}

fn descent(regions: &[(Arc<Region>, Node)]) -> Vec<Arc<Region>> {
    let mut depths = BTreeMap::new();
    for &(ref region, entry) in regions {
        let [first, last] = region.depths;
        if first < 1 || last < first || last > MOST_DEPTHS {
            entry.field("depths").unwrap_or(entry).fault(format!(
                "`depths` is a first and a last, from 1 to {MOST_DEPTHS}"
            ));
        }
        if let Some(goal) = entry.field("goal")
            && matches!(region.goal, Some(Goal::Reach(_)))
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
    if let Some((deepest, entry)) = depths.values().last()
        && deepest.goal.is_none()
    {
        entry.fault("the deepest region needs a `goal`");
    }
    depths.into_values().map(|(region, _)| region).collect()
}
