//! How monsters sleep, wander, notice, hunt and flee, and how automatic actions answer to them.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::{Awareness, Command, Fate, Shutter, var};
use crate::game::sight::{AutoAction, News, Stop};

#[test]
fn a_statue_cannot_move_while_lit() {
    let mut scene = Scene::new(
        "
        #######
        #@...W#
        #######",
    );
    scene.wait(3);
    assert_eq!(scene.position('W'), (5, 1));
    scene.set_shutter(Shutter::Shut);
    scene.wait(3);
    assert_eq!(scene.position('W'), (2, 1));
}

#[test]
fn an_open_lantern_is_noticed_from_further_than_a_low_one() {
    let mut scene = Scene::new("#@...........b#");
    scene.set_shutter(Shutter::Low);
    scene.walk(East, 4);
    scene.wait(20);
    assert_eq!(scene.mind('b'), Awareness::Wandering);
    scene.set_shutter(Shutter::Open);
    scene.wait(12);
    assert_eq!(
        (scene.mind('b'), scene.position('b')),
        (Awareness::Hunting, (6, 0))
    );
}

#[test]
fn a_hunter_follows_round_a_corner() {
    let mut scene = Scene::new(
        "
        ########
        #.@...b#
        #.######
        #......#
        ########",
    );
    while scene.mind('b') != Awareness::Hunting {
        scene.wait(1);
    }
    scene.walk(crate::engine::grid::Direction::SouthWest, 1);
    scene.wait(6);
    assert!(scene.get('@', var::HEALTH) < 20);
}

#[test]
fn a_sleeper_sleeps_through_light_and_wakes_to_a_fight() {
    let mut scene = Scene::with(
        "#X@..s#",
        "[kinds.x]\nlike = 'dummy'\nvars = { health = 99 }",
        &[],
    );
    scene.wait(20);
    assert_eq!(scene.mind('s'), Awareness::Asleep);
    scene.walk(West, 20);
    assert_eq!(scene.mind('s'), Awareness::Hunting);
}

#[test]
fn a_wanderer_gets_about() {
    let mut scene = Scene::new("#@#r......#");
    let places: std::collections::BTreeSet<_> = (0..40)
        .map(|_| (scene.wait(1), scene.position('r')).1)
        .collect();
    assert!(places.len() >= 5, "{places:?}");
}

#[test]
fn a_hurt_coward_flees() {
    let mut scene = Scene::new("#@c.....#");
    scene.walk(East, 1);
    scene.wait(2);
    assert_eq!(
        (scene.mind('c'), scene.position('c')),
        (Awareness::Fleeing, (5, 0))
    );
}

#[test]
fn a_missile_strikes_the_first_creature_in_its_way_and_stops_at_a_wall() {
    let mut scene = Scene::with("#..@.d.g#", "", &["stone", "stone"]);
    scene.throw(b'a', (7, 0));
    scene.throw(b'a', (0, 0));
    assert_eq!(
        (scene.get('d', var::HEALTH), scene.get('g', var::HEALTH)),
        (9, 1)
    );
    assert_eq!(
        scene
            .sight()
            .chart
            .things
            .iter()
            .map(|thing| thing.at.x)
            .collect::<std::collections::BTreeSet<_>>(),
        [1, 5].into()
    );
}

#[test]
fn an_archer_shoots_only_at_a_light() {
    let mut scene = Scene::new("#@...........a#");
    scene.set_shutter(Shutter::Shut);
    scene.walk(East, 6);
    scene.wait(8);
    assert_eq!(scene.get('@', var::HEALTH), 20);
    scene.set_shutter(Shutter::Open);
    scene.wait(8);
    assert_eq!(scene.get('@', var::HEALTH), 19);
}

#[test]
fn death_ends_the_run_and_names_its_cause() {
    let mut scene = Scene::new("#@O#");
    let ogre = scene.sight().creatures[0].kind;
    while scene.game.perform(Command::Wait).is_ok() {}
    assert_eq!(
        scene.sight().fate,
        Fate::Died(crate::game::Cause::Kind(ogre))
    );
}

