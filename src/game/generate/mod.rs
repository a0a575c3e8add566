//! Makes a level from a seed and a depth. Each depth has dice of its own, so a seed's dungeon
//! is the same however it is played.
//!
//! Vaults take their places first. The region's layout is dug round them, tunnels join it all up,
//! and only then come the patches and the things, none of which may block a way.

mod camps;
mod extras;
mod forks;
mod groups;
mod layouts;
mod machines;
mod patches;
mod populate;
mod tunnels;
mod vaults;

use std::borrow::Cow;

use crate::engine::dice::Dice;
use crate::engine::grid::{Flood, Grid, Mask, Point, Size};
use crate::game::data::{Course, Definitions, Level, Plan, Region, TerrainId, Vault};

pub const SIZE: Size = Size::new(73, 34);

/// The chance, in percent, that a doorway has a door.
const DOORS: i32 = 55;

pub fn plan(content: &Definitions, seed: &str, course: &Course, depth: u8) -> Plan {
    let (storey, dice) = (
        content.storey(course, depth),
        &mut Dice::new(seed, depth.into()),
    );
    let (region, is_last) = (storey.region, storey.is_last);
    let extras = extras::Extras::of(content, seed, course, storey, dice);
    let deal = groups::deal(content, seed, storey);
    let sites = vaults::choose(content, seed, course, storey, dice);
    let mut diggable = Mask::covering(SIZE.area().inset(1, 1));
    sites.iter().for_each(|site| diggable -= &site.footprint());
    let doorsteps: Mask = sites.iter().flat_map(vaults::Site::doorsteps).collect();
    let mut floor = tunnels::join(
        layouts::dig(region.layout, dice),
        &doorsteps,
        &diggable,
        dice,
    );
    let lair = if is_last && !region.lairs.is_empty() {
        sites.first()
    } else {
        None
    };
    let [start, end] = ends(&floor, &diggable, &sites, lair.is_some(), dice);
    let mut landings = Mask::from_iter([start, end]).grown();
    landings &= &diggable;
    floor |= &landings;

    let goal = if is_last { region.goal } else { None };
    let mut level = Level {
        depth,
        name: region.name.clone(),
        ground: bare_ground(region, &floor),
        start,
        goal,
        is_bottom: is_last,
        mood: extras.mood,
        ..Level::default()
    };
    if let Some(door) = region.door {
        let doors: Mask = tunnels::doorways(&floor)
            .iter()
            .filter(|&cell| !landings.contains(cell) && dice.percent(DOORS))
            .collect();
        doors.iter().for_each(|cell| level.ground[cell] = door);
        landings |= &doors;
    }
    landings |= &doorsteps;
    let quiet = populate::quiet(&floor, &floor, start);
    let camps = camps::pitch(&deal, &floor, &quiet, start, dice);
    let of_mood = extras.mood.iter().flat_map(|&mood| &content[mood].patches);
    let firm = patches::lay(
        content,
        region.patches.iter().chain(of_mood),
        &mut level,
        &floor,
        &landings,
        &camps,
        dice,
    );
    sites.iter().for_each(|site| site.build(region, &mut level));
    if depth > 1 {
        level.ground[start] = region.up;
    }
    let end = lair.is_none().then_some(end);
    if let Some(end) = end
        && goal.is_none()
        && depth < content.depths_in(course.mode)
    {
        level.ground[end] = region.down;
    }
    let ground = populate::Ground {
        firm,
        kept: landings,
        end,
    };
    let stock = populate::Stock {
        storey,
        loot: content.loot(seed, storey.tier),
        absent: &deal.absent,
        extras: &extras,
    };
    let names = |is_machine| {
        let alike = sites
            .iter()
            .filter(move |site| site.vault.machine.is_some() == is_machine);
        alike.map(|site| site.vault.key.clone())
    };
    let mut plan = Plan {
        spawns: populate::populate(content, &level, stock, &ground, &sites, &camps, dice),
        vaults: names(false).collect(),
        machine: names(true).next(),
        level,
    };
    if let Some(lair) = lair
        && let regions @ [_, _, ..] = &content.fork_below(course, depth)[..]
    {
        forks::open(content, &mut plan, lair, regions);
    }
    plan
}

