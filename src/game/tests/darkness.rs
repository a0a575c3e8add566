//! Light cuts both ways, eyes adapt, and the dark notices.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::engine::grid::Point;
use crate::game::data::{Blow, Command, Light, Shutter, Stairs, var};

const SHUT: &str = "hero = { shutter = 0 }";

/// `X` has eyes, and stays where it is.
fn watcher(more: &str) -> String {
    format!(
        "{SHUT}\n[kinds.x]\nlike = 'monster'\nsymbol = 'X'\ncolour = '#ffffff'\nsprite = 'imp'\nwithout = ['walks']\nvars = {{ health = 500, damage = 8, awareness = 2 }}\n{more}"
    )
}

/// The chance and the most damage of the hero's blow, and then of the nearest foe's.
fn exchange(scene: &Scene) -> [(i32, i32); 2] {
    let (content, sight) = (scene.game.content(), scene.sight());
    let (hero, foe) = (&sight.hero, &sight.creatures[0]);
    [
        Blow::strike(content, hero, foe),
        Blow::strike(content, foe, hero),
    ]
    .map(|blow| (blow.chance, blow.most))
}

#[test]
fn whoever_is_lit_is_easy_to_hit_and_night_eyes_need_no_light() {
    let mut scene = Scene::with_real_hero("#@X#", &watcher(""), &["knife"]);
    assert_eq!(exchange(&scene), [(45, 3), (45, 8)]);
    scene.set_shutter(Shutter::Low);
    assert_eq!(exchange(&scene), [(80, 3), (80, 8)]);
    scene.set_shutter(Shutter::Open);
    assert_eq!(exchange(&scene), [(95, 4), (95, 12)]);
    let owl = watcher("").replace("awareness", "night_eyes = 1, awareness");
    assert_eq!(
        exchange(&Scene::with_real_hero("#@X#", &owl, &[]))[1],
        (80, 12)
    );
}

#[test]
fn a_large_creature_casts_a_shadow_that_goes_with_it() {
    let map = "
        #.......#
        #L.X@...#
        #.......#";
    let large = watcher("").replace("health = 500", "health = 1, dodge = -100, bulk = 1");
    let mut scene = Scene::with_real_hero(map, &format!(", L = 'lit_brazier'\n{large}"), &[]);
    let sight = scene.sight();
    assert_eq!(
        (sight.creatures[0].light, sight.hero.light),
        (Light::Bright, Light::Dark)
    );
    assert_eq!(
        sight.other_light_at(&scene.game.content().catalog, sight.hero.at),
        Light::Dark
    );
    scene.walk(West, 1);
    assert_eq!(scene.sight().hero.light, Light::Dim);
}

#[test]
fn eyes_adapt_after_three_turns_walking_or_not_and_any_light_undoes_that() {
    let mut scene = Scene::with_real_hero("#@.........#", SHUT, &[]);
    scene.wait(1);
    scene.walk(East, 1);
    assert!(!scene.sees(4, 0));
    scene.wait(1);
    assert!(scene.sees(4, 0) && !scene.sees(5, 0));
    scene.set_shutter(Shutter::Low);
    scene.set_shutter(Shutter::Shut);
    scene.wait(1);
    assert!(!scene.sees(4, 0), "a peek is a turn of light");
}

#[test]
fn a_sudden_light_blinds_once_and_only_what_was_in_the_dark() {
    let is_blinded_after = |map, turns| {
        let mut scene = Scene::with_real_hero(map, &watcher(""), &[]);
        scene.wait(turns);
        scene.set_shutter(Shutter::Low);
        scene.set_shutter(Shutter::Open);
        scene.is('X', "blinded")
    };
    assert!(is_blinded_after("#@..X#", 3));
    assert!(!is_blinded_after("#@..X#", 2), "eyes have not adapted");
    assert!(!is_blinded_after("#@...X#", 3), "it is beyond bright light");
    assert!(
        !is_blinded_after("#@..X.^#", 3),
        "it stood in another light"
    );

    let mut scene = Scene::with_real_hero(
        "#@X#",
        &watcher("").replace("damage = 8", "damage = 2"),
        &[],
    );
    scene.wait(3);
    scene.set_shutter(Shutter::Open);
    let wounds = scene.get('@', var::WOUNDS);
    scene.wait(3);
    assert_eq!(
        scene.get('@', var::WOUNDS),
        wounds,
        "three turns with no blow"
    );
    scene.set_shutter(Shutter::Shut);
    scene.wait(4);
    scene.set_shutter(Shutter::Open);
    assert!(!scene.is('X', "blinded"));
}

