//! The first pattern: an entity is a list of variables and a list of mechanics.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::{Command, Letter, Shutter, var};
use crate::game::sight::News;

#[test]
fn a_monster_and_an_item_are_made_in_toml_alone() {
    let kinds = r##"
        [kinds.x]
        role = "monster"
        symbol = "X"
        colour = "#ff0000"
        sprite = "imp"
        vars = { health = 50, delay = 12, spite = 0 }
        mechanics = ["takes_damage", { when = "hurt", do = { restore = { var = "spite", by = 1 } } },
            { when = "hurt", if = { var = "spite", at_least = 2 }, do = { spawn = { kind = "gnat", away = 1 } } }]

        [kinds.thorn]
        like = "stone"
        mechanics = [{ when = "used", to = { around = 1 }, do = { harm = { by = 1 } } }]"##;
    let mut scene = Scene::with("#@X..#", kinds, &["thorn"]);
    scene.act(Command::Use(Letter(0)));
    assert_eq!((scene.get('X', var::HEALTH), scene.all('g').len()), (49, 0));
    scene.act(Command::Use(Letter(0)));
    assert_eq!(scene.position('g'), (3, 0));
}

#[test]
fn a_setter_publishes_a_change_and_an_equal_value_publishes_nothing() {
    let mut scene = Scene::new("#@d#");
    let dummy = scene.the('d');
    for value in [7, 8] {
        scene.game.dungeon().set(dummy, var::WORTH, value);
        scene.game.drain();
    }
    assert_eq!(scene.events("Changed"), ["dummy#1 Changed worth 7 -> 8"]);
}

#[test]
fn only_takes_damage_lowers_health() {
    let mut scene = Scene::with(
        "#d@X#",
        "[kinds.x]\nlike = 'dummy'\nsymbol = 'X'\nwithout = 'takes_damage'",
        &["bomb"],
    );
    scene.walk(East, 1);
    scene.walk(West, 1);
    scene.throw(b'a', (3, 0));
    assert_eq!(scene.get('X', var::HEALTH), 10);
    assert!(scene.get('d', var::HEALTH) <= 7);
}

#[test]
fn one_drain_burns_oil_feeds_a_leech_and_ends_a_candle() {
    let mut scene = Scene::new("#i@#");
    scene.wait(2);
    assert_eq!(
        (scene.get('@', var::OIL), scene.get('^', var::LIFE)),
        (594, 1)
    );
    scene.wait(1);
    assert_eq!(scene.all('^'), []);

    let mut scene = Scene::new("#m@#");
    scene.wait(6);
    let bites = 20 - scene.get('@', var::HEALTH);
    assert!(bites > 0);
    assert_eq!(scene.get('@', var::OIL), 600 - 6 * 3 - 50 * bites);
}

#[test]
fn walking_returns_only_when_both_things_that_stop_it_are_gone() {
    let mut scene = Scene::with("#@....#", "", &["snare"]);
    scene.act(Command::Use(Letter(0)));
    scene.walk(East, 2);
    assert_eq!(scene.sight().statuses.len(), 1);
    scene.walk(East, 2);
    assert_eq!(scene.position('@'), (1, 0));
    assert!(
        scene
            .sight()
            .log
            .iter()
            .any(|entry| entry.news == News::Struggled)
    );
    assert_eq!(scene.sight().statuses, []);
    scene.walk(East, 1);
    assert_eq!(scene.position('@'), (2, 0));
}

#[test]
fn hero_monster_and_missile_move_by_the_same_mechanic() {
    let mut scene = Scene::with("#@.......b#", "", &["bolt"]);
    scene.walk(East, 1);
    assert_eq!(scene.events("hero#0 Step").len(), 1);
    scene.wait(3);
    let target = scene.position('b');
    scene.throw(b'a', (9, 0));
    assert!(
        target.0 < 9 && scene.events("bolt#2 Step").len() as i32 == target.0 - 2,
        "{:#?}",
        scene.game.events()
    );
    assert_eq!((scene.get('b', var::HEALTH), scene.all('*').len()), (9, 0));

    let mut rooted = Scene::with(
        "#@...d#",
        "[kinds.rooted]\nlike = 'bolt'\nwithout = 'walks'",
        &["rooted"],
    );
    rooted.throw(b'a', (5, 0));
    assert_eq!(rooted.get('d', var::HEALTH), 10);
}

#[test]
fn speed_is_beats_per_action() {
    let mut scene = Scene::with(
        "#@.......X#",
        "[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nvars = { delay = 6, awareness = 2 }\nmechanics = [{ sees = { in_dark = 20 } }]",
        &[],
    );
    scene.set_shutter(Shutter::Shut);
    scene.wait(4);
    let before = scene.position('X').0;
    scene.wait(1);
    assert!(
        before - scene.position('X').0 == 2 || scene.position('X').0 == 2,
        "from {before}"
    );
    assert_eq!(scene.position('X'), (2, 0));
}
