//! A level drawn as a text map, with a legend.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::kinds;
use super::pictures::Drawing;
use crate::engine::entity::KindId;
use crate::engine::grid::{Flood, Mask};
use crate::game::data::{
    Catalog, Goal, HandMade, Legend, Letter, Level, MOST_ENTITIES, Peril, Placement, Plan, Role,
    TerrainId, TerrainRules,
};
use crate::game::read::Node;

/// What a level is read with.
pub struct Setting<'a> {
    pub catalog: &'a Catalog,
    pub grounds: &'a [TerrainRules],
    /// The letters that stand for terrains unless a legend says otherwise.
    pub keys: &'a BTreeMap<char, TerrainId>,
    /// Whether walking into a kind, or an element, can get rid of it.
    pub can_go: &'a dyn Fn(KindId) -> bool,
    /// The names of all the levels' files.
    pub files: &'a [String],
}

impl HandMade {
    pub fn read(key: &str, node: Node, setting: &Setting) -> Self {
        node.table(|fields| {
            fields.get("kinds");
            let name = fields.or("name", "A hand-made level".to_string()).into();
            let goal = fields.maybe("goal");
            let notes = fields.get("notes").map_or_default(Node::entries);
            let notes: BTreeMap<char, Arc<str>> = notes
                .into_iter()
                .map(|(letter, text)| (letter.read(), text.read::<String>().into()))
                .collect();
            let legend = Legend::read(
                setting.keys,
                fields.get("legend").into_iter(),
                setting.catalog,
            );
            let level = Level {
                name,
                goal,
                is_bottom: goal.is_some(),
                is_drawn: true,
                ..Level::default()
            };
            let plan = fields.need_with("map", |map| draw(map, level, legend, &notes, setting));
            if let Some(goal) = node.field("goal")
                && let Some(plan) = &plan
                && node.reader.faults.borrow().is_empty()
                && !can_be_met(plan, setting)
            {
                goal.fault("the goal is not on the map, or cannot be reached from `@`");
            }
            let pack = fields.get("pack").map(|pack| {
                pack.items()
                    .take(Letter::COUNT.into())
                    .map(|name| name.kind_of(&[Role::Item]))
                    .collect()
            });
            Self {
                key: key.into(),
                listed: fields.maybe("listed"),
                description: fields.or("description", String::new()),
                // The last of that name, so that a player's own outranks a built-in one.
                next: fields
                    .get("next")
                    .and_then(|name| name.choose("level", setting.files))
                    .and_then(|index| {
                        setting
                            .files
                            .iter()
                            .rposition(|file| *file == setting.files[index])
                    }),
                hero: kinds::read_vars(fields.get("hero").into_iter()),
                pursuer: fields.maybe("pursuer"),
                pack,
                plan: plan.unwrap_or_default(),
            }
        })
    }
}

fn draw(
    map: Node,
    mut level: Level,
    mut legend: Legend,
    notes: &BTreeMap<char, Arc<str>>,
    setting: &Setting,
) -> Option<Plan> {
    let drawing = Drawing::read(map, Mask::LIMIT);
    let letters = legend.letters(
        &drawing,
        &notes.keys().chain(&[' ', '@']).collect::<String>(),
    );
    let ground_of = |letter| legend.0.get(&letter).and_then(|meaning| meaning.ground);
    level.ground = letters.map(|&letter| {
        ground_of(letter)
            .or(ground_of(if letter == ' ' { '#' } else { '.' }))
            .unwrap_or_default()
    });
    let meanings = || letters.iter().map(|(at, letter)| (at, &legend.0[letter]));
    level.cover = meanings()
        .filter_map(|(at, meaning)| Some((at.pack(), meaning.cover?)))
        .collect();
    level.notes = letters
        .iter()
        .filter_map(|(at, letter)| Some((at.pack(), notes.get(letter)?.clone())))
        .collect();
    let spawns: Vec<_> = meanings()
        .flat_map(|(at, meaning)| {
            meaning.kinds.iter().map(move |&kind| Placement {
                offer: meaning.is_offer.into(),
                awake: meaning.is_awake,
                ..Placement::alone(kind, at)
            })
        })
        .collect();
    let starts: Vec<_> = letters
        .iter()
        .filter(|&(_, &letter)| letter == '@')
        .map(|(cell, _)| cell)
        .collect();
    let &[start] = starts.as_slice() else {
        if !letters.area().is_empty() {
            map.fault(format!(
                "a map needs one `@`, where the hero starts, and this has {}",
                starts.len()
            ));
        }
        return None;
    };
    let catalog = setting.catalog;
    if !catalog[level.ground[start]].walkable
        || spawns
            .iter()
            .any(|spawn| spawn.at == start && catalog[spawn.kind].role.is_solid())
    {
        drawing.fault(start, "the hero starts inside something solid");
    }
    if spawns.len() > MOST_ENTITIES / 2 {
        map.fault(format!(
            "a level starts with at most {} things on it",
            MOST_ENTITIES / 2
        ));
    }
    level.start = start;
    Some(Plan {
        level,
        spawns,
        ..Plan::default()
    })
}

/// It is generous: whatever can be opened, burnt, frozen or used up counts as open.
fn can_be_met(plan: &Plan, setting: &Setting) -> bool {
    let (ground, catalog) = (&plan.level.ground, setting.catalog);
    let forms = |terrain: TerrainId| {
        setting.grounds[usize::from(terrain.0)]
            .successors()
            .chain([terrain])
    };
    let is_passable = |terrain: TerrainId| {
        catalog[terrain].walkable
            && (catalog[terrain].peril != Peril::Plain || catalog[terrain].is_sure)
    };
    let can_fly = || {
        plan.spawns
            .iter()
            .any(|spawn| catalog[spawn.kind].role == Role::Item)
    };
    let mut open: Mask = ground
        .iter()
        .filter(|&(_, &terrain)| {
            forms(terrain).any(is_passable) || catalog[terrain].walkable && can_fly()
        })
        .map(|(cell, _)| cell)
        .collect();
    plan.spawns
        .iter()
        .filter(|spawn| catalog[spawn.kind].role == Role::Fixture && !(setting.can_go)(spawn.kind))
        .for_each(|spawn| open.remove(spawn.at));
    let reached = Flood::from_point(&open, plan.level.start).reach(usize::MAX);
    match plan.level.goal {
        Some(Goal::Reach(terrain)) => reached
            .iter()
            .any(|cell| forms(ground[cell]).any(|form| form == terrain)),
        Some(Goal::Kill(kind) | Goal::Light(kind)) => {
            // Light and missiles go where the hero cannot.
            let mut clear: Mask = ground
                .iter()
                .filter(|&(_, &terrain)| catalog[terrain].clear)
                .map(|(cell, _)| cell)
                .collect();
            clear |= &reached;
            let touched = Flood::new(&clear, reached).reach(usize::MAX).grown();
            let mut targets = plan
                .spawns
                .iter()
                .filter(|spawn| spawn.kind == kind)
                .peekable();
            targets.peek().is_some() && targets.all(|spawn| touched.contains(spawn.at))
        }
        _ => true,
    }
}
