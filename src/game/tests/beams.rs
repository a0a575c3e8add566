//! Lenses, braziers, mirrors, and what monsters make of light.

use super::Scene;
use crate::engine::grid::Direction::{East, North};
use crate::game::data::{Awareness, Command, Light, Refusal, Shutter, var};

const OPTICS: &str = r", E = 'east_projector', '/' = 'rising_mirror', Y = 'prism', L = 'sun_lock'";

fn wearing(map: &str, legend: &str, item: &str) -> Scene {
    let mut scene = Scene::with(map, legend, &[item]);
    scene.equip(b'a');
    scene
}

#[test]
fn a_mirror_that_is_swung_carries_a_beam_to_a_lock_which_opens_a_gate() {
    let mut scene = Scene::with(
        "
        #....#.#
        #E.../.#
        #....@.#
        #....L.=",
        OPTICS,
        &[],
    );
    scene.wait(2);
    assert_eq!(scene.ground(7, 3), "gate");
    scene.walk(North, 1);
    assert_eq!(scene.ground(7, 3), "open_door");
}

#[test]
fn a_prism_sends_a_beam_both_ways_and_smoke_cuts_it() {
    let mut scene = Scene::with(
        "
        #@...L.#
        #....S.#
        #E...Y.#
        #....L.#",
        &format!("{OPTICS}, S = 'smoke'"),
        &[],
    );
    let open_eyes = |scene: &mut Scene| {
        scene
            .sight()
            .glows
            .iter()
            .filter(|glow| glow.radius == 2)
            .count()
    };
    scene.wait(1);
    assert_eq!(open_eyes(&mut scene), 1);
    scene.wait_until(|scene| open_eyes(scene) == 2);
}

#[test]
fn one_lens_scorches_what_it_shines_on_and_nothing_in_the_dark() {
    let mut scene = wearing("#@..d#", "", "burning_lens");
    scene.set_shutter(Shutter::Shut);
    let health = scene.health('d');
    scene.wait(3);
    assert!(health < 10 && scene.health('d') == health);
}

#[test]
fn one_lens_slows() {
    assert!(wearing("#@..d#", "", "frost_lens").is('d', "slowed"));
}

#[test]
fn one_lens_shows_what_lurks_and_the_door_in_a_hollow_wall() {
    let mut scene = Scene::with(
        "#%@..X#",
        "[kinds.x]\nlike = 'dummy'\nvars = { veil = 1 }",
        &["true_lens"],
    );
    assert_eq!(scene.sight().creatures, []);
    scene.equip(b'a');
    assert_eq!(
        (scene.sight().creatures.len(), scene.ground(1, 0).as_str()),
        (1, "open_door")
    );
}

#[test]
fn one_lens_narrows_to_a_long_beam_that_reaches_round_a_corner() {
    let mut scene = wearing(
        "
        ############d#
        ############.#
        #@........../#",
        OPTICS,
        "bulls_eye",
    );
    assert!(!scene.sees(10, 2));
    scene.walk(East, 1);
    assert!(scene.sees(10, 2) && scene.health('d') < 10);
}

#[test]
fn a_power_is_paid_for_in_oil() {
    let mut scene = Scene::with("#@..O#", "hero = { oil = 60 }", &["sun_lance"]);
    scene.point(b'a', (4, 0));
    assert!(scene.health('O') < 99 && scene.get('@', var::OIL) < 20);
    assert!(matches!(
        scene.game.perform(Command::Point(
            crate::game::Letter(0),
            crate::engine::grid::Point::new(4, 0)
        )),
        Err(Refusal::TooLittleOil(_))
    ));
}

#[test]
fn an_open_lantern_is_bright_nearby_and_a_low_one_never() {
    let mut scene = Scene::new("#@.d..d#");
    let lights = |scene: &Scene| {
        scene
            .sight()
            .creatures
            .iter()
            .map(|creature| creature.light)
            .collect::<Vec<_>>()
    };
    assert_eq!(lights(&scene), [Light::Bright, Light::Dim]);
    scene.set_shutter(Shutter::Low);
    assert_eq!(lights(&scene), [Light::Dim]);
}

