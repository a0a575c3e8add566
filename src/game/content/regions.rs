//! What the generator makes each stretch of the descent from.

use std::sync::Arc;

use strum::{EnumString, VariantNames};

use super::{Node, Read, Role, Stairs, Terrain, TerrainId};
use crate::game::Goal;
use crate::kernel::KindId;

pub struct Region {
    pub name: Arc<str>,
    /// The first and the last.
    pub depths: [i32; 2],
    /// The shapes that rooms are picked from.
    pub rooms: Vec<Shape>,
    pub winding: bool,
    pub wall: TerrainId,
    pub floor: TerrainId,
    pub door: Option<TerrainId>,
    pub up: TerrainId,
    pub down: TerrainId,
    pub patches: Vec<Patch>,
    /// How many monsters there are, from the first depth to the last.
    pub crowd: [i32; 2],
    /// The least and the most items.
    pub loot: [i32; 2],
    /// With their weights.
    pub monsters: Vec<(KindId, i32)>,
    pub items: Vec<(KindId, i32)>,
    /// What every level has, and how many of each.
    pub always: Vec<(KindId, i32)>,
    /// They wait by the way out of the last depth.
    pub guards: Vec<KindId>,
    /// It takes the place of the last depth's stairs down.
    pub goal: Option<Goal>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Shape {
    #[default]
    Hall,
    Pillared,
    Round,
    Cross,
    Cave,
}

pub struct Patch {
    pub terrain: TerrainId,
    pub count: i32,
    /// The steps of the wander that lays it.
    pub size: i32,
}

impl Region {
    pub(super) fn read(node: Node, terrains: &[Terrain]) -> Self {
        let ground = |walkable: bool, leads: Option<Stairs>| {
            move |name: Node| {
                let id: TerrainId = name.read();
                let known = name
                    .as_text()
                    .zip(name.reader.terrains.get(usize::from(id.0)))
                    .is_some_and(|(name, key)| name.trim().eq_ignore_ascii_case(key));
                if known
                    && (
                        terrains[usize::from(id.0)].walkable,
                        terrains[usize::from(id.0)].leads,
                    ) != (walkable, leads)
                {
                    let leads = leads.map_or("nowhere".into(), |way| way.to_string());
                    name.fault(format!(
                        "this terrain must have `walkable = {walkable}`, and lead {leads}"
                    ));
                }
                id
            }
        };
        let weights = |table: Option<Node>, roles: &[Role], most| {
            let entries = table.map(Node::entries).unwrap_or_default();
            entries
                .into_iter()
                .map(|(kind, weight)| (kind.kind_of(roles), weight.within(0..=most)))
                .collect()
        };
        let patch = |node: Node| {
            node.table(|fields| Patch {
                terrain: fields.need_with("terrain", ground(true, None)),
                count: fields.within("count", 0..=50, 3),
                size: fields.within("size", 1..=500, 40),
            })
        };
        node.table(|fields| Self {
            name: fields.need::<String>("name").into(),
            depths: fields.need("depths"),
            rooms: fields.or("rooms", Vec::new()),
            winding: fields.or("winding", false),
            wall: fields.need_with("wall", ground(false, None)),
            floor: fields.need_with("floor", ground(true, None)),
            door: fields.get("door").map(ground(true, None)),
            up: fields.need_with("up", ground(true, Some(Stairs::Up))),
            down: fields.need_with("down", ground(true, Some(Stairs::Down))),
            patches: fields
                .get("patches")
                .into_iter()
                .flat_map(Node::items)
                .take(50)
                .map(patch)
                .collect(),
            crowd: fields.need("crowd"),
            loot: fields.need("loot"),
            monsters: weights(fields.get("monsters"), &[Role::Monster], 1000),
            items: weights(fields.get("items"), &[Role::Item], 1000),
            always: weights(fields.get("always"), &Role::PLACEABLE, 50),
            guards: fields
                .get("guards")
                .into_iter()
                .flat_map(Node::items)
                .take(50)
                .map(|name| name.kind_of(&[Role::Monster]))
                .collect(),
            goal: fields.maybe("goal"),
        })
    }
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