#[test]
fn explore_collects_loot_and_stops_at_each_new_thing() {
    let mut scene = Scene::new("#@.*...........d........#");
    let mut reasons = Vec::new();
    for _ in 0..2 {
        assert_eq!(scene.auto_action(AutoAction::Explore), Stop::Done);
        reasons.extend(scene.sight().fresh_news().cloned());
    }
    assert!(
        matches!(reasons[..], [News::PickedUp { .. }, News::Sighted(_)]),
        "{reasons:?}"
    );
    assert_eq!(scene.position('@'), (9, 0));
}

#[test]
fn rest_and_explore_refuse_while_hunted_and_fight_closes_in() {
    let mut scene = Scene::new("#@.....W#");
    scene.wait(6);
    let hunted = Stop::Hunted(scene.sight().creatures[0].kind);
    assert_eq!(
        [
            scene.auto_action(AutoAction::Rest),
            scene.auto_action(AutoAction::Explore)
        ],
        [hunted; 2]
    );
    scene.auto_action(AutoAction::Fight);
    assert_eq!(scene.position('@'), (2, 0));
}

#[test]
fn fight_sets_out_for_a_monster_that_is_seen_across_unknown_ground() {
    let mut scene = Scene::new("#@..............^d#");
    assert_eq!(scene.auto_action(AutoAction::Fight), Stop::Done);
    assert_eq!(scene.position('@'), (2, 0));
}

#[test]
fn explore_goes_round_a_trap_and_stops_short_of_a_web_that_it_cannot() {
    let mut scene = Scene::with(
        "
        #######
        #@.P.*#
        #.....#
        #######",
        ", P = 'alarm_plate'",
        &[],
    );
    scene.auto_action(AutoAction::Explore);
    assert_eq!(
        (scene.position('@'), scene.ground(3, 1).as_str()),
        ((5, 1), "alarm_plate")
    );
    let mut scene = Scene::with("#@..w.*#", ", w = 'web'", &[]);
    assert!(matches!(
        scene.auto_action(AutoAction::Explore),
        Stop::Endangered(_)
    ));
    assert_eq!(scene.position('@'), (3, 0));
}

#[test]
fn explore_wades_through_wax_only_to_find_the_stairs() {
    for (map, wades) in [("#@..ww..#", true), ("#>@.ww..#", false)] {
        let mut scene = Scene::with(map, ", w = 'wax'\nhero = { shutter = 0 }", &[]);
        (0..6).for_each(|_| _ = scene.auto_action(AutoAction::Explore));
        assert_eq!(
            scene
                .sight()
                .chart
                .known
                .contains(crate::engine::grid::Point::new(7, 0)),
            wades,
            "{map}"
        );
    }
}

#[test]
fn explore_goes_back_to_a_cloud_that_hid_the_way_on() {
    let mut scene = Scene::with("#....@S...>#", ", S = 'steam'\nhero = { shutter = 0 }", &[]);
    scene.walk(crate::engine::grid::Direction::West, 4);
    scene.wait(60);
    (0..3).for_each(|_| _ = scene.auto_action(AutoAction::Explore));
    assert!(scene.position('@').0 > 7);
}

#[test]
fn a_monster_that_its_own_nature_hurts_is_not_said_to_strike_itself() {
    let kinds =
        "[kinds.x]\nlike = 'dummy'\nmechanics = [{ when = 'turn', do = { harm = { by = 1 } } }]";
    let mut scene = Scene::with("#@.X#", kinds, &[]);
    scene.wait(1);
    assert!(scene.sight().fresh_news().any(|news| matches!(
        news,
        News::Hurt {
            by: crate::game::Who::Itself,
            ..
        }
    )));
}

#[test]
fn travel_tries_a_wall_of_ice_that_may_have_melted() {
    let mut scene = Scene::with("#.....@I.>#", ", I = 'wall_of_ice'", &[]);
    scene.set_shutter(Shutter::Shut);
    scene.walk(crate::engine::grid::Direction::West, 5);
    scene.wait(100);
    scene.auto_action(AutoAction::ToStairs(crate::game::Stairs::Down));
    assert_eq!(scene.position('@'), (9, 0));
}

