//! What the generator makes each stretch of the descent from.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::entries::Entries;
use crate::engine::entity::KindId;
use crate::game::data::{
    Catalog, Goal, Layout, Patch, Region, Role, Stairs, Terrain, TerrainId, Vault,
};
use crate::game::read::{Fields, Node, Read};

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

impl Region {
    pub fn read(node: Node, terrains: &[Terrain], vaults: &[Vault]) -> Self {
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
            monsters: weights(fields, "monsters", &[Role::Monster], 1000),
            items: weights(fields, "items", &[Role::Item], 1000),
            always: weights(fields, "always", &Role::PLACEABLE, 50),
            lair: fields
                .get("lair")
                .and_then(|name| name.choose("vault", &keys)),
            goal: fields.maybe("goal"),
        })
    }
}

fn weights(
    fields: &mut Fields,
    name: &'static str,
    roles: &[Role],
    most: i32,
) -> Vec<(KindId, i32)> {
    let entries = fields.get(name).map_or_default(Node::entries);
    entries
        .into_iter()
        .map(|(kind, weight)| (kind.kind_of(roles), weight.within(0..=most)))
        .collect()
}

const MOST_DEPTHS: i32 = 99;

/// The region of each depth. Where two cover a depth, the later one has it.
pub fn descent(entries: &Entries, catalog: &Catalog, vaults: &[Vault]) -> Vec<Arc<Region>> {
    let mut depths = BTreeMap::new();
    for (_, entry) in entries.iter() {
        let region = Arc::new(Region::read(entry, &catalog.terrains, vaults));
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
