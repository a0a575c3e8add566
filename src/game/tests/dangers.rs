//! A known danger is asked about, and the rules hold by every route.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::engine::grid::Point;
use crate::game::data::{Cause, Command, Letter, Refusal, Shutter, var};
use crate::game::sight::{AutoAction, AutoPlayer, Danger, Stop, Who, could_have_helped};

const DOOR: &str = ", K = 'locked_door'";

fn risk(scene: &Scene, command: Command) -> Option<Danger> {
    scene.sight().risk(scene.game.content(), command)
}

/// An item `dose` that gives the hero a status.
fn dose(status: &str) -> String {
    format!(
        "[kinds.dose]\nlike = 'stone'\nmechanics = [{{ when = 'used', to = 'bearer', do = {{ afflict = '{status}' }} }}]"
    )
}

#[test]
fn a_lock_opens_for_nobody_without_a_key() {
    let hero = format!("{DOOR}\nhero = {{ span = 1 }}");
    let mut spear = Scene::with("#@Kd#", &hero, &[]);
    assert!(matches!(
        spear.game.perform(Command::Move(East)),
        Err(Refusal::Unmet(_))
    ));

    let hero = format!("{DOOR}\nhero = {{ muddle = 100 }}");
    let mut staggering = Scene::with("#K@.#", &hero, &[]);
    let monster = format!("{DOOR}\n[kinds.x]\nlike = 'roamer'\nvars = {{ muddle = 100 }}");
    let mut blundering = Scene::with("#@K.X#", &monster, &[]);
    let mut touches = [0, 0];
    for _ in 0..200 {
        let _ = staggering
            .game
            .perform(Command::Move(East))
            .or_else(|_| staggering.game.perform(Command::Move(East.turned(4))));
        blundering.wait(1);
        touches[0] += staggering.events("Touch (").len();
        touches[1] += blundering.events("Touch (x#").len();
    }
    assert!(touches.iter().all(|&count| count > 0), "{touches:?}");
    assert_eq!(
        [staggering.all('+').len(), blundering.all('+').len()],
        [1, 1]
    );
}

#[test]
fn a_fixtures_cost_is_paid() {
    let well = "[kinds.x]\nlike = 'guild_statue'\ncost = 100\nmechanics = [{ when = 'touched', do = 'vanish' }]";
    let mut scene = Scene::with("#@X#", well, &[]);
    scene.walk(East, 1);
    assert_eq!(scene.get('@', var::OIL), 600 - 100 - 3);
}

#[test]
fn nothing_automatic_goes_ahead_and_a_step_is_asked_about_when_a_status_could_kill() {
    let mut scene = Scene::with(
        "#@....>#",
        &format!("hero = {{ health = 9 }}\n{}", dose("poisoned")),
        &["dose"],
    );
    assert_eq!(risk(&scene, Command::Use(Letter(0))), Some(Danger::Burst));
    scene.apply(b'a');
    assert!(matches!(
        scene.auto_action(AutoAction::Rest),
        Stop::Endangered(Danger::Status(_))
    ));
    assert_eq!((scene.sight().turn, risk(&scene, Command::Wait)), (1, None));

    let mut bleeding = Scene::with(
        "#@....>#",
        &format!("hero = {{ health = 3 }}\n{}", dose("bleeding")),
        &["dose"],
    );
    bleeding.apply(b'a');
    assert!(matches!(
        risk(&bleeding, Command::Move(East)),
        Some(Danger::Status(_))
    ));
    assert!(matches!(
        bleeding.auto_action(AutoAction::Run(East)),
        Stop::Endangered(Danger::Status(_))
    ));
    assert_eq!(risk(&bleeding, Command::Wait), None);
}

#[test]
fn rest_is_refused_while_something_unseen_strikes() {
    let mut scene = Scene::with(
        "#@X#",
        "[kinds.x]\nlike = 'biter'\nvars = { faint = 9, awareness = 2 }",
        &[],
    );
    scene.wait(2);
    assert_eq!(
        (scene.auto_action(AutoAction::Rest), scene.sight().turn),
        (Stop::Attacked(Who::Unseen), 2)
    );
}