#[test]
fn a_hunter_behind_bars_stops_no_errand() {
    let mut scene = Scene::with("#......@.|W#", ", '|' = 'bars'", &[]);
    scene.wait_until(|scene| scene.mind('W') == Awareness::Hunting);
    assert_eq!(scene.auto_action(AutoAction::Rest), Stop::Rested);
}

#[test]
fn fight_goes_on_round_a_corner_that_hides_its_foe() {
    let map = "
        #######
        #@.|.d#
        #.###.#
        #.....#
        #######";
    let mut scene = Scene::with(map, ", '|' = 'bars'", &[]);
    scene.auto_action(AutoAction::Fight);
    assert!(scene.position('@').0 > 3 && scene.sight().foes().count() == 1);
}

#[test]
fn explore_does_not_stop_for_more_of_what_is_carried() {
    let mut scene = Scene::with("#@.*.*......#", "", &["stone"]);
    scene.auto_action(AutoAction::Explore);
    assert_eq!(scene.sight().pack[0].figure.get(var::COUNT), 3);
}

#[test]
fn rest_and_travel_stop_when_a_monster_comes_back_into_view() {
    let kinds = "[kinds.x]\nlike = 'roamer'\nvars = { tread = 0 }";
    let mut scene = Scene::with(
        "#@.....X...#",
        &format!("hero = {{ health = 5 }}\n{kinds}"),
        &[],
    );
    scene.wait_until(|scene| scene.sight().creatures.is_empty());
    assert_eq!(scene.auto_action(AutoAction::Rest), Stop::Done);
    assert!(matches!(
        scene.sight().fresh_news().next(),
        Some(News::Sighted(_))
    ));
    let mut scene = Scene::new("#@.....d.....#");
    scene.set_shutter(Shutter::Low);
    scene.auto_action(AutoAction::Travel(crate::engine::grid::Point::new(6, 0)));
    assert_eq!(scene.position('@'), (4, 0));
}

#[test]
fn fighting_without_thought_is_refused_when_badly_hurt() {
    let mut scene = Scene::with("#@b#", "hero = { health = 6 }", &[]);
    assert_eq!(
        (scene.auto_action(AutoAction::Fight), scene.sight().turn),
        (Stop::TooHurt, 0)
    );
}

#[test]
fn a_journey_crosses_levels() {
    let mut scene = Scene::new("#@...>#");
    scene.walk(East, 4);
    scene.act(Command::Climb(crate::game::Stairs::Down));
    scene.auto_action(AutoAction::Journey(
        1,
        crate::engine::grid::Point::new(2, 0),
    ));
    assert_eq!(
        (scene.sight().chart.depth, scene.position('@')),
        (1, (2, 0))
    );
}

#[test]
fn explore_looks_behind_a_wall_of_ice_that_may_have_melted() {
    let mut scene = Scene::with(
        "#.....@I....>#",
        ", I = 'wall_of_ice'\nhero = { shutter = 0 }",
        &[],
    );
    scene.walk(crate::engine::grid::Direction::West, 5);
    scene.wait(100);
    scene.auto_action(AutoAction::Explore);
    assert!(
        scene
            .sight()
            .fresh_news()
            .any(|news| *news == crate::game::News::FoundStairs)
    );
}

#[test]
fn an_attack_that_does_no_damage_is_told_of_and_wakes_its_target() {
    let immune =
        "[kinds.x]\nlike = 'sleeper'\nmechanics = [{ adjusts = { blows = 'taken', percent = 0 } }]";
    let mut scene = Scene::with("#@X#", immune, &[]);
    assert_eq!(scene.mind('s'), Awareness::Asleep);
    let health = scene.health('s');
    scene.walk(East, 1);
    assert_eq!(
        (scene.health('s'), scene.mind('s')),
        (health, Awareness::Hunting)
    );
    let mut log = scene.sight().log.iter();
    assert!(log.any(|entry| matches!(entry.news, News::Unharmed(_))));
}
