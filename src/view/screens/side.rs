//! The side panel: where the hero is, their health and their lantern. `roster` lists the rest.

use ratatui::text::{Line, Span, Text};

use super::roster;
use crate::actions::Action;
use crate::engine::grid::{Area, Point, Size};
use crate::engine::picture::Rgb;
use crate::engine::stage::{Drawable, Marks, Renderer};
use crate::game::Shutter;
use crate::view::model::{Exposure, Eyes, Mount, Oil, ViewModel};
use crate::view::style::props::{Bar, Finish, Picture};
use crate::view::style::theme;
use crate::view::style::theme::{
    AMBER, BRIGHT, COLD, DIM, HEALTH_BAR, NOTICE_BAR, OIL_BAR, SIDE, TEXT, line, span,
};
use crate::view::text::words::number;

const LANTERN: Size = Size::new(5, 4);
/// A panel of this many rows has a blank one between its parts.
const ROOMY: i32 = 28;

pub fn mount(screen: &mut Mount, m: &ViewModel) {
    let panel = screen.fixed(screen.root, m.layout().side, SIDE);
    // A long name moves all that is under it.
    screen.slot(panel, |m| m.scene.level_name.clone(), contents);
}

fn contents(screen: &mut Mount, m: &ViewModel) {
    let (panel, inside) = (screen.root, m.layout().side.inset(1, 0));
    let has_fills = theme::has_fills(m.look());
    let gap = i32::from(inside.height >= ROOMY);
    let mut y = 0;
    let mut take = |rows, gap| {
        y += rows + gap;
        inside.rows(y - rows - gap, rows)
    };
    screen
        .bind(|m| *m.scene.when)
        .map(when_and_where)
        .at(panel, take(1, 0));
    let name = theme::wrapped(&m.scene.level_name, inside.width, DIM);
    screen.fixed(panel, take(name.len().min(3) as i32, gap), Text::from(name));
    screen
        .bind(|m| *m.scene.health)
        .map(move |health| health_bar(health, has_fills))
        .at(panel, take(1, gap));

    let lantern = take(LANTERN.height, 0);
    let beside = Area {
        x: lantern.x + LANTERN.width + 1,
        width: lantern.width - LANTERN.width - 1,
        ..lantern
    };
    screen
        .bind(|m| {
            if *m.scene.is_out {
                Some(Shutter::Shut)
            } else if *m.scene.is_parted {
                None
            } else {
                *m.scene.shutter
            }
        })
        .map_in(|setting, m| setting.map(|setting| Lantern::at(setting, m)))
        .at(panel, Area::at(lantern.corner(), LANTERN));
    screen
        .bind(|m| *m.scene.oil)
        .map(move |oil| OilGauge::of(oil, has_fills))
        .at(panel, beside.rows(0, 2));
    let key = m.key_for(Action::NextShutter);
    let fetch = m.key_for(Action::Lantern);
    screen
        .bind(|m| (*m.scene.shutter, *m.scene.is_parted))
        .map(move |(setting, is_away)| {
            if is_away {
                Some(away(&fetch))
            } else {
                setting.map(|setting| shutter(setting, &key))
            }
        })
        .at(panel, beside.rows(2, 2));
    screen
        .bind(|m| *m.scene.notice)
        .map(move |notice| notice_bar(notice, has_fills))
        .at(panel, take(1, 0));
    screen
        .bind(|m| (*m.scene.exposure, *m.scene.eyes))
        .map(move |(seen, eyes)| exposure(seen, eyes, inside.width))
        .at(panel, take(2, gap));

    let room = Area {
        height: inside.height - y - 1,
        y,
        ..inside
    };
    let list = screen.object(panel, room);
    screen.bind_list(list, move |m| roster::entries(m, room.size()));
    screen
        .bind(|m| (!*m.is_practice).then(|| *m.scene.score))
        .map(move |score| foot(score, inside.width))
        .at(panel, inside.rows(inside.height - 1, 1));
}

fn when_and_where((depth, turn): (u8, u32)) -> Text<'static> {
    let depth = Span::styled(format!("Depth {depth}"), theme::bold(AMBER));
    Line::from(vec![depth, span(format!(" Turn {turn}"), TEXT)]).into()
}

fn health_bar((value, most): (i32, i32), has_fills: bool) -> Bar {
    Bar {
        label: format!(" HP {value}/{most}"),
        ink: BRIGHT,
        fill: HEALTH_BAR,
        value,
        most,
        has_fills,
    }
}

