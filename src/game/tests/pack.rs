//! Carrying, using, wearing and dropping.

use super::Scene;
use crate::engine::grid::Direction::{East, West};
use crate::game::data::{Blow, Command, Letter, Refusal, var};

const A: Letter = Letter(0);
const B: Letter = Letter(1);

#[test]
fn items_are_gathered_in_passing_and_stack() {
    let mut scene = Scene::new("#@**#");
    scene.walk(East, 2);
    assert_eq!(
        scene
            .sight()
            .pack
            .iter()
            .map(|item| item.figure.get(var::COUNT))
            .collect::<Vec<_>>(),
        [2]
    );
}

#[test]
fn what_is_dropped_is_left_until_it_is_asked_for_and_other_letters_stay() {
    let mut scene = Scene::with("#@.#", "", &["stone", "salve"]);
    scene.act(Command::Drop(A));
    scene.walk(East, 1);
    scene.walk(West, 1);
    assert_eq!(
        scene
            .sight()
            .pack
            .iter()
            .map(|item| item.letter)
            .collect::<Vec<_>>(),
        [B]
    );
    scene.act(Command::PickUp);
    assert_eq!(scene.sight().pack.len(), 2);
}

#[test]
fn armour_counts_only_while_it_is_worn() {
    let mut scene = Scene::with(
        "#@.....W#",
        "[kinds.statue]\nlike = 'dummy'\nvars = { damage = 10 }",
        &["mail", "mail"],
    );
    let most = |scene: &Scene| {
        Blow::strike(
            scene.game.content(),
            &scene.sight().creatures[0],
            &scene.sight().hero,
        )
        .most
    };
    assert_eq!(most(&scene), 10);
    scene.act(Command::Equip(A));
    scene.act(Command::Equip(B));
    assert_eq!(most(&scene), 5);
    scene.act(Command::Drop(B));
    assert_eq!(most(&scene), 10);
}

#[test]
fn a_refused_command_changes_nothing() {
    let mut scene = Scene::with("#@#", "", &["salve"]);
    let (checksum, salve) = (scene.game.checksum(), scene.sight().pack[0].figure.kind);
    let refusals = [
        Command::Use(A),
        Command::Use(B),
        Command::Equip(A),
        Command::Move(East),
        Command::PickUp,
    ]
    .map(|command| scene.game.perform(command).unwrap_err());
    assert_eq!(
        refusals,
        [
            Refusal::Unmet(salve),
            Refusal::NoSuchItem,
            Refusal::Unwearable,
            Refusal::Blocked,
            Refusal::NothingHere
        ]
    );
    assert_eq!(scene.game.checksum(), checksum);
}

#[test]
fn a_full_pack_leaves_the_item_on_the_floor() {
    let mut scene = Scene::with("#@*#", "", &["mail"; 26]);
    scene.walk(East, 1);
    assert_eq!(scene.game.perform(Command::PickUp), Err(Refusal::PackFull));
    assert_eq!(scene.position('*'), (2, 0));
}
