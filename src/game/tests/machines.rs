//! Generated machines can be worked, by the solver's moves, under the real rules.

use super::scene::{CONTENT, plans, seeded};
use crate::engine::grid::{Area, Mask, Point, first_step};
use crate::game::data::{Command, Move, Part, Plan, Role, Setup, Shutter, Tally, ideas, var};
use crate::game::run::Game;
use crate::game::world::Dungeon;

/// Puts the hero at the door of a level's machine, with no monster about, and has them work it.
fn check_machine(seed: u32, plan: &Plan, key: &str) {
    let depth = plan.level.depth;
    let place = format!("{key} of seed {seed}, depth {depth}");
    let setup = Setup {
        depth,
        ..seeded(seed)
    };
    let mut game = Game::new(CONTENT.clone(), &setup, Tally::default());
    let is_barred = |cx: &Dungeon, cell| {
        cx.terrain(cell)
            .is_some_and(|ground| cx.content.catalog[ground].name.ends_with("gate"))
    };
    let mut cx = game.dungeon();
    let bars = plan
        .level
        .ground
        .area()
        .points()
        .filter(|&cell| is_barred(&cx, cell))
        .find(|&bars| {
            let door = bars + Point::new(-12, 0);
            let is_wall = |cell| !cx.open().contains(cell);
            cx.open().contains(door)
                && (-4..=4).all(|y| {
                    y == 0 || is_wall(door + Point::new(0, y)) && is_wall(bars + Point::new(0, y))
                })
        });
    let bars = bars.expect(&place);
    let hall = Area::new(bars.x - 11, bars.y - 3, 11, 7);
    let strangers = cx.on_floor().filter(|&(id, _)| {
        cx.role(id) == Role::Monster
            || cx.listens(id, crate::game::data::Topic::Turn) && cx.role(id) == Role::Scenery
    });
    for (id, _) in strangers.collect::<Vec<_>>() {
        cx.despawn(id);
    }
    let hero = cx.hero();
    cx.shift(hero, bars + Point::new(-11, 0));
    // The hero is shown the whole hall.
    cx.set(hero, var::DARK_SIGHT, 20);
    game.drain();
    game.settle();

    let sight = game.sight();
    let goal = sight
        .goals(&CONTENT)
        .find(|goal| hall.contains(goal.at))
        .expect(&place);
    let moves = sight.solve(&CONTENT, goal.at).expect(&place);
    let machine = CONTENT
        .vaults
        .iter()
        .find(|vault| vault.key == key)
        .unwrap();
    assert!(
        ideas(&moves) >= 2 && moves.len() <= machine.machine.as_ref().unwrap().most_moves as usize,
        "{place}: {moves:?}"
    );

    game.perform(Command::Shutter(Shutter::Shut)).unwrap();
    for Move { from, way } in moves {
        assert!(is_barred(&game.dungeon(), bars), "{place} opens early");
        while game.sight().hero.at != from {
            let cx = game.dungeon();
            let step = first_step(&cx.free(), cx.position(hero), Mask::from_iter([from]), 40);
            game.perform(Command::Move(step.expect(&place)))
                .expect(&place);
        }
        game.perform(Command::Move(way)).expect(&place);
    }
    game.perform(Command::Wait).unwrap();
    assert!(!is_barred(&game.dungeon(), bars), "{place} stays shut");
}

fn check_seeds(seeds: std::ops::Range<u32>) -> usize {
    use rayon::prelude::*;
    let check = |seed| {
        plans(seed)
            .filter_map(|plan| {
                plan.machine
                    .as_ref()
                    .map(|key| check_machine(seed, &plan, key))
            })
            .count()
    };
    seeds.into_par_iter().map(check).sum()
}

#[test]
fn the_solvers_moves_open_each_machine_and_none_is_trivial() {
    assert!(check_seeds(0..10) > 40);
}

#[test]
#[ignore = "it takes minutes: cargo test -- --ignored"]
fn that_holds_for_ten_thousand_seeds() {
    println!("{} machines", check_seeds(0..10_000));
}

#[test]
fn a_screen_is_pushed_only_squarely_and_only_over_its_slide() {
    use crate::engine::grid::Direction::{East, SouthEast};
    let map = "
        #@....#
        #.B__.#
        #..__.#";
    let mut scene = super::Scene::with(map, ", B = ['slide', 'screen'], _ = 'slide'", &[]);
    let screen = scene.the('8');
    assert_eq!(
        scene.game.content()[scene.sight().chart.things[0].kind].part,
        Some(Part::Block)
    );
    scene.walk(SouthEast, 1);
    assert_eq!(scene.position('8'), (2, 1));
    scene.walk(crate::engine::grid::Direction::South, 1);
    scene.walk(East, 8);
    assert_eq!((scene.position('8'), scene.position('@')), ((4, 1), (3, 1)));
    assert_eq!(
        (scene.all('8'), scene.sight().chart.things.len()),
        (vec![screen], 1)
    );
}