#[test]
fn a_lit_brazier_holds_ground_against_what_shuns_light() {
    let kinds = ", B = 'brazier'\nhero = { shutter = 0 }\n[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nmechanics = ['shuns_light', { sees = { in_dark = 20 } }]";
    let mut scene = Scene::with("#B@.......X#", kinds, &[]);
    scene.walk(crate::engine::grid::Direction::West, 1);
    scene.wait(20);
    assert_eq!((scene.position('X'), scene.health('@')), ((4, 0), 20));
    assert!(scene.get('@', var::OIL) < 600 - 40);
}

#[test]
fn a_moth_leaves_the_lantern_for_a_flare() {
    let map = "
        ###############
        #.......@.....#
        #.............#
        #...........M.#
        ###############";
    let mut scene = Scene::with(map, ", M = 'moth'", &["flare"]);
    scene.set_shutter(Shutter::Shut);
    scene.throw(b'a', (1, 1));
    scene.wait_until(|scene| scene.position('m').0 <= 2);
}

#[test]
fn a_shade_is_burnt_by_light_and_a_light_eater_fed_by_it() {
    let mut scene = Scene::with("#@|S#", ", S = 'shade', '|' = 'bars'", &[]);
    scene.wait_until(|scene| scene.all('S').is_empty());
    let wounded =
        ", '|' = 'bars'\n[kinds.x]\nlike = 'light_eater'\nvars = { health = 1, max_health = 50 }";
    let mut scene = Scene::with("#@|X#", wounded, &[]);
    scene.wait(2);
    assert!(scene.get('@', var::OIL) < 600 - 2 * 3 && scene.health('E') > 1);
}

#[test]
fn what_is_faint_is_unseen_unless_lit_even_at_one_step() {
    let mut scene = Scene::with(
        "#@X#",
        "[kinds.x]\nlike = 'dummy'\nvars = { faint = 1 }",
        &[],
    );
    assert_eq!(scene.sight().creatures.len(), 1);
    scene.set_shutter(Shutter::Shut);
    assert_eq!(scene.sight().creatures, []);
}

#[test]
fn a_torch_is_seen_round_a_corner_before_its_bearer() {
    let scene = Scene::with(
        "
        #@...........#
        ############X#",
        "hero = { shutter = 0 }\n[kinds.x]\nlike = 'dummy'\nvars = { glow = 3 }",
        &[],
    );
    assert!(scene.sees(11, 0) && scene.sight().creatures.is_empty());
}

#[test]
fn a_hero_in_any_light_is_seen_from_afar() {
    let mut scene = Scene::with("#^@......b#", "hero = { shutter = 0 }", &[]);
    scene.wait_until(|scene| scene.mind('b') == Awareness::Hunting);
}

#[test]
fn a_blind_hunter_ignores_light_and_comes_to_a_noise() {
    let mut scene = Scene::with("#@........h#", ", h = 'blind_hound'", &["wind_up_chime"]);
    scene.wait(10);
    assert_eq!(scene.mind('h'), Awareness::Asleep);
    scene.throw(b'a', (6, 0));
    scene.wait_until(|scene| scene.position('h').0 < 9);
}

#[test]
fn when_the_oil_runs_out_the_hero_hears_more_and_the_dark_comes_hunting() {
    let level =
        crate::game::Source::level("dry.toml", "hero = { oil = 1 }\nmap = '#@............#'");
    let content = crate::game::Content::load(vec![level]).unwrap();
    let mut scene = Scene {
        game: crate::game::Game::new(
            content.into(),
            &crate::game::Setup::default(),
            crate::game::Tally::default(),
        ),
    };
    let hearing = scene.get('@', var::HEARING);
    scene.wait_until(|scene| !scene.all('S').is_empty());
    assert!(scene.get('@', var::HEARING) > hearing);
}
