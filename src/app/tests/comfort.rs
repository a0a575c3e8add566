//! Other keyboards, other eyes, and no screen at all.

use super::kindness::{scene_app, screen};
use super::*;
use crate::engine::picture::Rgb;
use crate::engine::render::cells::vision::{adapt, contrast};
use crate::settings::{Keys, Vision};

const ROOM: &str = "#.....#\n#.....#\n#..@..#\n#.....#\n#.....#";

fn after(keys: Keys, typed: &[&str]) -> Point {
    let mut app = app_on(ROOM, &[]);
    app.model_mut()
        .edit_start(|start| start.overrides.keys = Some(keys));
    typed.iter().for_each(|key| press(&mut app, key));
    app.model().sight().hero.at - Point::new(3, 2)
}

#[test]
fn every_keyboard_has_all_eight_ways() {
    let keyboards: [(Keys, [&str; 8]); 7] = [
        (Keys::Classic, ["k", "u", "l", "n", "j", "b", "h", "y"]),
        (Keys::Classic, ["л", "г", "д", "т", "о", "и", "р", "н"]),
        (
            Keys::Classic,
            [
                "\x1bOx", "\x1bOy", "\x1bOv", "\x1bOs", "\x1bOr", "\x1bOq", "\x1bOt", "\x1bOw",
            ],
        ),
        // With Alt or Option held.
        (
            Keys::Classic,
            [
                "\x1b[1;3A",
                "\x1b[5;3~",
                "\x1b\x1b[C",
                "\x1b[6;3~",
                "\x1b[1;9B",
                "\x1b[1;3F",
                "\x1b[1;3D",
                "\x1b[1;3H",
            ],
        ),
        (Keys::Laptop, ["w", "e", "d", "c", "x", "z", "a", "q"]),
        (Keys::Laptop, ["ц", "у", "в", "с", "ч", "я", "ф", "й"]),
        (Keys::Laptop, ["8", "9", "6", "3", "2", "1", "4", "7"]),
    ];
    for (keys, letters) in keyboards {
        assert_eq!(
            letters.map(|key| after(keys, &[key])),
            Direction::ALL.map(Direction::offset),
            "{letters:?}"
        );
    }
}

#[test]
fn a_release_a_paste_and_a_stray_altgr_letter_move_nobody() {
    for typed in [
        "\x1b[1;1:3C",
        "\x1b[108;1:3u",
        "\x1b[200~lll\x1b[201~",
        "ł",
        "€",
    ] {
        assert_eq!(
            after(Keys::Classic, &[typed]),
            Point::default(),
            "{typed:?}"
        );
    }
}

#[test]
fn escape_acts_within_a_thirtieth_of_a_second() {
    let mut app = app_on(ROOM, &[]);
    app.feed(b"\x1b", 0);
    let due = app.deadline().unwrap();
    app.advance(due);
    assert!(due <= 33 && app.ui().overlay.is_some());
}

#[test]
fn a_key_is_rebound_in_the_game_and_help_follows() {
    let mut app = app_on(ROOM, &[]);
    press(&mut app, "\x1b");
    press(&mut app, "oewait a\rp");
    press(&mut app, "\x1b");
    press(&mut app, "p?");
    assert!(
        app.model().sight().turn == 1 && screen(&mut app).contains("p z wait, rest"),
        "{}",
        screen(&mut app)
    );
    assert_eq!(app.changed_profile().unwrap().bindings["p"], "wait");
}

#[test]
fn help_is_one_page_with_either_preset() {
    for keys in [Keys::Classic, Keys::Laptop] {
        let mut app = dungeon("1", Terminal::IDEAL);
        app.model_mut()
            .edit_start(|start| start.overrides.keys = Some(keys));
        press(&mut app, "?");
        assert!(
            screen(&mut app).contains("Fires close wounds."),
            "{}",
            screen(&mut app)
        );
    }
}

#[test]
fn the_pointer_names_what_it_is_over_only_when_the_mouse_is_on() {
    let mut app = app_on("#@.d#", &[]);
    assert!(
        !String::from_utf8(bytes(&mut app))
            .unwrap()
            .contains("?1003h")
    );
    app.model_mut()
        .edit_start(|start| start.overrides.mouse = Some(true));
    assert!(
        String::from_utf8(bytes(&mut app))
            .unwrap()
            .contains("?1003h")
    );
    let text = screen(&mut app);
    let (y, x) = text
        .lines()
        .enumerate()
        .find_map(|(y, line)| Some((y, line.find("@.d")? + 2)))
        .unwrap();
    press(&mut app, &format!("\x1b[<35;{};{}M", x + 1, y + 1));
    assert!(screen(&mut app).contains("Dummy and floor."));
}

#[test]
fn the_bell_rings_for_danger_only_if_asked_and_calm_has_no_animation() {
    for bell in [None, Some(true)] {
        let mut app = app_on("#g@......d#", &[]);
        app.model_mut()
            .edit_start(|start| (start.overrides.bell, start.overrides.calm) = (bell, Some(true)));
        bytes(&mut app);
        app.command(Command::Move(Direction::West));
        assert!(app.deadline().is_none() && !bytes(&mut app).contains(&7));
        press(&mut app, "l");
        assert_eq!(bytes(&mut app).contains(&7), bell.is_some());
    }
}

