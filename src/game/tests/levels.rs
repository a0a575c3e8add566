//! Generated levels, with the game's own content.

use std::sync::{Arc, LazyLock};

use crate::game::{Command, Content, Game, Role, Setup, Stairs, Tally, generate};
use crate::grid::{Flood, Mask, field_of_view};

static CONTENT: LazyLock<Arc<Content>> =
    LazyLock::new(|| Arc::new(Content::load(Vec::new()).unwrap()));

#[test]
fn every_level_is_connected_has_a_way_on_and_starts_quiet() {
    let catalog = &CONTENT.catalog;
    for (seed, depth) in
        (0..60).flat_map(|seed| (1..=CONTENT.depths()).map(move |depth| (seed, depth)))
    {
        let plan = generate::plan(&CONTENT, &seed.to_string(), depth);
        let (level, place) = (&plan.level, format!("seed {seed}, depth {depth}"));
        let cells = |wanted: fn(&crate::game::Terrain) -> bool| {
            level
                .ground
                .iter()
                .filter(|cell| wanted(&catalog[*cell.1]))
                .map(|cell| cell.0)
                .collect::<Mask>()
        };
        let of_role = |role| {
            plan.spawns
                .iter()
                .filter(move |spawn| catalog[spawn.kind].role == role)
                .map(|spawn| spawn.at)
        };
        let mut open = cells(|terrain| terrain.walkable);
        open -= &of_role(Role::Fixture).collect();
        assert!(
            Flood::from_point(&open, level.start).reach(usize::MAX) == open,
            "{place} is not connected"
        );
        assert_eq!(
            cells(|terrain| terrain.leads == Some(Stairs::Down)).len(),
            usize::from(depth < CONTENT.depths()),
            "{place}"
        );
        assert_eq!(level.goal.is_some(), depth == CONTENT.depths(), "{place}");
        let view = field_of_view(&cells(|terrain| terrain.clear), level.start, 200);
        assert!(
            !of_role(Role::Monster).any(|at| view.contains(at)),
            "{place} starts in sight of a monster"
        );
    }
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
        game.context().climb(Stairs::Down);
        let cx = game.context();
        (
            cx.level().ground.clone(),
            cx.on_floor()
                .map(|(id, at)| (cx.kind(id), at))
                .collect::<Vec<_>>(),
        )
    };
    assert!(below(0) == below(30));
}

#[test]
fn a_level_is_as_it_was_left() {
    let mut scene = super::Scene::with("#@>.*.d#", "", &["salve"]);
    scene.act(Command::Drop(crate::game::Letter(0)));
    scene.walk(crate::grid::Direction::East, 1);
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
