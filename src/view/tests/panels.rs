//! The side panel, the pack and the lines under the map.

use crate::app::App;
use crate::app::tests::{app_on, app_with, press};
use crate::engine::grid::Area;
use crate::engine::render::cells::Canvas;
use crate::game::tests::scene::{fixture, level};

/// The words in part of the screen.
fn words(app: &mut App, area: Area) -> String {
    let frame = app.frame(&mut Canvas::default());
    let row = |y| {
        area.rows(y, 1)
            .points()
            .map(|at| frame.0[at].glyph)
            .collect::<String>()
            + " "
    };
    let text: String = (0..area.height).map(row).collect();
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}

#[test]
fn the_side_panel_cuts_off_no_name_and_keeps_the_odds_in_a_crowd() {
    let extra = "name = 'The long gallery of the drowned'\n[kinds.x]\nlike = 'biter'\nname = 'hollow lamplighter of the deep'\nvars = { awareness = 0 }";
    let content = fixture(&level("#@Xddd#\n#ddddd#", extra), &[]).unwrap();
    let mut app = app_with(content, &["salve", "knife"]);
    let side = app.model().layout().side;
    let panel = words(&mut app, side);
    for part in [
        "The long gallery of the drowned",
        "hollow lamplighter of the deep 10",
        "Odds you",
        "more",
    ] {
        assert!(panel.contains(part), "{part}: {panel}");
    }
}

#[test]
fn the_pack_is_sorted_and_previews_the_chosen_item() {
    let mut app = app_on("#@.#", &["stone", "salve", "knife"]);
    press(&mut app, "ij");
    let main = app.model().layout().main;
    let pack = words(&mut app, main);
    assert!(
        ["c ) knife", "> b ! salve", "a * stone", "It heals."]
            .map(|part| pack.find(part).unwrap())
            .is_sorted()
    );
}

#[test]
fn no_notice_or_banner_covers_the_map() {
    let mut app = app_on("#@.#", &[]);
    let layout = app.model().layout();
    let before = words(&mut app, layout.map);
    app.set_alarm(Some("the disk is full".into()));
    press(&mut app, "p");
    assert_eq!(words(&mut app, layout.map), before);
    let lines = words(&mut app, layout.messages);
    assert!(
        lines.contains("NOT SAVED") && lines.contains("oil"),
        "{lines}"
    );
}
