//! Where the hero perceives all that matters, what `Sight` predicts is what then happens.

use proptest::prelude::*;
use proptest::sample::select;

use super::Scene;
use crate::engine::grid::{Direction, Point};
use crate::game::data::{Command, Letter, Refusal, var};

const WIDTH: usize = 5;
const LEGEND: &str =
    ", S = 'smoke', G = 'glass', I = 'wall_of_ice', V = 'chasm', P = 'guild_statue'
hero = { span = 1, damage = 5 }
[kinds.x]
like = 'dummy'
vars = { armour = 1 }
[kinds.shot]
like = 'stone'
symbol = '/'
vars = { damage = 6 }";

/// A small room with the hero in a corner, who knows all that is in it.
fn room(cells: &[char]) -> Option<Scene> {
    let rows: Vec<String> = cells.chunks(WIDTH).map(String::from_iter).collect();
    let map = format!("@{}", &rows.join("\n")[1..]);
    let scene = Scene::with(&map, LEGEND, &["shot"]);
    let mut drawn = scene.sight().chart.area().points().zip(cells);
    drawn
        .all(|(at, &cell)| cell == '.' || scene.sight().visible.contains(at))
        .then_some(scene)
}

fn cells() -> impl Strategy<Value = Vec<char>> {
    let cell = select("..................SSSGIVP#dXX".chars().collect::<Vec<_>>());
    prop::collection::vec(cell, WIDTH * 3)
}

fn total_health(scene: &mut Scene) -> i32 {
    let dummies = scene.all('d');
    let dungeon = scene.game.dungeon();
    dummies.iter().map(|&id| dungeon.get(id, var::HEALTH)).sum()
}

proptest! {
    #![proptest_config(crate::seeded(60))]

    #[test]
    fn a_missile_lands_and_hurts_as_predicted(cells in cells(), x in 1..WIDTH as i32, y in 0..3) {
        let Some(mut scene) = room(&cells) else { return Err(TestCaseError::reject("part is hidden")) };
        let (sight, aim) = (scene.sight(), Point::new(x, y));
        let landing = sight.flight(aim).pop().unwrap_or(sight.hero.at);
        let odds = sight.odds(scene.game.content(), Command::Throw(Letter(0), aim));
        let damage = odds.map_or(0..=0, |(_, blow)| blow.least..=blow.most);
        let before = total_health(&mut scene);
        scene.throw(b'a', (x, y));
        prop_assert!(damage.contains(&(before - total_health(&mut scene))));
        // What lands in a chasm is gone.
        if cells[landing.y as usize * WIDTH + landing.x as usize] != 'V' {
            prop_assert_eq!(scene.position('/'), (landing.x, landing.y));
        }
    }

    #[test]
    fn a_move_strikes_steps_or_is_refused_as_predicted(cells in cells(), way in select(vec![Direction::East, Direction::SouthEast, Direction::South])) {
        let Some(mut scene) = room(&cells) else { return Err(TestCaseError::reject("part is hidden")) };
        let command = Command::Move(way);
        let strikes = scene.sight().struck_by(command).is_some();
        let cell = scene.sight().cell_after(command);
        prop_assume!(!scene.sight().chart.perils.contains(cell));
        let before = total_health(&mut scene);
        let _ = scene.game.perform(command);
        prop_assert_eq!(total_health(&mut scene) < before, strikes);
        prop_assert_eq!(scene.sight().hero.at, cell);
    }

    #[test]
    fn there_is_room_in_the_pack_as_predicted(spare in 0..3, has_stone in any::<bool>()) {
        let mut gifts = vec!["mail"; usize::from(Letter::COUNT) - spare as usize];
        if has_stone {
            gifts[0] = "stone";
        }
        let mut scene = Scene::with("#@*#", "", &gifts);
        let stone = scene.game.content().item("stone").unwrap();
        let has_room = scene.sight().has_room_for(&scene.game.content().catalog, stone);
        scene.walk(Direction::East, 1);
        prop_assert_eq!(scene.all('*').is_empty(), has_room);
        let refusal = if has_room { Refusal::NothingHere } else { Refusal::PackFull };
        prop_assert_eq!(scene.game.perform(Command::PickUp), Err(refusal));
    }
}
