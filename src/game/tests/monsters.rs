//! How monsters sleep, wander, notice, hunt and flee, and how errands answer to them.

use super::Scene;
use crate::game::{Awareness, Command, Errand, Fate, News, Shutter, Stop, Walker, var};
use crate::grid::Direction::{East, West};

impl Scene {
    fn errand(&mut self, errand: Errand) -> Stop {
        let mut walker = Walker::new(errand);
        loop {
            match walker.next(&self.game.content().catalog, self.sight()) {
                Ok(command) => self.act(command),
                Err(stop) => return stop,
            }
        }
    }

    fn mind(&mut self, symbol: char) -> Awareness {
        Awareness::nearest(self.get(symbol, var::AWARENESS))
    }
}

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
    scene.walk(crate::grid::Direction::SouthWest, 1);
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
        assert_eq!(scene.errand(Errand::Explore), Stop::Done);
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
        [scene.errand(Errand::Rest), scene.errand(Errand::Explore)],
        [hunted; 2]
    );
    scene.errand(Errand::Fight);
    assert_eq!(scene.position('@'), (2, 0));
}

#[test]
fn fight_sets_out_for_a_monster_that_is_seen_across_unknown_ground() {
    let mut scene = Scene::new("#@..............^d#");
    assert_eq!(scene.errand(Errand::Fight), Stop::Done);
    assert_eq!(scene.position('@'), (2, 0));
}
