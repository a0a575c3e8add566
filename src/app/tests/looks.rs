//! The colours and glyphs that each terminal is sent.

use super::*;

/// What is drawn for the title, the map at each zoom, a portrait and a menu. It leaves out the queries
/// and the swatches, which hold true colour on purpose.
fn tour(mut app: App) -> String {
    let unasked = |start: &mut Start| {
        start.terminal.takes_queries = false;
        start.profile.has_seen_swatches = true;
    };
    app.model_mut().edit_start(unasked);
    let mut sent = bytes(&mut App::new(app.start().clone()));
    for typed in ["oo", "-", "++", "+", "x", "\x1b", "i"] {
        press(&mut app, typed);
        sent.extend(bytes(&mut app));
    }
    String::from_utf8(sent).unwrap()
}

#[test]
fn true_colour_is_sent_only_where_it_is_offered() {
    let modes = |variables: &[(&str, &str)]| {
        let sent = tour(dungeon("1", terminal(variables)));
        ["8;2;", "8;5;", "40m"].map(|code| sent.contains(code))
    };
    assert!(modes(&[("TERM", "xterm-256color"), ("COLORTERM", "truecolor")])[0]);
    assert_eq!(
        modes(&[
            ("TERM", "xterm-256color"),
            ("TERM_PROGRAM", "Apple_Terminal")
        ])[..2],
        [false, true]
    );
    assert_eq!(
        modes(&[("TERM", "linux"), ("COLORTERM", "truecolor")]),
        [false, false, true]
    );
}

#[test]
fn one_key_on_the_title_tries_true_colour_which_is_kept_only_for_such_terminals() {
    let mut app = start(CONTENT.clone(), terminal(&[("TERM", "xterm-256color")]));
    assert!(
        app.frame(&mut Canvas::default())
            .text()
            .contains("t turns on true colour")
    );
    press(&mut app, "t");
    assert_eq!(app.look().colors, Colors::True);
    let profile = app.changed_profile().unwrap();
    assert_eq!(
        [("TERM", "xterm-256color"), ("TERM", "linux")]
            .map(|term| profile.settings(terminal(&[term])).colors),
        [Some(Colors::True), None]
    );
}

#[test]
fn with_no_colour_or_an_unknown_terminal_bold_and_the_selection_remain() {
    for variables in [
        &[("TERM", "xterm-256color"), ("NO_COLOR", "1")][..],
        &[("TERM", "mystery")],
    ] {
        let mut screen = crate::emulator(24, 80);
        screen.process(tour(dungeon("1", terminal(variables))).as_bytes());
        let cells: Vec<_> = SMALLEST
            .area()
            .points()
            .map(|p| screen.screen().cell(p.y as u16, p.x as u16).unwrap())
            .collect();
        assert!(
            cells
                .iter()
                .all(|cell| [cell.fgcolor(), cell.bgcolor()] == [vt100::Color::Default; 2])
        );
        assert!(cells.iter().any(|cell| cell.bold()));
        assert!(
            cells
                .iter()
                .filter(|cell| cell.inverse())
                .map(|cell| cell.contents())
                .collect::<String>()
                .contains("> a")
        );
    }
}

#[test]
fn no_text_depends_on_the_terminals_own_colours() {
    for term in ["linux", "xterm-256color", "xterm-direct"] {
        let mut app = dungeon("1", terminal(&[("TERM", term)]));
        press(&mut app, "oooi");
        for cell in app.frame(&mut Canvas::default()).0.cells() {
            let own = ratatui::style::Color::Reset;
            assert!(
                cell.pen.bg != own
                    && (cell.is_space() || cell.pen.fg != own && cell.pen.fg != cell.pen.bg),
                "{term}: {cell:?}"
            );
        }
    }
}

#[test]
fn only_ascii_is_sent_by_default_outside_utf8_and_where_blocks_may_be_wide() {
    for (locale, glyphs, is_ascii) in [
        ("en_GB.UTF-8", None, false),
        ("en_GB.UTF-8", Some(GlyphChoice::Ascii), true),
        ("C", None, true),
        ("C", Some(GlyphChoice::Octant), true),
        ("ja_JP.UTF-8", Some(GlyphChoice::Quad), true),
        ("en_GB.UTF-8", Some(GlyphChoice::Quad), false),
    ] {
        let mut app = dungeon(
            "1",
            terminal(&[("TERM", "xterm-256color"), ("LANG", locale)]),
        );
        app.model_mut()
            .edit_start(|start| start.overrides.glyphs = glyphs);
        assert_eq!(tour(app).is_ascii(), is_ascii, "{locale}");
    }
}
