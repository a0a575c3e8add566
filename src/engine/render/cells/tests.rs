use proptest::prelude::*;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::{Span, Text};
use strum::VariantArray;

use super::inks::Inks;
use super::mosaics::Mosaics;
use super::palette::{self, Palette};
use super::*;
use crate::engine::dice::Dice;
use crate::engine::grid::{Area, Grid, Point};
use crate::engine::picture::Bitmap;
use crate::engine::render::cells::{Colors, DrawMode, Glyphs};
use crate::engine::stage::Stage;
use crate::engine::terminal::Terminal;

fn inks(set: Glyphs) -> Inks {
    match set {
        Glyphs::Alnum | Glyphs::Ascii => {
            Inks::letters(|glyph| set == Glyphs::Ascii || glyph.is_ascii_alphanumeric())
        }
        _ => Mosaics::new(set).inks(),
    }
}

/// Blurred noise with hard edges through it, 12 cells by 6.
fn picture() -> Bitmap {
    let mut dice = Dice::new("picture", 0);
    let blur = Bitmap::from_fn(Size::new(20, 20), |_| {
        Rgb([0; 3].map(|_| dice.below(256) as u8))
    })
    .resized(Size::new(96, 96));
    Bitmap::from_fn(blur.size(), |p| {
        if (p.x + 2 * p.y) % 41 < 9 {
            blur.get(p).scaled(0.2)
        } else {
            blur.get(p)
        }
    })
}

fn squared_error(block: &[Rgb], ink: &[f32], fg: [f32; 3], bg: [f32; 3]) -> f32 {
    let pixel = |(colour, share): (&Rgb, &f32)| {
        (0..3)
            .map(|c| (bg[c] + (fg[c] - bg[c]) * share - colour.channels()[c]).powi(2))
            .sum::<f32>()
    };
    block.iter().zip(ink).map(pixel).sum()
}

/// The error of one glyph in its best colours, found by descent and not by the closed form.
fn least_error(block: &[Rgb], ink: &[f32]) -> f32 {
    let (mut fg, mut bg) = ([128.0; 3], [128.0; 3]);
    for c in (0..3).cycle().take(3 * 12) {
        let best = |weight: &dyn Fn(f32) -> f32, other: f32| {
            let pairs = block
                .iter()
                .zip(ink)
                .map(|(colour, &share)| (weight(share), colour.channels()[c]));
            let (top, bottom) = pairs.fold((0.0, 1e-6), |sums, (own, level)| {
                (
                    sums.0 + own * (level - other * (1.0 - own)),
                    sums.1 + own * own,
                )
            });
            (top / bottom).clamp(0.0, 255.0)
        };
        bg[c] = best(&|share| 1.0 - share, fg[c]);
        fg[c] = best(&|share| share, bg[c]);
    }
    squared_error(block, ink, fg, bg)
}

#[test]
fn every_set_is_within_a_tenth_of_a_decibel_of_trying_every_glyph() {
    let picture = picture();
    for &set in Glyphs::VARIANTS {
        let (inks, mut ours, mut least) = (inks(set), 0.0, 0.0);
        for (at, cell) in Matcher::new(set, Colors::True).convert(&picture).iter() {
            let block: Vec<_> = Area::at(at, Size::new(1, 1))
                .times(CELL)
                .points()
                .map(|p| picture.get(p))
                .collect();
            let ink = &inks.planes[inks
                .glyphs
                .iter()
                .position(|&glyph| glyph == cell.glyph)
                .expect("a glyph of the set")];
            let [fg, bg] = [cell.pen.fg, cell.pen.bg].map(|colour| {
                crate::engine::render::rgb(colour)
                    .unwrap_or_default()
                    .channels()
            });
            ours += squared_error(&block, ink, fg, bg);
            least += inks
                .planes
                .iter()
                .map(|ink| least_error(&block, ink))
                .fold(f32::MAX, f32::min);
        }
        let shortfall = 10.0 * f32::log10(ours / least);
        assert!(shortfall < 0.1, "{set} is {shortfall} dB short");
    }
}

