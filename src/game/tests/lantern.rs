//! The lantern leaves the hand, and can always be had again.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::engine::grid::Point;
use crate::game::data::{Command, Letter, Light, Refusal, Shutter, Stairs, var};
use crate::game::sight::{AutoAction, Danger, Stop};

const HALL: &str = "
    #...............#
    #...............#
    #.@..........X..#
    #...............#
    #...............#";

/// The hero has thrown the lantern three steps east, to (5, 2). `X` is lured to it in the way given.
fn after_a_throw(lured: &str) -> Scene {
    let kind = format!(
        "[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nmechanics = [{{ lured = {{ {lured} }} }}]"
    );
    let mut scene = Scene::with_real_hero(HALL, &kind, &["oil_flask"]);
    scene.act(Command::Toss(Point::new(5, 2)));
    scene
}

fn lantern(scene: &Scene) -> Option<(i32, i32)> {
    scene.sight().lantern.map(|at| (at.x, at.y))
}

#[test]
fn a_thrown_lantern_makes_a_bright_pool_and_leaves_the_hero_in_the_dark_at_its_edge() {
    let mut scene = after_a_throw("");
    let light = |scene: &mut Scene, x| scene.game.dungeon().light_at(Point::new(x, 2));
    assert_eq!(
        [2, 3, 7, 8].map(|x| light(&mut scene, x)),
        [Light::Dark, Light::Bright, Light::Bright, Light::Dark]
    );
    let oil = scene.get('@', var::OIL);
    scene.wait(1);
    assert_eq!(oil - scene.get('@', var::OIL), 4, "it burns as if open");
    assert_eq!(scene.sight().seen_from, 1);
    for command in [Command::Shutter(Shutter::Low), Command::Use(Letter(0))] {
        assert_eq!(scene.game.perform(command), Err(Refusal::LanternAway));
    }
}

#[test]
fn setting_it_down_takes_no_time_and_a_step_onto_it_takes_it_up() {
    let mut scene = Scene::with_real_hero("#@...#", "", &[]);
    scene.act(Command::SetDown);
    assert_eq!((scene.sight().turn, lantern(&scene)), (0, Some((1, 0))));
    scene.walk(East, 1);
    scene.walk(West, 1);
    assert_eq!((lantern(&scene), scene.get('@', var::GLOW)), (None, 7));
    assert!(scene.all('|').is_empty() && scene.sight().pack.is_empty());
}

#[test]
fn a_monster_that_cannot_see_the_hero_stares_at_the_lantern_for_a_while() {
    let mut scene = after_a_throw("actions = 4");
    scene.wait_until(|scene| scene.position('X') == (6, 2));
    scene.wait(4);
    assert_eq!(
        (scene.position('X'), scene.get('X', var::STARED)),
        ((6, 2), 4)
    );
    scene.wait(5);
    assert_eq!(scene.get('X', var::STARED), 4);
}

#[test]
fn it_can_be_kicked_doused_or_stolen() {
    let mut kicked = after_a_throw("actions = 1, do = { kick = 2 }");
    kicked.wait_until(|scene| lantern(scene) != Some((5, 2)));
    assert_eq!(lantern(&kicked), Some((3, 2)));
    assert_eq!(kicked.sight().hero.light, Light::Bright);

    let mut doused = after_a_throw("actions = 1, do = { touch = 'water' }");
    doused.wait_until(|scene| !scene.sees(5, 2));
    assert_eq!(lantern(&doused), Some((5, 2)), "the hero knows where it is");
    doused.wait_until(|scene| scene.sees(5, 2));

    let mut stolen = after_a_throw("actions = 1, do = 'steal'");
    stolen.wait_until(|scene| lantern(scene) == Some((6, 2)));
    assert!(stolen.sees(8, 2), "it shines in the thief's hand");
    stolen.repeat_until(Command::Move(East), |scene| scene.all('X').is_empty());
    stolen.auto_action(AutoAction::Fetch);
    assert_eq!(lantern(&stolen), None);
}

#[test]
fn one_that_is_out_of_reach_is_replaced_at_a_price() {
    let mut scene = Scene::with_real_hero("#####\n#@V.#\n#####", "", &[]);
    scene.act(Command::Toss(Point::new(3, 1)));
    assert_eq!(
        scene.auto_action(AutoAction::Explore),
        Stop::LanternOutOfReach
    );
    let oil = scene.get('@', var::OIL);
    scene.act(Command::LightSpare);
    assert_eq!(oil - scene.get('@', var::OIL), 250 + 4);
    assert!(lantern(&scene).is_none() && scene.all('|').is_empty());
}

#[test]
fn leaving_it_behind_is_asked_about_and_brings_no_second_one() {
    let mut scene = Scene::with_real_hero("#@>#", "", &[]);
    scene.act(Command::SetDown);
    scene.walk(East, 1);
    let descend = Command::Climb(Stairs::Down);
    let risk = scene.sight().risk(scene.game.content(), descend);
    assert_eq!(risk, Some(Danger::LanternLost(250)));
    scene.act(descend);
    assert_eq!(lantern(&scene), None);
    scene.act(Command::Climb(Stairs::Up));
    assert_eq!(scene.all('|').len(), 0);
}

#[test]
fn a_lens_works_from_where_the_lantern_lies_and_only_with_an_open_flame() {
    let mut scene = Scene::with_real_hero("#@..d.......X#", "", &["burning_lens"]);
    scene.set_shutter(Shutter::Low);
    scene.wait(1);
    scene.equip(b'a');
    scene.wait(3);
    assert_eq!(scene.health('d'), 10);
    scene.act(Command::Toss(Point::new(3, 0)));
    assert!(scene.health('d') < 10);
}

#[test]
fn an_archer_and_a_caster_aim_at_the_lantern_when_they_cannot_see_the_hero() {
    let caster = "[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nvars = { awareness = 2 }\nwithout = 'hunts'
        mechanics = [{ casts = { range = 12, every = 1, warns = 'Now.', to = { spot = 0 }, do = 'strike' } }]";
    let mut scene =
        Scene::with_real_hero(HALL, &format!("hero = {{ shutter = 0 }}\n{caster}"), &[]);
    scene.act(Command::Toss(Point::new(5, 2)));
    scene.wait_until(|scene| !scene.sight().threats.is_empty());
    assert_eq!(scene.sight().threats, [Point::new(5, 2)]);

    let mut scene = Scene::with_real_hero("#@.......a#", "", &[]);
    scene.wait_until(|scene| scene.mind('a').knows_of_hero());
    scene.act(Command::Toss(Point::new(4, 0)));
    let health = scene.health('@');
    scene.wait_until(|scene| !scene.events("Fire 4,0").is_empty());
    assert_eq!(scene.health('@'), health);
}

#[test]
fn the_fight_key_does_not_step_out_of_the_dark() {
    let mut scene = Scene::with_real_hero("#@....d#", "", &[]);
    scene.act(Command::Toss(Point::new(4, 0)));
    assert_eq!(scene.auto_action(AutoAction::Fight), Stop::AtTheEdge);
}
