//! Makes a level from a seed and a depth. Each depth has dice of its own, so a seed's dungeon
//! is the same however it is played.
//!
//! Vaults take their places first. The region's layout is dug round them, tunnels join it all up,
//! and only then come the patches and the things, none of which may block a way.

mod camps;
mod groups;
mod layouts;
mod patches;
mod populate;
mod tunnels;
mod vaults;

use crate::engine::dice::Dice;
use crate::engine::grid::{Flood, Grid, Mask, Point, Size};
use crate::game::data::{Definitions, Level, Plan, Region, TerrainId, Vault};

pub const SIZE: Size = Size::new(73, 34);

/// The chance, in percent, that a doorway has a door.
const DOORS: i32 = 55;

pub fn plan(content: &Definitions, seed: &str, depth: u8) -> Plan {
    let (region, dice) = (content.region(depth), &mut Dice::new(seed, depth.into()));
    let is_last = region.depths[1] == i32::from(depth);
    let sites = vaults::choose(content, depth, dice);
    let mut diggable = Mask::covering(SIZE.area().inset(1, 1));
    sites.iter().for_each(|site| diggable -= &site.footprint());
    let doorsteps: Mask = sites.iter().flat_map(vaults::Site::doorsteps).collect();
    let mut floor = tunnels::join(
        layouts::dig(region.layout, dice),
        &doorsteps,
        &diggable,
        dice,
    );
    let lair = if is_last && region.lair.is_some() {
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
    let camps = camps::pitch(
        &groups::deal(content, seed, depth),
        &floor,
        &quiet,
        start,
        dice,
    );
    let firm = patches::lay(content, &mut level, &floor, &landings, &camps, dice);
    sites.iter().for_each(|site| site.build(region, &mut level));
    if depth > 1 {
        level.ground[start] = region.up;
    }
    let end = lair.is_none().then_some(end);
    if let Some(end) = end
        && goal.is_none()
        && depth < content.depths()
    {
        level.ground[end] = region.down;
    }
    let ground = populate::Ground {
        firm,
        kept: landings,
        end,
    };
    Plan {
        spawns: populate::populate(content, &level, &ground, &sites, &camps, dice),
        vaults: sites.iter().map(|site| site.vault.key.clone()).collect(),
        level,
    }
}

/// One vault with nothing round it.
pub fn vault_alone(content: &Definitions, vault: &Vault, seed: &str, depth: u8) -> Plan {
    let region = content.region(depth);
    let site = vaults::Site {
        vault,
        corner: Point::default(),
    };
    let ground = Grid::filled(vault.letters.size(), region.wall);
    let mut level = Level {
        depth,
        name: vault.key.as_str().into(),
        ground,
        start: Point::new(-1, -1),
        ..Level::default()
    };
    site.build(region, &mut level);
    let spawns = populate::populate(
        content,
        &level,
        &populate::Ground::default(),
        &[site],
        &camps::Camps::default(),
        &mut Dice::new(seed, depth.into()),
    );
    Plan {
        level,
        spawns,
        vaults: Vec::new(),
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