/// How a colour looks with no green cones, and with no red ones (Machado, Oliveira and Fernandes, 2009).
fn as_seen(colour: Rgb) -> [Rgb; 2] {
    let matrices = [
        [
            [0.367, 0.861, -0.228],
            [0.280, 0.673, 0.047],
            [-0.012, 0.043, 0.969],
        ],
        [
            [0.152, 1.053, -0.205],
            [0.115, 0.786, 0.099],
            [-0.004, -0.048, 1.052],
        ],
    ];
    let linear = colour.channels().map(|channel| (channel / 255.0).powf(2.2));
    matrices.map(|matrix: [[f32; 3]; 3]| {
        Rgb::from_channels(matrix.map(|row| {
            255.0
                * row
                    .iter()
                    .zip(linear)
                    .map(|(a, b)| a * b)
                    .sum::<f32>()
                    .max(0.0)
                    .powf(1.0 / 2.2)
        }))
    })
}

#[test]
fn every_glyph_stands_out_in_the_palettes_made_for_that() {
    for (vision, least, depth) in [1, 6, 10, 14, 18].into_iter().flat_map(|depth| {
        [
            (Vision::Contrast, 7.0, depth),
            (Vision::RedGreen, 4.5, depth),
        ]
    }) {
        let mut app = playing(
            start(CONTENT.clone(), Terminal::IDEAL),
            Setup {
                depth,
                ..Setup::default()
            },
        );
        app.model_mut()
            .edit_start(|start| start.overrides.vision = Some(vision));
        for typed in ["ooo", "x", "\x1b", "i"] {
            press(&mut app, typed);
            for cell in app
                .frame(&mut Canvas::default())
                .0
                .cells()
                .iter()
                .filter(|cell| !cell.is_space())
            {
                let [ink, paper] = [cell.pen.fg, cell.pen.bg]
                    .map(|colour| crate::engine::render::rgb(colour).unwrap());
                let seen = as_seen(ink)
                    .into_iter()
                    .zip(as_seen(paper))
                    .filter(|_| vision == Vision::RedGreen)
                    .chain([(ink, paper)]);
                assert!(
                    seen.map(|(ink, paper)| contrast(ink, paper))
                        .all(|ratio| ratio >= least),
                    "{vision} at depth {depth}: {cell:?}"
                );
            }
        }
    }
}

#[test]
fn red_and_green_are_told_apart_in_the_palette_made_for_that() {
    let apart = |vision, pair: [u32; 2]| {
        let [a, b] = pair.map(|colour| as_seen(adapt(vision, Rgb::hex(colour), Rgb::BLACK).0));
        (0..2)
            .map(|eye| {
                a[eye]
                    .0
                    .iter()
                    .zip(b[eye].0)
                    .map(|(a, b)| u32::from(a.abs_diff(b)))
                    .sum::<u32>()
            })
            .min()
            .unwrap()
    };
    // Fire and poison, and a foe and an ally.
    for pair in [[0xff_8a_3c, 0x9a_d8_4c], [0xf0_6c_50, 0x90_f0_a0]] {
        assert!(
            apart(Vision::RedGreen, pair) > apart(Vision::Standard, pair).max(120),
            "{pair:x?}: {}",
            apart(Vision::RedGreen, pair)
        );
    }
}

#[test]
fn a_reader_is_sent_plain_lines_at_any_size_and_can_win() {
    let mut app = scene_app("#@*.g.>#", "goal = { reach = 'stairs_down' }", &[]);
    app.model_mut()
        .edit_start(|start| start.overrides.reader = Some(true));
    app.resize(Size::new(20, 2));
    let mut heard = |typed| {
        press(&mut app, typed);
        String::from_utf8(bytes(&mut app))
            .unwrap()
            .replace("\x1b[?2004h", "")
    };
    let talk = [
        ("", "Gnat, 3 east"),
        ("h", "Blocked."),
        ("(", "stone, 1 east"),
        ("\r", "You take a stone (a)."),
        (")", "West: Floor."),
        ("\x1b", "Back on the map."),
        ("\t\t", "The gnat dies."),
        ("@", "Oil 591"),
        ("\x1b", "Back on the map."),
        (">", "You have won"),
        ("\r", "Title screen"),
    ];
    for (typed, expected) in talk {
        let lines = heard(typed);
        assert!(
            lines.contains(expected) && !lines.contains('\x1b') && lines.ends_with("\r\n"),
            "{typed:?}: {lines:?}"
        );
    }
    assert_eq!(heard(""), "");
}

#[test]
fn one_key_pours_oil_or_says_that_there_is_none() {
    let mut app = app_on("#@#", &["salve", "oil_flask"]);
    press(&mut app, "p");
    assert_eq!(app.model().sight().hero.get(crate::game::var::OIL), 900 - 3);
    press(&mut app, "p");
    assert_eq!(app.ui().notice, Some(Notice::NoFuel));
}
