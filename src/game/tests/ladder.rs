//! Rungs, the short game, moods and conducts.

use super::scene::{CONTENT, seeded};
use crate::game::data::{Command, GameMode, Setup, Shutter, Stairs, Tally, TraitSort, var};
use crate::game::run::Game;

fn game(rung: i8, is_short: bool) -> Game {
    let setup = Setup {
        mode: GameMode { is_short, rung },
        ..seeded(7)
    };
    Game::new(CONTENT.clone(), &setup, Tally::default())
}

fn go(game: &mut Game, way: Stairs) {
    game.dungeon().climb(way, false);
    game.drain();
    game.settle();
}

fn traits(game: &Game, sort: TraitSort) -> Vec<&'static str> {
    let kinds = game.sight().traits.iter().map(|own| own.kind);
    kinds
        .filter(|&kind| CONTENT.catalog[kind].sort == Some(sort))
        .map(|kind| CONTENT[kind].key.as_str())
        .collect()
}

#[test]
fn each_rung_has_the_rules_of_those_between_it_and_0() {
    let counts = [-1, 0, 1, 10].map(|rung| traits(&game(rung, false), TraitSort::Rung).len());
    assert_eq!((counts, CONTENT.rungs()), ([1, 0, 1, 10], -1..=10));
}

#[test]
fn a_mood_belongs_to_its_level() {
    let mut game = game(1, false);
    let mut after = |way| {
        go(&mut game, way);
        traits(&game, TraitSort::Mood)
    };
    let moods = [Stairs::Down, Stairs::Down, Stairs::Up, Stairs::Up].map(&mut after);
    assert!(
        moods[0].len() == 1 && moods[0] != moods[1] && moods[0] == moods[2] && moods[3].is_empty(),
        "{moods:?}"
    );
}

#[test]
fn the_short_game_has_a_keeper_on_each_of_five_depths_and_pays_for_each_once() {
    let mut game = game(0, true);
    for depth in 1..=5 {
        assert_eq!(
            (game.sight().chart.depth, game.sight().hero.get(var::BOONS)),
            (depth, 3 * i32::from(depth))
        );
        let cx = game.dungeon();
        assert!(
            cx.on_floor()
                .any(|(id, _)| CONTENT.catalog[cx.kind(id)].is_keeper)
        );
        assert_eq!(cx.level().goal.is_some(), depth == 5);
        go(&mut game, if depth < 5 { Stairs::Down } else { Stairs::Up });
    }
    assert_eq!(game.sight().hero.get(var::BOONS), 15);
}

#[test]
fn a_conduct_is_kept_until_it_is_broken() {
    let mut game = game(0, false);
    let kept = |game: &Game| CONTENT.conducts(&game.sight().hero).count();
    let all = kept(&game);
    game.perform(Command::Shutter(Shutter::Open)).unwrap();
    game.perform(Command::SetDown).unwrap();
    assert!(all >= 8 && kept(&game) == all - 2);
}

#[test]
fn a_win_opens_the_rung_above_it() {
    let mut game = game(2, false);
    assert_eq!(game.tally().next_rung(), 0);
    let mut cx = game.dungeon();
    cx.publish(cx.hero(), crate::game::data::EventKind::Won);
    game.drain();
    assert_eq!(game.tally().next_rung(), 3);
}
