//! Gives a lair a way down, with a signpost, for each region of the next stage.

use super::vaults::Site;
use crate::engine::grid::{Flood, Mask, Point};
use crate::game::data::{
    Definitions, Element, Peril, Placement, Plan, Region, Stairs, TerrainId, Transform,
};

/// The steps between two ways down, so that neither signpost is in doubt.
const APART: i32 = 4;

pub fn open(content: &Definitions, plan: &mut Plan, lair: &Site, regions: &[&Region]) {
    let leads_down = |terrain: TerrainId| {
        let opened = content.ground(terrain).change_by(Element::Release);
        let opened = opened.and_then(|Transform(into)| into).unwrap_or(terrain);
        content.catalog[opened].leads == Some(Stairs::Down)
    };
    let ground = &plan.level.ground;
    let Some((first, _)) = lair.cells().find(|&(cell, _)| leads_down(ground[cell])) else {
        return;
    };
    let is_plain = |&cell: &Point| {
        let look = &content.catalog[ground[cell]];
        look.is_sure && look.walkable && look.clear && look.peril == Peril::None && !look.fixed
    };
    let mut floor: Mask = lair.footprint().iter().filter(is_plain).collect();
    plan.spawns.iter().for_each(|spawn| floor.remove(spawn.at));
    let roomy = floor.interior();
    let by_walk = Flood::from_point(&floor, first).flat_map(|wave| wave.iter().collect::<Vec<_>>());
    let mut stairs = vec![first];
    for cell in by_walk.filter(|&cell| roomy.contains(cell)) {
        if stairs.len() < regions.len() && stairs.iter().all(|other| other.steps_to(cell) >= APART)
        {
            stairs.push(cell);
        }
    }
    if stairs.len() < regions.len() {
        return;
    }
    let terrain = ground[first];
    for (&at, signpost) in stairs
        .iter()
        .zip(regions.iter().filter_map(|region| region.signpost))
    {
        let others = |cell: Point| {
            stairs
                .iter()
                .map(|other| other.distance_squared(cell))
                .sum::<i32>()
        };
        let beside = at.neighbours().filter(|&cell| floor.contains(cell));
        let place = beside.max_by_key(|&cell| others(cell)).unwrap_or(at);
        plan.spawns.push(Placement::alone(signpost, place));
        plan.level.ground[at] = terrain;
        plan.level.notes.insert(
            at.pack(),
            content.catalog[signpost].description.as_str().into(),
        );
    }
}