#[test]
fn the_forecast_for_each_setting_is_what_moving_the_shutter_then_gives() {
    for map in ["#@X..#", "#@X.^#", "#^.@X#", "#@.X.#"] {
        for setting in [Shutter::Low, Shutter::Open] {
            let sturdy = watcher("").replace("shutter = 0", "shutter = 0, health = 500");
            let mut scene = Scene::with_real_hero(map, &sturdy, &[]);
            scene.wait(3);
            let (content, sight) = (scene.game.content(), scene.sight());
            let forecast = sight
                .forecast(content, &sight.creatures[0], setting)
                .unwrap();
            scene.set_shutter(setting);
            let foretold = [forecast.dealt, forecast.taken].map(|blow| (blow.chance, blow.most));
            assert_eq!(foretold, exchange(&scene), "{map} {setting}");
            assert_eq!(
                forecast.is_startled,
                scene.is('X', "blinded"),
                "{map} {setting}"
            );
        }
    }
}

#[test]
fn open_light_fills_the_gauge_and_the_pursuers_death_empties_it() {
    let level = "pursuer = { kind = 'gloam', after = 8 }\nhero = { health = 500, max_health = 500, damage = 50 }";
    let mut scene = Scene::with_real_hero("#@..........#", level, &[]);
    scene.wait(4);
    scene.set_shutter(Shutter::Low);
    scene.wait(100);
    assert_eq!(
        scene.get('@', var::NOTICE),
        5,
        "the turn of the change counts"
    );
    scene.act(Command::SetDown);
    scene.wait(2);
    assert_eq!(scene.all('J').len(), 0);
    scene.wait(1);
    assert_eq!(scene.sight().heard, [Point::new(9, 0)]);
    scene.act(Command::PickUp);
    scene.wait_until(|scene| scene.position('J') == (2, 0));
    assert_eq!((scene.all('J').len(), scene.get('@', var::NOTICE)), (1, 8));
    scene.repeat_until(Command::Move(East), |scene| scene.all('J').is_empty());
    assert_eq!(
        [var::NOTICE, var::SCORE].map(|var| scene.get('@', var)),
        [0, 0]
    );
}

#[test]
fn the_stairs_are_no_escape_from_a_full_gauge() {
    let mut scene = Scene::with_real_hero("#@>#", "hero = { notice = 1000 }", &[]);
    scene.walk(East, 1);
    assert_eq!(
        scene.get('@', var::MAX_NOTICE),
        0,
        "this level has no pursuer"
    );
    scene.act(Command::Climb(Stairs::Down));
    assert_eq!((scene.sight().chart.depth, scene.all('J').len()), (2, 1));
}

#[test]
fn a_new_depth_eases_the_gauge_and_an_old_one_does_not() {
    let mut scene = Scene::with_real_hero("#@>#", "hero = { notice = 25, shutter = 1 }", &[]);
    scene.walk(East, 1);
    scene.act(Command::Climb(Stairs::Down));
    assert_eq!(scene.get('@', var::NOTICE), 10);
    scene.act(Command::Climb(Stairs::Up));
    scene.act(Command::Climb(Stairs::Down));
    assert_eq!(scene.get('@', var::NOTICE), 10);
}

#[test]
fn a_fall_costs_a_third_of_the_health_that_is_left_and_brings_the_pursuer() {
    let level =
        "pursuer = { kind = 'gloam', after = 40 }\nhero = { health = 312, max_health = 312 }";
    let mut scene = Scene::with_real_hero("#@.V#", level, &[]);
    scene.walk(East, 2);
    assert_eq!((scene.sight().chart.depth, scene.all('J').len()), (2, 1));
    assert!(
        (200..=208).contains(&scene.health('@')),
        "{}",
        scene.health('@')
    );
}
