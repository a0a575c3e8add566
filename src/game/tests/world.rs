//! Fire, water, gas, ice, webs, pits and plates, which work on everyone alike.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::var;

/// A match: it brings fire to where it lands, and does nothing else.
const MATCH: &str = "[kinds.match]\nlike = 'bolt'\nvars = { damage = 0 }\nmechanics = [{ when = 'lands', do = { touch = 'fire' } }]";
/// `X` comes straight for the hero.
const HUNTER: &str = "[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nvars = { health = 50 }\nmechanics = [{ sees = { in_dark = 20 } }]";

fn with_match(map: &str, legend: &str) -> Scene {
    Scene::with(map, &format!("{legend}\n{MATCH}"), &["match"])
}

#[test]
fn fire_spreads_through_grass_gives_light_and_leaves_ash() {
    let mut scene = with_match(
        "
        #..........,,,,,,.#
        #@.........,,,,,,.#
        #..........,,,,,,.#",
        "",
    );
    scene.throw(b'a', (11, 1));
    assert!(scene.sees(10, 1));
    scene.wait_until(|scene| scene.ground(16, 1) == "ash");
    assert_eq!(scene.ground(17, 1), "floor");
}

#[test]
fn fire_runs_along_oil_and_burns_what_stands_in_it() {
    let mut scene = with_match(
        "#@..ooooD#",
        ", o = 'oil_slick', D = ['oil_slick', 'dummy']",
    );
    scene.throw(b'a', (4, 0));
    scene.wait_until(|scene| scene.all('d').is_empty());
    assert_eq!(scene.ground(8, 0), "burning_oil");
}

#[test]
fn a_rope_bridge_burns_and_what_lay_on_it_is_not_lost() {
    let mut scene = with_match("#@..-B.#", ", B = ['rope_bridge', 'salve']");
    scene.throw(b'a', (5, 0));
    scene.wait_until(|scene| scene.ground(5, 0) == "chasm");
    assert_eq!(scene.position('!'), (6, 0));
}

#[test]
fn fire_makes_smoke_and_smoke_blocks_light_until_it_thins() {
    let mut scene = with_match(
        "
        #....,,,,,,#
        #@...,,,,,,#
        #....,,,,,,#",
        "",
    );
    scene.throw(b'a', (5, 1));
    scene.wait_until(|scene| (4..11).any(|x| scene.ground(x, 1) == "smoke"));
    let mut scene = Scene::with("#@.S.d#", ", S = 'smoke'", &[]);
    assert_eq!(scene.sight().creatures, []);
    scene.wait_until(|scene| !scene.sight().creatures.is_empty());
}

#[test]
fn fire_boils_water_to_steam_and_the_water_stays() {
    let mut scene = with_match("#@...~#", "");
    scene.throw(b'a', (5, 0));
    assert_eq!(scene.ground(5, 0), "steam");
    scene.wait_until(|scene| scene.ground(5, 0) == "water");
}

#[test]
fn marsh_gas_is_harmless_until_it_meets_a_flame() {
    let mut scene = with_match("#@...GGGD#", ", G = 'marsh_gas', D = ['marsh_gas', 'ogre']");
    assert_eq!(scene.health('O'), 99);
    scene.throw(b'a', (7, 0));
    scene.wait(1);
    assert!(scene.health('O') <= 93);
}

#[test]
fn water_puts_out_a_burning_hero_and_deep_water_the_lantern() {
    let mut scene = Scene::with("#@F~#", ", F = 'flames'", &[]);
    scene.walk(East, 1);
    assert!(scene.is('@', "burning"));
    scene.walk(East, 1);
    assert!(!scene.is('@', "burning"));
    let mut scene = Scene::with("#@Z....#", ", Z = 'deep_water'", &[]);
    scene.walk(East, 2);
    assert!(!scene.sees(5, 0));
    scene.wait_until(|scene| scene.sees(5, 0));
}

#[test]
fn thrown_water_puts_out_a_brazier_and_fire_lights_it_again() {
    let mut scene = Scene::with(
        "#@....B#",
        ", B = 'lit_brazier'",
        &["water_skin", "firepot"],
    );
    scene.throw(b'a', (5, 0));
    assert_eq!(scene.get('&', var::GLOW), 0);
    scene.wait(20);
    scene.throw(b'b', (5, 0));
    assert!(scene.get('&', var::GLOW) > 0);
}

#[test]
fn hero_and_monster_both_slide_across_ice() {
    let mut scene = Scene::with("#@III..#", ", I = 'ice'", &[]);
    scene.walk(East, 1);
    assert_eq!((scene.position('@'), scene.sight().turn), ((5, 0), 1));
    let mut scene = Scene::with("#@..IIIIX#", &format!(", I = 'ice'\n{HUNTER}"), &[]);
    scene.wait_until(|scene| scene.position('X') != (8, 0));
    assert_eq!(scene.position('X'), (3, 0));
}

