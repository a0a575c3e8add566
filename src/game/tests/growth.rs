//! Knowing things, enchanting them, weapons, offers, keys and allies.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::{Blow, Command, Letter, Refusal, Shutter, Stairs, var};
use crate::game::sight::News;

const A: Letter = Letter(0);

fn name(scene: &Scene, index: usize) -> &str {
    &scene.game.content().catalog[scene.sight().pack[index].figure.kind].name
}

fn wielding(map: &str, weapon: &str) -> Scene {
    let mut scene = Scene::with(
        map,
        "[kinds.x]\nlike = 'dummy'\nsymbol = 'X'\nvars = { health = 99 }",
        &[weapon],
    );
    scene.equip(b'a');
    scene
}

#[test]
fn a_draught_is_unknown_until_it_is_drunk_and_then_so_is_every_other_like_it() {
    let mut scene = Scene::with("#@PP.P#", ", P = 'draught_of_flint'", &[]);
    scene.walk(East, 2);
    assert!(!name(&scene, 0).contains("flint"));
    scene.apply(b'a');
    assert_eq!(name(&scene, 0), "draught of flint");
    assert_eq!(
        scene.sight().chart.things[0].kind,
        scene.sight().pack[0].figure.kind
    );
    assert!(
        matches!(scene.sight().fresh_news().last(), Some(&News::Used(guise)) if guise != scene.sight().pack[0].figure.kind)
    );
}

#[test]
fn the_last_unknown_of_a_sort_is_deduced() {
    let kinds = ", P = 'one', Q = 'other'\n[kinds.one]\nlike = 'snare'\ndisguised_as = 'lump'\n[kinds.other]\nlike = 'one'\n[kinds.red]\nlike = 'snare'\nguise_for = 'lump'\n[kinds.blue]\nlike = 'red'";
    let mut scene = Scene::with("#@PQ#", kinds, &[]);
    scene.walk(East, 2);
    assert!(["red", "blue"].contains(&name(&scene, 1)));
    scene.apply(b'a');
    assert_eq!(name(&scene, 1), "other");
}

#[test]
fn an_enchantment_is_spent_on_one_thing_and_takes_no_time() {
    let mut scene = Scene::with("#@#", "", &["knife", "scroll_of_enchanting"]);
    assert_eq!(
        scene.game.perform(Command::Enchant(A)),
        Err(Refusal::NoBoon)
    );
    scene.apply(b'b');
    let damage = scene.sight().pack[0].figure.get(var::DAMAGE);
    scene.act(Command::Enchant(A));
    assert!(scene.sight().pack[0].figure.get(var::DAMAGE) > damage);
    assert_eq!(
        (scene.sight().turn, scene.game.perform(Command::Enchant(A))),
        (1, Err(Refusal::NoBoon))
    );
}

#[test]
fn a_hook_reaches_a_spear_pierces_and_an_axe_sweeps() {
    let mut hook = wielding("#@.X#", "wick_hook");
    hook.walk(East, 1);
    assert!(hook.health('X') < 99 && hook.position('@') == (1, 0));
    for (map, weapon, is_hit) in [
        ("#@dX#", "boar_spear", true),
        ("#X@d#", "boar_spear", false),
        ("#X@d#", "cooper_axe", true),
    ] {
        let mut scene = wielding(map, weapon);
        scene.walk(East, 1);
        assert_eq!(scene.health('X') < 99, is_hit, "{weapon} on {map}");
    }
}

#[test]
fn a_rapier_lunges_and_a_maul_drives_back() {
    let mut rapier = wielding("#@.X#", "rapier");
    rapier.walk(East, 1);
    assert!(rapier.health('X') < 99 && rapier.position('@') == (2, 0));
    let mut maul = wielding("#@X...#", "maul");
    maul.walk(East, 1);
    assert_eq!(maul.position('X'), (4, 0));
}

#[test]
fn a_night_blade_strikes_harder_from_darkness() {
    let mut scene = wielding("#@X#", "night_blade");
    let most = |scene: &Scene| {
        Blow::strike(
            scene.game.content(),
            &scene.sight().hero,
            &scene.sight().creatures[0],
        )
        .most
    };
    let in_light = most(&scene);
    scene.set_shutter(Shutter::Shut);
    assert!(most(&scene) > in_light);
}

#[test]
fn of_what_is_offered_only_one_can_be_taken_and_only_on_purpose() {
    let mut scene = Scene::with(
        "#@12*#",
        ", 1 = ['mail', 'offer'], 2 = ['salve', 'offer']",
        &[],
    );
    scene.walk(East, 2);
    assert_eq!(scene.sight().pack, []);
    scene.act(Command::PickUp);
    assert_eq!(
        (
            name(&scene, 0).to_string(),
            scene.all('[').len(),
            scene.all('*').len()
        ),
        ("salve".into(), 0, 1)
    );
}

#[test]
fn a_key_opens_one_lock_and_needs_no_room_in_the_pack() {
    let mut scene = Scene::with(
        "#k@KK#",
        ", K = 'locked_door', k = 'iron_key'",
        &["mail"; 26],
    );
    assert!(matches!(
        scene.game.perform(Command::Move(East)),
        Err(Refusal::Unmet(_))
    ));
    scene.walk(West, 1);
    scene.walk(East, 3);
    assert_eq!(scene.position('@'), (3, 0));
    assert!(scene.game.perform(Command::Move(East)).is_err());
}

#[test]
fn a_freed_captive_fights_for_the_hero_changes_places_and_follows_downstairs() {
    let mut scene = Scene::with(
        "#>@C.....X#",
        ", C = 'caged_penitent'\n[kinds.x]\nlike = 'biter'\nsymbol = 'X'\nmechanics = [{ sees = { in_dark = 20 } }]",
        &[],
    );
    scene.walk(East, 1);
    scene.wait_until(|scene| scene.all('X').is_empty());
    scene.wait_until(|scene| scene.position('P').0 <= 4);
    let ally = scene.position('P');
    scene.walk(East, (ally.0 - 2) as usize);
    assert!(scene.position('@') == ally && scene.health('@') == 20);
    scene.walk(West, (ally.0 - 1) as usize);
    scene.act(Command::Climb(Stairs::Down));
    assert!(
        scene
            .sight()
            .creatures
            .iter()
            .any(crate::game::Figure::is_ally)
    );
}

#[test]
fn a_keepers_death_unseals_the_stairs() {
    let mut scene = Scene::with(
        "#S@X#",
        ", S = 'sealed_stairs'\nhero = { damage = 50 }\n[kinds.x]\nlike = 'ferryman'\nvars = { health = 1 }",
        &[],
    );
    assert_eq!(scene.ground(1, 0), "sealed_stairs");
    scene.walk(East, 1);
    assert_eq!(scene.ground(1, 0), "stairs_down");
}
