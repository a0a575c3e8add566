//! Generated levels, with the game's own content.

use super::scene::CONTENT;
use crate::engine::grid::{Flood, Mask, Point, field_of_view};
use crate::game::data::{
    Command, Course, Element, Plan, Role, Setup, Stairs, Tally, Terrain, TerrainId,
};
use crate::game::generate;
use crate::game::run::Game;

fn cells(ground: &crate::engine::grid::Grid<TerrainId>, wanted: impl Fn(&Terrain) -> bool) -> Mask {
    ground
        .iter()
        .filter(|cell| wanted(&CONTENT.catalog[*cell.1]))
        .map(|cell| cell.0)
        .collect()
}

fn places(plan: &Plan, key: &str) -> Vec<Point> {
    plan.spawns
        .iter()
        .filter(|spawn| CONTENT[spawn.kind].key == key)
        .map(|spawn| spawn.at)
        .collect()
}

/// What must be reached on a level can be, by ground that no fire or collapse can take away.
fn check_level(seed: u32, depth: u8) {
    let course = Course::of(&CONTENT, &super::scene::seeded(seed));
    let plan = generate::plan(&CONTENT, &seed.to_string(), &course, depth);
    let region = CONTENT.storey(&course, depth).region;
    let (level, place) = (&plan.level, format!("seed {seed}, depth {depth}"));
    let of_role = |role| {
        plan.spawns
            .iter()
            .filter(move |spawn| CONTENT.catalog[spawn.kind].role == role)
            .map(|spawn| spawn.at)
    };
    let mut sure = cells(&level.ground, |terrain| terrain.is_sure);
    sure -= &of_role(Role::Fixture).collect();
    let reached = Flood::from_point(&sure, level.start).reach(usize::MAX);
    let mut ways_on = cells(&level.ground, |terrain| {
        terrain.fixed && terrain.symbol == Some('>')
    });
    ways_on |= &places(&plan, "shroud").into_iter().collect();
    assert!(
        ways_on.len() == CONTENT.fork_below(&course, depth).len().max(1)
            && ways_on.iter().all(|way| !reached.near(way, 1).is_empty()),
        "{place} has no way on"
    );
    let count = |key| {
        places(&plan, key)
            .into_iter()
            .filter(|&at| reached.contains(at))
            .count()
    };
    for &(kind, wanted) in region
        .always
        .iter()
        .filter(|always| CONTENT.catalog[always.0].role == Role::Item)
    {
        assert!(
            count(&CONTENT[kind].key) >= wanted as usize,
            "{place} lacks a {}",
            CONTENT[kind].key
        );
    }
    let vaults = CONTENT
        .vaults
        .iter()
        .filter(|vault| plan.vaults.contains(&vault.key));
    let keys = vaults
        .flat_map(|vault| &vault.outside)
        .filter(|&&kind| CONTENT[kind].key == "iron_key");
    assert!(count("iron_key") >= keys.count(), "{place} lacks a key");
    let view = field_of_view(
        &cells(&level.ground, |terrain| terrain.clear),
        level.start,
        12,
    );
    assert!(
        !of_role(Role::Monster).any(|at| view.contains(at)),
        "{place} starts in sight of a monster"
    );
    assert_eq!(
        (region.lairs.iter()).any(|&lair| plan.vaults.first() == Some(&CONTENT.vaults[lair].key)),
        depth.is_multiple_of(4),
        "{place}"
    );
}

/// Floods the level with fire and blasts, and has its floor give way everywhere that it will.
fn check_ruin(seed: u32, depth: u8) {
    let mut game = Game::new(
        CONTENT.clone(),
        &Setup {
            seed: seed.to_string(),
            depth,
            ..Setup::default()
        },
        Tally::default(),
    );
    let mut cx = game.dungeon();
    let terrain = |key| {
        TerrainId(
            CONTENT
                .names()
                .terrains
                .iter()
                .position(|own| own == key)
                .unwrap() as u8,
        )
    };
    let walk = |cx: &crate::game::world::Dungeon| {
        cx.walk_from(
            cx.level().start,
            &cells(&cx.level().ground, |terrain| terrain.is_sure),
        )
        .reach(usize::MAX)
    };
    let mut wanted: Mask = cx
        .on_floor()
        .filter(|found| cx.role(found.0) == Role::Item)
        .map(|found| found.1)
        .collect();
    wanted |= &cells(&cx.level().ground, |terrain| terrain.fixed);
    wanted &= &walk(&cx);
    for cell in generate::SIZE.area().points() {
        [Element::Fire, Element::Blast]
            .into_iter()
            .for_each(|element| cx.change_ground(cell, element));
        cx.lay(cell, terrain("chasm"));
    }
    wanted -= &walk(&cx);
    assert!(
        wanted.is_empty(),
        "seed {seed}, depth {depth} is cut in two"
    );
}

fn check_seeds(seeds: std::ops::Range<u32>) {
    use rayon::prelude::*;
    seeds.into_par_iter().for_each(|seed| {
        (1..=CONTENT.depths()).for_each(|depth| check_level(seed, depth));
        check_ruin(seed, (seed % u32::from(CONTENT.depths())) as u8 + 1);
    });
}

#[test]
fn stairs_keys_and_oil_can_be_reached_even_after_fire_and_collapse() {
    check_seeds(0..80);
}

#[test]
#[ignore = "it takes minutes: cargo test -- --ignored"]
fn that_holds_for_ten_thousand_seeds() {
    check_seeds(0..10_000);
}

#[test]
fn a_seeds_dungeon_is_the_same_however_it_is_played() {
    let below = |waits| {
        let mut game = Game::new(
            CONTENT.clone(),
            &Setup {
                seed: "7".into(),
                ..Setup::default()
            },
            Tally::default(),
        );
        (0..waits).for_each(|_| game.perform(Command::Wait).unwrap());
        game.dungeon().climb(Stairs::Down, false);
        let cx = game.dungeon();
        (
            cx.level().ground.clone(),
            cx.on_floor()
                .map(|(id, at)| (cx.kind(id), at))
                .collect::<Vec<_>>(),
        )
    };
    assert_eq!(below(0), below(30));
}

#[test]
fn a_level_is_as_it_was_left() {
    let mut scene = super::Scene::with("#@>.*.d#", "", &["salve"]);
    scene.act(Command::Drop(crate::game::Letter(0)));
    scene.walk(crate::engine::grid::Direction::East, 1);
    let chart = scene.sight().chart.clone();
    scene.act(Command::Climb(Stairs::Down));
    assert_eq!(scene.sight().chart.depth, 2);
    scene.act(Command::Climb(Stairs::Up));
    assert_eq!(
        (
            scene.position('@'),
            scene.position('!'),
            scene.position('d')
        ),
        ((2, 0), (1, 0), (6, 0))
    );
    assert_eq!(scene.sight().chart, chart);
}
