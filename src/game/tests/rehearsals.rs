//! A rehearsal is made from what the hero knows, and leaves the game alone.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::game::data::{Command, Shutter, var};
use crate::game::run::Rehearsal;

#[test]
fn it_has_the_hero_and_the_foes_in_view_and_nothing_unseen() {
    let mut scene = Scene::with_real_hero("#@b..#.O#", "", &["knife", "chain_shirt"]);
    scene.equip(b'a');
    scene.equip(b'b');
    scene.set_shutter(Shutter::Low);
    scene.wait(1);
    let (sight, checksum) = (scene.sight(), scene.game.checksum());
    let mut rehearsal = Rehearsal::new(scene.game.content(), sight, &[], 0);
    let imagined = rehearsal.sight();
    assert!(
        sight
            .hero
            .vars
            .iter()
            .all(|(var, value)| imagined.hero.get(var) == value)
    );
    assert_eq!(imagined.visible, sight.visible);
    assert_eq!(rehearsal.foes().len(), 1);
    rehearsal.perform(Command::Move(East)).unwrap();
    assert!(rehearsal.foes()[0].get(var::HEALTH) < 10);
    assert_eq!(scene.game.checksum(), checksum);
}
