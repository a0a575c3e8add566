//! Wounds close by a fire, and elsewhere only a little.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::{Command, Letter, Refusal, Stairs, var};
use crate::game::sight::{AutoAction, News, Stop};

fn hurt(map: &str, health: i32, gifts: &[&str]) -> Scene {
    let extra = format!(
        ", C = 'brazier', L = 'lit_brazier'\nhero = {{ health = {health}, max_health = 100, shutter = 0 }}"
    );
    Scene::with_real_hero(map, &extra, gifts)
}

#[test]
fn a_rest_closes_wounds_only_to_a_low_mark_and_says_what_else_would() {
    let mut scene = hurt("#@#", 10, &[]);
    assert_eq!(scene.auto_action(AutoAction::Rest), Stop::NeedsFire);
    assert!(scene.sight().turn <= 20, "{}", scene.sight().turn);
    scene.wait(200);
    assert_eq!(scene.health('@'), 40);
}

#[test]
fn no_equipment_closes_every_wound_for_the_price_of_waiting() {
    let content = super::scene::CONTENT.clone();
    let worn = content.counted(crate::game::Role::Item);
    for kind in worn.filter(|&kind| content.catalog[kind].slot.is_some()) {
        assert!(content[kind].vars.get(var::KNIT) <= 20);
        let over_time = content.responses(kind, crate::game::Trigger::Event(crate::game::On::Turn));
        let mut worths = over_time.flat_map(crate::game::Response::worths);
        assert!(
            !worths.any(crate::game::Worth::heals),
            "{}",
            content[kind].key
        );
    }
}

#[test]
fn a_fire_heals_at_once_for_oil_and_has_only_so_much_to_give() {
    let mut scene = hurt("#@L#", 45, &[]);
    let oil = scene.get('@', var::OIL);
    scene.walk(East, 1);
    assert_eq!(
        (scene.health('@'), oil - scene.get('@', var::OIL)),
        (95, 100 + 1)
    );
    assert_eq!(
        scene.game.perform(Command::Move(East)),
        Err(Refusal::FireSpent)
    );
    assert_eq!(scene.auto_action(AutoAction::ToFire), Stop::NoFire);
}

#[test]
fn it_gives_only_what_is_needed_and_what_the_oil_will_pay_for() {
    let mut scene = hurt("#@L#", 90, &[]);
    scene.walk(East, 1);
    assert_eq!((scene.health('@'), scene.get('&', var::SPENT)), (100, 10));
    assert_eq!(
        scene.game.perform(Command::Move(East)),
        Err(Refusal::Unhurt)
    );

    let extra = ", L = 'lit_brazier'\nhero = { health = 50, max_health = 100, oil = 21 }";
    let mut poor = Scene::with_real_hero("#@L#", extra, &[]);
    poor.walk(East, 1);
    assert_eq!(poor.health('@'), 60);
}

#[test]
fn putting_a_fire_out_and_lighting_it_again_gains_nothing() {
    let mut scene = hurt("#@C#", 45, &["water_skin"]);
    scene.walk(East, 1);
    scene.throw(b'a', (2, 0));
    assert_eq!(scene.get('&', var::GLOW), 0);
    let health = scene.health('@');
    scene.walk(East, 1);
    assert!(scene.health('@') <= health && scene.get('&', var::GLOW) > 0);
}

#[test]
fn one_key_goes_to_the_nearest_fire_and_one_on_a_level_above_gives_nothing() {
    let mut scene = hurt("#L....@>#", 45, &[]);
    scene.auto_action(AutoAction::ToFire);
    assert_eq!((scene.position('@'), scene.health('@')), ((2, 0), 95));

    let mut scene = hurt("#L@>#", 45, &[]);
    scene.walk(East, 1);
    scene.act(Command::Climb(Stairs::Down));
    scene.act(Command::Climb(Stairs::Up));
    scene.walk(West, 1);
    assert_eq!(
        scene.game.perform(Command::Move(West)),
        Err(Refusal::FireSpent)
    );
}

#[test]
fn the_cure_in_the_pack_is_named_when_it_is_needed() {
    let remedy = |scene: &Scene| {
        scene.sight().fresh_news().find_map(|news| match *news {
            News::Remedy { letter, status, .. } => Some((letter, status.is_some())),
            _ => None,
        })
    };
    let mut scene = hurt("#@O#", 45, &["knife", "draught_of_mending"]);
    scene.wait_until(|scene| scene.sight().is_badly_hurt());
    assert_eq!(remedy(&scene), Some((Letter(1), false)));

    let mut scene = hurt("#@#", 90, &["vial_of_miasma", "draught_of_mending"]);
    scene.apply(b'a');
    assert_eq!(remedy(&scene), Some((Letter(1), true)));
    scene.wait(1);
    assert_eq!(remedy(&scene), None);
}

#[test]
fn wounds_stay_open_with_a_hunter_at_the_heros_heels() {
    let healed = |map| {
        let chaser = "[kinds.x]\nlike = 'biter'\nvars = { awareness = 2 }\nwithout = ['strikes']";
        let extra = format!("hero = {{ health = 10, max_health = 100 }}\n{chaser}");
        let mut scene = Scene::with_real_hero(map, &extra, &[]);
        scene.wait(10);
        scene.health('@') - 10
    };
    assert_eq!(["#@X#", "#@.#"].map(healed), [0, 15]);
}

#[test]
fn the_key_for_a_fire_passes_over_one_that_is_nearly_spent() {
    let mut scene = hurt("#L.@....L#", 45, &[]);
    let near = scene.all('&')[0];
    scene.game.dungeon().set(near, var::SPENT, 48);
    scene.wait(1);
    scene.auto_action(AutoAction::ToFire);
    assert_eq!(scene.position('@'), (7, 0));
}

#[test]
fn the_walk_to_a_fire_keeps_out_of_a_lair_that_is_still_kept() {
    let extra = ", L = 'lit_brazier', S = 'sealed_stairs'\nhero = { health = 9, max_health = 100 }";
    let mut scene = Scene::with_real_hero("#@...L.S#", extra, &[]);
    assert_eq!(scene.auto_action(AutoAction::ToFire), Stop::NoFire);
}
