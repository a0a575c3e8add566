//! Noise travels as one would walk, and wakes what hears it.

use super::Scene;
use crate::engine::grid::Direction;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::Awareness;

/// What a listener, `X`, makes of the hero's one move.
fn after_a_move(map: &str, way: Direction) -> Awareness {
    let mut scene = Scene::with(
        map,
        "[kinds.x]\nlike = 'sleeper'\nsymbol = 'X'\nvars = { awareness = 1 }",
        &[],
    );
    scene.walk(way, 1);
    scene.mind('X')
}

#[test]
fn a_fight_is_heard_round_a_corner_and_not_through_a_wall() {
    let round_a_corner = "
        ######
        #d@..#
        ####.#
        #..X.#
        ######";
    let through_a_wall = "
        ######
        #d@..#
        ######
        #..X.#
        ######";
    assert_eq!(
        [round_a_corner, through_a_wall].map(|map| after_a_move(map, West)),
        [Awareness::Hunting, Awareness::Wandering]
    );
}

#[test]
fn a_door_is_heard_where_a_step_is_not() {
    assert_eq!(
        ["#@+..X#", "#@...X#"].map(|map| after_a_move(map, East)),
        [Awareness::Hunting, Awareness::Wandering]
    );
}
