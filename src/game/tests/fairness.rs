//! What the hero is shown is true, is all that they know, and is enough to live by.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::engine::grid::Point;
use crate::game::data::{Blow, Cause, Command, Fate, Letter, Shutter, var};
use crate::game::sight::{AutoAction, News, Stop, Who};

const MINE: &str = "[kinds.x]\nlike = 'dummy'\nmechanics = [{ when = 'turn', to = { around = 9, only = 'foes' }, do = { harm = { by = 500 } } }]";

fn attackers(scene: &Scene) -> Vec<Who> {
    let by = |news: &News| {
        if let News::Hurt { by, .. } = *news {
            Some(by)
        } else {
            None
        }
    };
    scene.sight().fresh_news().filter_map(by).collect()
}

#[test]
fn nothing_unseen_kills_from_full_health_whoever_else_is_there() {
    for map in ["#.@.......X#", "#d@.......X#", "#b@.......X#"] {
        let mut scene = Scene::with(map, MINE, &[]);
        scene.set_shutter(Shutter::Low);
        scene.wait(1);
        assert_eq!(
            (scene.health('@'), scene.sight().fate),
            (1, Fate::Playing),
            "{map}"
        );
        scene.wait(1);
        assert!(matches!(scene.sight().fate, Fate::Died(_)));
    }
}

#[test]
fn what_is_seen_can_kill_from_full_health() {
    let mut scene = Scene::with("#@..X#", MINE, &[]);
    scene.wait(1);
    assert!(matches!(scene.sight().fate, Fate::Died(_)));
}

#[test]
fn harm_from_the_dark_names_nobody_and_marks_the_place() {
    let mut scene = Scene::with("#@.......X#", MINE, &[]);
    scene.set_shutter(Shutter::Low);
    scene.wait(1);
    assert_eq!(attackers(&scene), [Who::Unseen]);
    assert!(scene.sight().heard.contains(&Point::new(9, 0)));
}

#[test]
fn harm_from_an_unknown_vial_names_its_guise() {
    let mut scene = Scene::with("#@V...O#", ", V = 'vial_of_naphtha'", &[]);
    let vial = scene.game.content().item("vial_of_naphtha").unwrap();
    let guise = scene.game.dungeon().guise_of(vial).unwrap();
    scene.walk(East, 1);
    scene.throw(b'a', (6, 0));
    let named = attackers(&scene);
    assert!(
        named.contains(&Who::Seen(Cause::Kind(guise)))
            && !named.contains(&Who::Seen(Cause::Kind(vial))),
        "{named:?}"
    );
}

#[test]
fn the_odds_that_are_shown_are_the_odds_that_are_rolled() {
    let mut scene = Scene::with(
        "#@X#",
        "[kinds.x]\nlike = 'dummy'\nvars = { health = 9000, dodge = 140 }",
        &[],
    );
    let shown = Blow::strike(
        scene.game.content(),
        &scene.sight().hero,
        &scene.sight().creatures[0],
    );
    assert_eq!((shown.chance, shown.least, shown.most), (40, 1, 2));
    scene.walk(East, 2000);
    // 2,000 blows at 40% for a mean of 1.5 come to 1,200, give or take 35.
    assert!((1100..1300).contains(&(9000 - scene.get('d', var::HEALTH))));
}

#[test]
fn the_odds_of_a_throw_go_by_the_light_where_it_lands() {
    let shiv =
        "[kinds.shiv]\nlike = 'stone'\nmechanics = [{ adjusts = { if = 'dark', percent = 900 } }]";
    let mut scene = Scene::with("#@.d#", shiv, &["shiv"]);
    let throw = Command::Throw(Letter(0), Point::new(3, 0));
    let shown = scene.sight().odds(scene.game.content(), throw).unwrap().1;
    scene.act(throw);
    assert_eq!((shown.least, shown.most, 10 - scene.health('d')), (1, 1, 1));
}

#[test]
fn fighting_without_thinking_stops_at_a_foe_that_would_burst() {
    let bomb = "[kinds.x]\nlike = 'dummy'\nvars = { health = 4 }\nmechanics = [{ when = 'dies', to = { around = 1 }, do = { harm = { by = 5 } } }]";
    let mut scene = Scene::with("#@X#", bomb, &[]);
    let mut stops = std::iter::repeat_with(|| scene.auto_action(AutoAction::Fight));
    assert!(matches!(
        stops.find(|&stop| stop != Stop::Done),
        Some(Stop::WouldBurst(_))
    ));
    assert!(scene.health('d') <= 2 && scene.health('@') == 20);
}

#[test]
fn a_dodged_attack_is_told_as_a_miss() {
    let slammer = "[kinds.x]\nlike = 'biter'\nwithout = 'hunts'\nmechanics = [{ casts = { every = 50, warns = 'It rears.', to = { spot = 0 }, do = { harm = { by = 5 } } } }]";
    let mut scene = Scene::with("#@...X#", slammer, &[]);
    scene.wait_until(|scene| !scene.sight().threats.is_empty());
    scene.walk(East, 1);
    assert!(scene.sight().fresh_news().any(|news| matches!(
        news,
        News::Missed {
            target: Who::Hero,
            ..
        }
    )));
    assert_eq!(scene.health('@'), 20);
}

#[test]
fn small_news_that_repeats_is_told_once() {
    let smouldering = "[kinds.x]\nlike = 'dummy'\nvars = { awareness = 2 }\nmechanics = [{ when = 'turn', do = { harm = { by = 1 } } }]";
    let mut scene = Scene::with("#@....X#", smouldering, &[]);
    for _ in 0..3 {
        scene.wait(1);
        scene.set_shutter(Shutter::Shut);
        scene.set_shutter(Shutter::Open);
    }
    let told = |is_such: fn(&News) -> bool| {
        scene
            .sight()
            .log
            .iter()
            .filter(|entry| is_such(&entry.news))
            .map(|entry| entry.times)
            .sum::<u32>()
    };
    assert_eq!(
        (
            told(|news| matches!(news, News::Sighted(_))),
            told(|news| matches!(news, News::Hurt { .. }))
        ),
        (1, 1)
    );
    assert_eq!(scene.health('d'), 7);
}

#[test]
fn marks_fade_if_their_maker_never_acts() {
    let slammer = "[kinds.x]\nlike = 'statue'\nmechanics = [{ when = 'acts', if = 'lit' }, { casts = { warns = 'It rears.', to = { spot = 0 }, do = { harm = { by = 5 } } } }]";
    let mut scene = Scene::with("#@...X#", slammer, &[]);
    scene.set_shutter(Shutter::Shut);
    scene.wait_until(|scene| !scene.sight().threats.is_empty());
    scene.set_shutter(Shutter::Open);
    scene.wait(25);
    assert_eq!((scene.sight().threats.len(), scene.health('@')), (0, 20));
}