/// One vault with nothing round it, as it might be on its first depth.
pub fn vault_alone(content: &Definitions, vault: &Vault, seed: &str) -> Plan {
    let is_lair = |region: &&Region| {
        let mut lairs = region.lairs.iter();
        lairs.any(|&lair| content.vaults[lair].key == vault.key)
    };
    let is_home = |region: &&Region| vault.region.as_ref() == Some(&region.key);
    let (mut course, mut depth) = (Course::default(), vault.depths[0]);
    if let Some(region) = content.regions().find(is_lair) {
        course.take(content, region);
        depth = region.depths[1];
    } else if let Some(region) = content.regions().find(is_home) {
        course.take(content, region);
    }
    let storey = content.storey(&course, depth.clamp(1, content.depths().into()) as u8);
    let dice = &mut Dice::new(seed, storey.depth.into());
    let drawn = vault
        .machine
        .as_ref()
        .and_then(|machine| machines::draw(content, vault, machine, dice));
    let site = vaults::Site {
        vault: drawn.map_or(Cow::Borrowed(vault), Cow::Owned),
        corner: Point::default(),
        fallen: storey
            .region
            .fallen
            .iter()
            .flat_map(|haunting| &haunting.stories)
            .next(),
    };
    let mut level = Level {
        depth: storey.depth,
        name: vault.key.as_str().into(),
        ground: Grid::filled(site.vault.letters.size(), storey.region.wall),
        start: Point::new(-1, -1),
        ..Level::default()
    };
    site.build(storey.region, &mut level);
    let stock = populate::Stock {
        storey,
        loot: content.loot(seed, storey.tier),
        absent: &[],
        extras: &extras::Extras::default(),
    };
    let (ground, camps) = (populate::Ground::default(), camps::Camps::default());
    Plan {
        spawns: populate::populate(content, &level, stock, &ground, &[site], &camps, dice),
        level,
        ..Plan::default()
    }
}

fn bare_ground(region: &Region, floor: &Mask) -> Grid<TerrainId> {
    let mut ground = Grid::filled(SIZE, region.wall);
    if let Some(gulf) = region.gulf {
        SIZE.area()
            .inset(1, 1)
            .points()
            .for_each(|cell| ground[cell] = gulf);
    }
    floor.iter().for_each(|cell| ground[cell] = region.floor);
    ground
}

/// Where the hero arrives, well away from the vaults, and the place that is the longest walk from
/// there. A lair is the end, and the start is the longest walk from it.
fn ends(
    floor: &Mask,
    diggable: &Mask,
    sites: &[vaults::Site],
    has_lair: bool,
    dice: &mut Dice,
) -> [Point; 2] {
    let mut near_vaults = Mask::default();
    sites
        .iter()
        .for_each(|site| near_vaults |= &Mask::covering(site.area().inset(-3, -3)));
    let mut roomy = floor.interior();
    roomy -= &near_vaults;
    let roomy = [roomy, diggable.interior()]
        .into_iter()
        .map(|mut cells| {
            cells &= floor;
            cells
        })
        .find(|cells| cells.len() > 20)
        .unwrap_or(floor.clone());
    let furthest = |from: Point| {
        Flood::from_point(floor, from)
            .filter_map(|wave| wave.iter().find(|&cell| roomy.contains(cell)))
            .last()
            .unwrap_or(from)
    };
    let start = match sites.first().and_then(|lair| lair.doorsteps().next()) {
        Some(doorstep) if has_lair => furthest(doorstep),
        _ => dice
            .pick(&roomy.iter().collect::<Vec<_>>())
            .unwrap_or_default(),
    };
    [start, furthest(start)]
}
