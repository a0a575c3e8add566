//! What the screen says about the light, from the first key to the wick.

use super::kindness::{scene_app, screen};
use super::*;

fn real_hero_app(map: &str, extra: &str) -> App {
    scene_app(map, &scene::and_real_hero(extra), &[])
}

#[track_caller]
fn assert_shows(app: &mut App, parts: &[&str]) {
    let text = screen(app);
    for part in parts {
        assert!(text.contains(part), "{part}:\n{text}");
    }
}

#[test]
fn the_odds_against_a_distant_archer_are_those_of_its_shot() {
    let mut app = real_hero_app("#@...S#", ", S = 'imp_slinger'");
    // It would still have a shot at where the hero was.
    assert_shows(&mut app, &["i shot"]);
    assert!(!screen(&mut app).contains("cannot"));
}

#[test]
fn of_two_foes_beside_the_hero_the_odds_are_against_the_worse() {
    let mut app = real_hero_app("#@R#\n#.D#", ", R = 'rat', D = 'drowned_one'");
    assert_shows(&mut app, &["you    D"]);
}

#[test]
fn large_figures_are_not_cut_off() {
    let mut app = real_hero_app("#@D#", ", D = 'drowned_one'\nhero = { damage = 100 }");
    assert_shows(&mut app, &["open 100 300 95 18"]);
}

#[test]
fn a_blinding_is_offered_with_its_price() {
    let extra = ", R = 'rat'\npursuer = { kind = 'gloam', after = 40 }\nhero = { shutter = 0 }";
    let mut app = real_hero_app("#@.R#", extra);
    press(&mut app, "...");
    assert_shows(&mut app, &["Opening blinds 1", "for 6 notice"]);
    press(&mut app, "]]");
    assert_shows(&mut app, &["Noticed 6/40"]);
}

#[test]
fn the_wick_asks_what_it_is_to_be_given_and_an_epilogue_follows() {
    let mut app = real_hero_app("#@Y#", ", Y = 'wick'\ngoal = { light = 'wick' }");
    press(&mut app, "l");
    assert_shows(&mut app, &["All of your light", "A little light", "None"]);
    press(&mut app, "b\r");
    assert_shows(&mut app, &["You never let go of the lantern"]);
}