#[test]
fn a_foe_that_can_neither_move_nor_strike_does_not_block_rest() {
    let stop = |without| {
        let foe = format!(
            "hero = {{ health = 19 }}\n[kinds.x]\nlike = 'biter'\nwithout = {without}\nvars = {{ awareness = 2 }}"
        );
        let scene = Scene::with("#@.X#", &foe, &[]);
        AutoPlayer::new(AutoAction::Rest, crate::game::Lights::default())
            .next(scene.game.content(), scene.sight())
    };
    assert!(matches!(stop("'walks'"), Err(Stop::Hunted(_))));
    assert_eq!(stop("['walks', 'strikes']"), Ok(Command::Wait));
}

#[test]
fn a_flare_is_lit_beside_its_bearer_and_stepping_on_it_is_asked_about() {
    let mut scene = Scene::with("#@..>#", "", &["flare"]);
    assert_eq!(risk(&scene, Command::Use(Letter(0))), None);
    assert_eq!(
        risk(&scene, Command::Throw(Letter(0), Point::new(0, 0))),
        Some(Danger::Burst)
    );
    scene.apply(b'a');
    scene.wait(3);
    assert_eq!(scene.health('@'), 20);
    assert!(matches!(
        risk(&scene, Command::Move(East)),
        Some(Danger::Thing(_))
    ));
    assert!(matches!(
        scene.auto_action(AutoAction::Travel(Point::new(4, 0))),
        Stop::Endangered(Danger::Thing(_))
    ));
}

#[test]
fn a_blast_or_a_missile_that_would_catch_an_ally_is_asked_about() {
    let ally = "[kinds.x]\nlike = 'dummy'\nvars = { ally = 1 }";
    let throw = Command::Throw(Letter(0), Point::new(6, 0));
    for (map, item, is_asked) in [
        ("#@....d#\n#.....X#", "bomb", true),
        ("#@....d#\n#.....X#", "stone", false),
        ("#@..X.d#", "stone", true),
        ("#@....d#\n#X.....#", "bomb", false),
    ] {
        let danger = risk(&Scene::with(map, ally, &[item]), throw);
        assert_eq!(
            matches!(danger, Some(Danger::Ally(_))),
            is_asked,
            "{map} {item}"
        );
    }
}

#[test]
fn an_allys_death_scores_nothing() {
    let mut scene = Scene::with(
        "#@.....X#",
        "[kinds.x]\nlike = 'gnat'\nvars = { ally = 1 }",
        &["bomb"],
    );
    scene.throw(b'a', (6, 0));
    assert_eq!(
        (scene.events("Died").len(), scene.get('@', var::SCORE)),
        (1, 0)
    );
}

#[test]
fn a_death_is_blamed_on_the_monster_and_not_on_the_last_of_its_poison() {
    let viper = "[kinds.x]\nlike = 'biter'\nvars = { awareness = 2, damage = 0 }\nmechanics = [{ when = 'attacks', to = 'target', do = [{ afflict = 'poisoned' }, { harm = { by = 1 } }] }, { when = 'attacks', if = { var = 'health', below = 5, of_target = true }, do = 'vanish' }]";
    let mut scene = Scene::with("#@X#", viper, &[]);
    let (viper, catalog) = (
        scene.sight().creatures[0].kind,
        scene.game.content().catalog.clone(),
    );
    scene.wait_until(|scene| scene.sight().killer(&catalog).is_some());
    assert!(
        matches!(scene.sight().fate, crate::game::Fate::Died(Cause::Kind(kind)) if catalog[kind].name == "poisoned")
    );
    assert_eq!(scene.sight().killer(&catalog), Some(Cause::Kind(viper)));
}

#[test]
fn only_what_could_have_been_used_would_have_helped() {
    let items = [
        "scroll_of_elsewhere",
        "draught_of_mending",
        "scroll_of_rain",
    ];
    let mut scene = Scene::with("#@d#", "hero = { health = 5 }", &items);
    let helps = |scene: &Scene| {
        let content = scene.game.content();
        items.map(|item| could_have_helped(content, scene.sight(), content.item(item).unwrap()))
    };
    assert_eq!(helps(&scene), [true, true, false]);
    scene.set_shutter(Shutter::Shut);
    assert_eq!(helps(&scene), [false, true, false]);
}

