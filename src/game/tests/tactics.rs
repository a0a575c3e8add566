//! Announced attacks, packs, kiters, summoners, thieves and ambushers.

use super::Scene;
use crate::engine::grid::Direction::{East, North, West};
use crate::game::data::{Awareness, Command, Shutter};
use crate::game::sight::News;

const ROOM: &str = "
    #........#
    #........#
    #..@...X.#
    #........#";

fn caster(cast: &str) -> String {
    format!(
        "[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nwithout = 'hunts'\nmechanics = [{{ casts = {{ every = 50, {cast} }} }}]"
    )
}

#[test]
fn a_keeper_that_loses_the_trail_goes_back_to_its_lair() {
    let keeper =
        "[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nwithout = 'wanders'\nmechanics = ['returns']";
    let mut scene = Scene::with("#.............@........X#", keeper, &[]);
    scene.wait_until(|scene| scene.position('X').0 < 21);
    scene.set_shutter(Shutter::Shut);
    scene.walk(West, 12);
    scene.wait_until(|scene| scene.position('X').0 == 23);
    assert_eq!(scene.mind('X'), Awareness::Wandering);
}

#[test]
fn an_announced_attack_lands_on_its_marks_and_gives_just_time_to_leave_them() {
    for (pattern, steps) in [("line = 6", 1), ("spot = 1", 2)] {
        let begin = || {
            let mut scene = Scene::with(
                ROOM,
                &caster(&format!(
                    "warns = 'Now.', to = {{ {pattern} }}, do = {{ harm = {{ by = 8 }} }}"
                )),
                &[],
            );
            scene.wait_until(|scene| scene.sight().threats.contains(&scene.sight().hero.at));
            scene
        };
        let (mut stays, mut leaves) = (begin(), begin());
        stays.wait(steps - 1);
        assert_eq!(stays.health('@'), 20);
        stays.wait(1);
        leaves.walk(North, steps);
        assert!(
            stays.health('@') < 20 && leaves.health('@') == 20 && leaves.sight().threats.is_empty(),
            "{pattern}"
        );
    }
}

#[test]
fn the_quickest_monster_waits_for_the_slowest_hero() {
    let kinds = caster("warns = 'Now.', to = { line = 6 }, do = { harm = { by = 8 } }")
        + "\nvars = { delay = 3 }";
    let mut scene = Scene::with(ROOM, &format!("hero = {{ delay = 40 }}\n{kinds}"), &[]);
    scene.wait_until(|scene| !scene.sight().threats.is_empty());
    assert_eq!(scene.health('@'), 20);
}

#[test]
fn a_summoner_brings_hunters_but_not_without_end() {
    let mut scene = Scene::with(
        "#@|.X..........#",
        &(", '|' = 'bars'\n".to_string()
            + &caster("to = 'self', do = { spawn = { kind = 'biter', away = 1 } }")
                .replace("every = 50", "every = 1")),
        &[],
    );
    scene.wait(40);
    assert_eq!(
        (scene.all('b').len(), scene.mind('b')),
        (7, Awareness::Hunting)
    );
}

#[test]
fn one_of_a_pack_that_notices_rouses_the_rest() {
    let kinds = "[kinds.x]\nlike = 'biter'\nmechanics = [{ when = 'notices', to = { around = 6, only = 'friends' }, do = 'rouse' }]";
    let mut scene = Scene::with("#@.......X....s#", kinds, &[]);
    scene.wait_until(|scene| scene.mind('b') == Awareness::Hunting);
    assert_eq!(scene.mind('s'), Awareness::Hunting);
}

#[test]
fn a_kiter_backs_off_and_shoots() {
    let mut scene = Scene::with(
        "#@.X........#",
        "[kinds.x]\nlike = 'archer'\nmechanics = [{ snipes = { range = 9 } }, { keeps_distance = { steps = 4 } }]",
        &[],
    );
    scene.wait(25);
    assert!(scene.position('a').0 >= 5 && scene.health('@') < 20);
}

#[test]
fn a_thief_takes_something_runs_and_drops_it_when_it_dies() {
    let mut scene = Scene::with(
        "#@X..#",
        "[kinds.x]\nlike = 'cutpurse'\nvars = { health = 1, aim = 100 }",
        &["salve"],
    );
    scene.wait_until(|scene| scene.sight().pack.is_empty());
    assert!(
        scene
            .sight()
            .fresh_news()
            .any(|news| matches!(news, News::Stolen { .. }))
    );
    scene.wait(2);
    assert_eq!(scene.position('c'), (4, 0));
    scene.walk(East, 3);
    assert_eq!(scene.all('!').len(), 1);
}

#[test]
fn an_ambusher_lies_unseen_and_still_until_the_hero_is_near() {
    let mut scene = Scene::with("#@.....A#", ", A = 'angler'", &[]);
    scene.wait(10);
    assert!(scene.sight().creatures.is_empty() && scene.position('A') == (7, 0));
    scene.walk(East, 4);
    scene.wait_until(|scene| !scene.sight().creatures.is_empty());
}

#[test]
fn what_has_gone_out_of_sight_is_heard() {
    let mut scene = Scene::new("#.@...b#");
    scene.wait_until(|scene| scene.mind('b') == Awareness::Hunting);
    scene.set_shutter(Shutter::Shut);
    scene.walk(West, 1);
    assert!(scene.sight().creatures.is_empty() && !scene.sight().heard.is_empty());
}

#[test]
fn a_stun_cannot_follow_a_stun() {
    let mut scene = Scene::with(
        "#@X#",
        "[kinds.x]\nlike = 'biter'\nmechanics = [{ when = 'hits', to = 'target', do = { afflict = 'stunned' } }]",
        &[],
    );
    scene.wait_until(|scene| scene.is('@', "braced"));
    let turn = scene.sight().turn;
    scene.wait(3);
    assert_eq!(scene.sight().turn, turn + 3);
}

#[test]
fn the_last_step_is_asked_about_if_it_stays_on_the_marks() {
    for (pattern, is_asked) in [("line = 6", true), ("spot = 1", false)] {
        let cast = format!("warns = 'Now.', to = {{ {pattern} }}, do = {{ harm = {{ by = 8 }} }}");
        let mut scene = Scene::with(ROOM, &caster(&cast), &[]);
        scene.wait_until(|scene| scene.sight().threats.contains(&scene.sight().hero.at));
        let risk = |way| scene.sight().risk(scene.game.content(), Command::Move(way));
        assert_eq!((risk(East).is_some(), risk(North)), (is_asked, None));
    }
}
