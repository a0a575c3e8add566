//! The lantern, other lights, and what the hero sees and remembers.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::engine::grid::Point;
use crate::game::data::{Awareness, Shutter, var};
use crate::game::sight::News;

#[test]
fn the_shutter_sets_how_far_the_hero_sees_and_takes_no_turn() {
    let mut scene = Scene::new("#@.........#");
    let furthest = |scene: &Scene| (2..11).filter(|&x| scene.sees(x, 0)).count();
    assert_eq!(furthest(&scene), 6);
    scene.set_shutter(Shutter::Low);
    assert_eq!(furthest(&scene), 3);
    scene.set_shutter(Shutter::Shut);
    assert_eq!((furthest(&scene), scene.sight().turn), (1, 0));
}

#[test]
fn a_turn_costs_its_widest_setting() {
    let mut scene = Scene::new("#@#");
    scene.set_shutter(Shutter::Shut);
    scene.wait(2);
    assert_eq!(
        (scene.get('@', var::OIL), scene.sight().seen_from),
        (600 - 3 - 1, 1)
    );
    scene.set_shutter(Shutter::Open);
    scene.set_shutter(Shutter::Shut);
    assert_eq!(scene.sight().seen_from, 10);
    scene.wait(1);
    assert_eq!(scene.get('@', var::OIL), 600 - 3 - 1 - 3);
}

#[test]
fn a_dry_lantern_shows_one_step() {
    let mut scene = Scene::new("#@....#");
    scene.wait(200);
    assert_eq!(scene.get('@', var::OIL), 0);
    assert!(scene.sees(2, 0) && !scene.sees(3, 0));
}

#[test]
fn a_lit_cell_is_seen_however_far() {
    let scene = Scene::new("#@........................^d#");
    assert!(!scene.sees(15, 0));
    assert_eq!(scene.sight().creatures[0].at, Point::new(27, 0));
}

#[test]
fn a_door_stops_light_until_it_is_opened() {
    let mut scene = Scene::new("#@+.d#");
    assert_eq!(scene.sight().creatures, []);
    scene.walk(East, 1);
    scene.walk(West, 1);
    assert_eq!(scene.sight().creatures.len(), 1);
}

#[test]
fn ground_and_items_are_remembered_and_monsters_are_not() {
    let mut scene = Scene::new("#@...*d.....#");
    scene.set_shutter(Shutter::Shut);
    let chart = &scene.sight().chart;
    assert!(chart.terrain(Point::new(7, 0)).is_some() && chart.terrain(Point::new(9, 0)).is_none());
    assert_eq!((chart.things.len(), scene.sight().creatures.len()), (1, 0));
}

#[test]
fn what_happens_out_of_sight_is_heard_and_not_told() {
    let mut scene = Scene::with("#@....g#", "", &["stone"]);
    scene.set_shutter(Shutter::Shut);
    scene.throw(b'a', (6, 0));
    assert_eq!(scene.all('g'), []);
    assert!(
        !scene
            .sight()
            .fresh_news()
            .any(|news| matches!(news, News::Hurt { .. } | News::Died(_)))
    );
    assert!(scene.sight().heard.contains(&Point::new(6, 0)));
}

#[test]
fn a_hero_in_another_light_is_seen_with_the_shutter_shut() {
    let after_waiting = |map| {
        let mut scene = Scene::with(map, "hero = { shutter = 0 }", &[]);
        scene.wait(4);
        scene.mind('b')
    };
    assert_eq!(
        ["#^@.......b#", "#.@.......b#"].map(after_waiting),
        [Awareness::Hunting, Awareness::Wandering]
    );
}

#[test]
fn a_lens_gives_the_lantern_its_colour() {
    let mut scene = Scene::with("#@...#", "", &["frost_lens"]);
    let colours = |scene: &Scene| {
        scene.game.content().catalog[scene.sight().glows[0].kind]
            .light
            .clone()
    };
    let bare = colours(&scene)[1].0;
    scene.equip(b'a');
    let fitted = colours(&scene)[1].0;
    assert!(
        bare[0] > bare[2] && fitted[0] < fitted[2],
        "{bare:?} {fitted:?}"
    );
}