#[test]
fn any_turn_that_a_status_could_make_the_last_is_asked_about_but_a_remedys() {
    let extra = format!("hero = {{ health = 2 }}\n{}", dose("poisoned"));
    let mut scene = Scene::with(
        "#@.d#",
        &extra,
        &["dose", "oil_flask", "draught_of_mending"],
    );
    scene.apply(b'a');
    for command in [Command::Use(Letter(1)), Command::Drop(Letter(1))] {
        assert!(
            matches!(risk(&scene, command), Some(Danger::Status(_))),
            "{command}"
        );
    }
    assert_eq!(risk(&scene, Command::Use(Letter(2))), None);
    assert_eq!(risk(&scene, Command::Shutter(Shutter::Low)), None);
}

#[test]
fn a_missile_or_a_desperate_blow_that_would_burst_a_foe_is_asked_about() {
    let puffball = "[kinds.x]\nlike = 'puffball'\nsymbol = 'X'\nvars = { health = 1 }";
    let scene = Scene::with(
        "#@X.#",
        &format!("hero = {{ health = 2 }}\n{puffball}"),
        &["dart"],
    );
    for command in [
        Command::Throw(Letter(0), Point::new(2, 0)),
        Command::Move(East),
    ] {
        assert_eq!(risk(&scene, command), Some(Danger::Burst), "{command}");
    }
}

#[test]
fn with_no_foe_about_only_healing_would_have_helped() {
    let items = ["flare", "draught_of_mending"];
    let scene = Scene::with("#@.#", "hero = { health = 5 }", &items);
    let content = scene.game.content();
    let helps =
        items.map(|item| could_have_helped(content, scene.sight(), content.item(item).unwrap()));
    assert_eq!(helps, [false, true]);
}

#[test]
fn a_fuse_is_asked_about_when_it_is_thrown_near_and_while_it_burns() {
    let mut scene = Scene::with("#....@.....#", "", &["blasting_charge"]);
    let throw = |x| risk(&scene, Command::Throw(Letter(0), Point::new(x, 0)));
    assert_eq!([throw(7), throw(8)], [Some(Danger::Burst), None]);
    scene.throw(b'a', (6, 0));
    assert!(matches!(
        risk(&scene, Command::Wait),
        Some(Danger::Thing(_))
    ));
    // The way out leads through the blast, and is not questioned.
    assert_eq!(risk(&scene, Command::Move(East.turned(4))), None);
}

#[test]
fn a_blast_that_would_burst_a_foe_beside_the_hero_is_asked_about() {
    for (health, danger) in [(1, Some(Danger::Burst)), (50, None)] {
        let puffball = format!("[kinds.x]\nlike = 'puffball'\nvars = {{ health = {health} }}");
        let scene = Scene::with("#X@..#", &puffball, &["flash_pot"]);
        assert_eq!(
            risk(&scene, Command::Throw(Letter(0), Point::new(3, 0))),
            danger
        );
    }
}

#[test]
fn a_cure_for_something_else_is_no_remedy_and_would_not_have_helped() {
    let extra = format!(
        "hero = {{ health = 2 }}\n{}\n[kinds.antidote]\nlike = 'stone'\nmechanics = [{{ when = 'used', to = 'bearer', do = {{ cure = 'poisoned' }} }}]",
        dose("poisoned")
    );
    let others = ["draught_of_quicksilver", "scroll_of_elsewhere"];
    let mut scene = Scene::with("#@.#", &extra, &["dose", "antidote", others[0], others[1]]);
    scene.apply(b'a');
    let is_asked = |letter| {
        matches!(
            risk(&scene, Command::Use(Letter(letter))),
            Some(Danger::Status(_))
        )
    };
    assert_eq!([1, 2, 3].map(is_asked), [false, true, true]);
    scene.wait(1);
    let content = scene.game.content();
    let helps = |item| could_have_helped(content, scene.sight(), content.item(item).unwrap());
    assert_eq!(
        ["antidote", others[0], others[1]].map(helps),
        [true, false, false]
    );
}