#[derive(Clone, PartialEq)]
enum Lantern {
    Pixels(Picture),
    Letters(Text<'static>),
}

impl Lantern {
    fn at(setting: Shutter, m: &ViewModel) -> Self {
        if m.look().has_blocks() && theme::has_fills(m.look()) {
            let sprite = m
                .content()
                .catalog
                .pictures
                .get(&format!("lantern_{setting}"));
            return Self::Pixels(Picture {
                sprite: sprite.cloned().unwrap_or_default(),
                behind: SIDE,
                finish: Finish::Crisp,
                marks: Marks::Smooth,
            });
        }
        let brass = Rgb::hex(0xb8_86_3c);
        let pane = |inside: &'static str, colour| {
            Line::from(vec![
                span("|", brass),
                span(inside, colour),
                span("|", brass),
            ])
        };
        let [upper, lower] = match setting {
            Shutter::Open => [pane(" ^ ", BRIGHT), pane("(_)", AMBER)],
            Shutter::Low => [pane("===", DIM), pane("(_)", AMBER)],
            Shutter::Shut => [pane("===", DIM), pane("===", DIM)],
        };
        Self::Letters(vec![line(" /^\\", brass), upper, lower, line("'---'", brass)].into())
    }
}

impl Drawable for Lantern {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        match self {
            Self::Pixels(picture) => picture.draw(area, renderer),
            Self::Letters(text) => text.draw(area, renderer),
        }
    }
}

/// A bar, and under it how long that lasts.
#[derive(Clone, PartialEq)]
struct OilGauge(Bar, Text<'static>);

impl OilGauge {
    fn of(
        Oil {
            left: value,
            most,
            turns,
        }: Oil,
        has_fills: bool,
    ) -> Self {
        // Far from the end, a figure that changed at every step would only flicker.
        let turns = if turns > 100 { turns / 10 * 10 } else { turns };
        let (label, lasts) = if value > 0 {
            (
                format!(" Oil {value}"),
                format!("for {}", number(turns, "turn")),
            )
        } else {
            (" No oil".into(), String::new())
        };
        Self(
            Bar {
                label,
                ink: BRIGHT,
                fill: OIL_BAR,
                value,
                most,
                has_fills,
            },
            line(lasts, DIM).into(),
        )
    }
}

impl Drawable for OilGauge {
    fn draw(&self, area: Area, renderer: &mut dyn Renderer) {
        self.0.draw(area, renderer);
        self.1
            .draw(area.rows(0, 1).moved(Point::new(0, 1)), renderer);
    }
}

fn shutter(setting: Shutter, key: &str) -> Text<'static> {
    Text::from(vec![
        Line::from(vec![
            span("Shutter ", TEXT),
            Span::styled(setting.to_string(), theme::bold(AMBER)),
        ]),
        Line::from(vec![span(key, AMBER), span(" changes it", DIM)]),
    ])
}

fn away(key: &str) -> Text<'static> {
    Text::from(vec![
        Line::from(Span::styled("Out of hand", theme::bold(AMBER))),
        Line::from(vec![span(key, AMBER), span(" fetches it", DIM)]),
    ])
}

/// There is none where open light brings nothing.
fn notice_bar((value, most): (i32, i32), has_fills: bool) -> Option<Bar> {
    let label = if value < most {
        format!(" Noticed {value}/{most}")
    } else {
        " It is coming".into()
    };
    (most > 0).then_some(Bar {
        label,
        ink: BRIGHT,
        fill: NOTICE_BAR,
        value,
        most,
        has_fills,
    })
}

fn exposure(exposure: Exposure, eyes: Eyes, width: i32) -> Text<'static> {
    let steps = number(exposure.seen_from, "step");
    let (words, colour) = match exposure {
        Exposure {
            is_lit: false,
            seen_from: ..=1,
            ..
        } => {
            let eyes = match eyes.turns_left {
                Some(..=0) => "Eyes have adapted".into(),
                Some(turns) => format!("Eyes adapt in {turns}"),
                None => String::new(),
            };
            return vec![line("Hidden in the dark", COLD), line(eyes, COLD)].into();
        }
        Exposure {
            was_wider: true, ..
        } => (format!("This turn, still seen {steps} away"), TEXT),
        Exposure {
            is_lit: true,
            is_shut: true,
            ..
        } => (format!("Another light shows you {steps} away"), TEXT),
        Exposure { is_lit: true, .. } => (format!("Lit: foes can see you {steps} away"), TEXT),
        Exposure { is_lit: false, .. } => (format!("Dark: foes can see you {steps} away"), TEXT),
    };
    theme::wrapped(&words, width, colour).into()
}

/// Practice has no score.
fn foot(score: Option<i32>, width: i32) -> Text<'static> {
    let (score, colour) = score.map_or(("Practice".into(), COLD), |score| {
        (format!("Score {score}"), DIM)
    });
    let score = span(
        format!("{score:0$}", width as usize - "? help".len()),
        colour,
    );
    Line::from(vec![score, span("?", AMBER), span(" help", DIM)]).into()
}