#[test]
fn block_glyphs_have_the_shapes_that_unicode_names() {
    // BLOCK SEXTANT-1, -235 and -23456; BLOCK OCTANT-3, -235 and -2345678.
    let named = [
        (Glyphs::Sextant, '\u{1fb00}', "#. .. .."),
        (Glyphs::Sextant, '\u{1fb14}', ".# #. #."),
        (Glyphs::Sextant, '\u{1fb3b}', ".# ## ##"),
        (Glyphs::Octant, '\u{1cd00}', ".. #. .. .."),
        (Glyphs::Octant, '\u{1cd0e}', ".# #. #. .."),
        (Glyphs::Octant, '\u{1cde5}', ".# ## ## ##"),
    ];
    for (set, glyph, shape) in named {
        let inks = inks(set);
        let (ink, rows) = (
            inks.planes[inks.glyphs.iter().position(|&own| own == glyph).unwrap()],
            shape.split(' ').count(),
        );
        let row = |row: usize| {
            [0, 7]
                .map(|x| {
                    if ink[(2 * row + 1) * 8 / rows * 8 + x] > 0.5 {
                        '#'
                    } else {
                        '.'
                    }
                })
                .iter()
                .collect::<String>()
        };
        assert_eq!(
            (0..rows).map(row).collect::<Vec<_>>().join(" "),
            shape,
            "{glyph:?}"
        );
    }
}

#[test]
fn dim_warm_light_is_never_grey_or_green_in_256_colours() {
    let mut palette = Palette::default();
    for (light, percent) in [0xff_e2_a0, 0xf5_a5_48, 0xc8_66_2e, 0x80_38_2f]
        .into_iter()
        .flat_map(|light| (5..=100).map(move |percent| (light, percent)))
    {
        let dim = Rgb::hex(light).scaled(percent as f32 / 100.0);
        for index in [
            palette.nearest(dim),
            palette.background(dim),
            palette.nearest_visible(dim),
        ] {
            let [r, g, b] = palette::colour(index).0;
            assert!(
                index == palette::CUBE_BLACK || r > g && r > b,
                "{dim:?} became {index}"
            );
        }
    }
}

#[test]
fn with_no_colour_density_follows_brightness() {
    let ramp = Bitmap::from_fn(Size::new(20, 4).times(CELL), |p| {
        Rgb([(p.x / 32 * 255 / 4) as u8; 3])
    });
    for &set in Glyphs::VARIANTS {
        let (inks, mut bands) = (inks(set), [0.0; 5]);
        for (at, cell) in Matcher::new(set, Colors::None).convert(&ramp).iter() {
            assert_eq!(cell.pen, Pen::PLAIN);
            bands[at.x as usize / 4] += inks.sums[inks
                .glyphs
                .iter()
                .position(|&glyph| glyph == cell.glyph)
                .unwrap()][0];
        }
        assert!(
            bands[0] < 0.001 && bands.is_sorted_by(|a, b| a < b),
            "{set}: {bands:?}"
        );
    }
}

#[test]
fn a_still_picture_never_shimmers() {
    for (&set, &colors) in Glyphs::VARIANTS
        .iter()
        .flat_map(|set| Colors::VARIANTS.iter().map(move |colors| (set, colors)))
    {
        let mut matcher = Matcher::new(set, colors);
        let first = matcher.convert(&picture());
        assert!(
            first == matcher.convert(&picture())
                && first == Matcher::new(set, colors).convert(&picture())
        );
    }
}

/// Checks every cell of the emulator's screen against a frame.
pub fn assert_shows(terminal: &vt100::Parser, frame: &Frame) -> Result<(), TestCaseError> {
    let colour = |colour| match colour {
        vt100::Color::Default => Color::Reset,
        vt100::Color::Idx(index) => Color::Indexed(index),
        vt100::Color::Rgb(r, g, b) => Color::Rgb(r, g, b),
    };
    for (at, &expected) in frame.0.iter().filter(|cell| cell.1.glyph != Cell::COVERED) {
        let cell = terminal.screen().cell(at.y as u16, at.x as u16).unwrap();
        let flags = [
            (cell.bold(), Modifier::BOLD),
            (cell.dim(), Modifier::DIM),
            (cell.inverse(), Modifier::REVERSED),
        ];
        let emphasis = flags
            .into_iter()
            .filter(|flag| flag.0)
            .map(|flag| flag.1)
            .collect();
        let shown = Cell::new(
            cell.contents().chars().next().unwrap_or(' '),
            Pen {
                fg: colour(cell.fgcolor()),
                bg: colour(cell.bgcolor()),
                emphasis,
            },
        );
        prop_assert_eq!(shown, expected, "at {:?}", at);
    }
    Ok(())
}

