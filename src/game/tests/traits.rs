//! One mechanism lays variables and mechanics on items, monsters and the hero.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::game::data::{Command, Letter, Refusal, Stairs, Tally, var};
use crate::game::run::Game;

const KEEN: &str = "[kinds.keen]\nlike = 'trait'\nsort = 'item'\nfits = 'weapon'\nvars = { latent = 2, damage = 10 }";

/// The hero has a knife on, in which a trait sleeps.
fn with_runed_knife(map: &str, name: &str) -> Scene {
    let mut scene = Scene::with(map, KEEN, &["knife", "maul"]);
    let mut cx = scene.game.dungeon();
    let knife = cx.pack(cx.hero()).next().unwrap();
    let kind = cx
        .content
        .names()
        .kinds
        .iter()
        .position(|key| key == name)
        .unwrap();
    cx.lay_trait(knife, crate::game::KindId(kind as u16));
    scene.equip(b'a');
    scene
}

fn damage(scene: &Scene) -> i32 {
    scene.sight().hero.get(var::DAMAGE)
}

#[test]
fn an_items_trait_is_unknown_and_idle_until_enough_blows_wake_it() {
    let mut scene = with_runed_knife("#@O#", "keen");
    let plain = damage(&scene);
    assert!(scene.sight().traits.is_empty() && scene.sight().pack[0].figure.worn.is_empty());
    scene.walk(East, 2);
    assert_eq!(
        (damage(&scene), scene.sight().pack[0].figure.worn.len()),
        (plain + 10, 1)
    );
}

#[test]
fn a_trait_stays_with_its_item_when_that_is_put_away_saved_or_carried_downstairs() {
    let mut scene = with_runed_knife("#@>#", "keen");
    let mut cx = scene.game.dungeon();
    let knife = cx.pack(cx.hero()).next().unwrap();
    cx.wake_trait(knife);
    scene.wait(1);
    let keen = damage(&scene);
    scene.equip(b'b');
    assert_eq!(scene.sight().traits, []);
    scene.walk(East, 1);
    scene.act(Command::Climb(Stairs::Down));
    let content = scene.game.content().clone();
    let copy = Game::restore(
        content.clone(),
        content.names(),
        scene.game.snapshot(),
        Vec::new(),
        Tally::default(),
    );
    let mut scene = Scene {
        game: copy.unwrap(),
    };
    scene.equip(b'a');
    assert_eq!(damage(&scene), keen);
}

#[test]
fn a_trait_with_a_price_will_not_be_taken_off_at_once() {
    let mut scene = with_runed_knife("#@.#", "guzzling");
    let mut cx = scene.game.dungeon();
    let knife = cx.pack(cx.hero()).next().unwrap();
    cx.wake_trait(knife);
    scene.wait(1);
    for command in [
        Command::Remove(Letter(0)),
        Command::Drop(Letter(0)),
        Command::Equip(Letter(1)),
    ] {
        assert_eq!(scene.game.perform(command), Err(Refusal::Bound));
    }
    scene.wait(150);
    scene.equip(b'b');
}

#[test]
fn enchantments_can_be_moved_for_oil() {
    let mut scene = Scene::with("#@.#", "hero = { boons = 2 }", &["knife", "maul"]);
    let plain = scene.sight().pack[0].figure.clone();
    assert_eq!(
        scene.game.perform(Command::Disenchant(Letter(0))),
        Err(Refusal::NotEnchanted)
    );
    (0..2).for_each(|_| scene.act(Command::Enchant(Letter(0))));
    let oil = scene.get('@', var::OIL);
    scene.act(Command::Disenchant(Letter(0)));
    assert_eq!(
        scene.sight().pack[0].figure.get(var::DAMAGE),
        plain.get(var::DAMAGE)
    );
    assert_eq!(
        (scene.get('@', var::BOONS), oil - scene.get('@', var::OIL)),
        (2, 2 * 40 + 3)
    );
}

#[test]
fn the_lantern_takes_two_lenses() {
    let mut scene = Scene::with("#@.#", "", &["clear_lens", "smoked_lens", "true_lens"]);
    b"abc".iter().for_each(|&letter| scene.equip(letter));
    let worn: Vec<_> = scene.sight().pack.iter().map(|item| item.worn).collect();
    assert_eq!(worn, [false, true, true]);
}

#[test]
fn a_champion_can_cast_a_shadow() {
    let giant =
        "[kinds.x]\nlike = 'dummy'\nmechanics = [{ when = 'turn', do = { give = 'looming' } }]";
    let mut scene = Scene::with("#@.X..#", giant, &[]);
    assert!(scene.sees(5, 0));
    scene.wait(2);
    assert!(!scene.sees(5, 0) && scene.is('d', "looming"));
}
