//! What the generator makes each stretch of the descent from.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{Fields, Node, Read, Role, Saying, Stairs, Terrain, TerrainId, Vault};
use crate::engine::entity::KindId;
use crate::game::Goal;

pub struct Region {
    pub name: Arc<str>,
    /// Said on first coming to it.
    pub greeting: Option<Saying>,
    /// The first and the last.
    pub depths: [i32; 2],
    pub layout: Layout,
    pub wall: TerrainId,
    /// What lies between its floors, if that is not wall.
    pub gulf: Option<TerrainId>,
    pub floor: TerrainId,
    pub door: Option<TerrainId>,
    pub up: TerrainId,
    pub down: TerrainId,
    pub patches: Vec<Patch>,
    /// How many monsters there are, from the first depth to the last.
    pub crowd: [i32; 2],
    /// The least and the most.
    pub loot: [i32; 2],
    pub vaults: [i32; 2],
    /// With their weights. An item's is added to its own `found`.
    pub monsters: Vec<(KindId, i32)>,
    pub items: Vec<(KindId, i32)>,
    /// What every level has, and how many of each.
    pub always: Vec<(KindId, i32)>,
    /// The index of the vault that holds its keeper, and its last depth's way on.
    pub lair: Option<usize>,
    /// It takes the place of the last depth's stairs down.
    pub goal: Option<Goal>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Layout {
    #[default]
    Rooms,
    Caverns,
    Catacombs,
    Halls,
    Islands,
}

pub struct Patch {
    pub terrain: TerrainId,
    /// The least and the most on a level.
    pub count: [i32; 2],
    /// The steps of the wander that lays it.
    pub size: i32,
    /// What is in its middle, and what leads across it.
    pub heart: Option<TerrainId>,
    pub bridge: Option<TerrainId>,
}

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
    pub(super) fn read(node: Node, terrains: &[Terrain], vaults: &[Vault]) -> Self {
        let ground = |walkable: bool, leads: Option<Stairs>| {
            move |name: Node| {
                let faults = name.reader.faults.borrow().len();
                let id: TerrainId = name.read();
                let terrain = &terrains[usize::from(id.0)];
                let is_known = name.reader.faults.borrow().len() == faults;
                if is_known
                    && (
                        terrain.walkable,
                        terrain.is_sure,
                        terrain.leads,
                        terrain.is_cover,
                    ) != (walkable, walkable, leads, false)
                {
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
            crowd: fields.need("crowd"),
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
    let entries = fields.get(name).map(Node::entries).unwrap_or_default();
    entries
        .into_iter()
        .map(|(kind, weight)| (kind.kind_of(roles), weight.within(0..=most)))
        .collect()
}

/// `{ reach = "stairs_down" }`, `{ kill = "rat" }`, `{ light = "wick" }`, `{ survive = 50 }` or
/// `{ score = 100 }`.
impl Read for Goal {
    fn read(node: Node) -> Self {
        let (name, what) = node.tagged();
        match name.choose("goal", &["reach", "kill", "light", "survive", "score"]) {
            Some(0) => Self::Reach(what.read()),
            Some(1) => Self::Kill(what.kind_of(&[Role::Monster])),
            Some(2) => Self::Light(what.kind_of(&[Role::Fixture])),
            Some(3) => Self::Survive(what.within(1..=100_000)),
            Some(_) => Self::Score(what.within(1..=100_000)),
            None => Self::Survive(1),
        }
    }
}
