//! Giving, and offering a choice.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::game::data::{Command, Letter, Refusal, var};

fn stall(outcome: &str) -> Scene {
    let kinds = format!(
        "[kinds.x]\nlike = 'column'\nmechanics = [{{ when = 'touched', to = 'target', do = {{ {outcome} }} }}]"
    );
    let mut scene = Scene::with("#.@X#", &kinds, &[]);
    scene.walk(East, 1);
    scene
}

fn pack(scene: &Scene) -> Vec<&str> {
    let items = scene.sight().pack.iter();
    items
        .map(|item| scene.game.content()[item.figure.kind].key.as_str())
        .collect()
}

#[test]
fn a_gift_goes_in_the_pack() {
    assert_eq!(pack(&stall("give = 'knife'")), ["knife"]);
}

#[test]
fn a_trader_sells_each_thing_once_for_oil_that_the_hero_has() {
    let mut scene = stall("offer = { priced = true, kinds = ['draught_of_mending', 'knife'] }");
    let oil = scene.get('@', var::OIL);
    scene.act(Command::Choose(Letter(0)));
    assert_eq!(
        (pack(&scene), oil - scene.sight().hero.get(var::OIL)),
        (vec!["draught_of_mending"], 320)
    );
    assert_eq!(
        scene.game.perform(Command::Choose(Letter(0))),
        Err(Refusal::TooLittleOil(550))
    );
    scene.wait(1);
    assert_eq!(
        scene.game.perform(Command::Choose(Letter(0))),
        Err(Refusal::NotOnOffer)
    );
    scene.walk(East, 1);
    assert_eq!(scene.sight().offer.as_ref().unwrap().options.len(), 1);
}

#[test]
fn of_what_is_free_only_one_can_be_had() {
    let mut scene = stall("offer = { kinds = ['knife', 'maul'] }");
    scene.act(Command::Choose(Letter(1)));
    scene.walk(East, 1);
    assert_eq!(pack(&scene), ["maul"]);
    assert_eq!(scene.sight().offer.as_ref().unwrap().options, []);
}

#[test]
fn a_keepers_ember_waits_until_one_of_its_three_rites_is_taken() {
    let mut scene = Scene::with("#@E.#", ", E = 'keepers_ember'", &[]);
    scene.walk(East, 1);
    let rites = scene.sight().offer.clone().unwrap().options;
    scene.wait(1);
    scene.act(Command::PickUp);
    assert_eq!(
        (rites.len(), &scene.sight().offer.as_ref().unwrap().options),
        (3, &rites)
    );
    scene.act(Command::Choose(Letter(2)));
    assert_eq!(scene.sight().traits[0].kind, rites[2].kind);
    assert!(scene.sight().chart.things.is_empty() && scene.sight().offer.is_none());
}
