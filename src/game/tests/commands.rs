//! Every command is an event that a mechanic answers.

use super::Scene;
use crate::engine::grid::Direction::East;
use crate::engine::grid::Point;
use crate::game::data::{Command, EventKind, Letter, Shutter, Stairs};
use crate::game::mechanics::MechanicName;
use crate::game::sight::News;
use crate::game::world::{Context, Dungeon};

/// A hero on the stairs, with an enchantment to spend and a stone underfoot.
fn scene() -> Scene {
    let mut scene = Scene::with(
        "#@>..#",
        "hero = { health = 5, boons = 1 }",
        &["knife", "salve", "stone"],
    );
    scene.walk(East, 1);
    scene.act(Command::Drop(Letter(2)));
    scene
}

#[test]
fn disabling_a_mechanic_stops_its_command() {
    let cases = [
        (MechanicName::Carries, Command::PickUp, "PickedUp"),
        (MechanicName::Carries, Command::Drop(Letter(0)), "Dropped"),
        (
            MechanicName::Carries,
            Command::Throw(Letter(0), Point::new(4, 0)),
            "Launch",
        ),
        (MechanicName::Equips, Command::Equip(Letter(0)), "Worn"),
        (MechanicName::Uses, Command::Use(Letter(1)), "Used"),
        (
            MechanicName::Enchants,
            Command::Enchant(Letter(0)),
            "Enchanted",
        ),
        (
            MechanicName::Climbs,
            Command::Climb(Stairs::Down),
            "Arrived",
        ),
        (
            MechanicName::Shutters,
            Command::Shutter(Shutter::Shut),
            "Changed shutter",
        ),
        (MechanicName::Walks, Command::Move(East), "Moved"),
    ];
    for (mechanic, command, fact) in cases {
        let mut able = scene();
        let mut unable = scene();
        let hero = unable.the('@');
        unable.game.dungeon().disable(hero, mechanic.into());
        able.act(command);
        unable.act(command);
        assert!(
            !able.events(fact).is_empty() && unable.events(fact).is_empty(),
            "{command}"
        );
    }
}

#[test]
fn a_thing_whose_serves_is_disabled_cannot_be_used() {
    let mut scene = scene();
    let mut cx = scene.game.dungeon();
    let salve = cx
        .pack(cx.hero())
        .find(|&item| cx.letter(item) == Letter(1))
        .unwrap();
    cx.disable(salve, MechanicName::Serves.into());
    scene.apply(b'b');
    assert_eq!(
        (scene.events("Apply").len(), scene.events("Used").len()),
        (1, 0)
    );
}

#[test]
fn a_monster_that_is_given_the_mechanics_picks_up_wears_uses_and_leaves() {
    let ape = ", A = ['x', 'mail', 'salve', 'stairs_down']
[kinds.x]
like = 'dummy'
symbol = 'X'
vars = { health = 5, max_health = 50 }
mechanics = ['carries', 'equips', 'uses', 'climbs']";
    let mut scene = Scene::with("#@...A#", ape, &[]);
    let ape = scene.the('X');
    let tell = |scene: &mut Scene, request| {
        scene.game.dungeon().publish(ape, request);
        scene.game.drain();
    };
    tell(&mut scene, EventKind::PickUp);
    let pack: Vec<_> = scene.game.dungeon().pack(ape).collect();
    tell(&mut scene, EventKind::Equip { item: pack[0] });
    tell(
        &mut scene,
        EventKind::Use {
            item: pack[1],
            at: Point::default(),
        },
    );
    assert!(scene.is('X', "mail") && scene.health('X') > 5);
    tell(&mut scene, EventKind::Climb(Stairs::Down));
    assert_eq!(scene.all('X'), []);
    assert_eq!(scene.sight().chart.depth, 1);
    assert!(
        !scene
            .sight()
            .log
            .iter()
            .any(|entry| matches!(entry.news, News::Used(_) | News::PickedUp { .. }))
    );
}

#[test]
fn the_world_refuses_a_request_that_no_check_has_seen() {
    let mut scene = Scene::with("#@.*#", "", &["knife"]);
    let (hero, stone) = (scene.the('@'), scene.the('*'));
    let knife = scene.game.dungeon().pack(hero).next().unwrap();
    let at = Point::new(2, 0);
    for request in [
        EventKind::Climb(Stairs::Down),
        EventKind::Enchant { item: knife },
        EventKind::Equip { item: stone },
        EventKind::Throw { item: stone, at },
    ] {
        let before = scene.game.checksum();
        scene.game.dungeon().publish(hero, request);
        scene.game.drain();
        assert_eq!(scene.game.checksum(), before, "{request:?}");
    }
}

#[test]
fn a_mechanics_context_gives_no_way_to_change_the_dungeon_at_large() {
    // An inherent constant is found before a trait's, but only where its bound holds.
    struct Probe<T>(T);
    trait Otherwise {
        const IS_MUTABLE: bool = false;
    }
    impl<T> Otherwise for Probe<T> {}
    impl<T: std::ops::DerefMut> Probe<T> {
        const IS_MUTABLE: bool = true;
    }
    assert_eq!(
        [
            Probe::<Context>::IS_MUTABLE,
            Probe::<&mut Dungeon>::IS_MUTABLE
        ],
        [false, true]
    );
}
