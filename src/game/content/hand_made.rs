//! A level drawn as a text map, with a legend.

use std::collections::BTreeMap;

use super::pictures::Drawing;
use super::{Catalog, Node, Role, TerrainId};
use crate::game::Goal;
use crate::game::generate::{Plan, Spawn};
use crate::game::world::Level;
use crate::grid::{Flood, Grid, Mask};
use crate::kernel::KindId;

/// What one letter of a map stands for.
#[derive(Clone, Default)]
struct Meaning {
    /// The floor, if it is not said.
    terrain: Option<TerrainId>,
    kinds: Vec<KindId>,
}

/// `keys` are the letters that stand for terrains unless the legend says otherwise.
pub fn read(node: Node, catalog: &Catalog, keys: &BTreeMap<char, TerrainId>) -> Option<Plan> {
    node.table(|fields| {
        fields.get("kinds");
        let name = fields.or("name", "A hand-made level".to_string()).into();
        let (goal, goal_node) = (fields.maybe("goal"), node.field("goal"));
        let mut legend: BTreeMap<_, _> = keys
            .iter()
            .map(|(&key, &id)| {
                (
                    key,
                    Meaning {
                        terrain: Some(id),
                        kinds: Vec::new(),
                    },
                )
            })
            .collect();
        legend.insert('@', Meaning::default());
        let entries = fields.get("legend").map(Node::entries).unwrap_or_default();
        legend.extend(
            entries
                .into_iter()
                .map(|(letter, names)| (letter.read(), meaning(names, catalog))),
        );
        let (map_node, drawing) =
            fields.need_with("map", |map| Some((map, Drawing::read(map, Mask::LIMIT))))?;

        let [wall, floor] = ['#', '.'].map(|key| {
            legend
                .get(&key)
                .and_then(|meaning| meaning.terrain)
                .unwrap_or_default()
        });
        legend.insert(
            ' ',
            Meaning {
                terrain: Some(wall),
                kinds: Vec::new(),
            },
        );
        let (mut spawns, mut starts) = (Vec::new(), Vec::new());
        let ground = Grid::from_fn(drawing.size(), |at| {
            let letter = drawing.letter(at);
            let meaning = legend.entry(letter).or_insert_with(|| {
                drawing.fault(at, format!("`{letter}` is not in the legend"));
                Meaning::default()
            });
            starts.extend((letter == '@').then_some(at));
            spawns.extend(meaning.kinds.iter().map(|&kind| Spawn {
                kind,
                at,
                awake: false,
            }));
            meaning.terrain.unwrap_or(floor)
        });
        let &[start] = starts.as_slice() else {
            if !ground.area().is_empty() {
                map_node.fault(format!(
                    "a map needs one `@`, where the hero starts, and this has {}",
                    starts.len()
                ));
            }
            return None;
        };
        if !catalog[ground[start]].walkable
            || spawns
                .iter()
                .any(|spawn| spawn.at == start && catalog[spawn.kind].role.is_solid())
        {
            drawing.fault(start, "the hero starts inside something solid");
        }
        let plan = Plan {
            level: Level {
                depth: 1,
                name,
                ground,
                start,
                goal,
            },
            spawns,
        };
        if let Some(goal) = goal_node
            .filter(|_| node.reader.faults.borrow().is_empty() && !can_be_met(&plan, catalog))
        {
            goal.fault("the goal is not on the map, or cannot be reached from `@`");
        }
        Some(plan)
    })
}

/// A name or a list of names, of kinds and at most one terrain.
fn meaning(names: Node, catalog: &Catalog) -> Meaning {
    let reader = names.reader;
    let known: Vec<_> = reader.terrains.iter().chain(&reader.kinds).collect();
    let mut meaning = Meaning::default();
    for name in names.items().take(8) {
        match name.choose("kind or terrain", &known) {
            Some(index) if index < reader.terrains.len() => meaning.terrain = Some(name.read()),
            Some(_) => meaning.kinds.push(name.kind_of(&Role::PLACEABLE)),
            None => {}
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
    if names.items().count() > 8 {
        names.fault("a cell holds eight things at most");
    }
    meaning
}

fn can_be_met(plan: &Plan, catalog: &Catalog) -> bool {
    let ground = &plan.level.ground;
    let mut open: Mask = ground
        .iter()
        .filter(|cell| catalog[*cell.1].walkable)
        .map(|cell| cell.0)
        .collect();
    plan.spawns
        .iter()
        .filter(|spawn| catalog[spawn.kind].role == Role::Fixture)
        .for_each(|spawn| open.remove(spawn.at));
    let reached = Flood::from_point(&open, plan.level.start).reach(usize::MAX);
    match plan.level.goal {
        Some(Goal::Reach(terrain)) => reached.iter().any(|cell| ground[cell] == terrain),
        Some(Goal::Kill(kind) | Goal::Light(kind)) => {
            let (touched, mut targets) = (
                reached.grown(),
                plan.spawns
                    .iter()
                    .filter(|spawn| spawn.kind == kind)
                    .peekable(),
            );
            targets.peek().is_some() && targets.all(|spawn| touched.contains(spawn.at))
        }
        _ => true,
    }
}
