//! What is left of the chore is automatic.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::game::data::{Awareness, Command, Fate, Shutter, var};
use crate::game::sight::{AutoAction, AutoPlayer, Danger, Lights, Stop};

const LIGHTS: Lights = Lights {
    walking: Some(Shutter::Low),
    resting: Some(Shutter::Shut),
};

#[test]
fn explore_sets_the_chosen_light_and_leaves_it_alone_with_a_foe_in_view() {
    let mut scene = Scene::with_real_hero("#@...........d.....#", "", &[]);
    scene.auto_action_with(AutoAction::Explore, LIGHTS);
    assert_eq!(
        (scene.sight().shutter(), scene.position('@')),
        (Shutter::Low, (9, 0))
    );
    scene.set_shutter(Shutter::Open);
    scene.auto_action_with(
        AutoAction::Travel(crate::engine::grid::Point::new(7, 0)),
        LIGHTS,
    );
    assert_eq!(
        (scene.sight().shutter(), scene.position('@')),
        (Shutter::Open, (7, 0))
    );
}

#[test]
fn a_rest_is_taken_in_the_dark_and_gives_the_light_back() {
    let hurt = "hero = { health = 2, shutter = 1 }";
    let mut scene = Scene::with_real_hero("#@#", hurt, &[]);
    let oil = scene.get('@', var::OIL);
    scene.auto_action_with(AutoAction::Rest, LIGHTS);
    assert_eq!(
        oil - scene.get('@', var::OIL),
        scene.sight().turn as i32 + 1
    );
    assert_eq!(scene.sight().shutter(), Shutter::Low);
}

#[test]
fn travel_fetches_a_lantern_that_was_set_down() {
    let mut scene = Scene::with_real_hero("#@....>#", "", &[]);
    scene.act(Command::SetDown);
    scene.walk(East, 3);
    scene.auto_action(AutoAction::ToStairs(crate::game::Stairs::Down));
    assert_eq!((scene.position('@'), scene.sight().lantern), ((6, 0), None));
}

#[test]
fn explore_breaks_urns_and_opens_a_door_only_with_its_key() {
    let explored = |map| {
        let legend = ", u = 'urn', K = ['door', 'locked_door'], k = 'iron_key'";
        let mut scene = Scene::with_real_hero(map, legend, &[]);
        let mut stops = std::iter::repeat_with(|| scene.auto_action(AutoAction::Explore)).take(20);
        let stop = stops.find(|&stop| stop != Stop::Done);
        (stop, scene.all('8').len(), scene.all('+').len())
    };
    assert_eq!(explored("#u.k@.K.>#"), (Some(Stop::Explored), 0, 0));
    assert_eq!(explored("#u..@.K.>#"), (Some(Stop::Barred), 0, 1));
}

#[test]
fn a_staggering_hero_is_not_walked_along_a_brink() {
    let extra = ", V = 'chasm'\nhero = { muddle = 50 }";
    let mut scene = Scene::with_real_hero("#V###########\n#@..........#", extra, &[]);
    let stop = scene.auto_action(AutoAction::Explore);
    assert!(
        matches!(stop, Stop::Endangered(Danger::Brink(_))),
        "{stop:?}"
    );
    assert_eq!(scene.sight().turn, 0);
}

#[test]
fn explore_does_not_slide_to_and_fro_over_what_lies_on_ice() {
    let legend = ", I = 'ice', k = ['ice', 'iron_key']";
    let mut scene = Scene::with_real_hero("#@.IkI.#", legend, &[]);
    for _ in 0..5 {
        scene.auto_action(AutoAction::Explore);
    }
    assert!(scene.sight().turn < 10, "{}", scene.sight().turn);
}

#[test]
fn an_ending_can_be_chosen_with_a_hunter_at_the_heros_back() {
    let extra = ", Y = 'wick'\ngoal = { light = 'wick' }\nhero = { shutter = 2 }";
    let mut scene = Scene::with_real_hero("#b.@Y#", extra, &[]);
    scene.wait_until(|scene| scene.mind('b') == Awareness::Hunting);

    let mut player = AutoPlayer::new(AutoAction::Present(East, Shutter::Low), LIGHTS);
    for _ in 0..2 {
        let command = player.next(scene.game.content(), scene.sight()).unwrap();
        scene.act(command);
    }
    assert_eq!(scene.sight().fate, Fate::Won);
}
