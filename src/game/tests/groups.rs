//! Fights are composed, and the stairs are no way to win one.

use std::collections::BTreeMap;

use super::Scene;
use super::scene::{CONTENT, fixture};
use crate::engine::entity::KindId;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::{Awareness, Command, Course, Plan, Setup, Stairs, Tally, var};
use crate::game::generate;
use crate::game::run::Game;

/// The members of each group on a level, sorted.
fn bands(plan: &Plan) -> Vec<Vec<KindId>> {
    let mut bands = BTreeMap::<_, Vec<_>>::new();
    for spawn in plan.spawns.iter().filter(|spawn| spawn.band != 0) {
        bands.entry(spawn.band).or_default().push(spawn.kind);
    }
    bands.values_mut().for_each(|members| members.sort());
    bands.into_values().collect()
}

#[test]
fn there_are_eighty_groups_and_no_two_are_the_same_fight() {
    let mut seen = BTreeMap::new();
    for group in &CONTENT.groups {
        let mut members = group.members.clone();
        members.sort();
        assert_eq!(seen.insert(members, &group.key), None, "{}", group.key);
    }
    assert!(seen.len() >= 80, "only {}", seen.len());
}

#[test]
fn groups_are_placed_whole_and_a_run_meets_none_more_than_twice() {
    let authored: Vec<_> = (CONTENT.groups.iter())
        .map(|group| {
            let mut members = group.members.clone();
            members.sort();
            members
        })
        .collect();
    let (mut placed, mut whole) = (0, 0);
    for seed in 0..12 {
        let plans = super::scene::plans(seed);
        let mut times = BTreeMap::<_, i32>::new();
        for band in plans.flat_map(|plan| bands(&plan)) {
            placed += 1;
            whole += i32::from(authored.contains(&band));
            *times.entry(band).or_default() += 1;
        }
        assert!(times.values().all(|&times| times <= 2), "seed {seed}");
    }
    assert!(
        placed > 12 * 20 * 3 && 100 * whole > 95 * placed,
        "{whole} of {placed}"
    );
}

#[test]
fn a_regions_first_level_has_a_leader_alone() {
    for depth in [1, 5, 9, 13, 17] {
        let plan = generate::plan(&CONTENT, "lessons", &Course::default(), depth);
        let leaders: Vec<_> = CONTENT
            .groups
            .iter()
            .map(|group| group.members[0])
            .collect();
        let mut alone = plan
            .spawns
            .iter()
            .filter(|spawn| spawn.band == 0 && spawn.awake);
        assert!(
            alone.any(|spawn| leaders.contains(&spawn.kind)),
            "depth {depth}"
        );
    }
}

#[test]
fn when_one_of_a_group_notices_the_hero_they_all_do() {
    let mut scene = Scene::with("#@R#R#R#", ", R = 'rat'", &[]);
    let rats = scene.all('r');
    for &rat in &rats[..2] {
        scene.game.dungeon().set(rat, var::BAND, 1);
    }
    scene.walk(East, 1);
    let cx = scene.game.dungeon();
    let have_heard = [1, 2].map(|index| cx.awareness(rats[index]) != Awareness::Asleep);
    assert_eq!(have_heard, [true, false]);
}

#[test]
fn a_mistake_in_a_group_is_named() {
    let groups = "[mine]\ndepths = [1, 2]\nmembers = ['rat', 'ratt']\n[empty]\ndepths = [1, 2]";
    let faults = fixture("map = '#@#'", &[("groups.toml", groups)])
        .unwrap_err()
        .to_string();
    assert!(
        faults.contains("groups.toml:3") && faults.contains("needs `members`"),
        "{faults}"
    );
}

#[test]
fn what_is_at_the_heros_heels_follows_down_the_stairs() {
    let mut scene = Scene::new("#b@>#");
    scene.wait_until(|scene| scene.mind('b') == Awareness::Hunting);
    scene.walk(East, 1);
    scene.act(Command::Climb(Stairs::Down));
    let (hero, biter) = (scene.sight().hero.at, &scene.sight().creatures[0]);
    assert_eq!((scene.sight().chart.depth, hero.steps_to(biter.at)), (2, 1));
}

#[test]
fn what_was_left_hurt_on_a_level_is_whole_again_on_the_heros_return() {
    let mut game = Game::new(CONTENT.clone(), &Setup::default(), Tally::default());
    let mut cx = game.dungeon();
    let (rat, _) = cx
        .on_floor()
        .find(|&(id, _)| cx.has(id, var::AWARENESS))
        .unwrap();
    let serial = cx.serial(rat);
    cx.set(rat, var::HEALTH, 1);
    game.drain();
    for way in [Stairs::Down, Stairs::Up] {
        game.dungeon().climb(way, false);
        game.drain();
    }
    let cx = game.dungeon();
    let rat = cx.world.entities.find(serial).unwrap();
    assert_eq!(cx.get(rat, var::HEALTH), cx.get(rat, var::MAX_HEALTH));
}

/// The rats that come out of their room within ten turns, to a hero in a passage.
fn followers(band: i32, rats: &str) -> usize {
    let map = format!(
        "
        ######....#
        #@.......R#
        ######.{rats}#
        ######....#"
    );
    let extra = ", R = ['rat', 'awake']\nhero = { health = 500, max_health = 500 }";
    let mut scene = Scene::with_real_hero(&map, extra, &[]);
    for rat in scene.all('r') {
        scene.game.dungeon().set(rat, var::BAND, band);
    }
    scene.walk(East, 2);
    scene.wait(10);
    let rats = scene.all('r');
    let cx = scene.game.dungeon();
    rats.iter().filter(|&&rat| cx.position(rat).x < 6).count()
}

#[test]
fn three_of_a_group_will_not_file_into_a_passage() {
    assert_eq!(followers(1, ".RR"), 0);
    assert_eq!(followers(1, "..R"), 2, "two are too few");
    assert_eq!(followers(0, ".RR"), 2, "these were not placed together");
}

#[test]
fn a_slow_foe_that_has_been_hurt_strikes_as_it_steps() {
    let wounds_while_backing_away = |is_hurt| {
        let extra = ", D = ['drowned_one', 'awake']\nhero = { health = 500, max_health = 500, aim = 100, damage = 2 }";
        let mut scene = Scene::with_real_hero("#......@D#", extra, &[]);
        if is_hurt {
            scene.walk(East, 1);
        }
        scene.walk(West, 1);
        let before = scene.health('@');
        for _ in 0..5 {
            scene.repeat_until(Command::Wait, |scene| {
                scene.position('D').0 == scene.position('@').0 + 1
            });
            scene.walk(West, 1);
        }
        before - scene.health('@')
    };
    assert_eq!(wounds_while_backing_away(false), 0);
    assert!(wounds_while_backing_away(true) > 0);
}