#[test]
fn frost_makes_ice_of_water() {
    let mut scene = Scene::with("#@.~~.#", "", &["rime_rod"]);
    scene.point(b'a', (5, 0));
    assert_eq!([scene.ground(3, 0), scene.ground(4, 0)], ["ice", "ice"]);
}

#[test]
fn a_web_holds_hero_and_monster() {
    let mut scene = Scene::with("#@w..wX#", &format!(", w = 'web'\n{HUNTER}"), &[]);
    scene.wait_until(|scene| scene.is('X', "webbed"));
    scene.walk(East, 2);
    assert_eq!((scene.position('@'), scene.position('X')), ((2, 0), (5, 0)));
}

#[test]
fn a_chasm_drops_the_hero_a_level_and_is_the_end_of_a_monster() {
    let mut scene = Scene::with("#V@dV#", "", &["hand_bellows"]);
    scene.point(b'a', (3, 0));
    assert_eq!(scene.all('d'), []);
    scene.walk(West, 1);
    assert!(scene.sight().chart.depth == 2 && scene.health('@') < 20);
}

#[test]
fn no_goal_can_be_fallen_past() {
    let mut scene = Scene::with("#@.V#", "goal = { survive = 99 }", &[]);
    scene.walk(East, 2);
    assert_eq!(
        (scene.sight().chart.depth, scene.position('@')),
        (1, (1, 0))
    );
}

#[test]
fn a_monster_keeps_out_of_a_chasm_unless_it_flies_and_so_may_the_hero() {
    let mut scene = Scene::with("#@.V.X#", HUNTER, &["draught_of_thistledown"]);
    scene.wait(10);
    assert_eq!(scene.position('X'), (4, 0));
    scene.apply(b'a');
    scene.walk(East, 2);
    assert_eq!(
        (scene.sight().chart.depth, scene.position('@')),
        (1, (3, 0))
    );
}

#[test]
fn a_plate_goes_off_once_for_a_hero_a_monster_or_a_stone() {
    let legend = ", P = 'gate_plate'";
    let mut by_hero = Scene::with("#=@P#", legend, &[]);
    by_hero.walk(East, 1);
    let mut by_stone = Scene::with("#=@..P#", legend, &["stone"]);
    by_stone.throw(b'a', (5, 0));
    let mut by_monster = Scene::with("#=@.P.X#", &format!("{legend}\n{HUNTER}"), &[]);
    by_monster.wait(8);
    assert_eq!(
        [&mut by_hero, &mut by_stone, &mut by_monster].map(|scene| scene.ground(1, 0)),
        ["open_door"; 3]
    );
}

#[test]
fn a_monster_opens_a_door() {
    let mut scene = Scene::with(
        "#X@+.s#",
        "[kinds.x]\nlike = 'dummy'\nvars = { health = 99 }",
        &[],
    );
    scene.walk(West, 20);
    assert_eq!(scene.ground(3, 0), "open_door");
}

#[test]
fn fire_sets_off_a_keg_and_the_blast_opens_a_hollow_wall() {
    let mut scene = Scene::with("#@.......8%.#", ", 8 = 'powder_keg'", &["firepot"]);
    scene.throw(b'a', (8, 0));
    scene.wait_until(|scene| scene.ground(10, 0) != "hollow_wall");
}

#[test]
fn a_floor_gives_way_only_where_that_cuts_nothing_off() {
    let kinds = "[kinds.quake]\nlike = 'salve'\nneeds = []\nmechanics = [{ when = 'used', to = 'level', do = { lay = 'chasm' } }]";
    let mut scene = Scene::with(
        "
        #......#
        #@....>#
        #......#",
        kinds,
        &["quake"],
    );
    scene.apply(b'a');
    assert!(scene.sight().chart.perils.len() >= 8);
    scene.auto_action(crate::game::AutoAction::ToStairs(crate::game::Stairs::Down));
    assert_eq!(scene.position('@'), (6, 1));
}

#[test]
fn oil_is_a_weapon() {
    let mut scene = Scene::with("#@...O#", "", &["oil_flask"]);
    scene.throw(b'a', (5, 0));
    assert!(scene.is('O', "burning") && scene.sight().pack.is_empty());
}

#[test]
fn only_what_has_a_lantern_is_doused() {
    let splash = "[kinds.splash]\nlike = 'stone'\nmechanics = [{ when = 'lands', to = { around = 3 }, do = { afflict = 'doused' } }]";
    let mut scene = Scene::with("#@.O#", splash, &["splash"]);
    scene.throw(b'a', (2, 0));
    assert!(scene.is('@', "doused") && !scene.is('O', "doused"));
}
