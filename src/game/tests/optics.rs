//! Mist scatters light, ice carries it, and lamps can move.

use super::Scene;
use crate::engine::grid::Point;
use crate::game::data::{Light, Shutter, var};

/// The light along the row, as the rules have it. The hero's sight must agree.
fn lights(scene: &mut Scene, length: i32) -> String {
    let letter = |x| {
        let cell = Point::new(x, 0);
        let light = scene.game.dungeon().light_at(cell);
        let glow = scene.sight().own_glow().unwrap();
        assert_eq!(
            scene.sight().chart.shine(glow).contains(cell),
            light > Light::Dark,
            "at {x}"
        );
        ['.', 'd', 'B'][light as usize]
    };
    (1..=length).map(letter).collect()
}

#[test]
fn light_spreads_through_fog_and_is_never_bright_in_it() {
    let mut scene = Scene::with("#@.FFFFFFFFFFF#", ", F = 'fog_bank'", &[]);
    assert_eq!(lights(&mut scene, 13), "BBdddddddd...");
}

#[test]
fn a_low_light_runs_along_ice_and_is_bright_there() {
    let mut scene = Scene::with("#@..IIIIIIIII#", ", I = 'glaze'", &[]);
    scene.set_shutter(Shutter::Low);
    assert_eq!(lights(&mut scene, 12), "dddBBBBBB...");
}

#[test]
fn a_lamp_goes_to_and_fro_and_is_remembered_in_one_place() {
    let lamp = "[kinds.x]\nlike = 'glowcap'\nvars = { facing = 2 }\nmechanics = [{ when = 'turn', do = { glide = 4 } }]";
    let mut scene = Scene::with("#@X..#", lamp, &[]);
    let places = [(); 5].map(|()| {
        scene.wait(1);
        scene.position('|').0
    });
    assert_eq!(
        (places, scene.sight().chart.things.len()),
        ([3, 4, 4, 3, 2], 1)
    );
}

#[test]
fn an_archer_shoots_at_where_the_hero_was_and_does_not_come_into_the_dark() {
    let map = "
        #.........#
        #@......X.#
        #.........#";
    let archer = "hero = { health = 900, max_health = 900 }\n[kinds.x]\nlike = 'imp_slinger'\nvars = { awareness = 1 }";
    let wounds = |steps_aside| {
        let mut scene = Scene::with_real_hero(map, archer, &[]);
        scene.wait_until(|scene| scene.get('@', var::WOUNDS) > 0);
        scene.set_shutter(Shutter::Shut);
        scene.wait(1);
        scene.walk(crate::engine::grid::Direction::North, steps_aside);
        let before = scene.get('@', var::WOUNDS);
        scene.wait(if steps_aside > 0 { 3 } else { 40 });
        assert!(scene.position('i').0 > 3);
        scene.get('@', var::WOUNDS) - before
    };
    assert!(wounds(0) > 0);
    assert_eq!(wounds(1), 0);
}

#[test]
fn a_thrown_lantern_draws_notice_only_to_one_who_stands_in_its_light() {
    let extra = "pursuer = { kind = 'gloam', after = 40 }\nhero = { shutter = 1 }";
    let notice = |x| {
        let mut scene = Scene::with_real_hero("#@.......#", extra, &[]);
        scene.act(crate::game::Command::Toss(Point::new(x, 0)));
        scene.wait(4);
        scene.get('@', var::NOTICE)
    };
    assert_eq!([notice(2), notice(6)], [5, 0]);
}