/// A stage of overlapping scraps of text, which any step may add to.
fn scraps() -> impl Strategy<Value = (i32, i32, Text<'static>)> {
    let colours = || {
        prop::sample::select(vec![
            Color::Rgb(200, 10, 10),
            Color::Rgb(9, 9, 90),
            Color::Rgb(250, 250, 0),
            Color::Indexed(3),
            Color::Indexed(12),
        ])
    };
    let emphases = prop::sample::select(vec![
        Modifier::empty(),
        Modifier::empty(),
        Modifier::BOLD,
        Modifier::REVERSED,
        Modifier::BOLD | Modifier::REVERSED,
    ]);
    let style =
        (colours(), prop::option::of(colours()), emphases).prop_map(|(fg, bg, emphasis)| Style {
            bg,
            ..Style::new().fg(fg).add_modifier(emphasis)
        });
    (-2..14, 0..6, "[ab  é▀灯\u{1fb14}\u{301}\x1b\t]{1,9}", style)
        .prop_map(|(x, y, text, style)| (x, y, Span::styled(text, style).into()))
}

proptest! {
    #![proptest_config(crate::seeded(300))]

    #[test]
    fn an_emulator_shows_the_buffer_after_any_frames_and_resizes(
        colors in prop::sample::select(Colors::VARIANTS),
        steps in prop::collection::vec((prop::collection::vec(scraps(), 0..5), prop::option::weighted(0.15, (2..16, 2..7)), any::<bool>()), 1..14),
    ) {
        let mode = DrawMode { colors, glyphs: Glyphs::Ascii, ..Terminal::IDEAL.draw_mode() };
        let (mut stage, mut canvas, mut display, mut objects) = (Stage::default(), Canvas::default(), Display::default(), Vec::new());
        let (mut size, mut terminal) = (Size::new(14, 6), crate::emulator(6, 14));
        for (scraps, resize, removes) in steps {
            objects.pop_if(|_| removes).into_iter().for_each(|object| stage.remove(object));
            for (x, y, text) in scraps {
                objects.push(stage.add(stage.root(), Area::new(x, y, 9, 1), 0));
                stage.show(objects[objects.len() - 1], text);
            }
            if let Some((width, height)) = resize {
                size = Size::new(width, height);
                terminal.screen_mut().set_size((height as u16).try_into().unwrap(), (width as u16).try_into().unwrap());
            }
            let (frame, mut bytes) = (canvas.draw(&stage, size, mode), Vec::new());
            display.update(&mut stage, &mut canvas, size, mode, &mut bytes);
            terminal.process(&bytes);
            assert_shows(&terminal, &frame)?;
            bytes.clear();
            stage.set_visible(stage.root(), true);
            display.update(&mut stage, &mut canvas, size, mode, &mut bytes);
            prop_assert!(bytes.is_empty());
        }
    }
}

#[test]
fn an_accent_that_is_written_apart_is_drawn_on_its_letter() {
    let mut stage = Stage::default();
    stage.show(stage.root(), Text::raw("Zoe\u{308}"));
    let mode = Terminal::IDEAL.draw_mode();
    assert_eq!(
        Canvas::default().draw(&stage, Size::new(5, 1), mode).text(),
        "Zo\u{eb}\n"
    );
}

#[test]
fn cells_of_one_colour_are_painted_together() {
    let pen = |p: Point| Pen::of(Color::Indexed(100 + (p.x % 2) as u8), Color::Reset);
    let mut bytes = Vec::new();
    let frame = Frame(Grid::from_fn(Size::new(20, 5), |p| Cell::new('x', pen(p))));
    encoder::Encoder::clearing(frame.0.size(), &mut bytes).encode(&[(0, frame)], &mut bytes);
    assert_eq!(
        String::from_utf8(bytes).unwrap().matches("38;5;").count(),
        2
    );
}

#[test]
fn a_block_that_a_terminal_may_not_know_is_placed_alone_on_a_cleared_cell() {
    let pen = Pen::of(
        ratatui::style::Color::Indexed(20),
        ratatui::style::Color::Indexed(21),
    );
    let row = ['\u{1cd00}', '\u{1cd01}', '@'].map(|glyph| Cell::new(glyph, pen));
    let size = Size::new(3, 1);
    let mut out = Vec::new();
    let mut encoder = super::encoder::Encoder::clearing(size, &mut Vec::new());
    encoder.encode(
        &[(0, Frame(Grid::from_cells(size, row.into()).unwrap()))],
        &mut out,
    );
    assert_eq!(
        String::from_utf8(out).unwrap(),
        "\x1b[H\x1b[38;5;20;48;5;21m \x1b[H\u{1cd00}\x1b[1;2H \x1b[1;2H\u{1cd01}\x1b[1;3H@"
    );
}
