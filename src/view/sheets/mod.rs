//! What each menu, card and page of text holds. Each is a pure function of the model.

mod examine;
mod help;
mod lobby;
mod pack;
mod recap;
mod runs;
mod settings;
mod title;

use ratatui::text::{Line, Span};

pub use examine::examine;
pub use lobby::greeting;
pub use pack::pack_line;
pub use recap::{recap, shared_summary};
pub use settings::{offers_true_colour, toggle_true_colour};
pub use title::title;

use super::sheet::{Row, Sheet};
use super::theme::{self, BRIGHT, DANGER, DIM, TEXT, span};
use super::ui::{Question, Topic};
use super::{Intent, Model, Request, narrate};
use crate::game::{Errand, Role};

pub fn menu(m: &Model, topic: Topic) -> Sheet {
    match topic {
        Topic::Pause => pause(m),
        Topic::Lobby => lobby::lobby(m),
        Topic::Recent => runs::recent(m),
        Topic::Daily => runs::daily(m),
        Topic::Pack => pack::pack(m),
        Topic::Item(letter) => pack::item(m, letter),
        Topic::Throw => pack::throwable(m),
        Topic::Find => find(m),
        Topic::History => history(m),
        Topic::Help => help::help(m),
        Topic::Settings => settings::settings(m),
        Topic::Kits => title::kits(m),
        Topic::Runs => runs::runs(m),
        Topic::Run(id) => runs::run(m, id),
        Topic::Scores => runs::scores(m),
        Topic::Achievements => runs::achievements(m),
    }
}

pub fn prompt(asks: Question, text: &str) -> Sheet {
    let title = match asks {
        Question::Name => "Your name",
        Question::Seed => "Seed: a number or any words",
        Question::Turn => "Go to turn",
        Question::Depth => "Go to depth",
    };
    let typed = Line::from(vec![
        span(text, BRIGHT),
        Span::styled(" ", theme::reversed(BRIGHT)),
    ]);
    Sheet {
        rows: vec![typed.into()],
        ..Sheet::titled(title, "Enter accepts, Esc cancels")
    }
}

fn pause(m: &Model) -> Sheet {
    let rows = vec![
        Row::choice('c', "Carry on", Intent::Show(None)),
        Row::choice('?', "Help", Intent::Open(Topic::Help)),
        Row::choice('o', "Settings", Intent::Open(Topic::Settings)),
        Row::choice(
            'e',
            "Export this run so far",
            Intent::Request(Request::Export(None)),
        ),
        Row::choice('t', "Title screen", Intent::Request(Request::Title)),
        Row::choice('q', "Quit", Intent::Request(Request::Quit)),
    ];
    let mut sheet = Sheet {
        rows,
        ..Sheet::titled("Wickdeep", "Every turn is saved")
    };
    sheet
        .rows
        .extend(m.hall.lobby.as_ref().map(|_| lobby::privacy(m)));
    sheet.say(m, &lobby::guest_note(m).unwrap_or_default(), DIM);
    sheet
}

fn history(m: &Model) -> Sheet {
    let mut sheet = Sheet::titled("Messages", "Esc closes");
    for entry in &m.sight.log {
        let colour = if narrate::is_grave(&entry.news) {
            DANGER
        } else {
            TEXT
        };
        for (index, mut line) in theme::wrapped(
            &narrate::entry(m.catalog, entry),
            sheet.width(m) - 7,
            colour,
        )
        .into_iter()
        .enumerate()
        {
            line.spans.insert(
                0,
                span(
                    if index == 0 {
                        format!("{:>5}  ", entry.turn)
                    } else {
                        " ".repeat(7)
                    },
                    DIM,
                ),
            );
            sheet.rows.push(line.into());
        }
    }
    sheet
}

/// The stairs, fixtures and items that are known on this level, the nearest first.
fn find(m: &Model) -> Sheet {
    let (chart, here) = (&m.sight.chart, m.sight.hero.at);
    let stairs = chart.open.iter().filter_map(|cell| {
        let terrain = &m.catalog[chart.terrain(cell)?];
        terrain.leads.map(|_| {
            (
                cell,
                terrain.symbol.unwrap_or(' '),
                terrain.colour,
                &terrain.name,
            )
        })
    });
    let things = chart
        .things
        .iter()
        .map(|thing| (thing.at, &m.catalog[thing.kind]))
        .filter(|found| found.1.role != Role::Scenery);
    let mut places: Vec<_> = stairs
        .chain(things.map(|(cell, look)| (cell, look.symbol, look.colour, &look.name)))
        .collect();
    places.sort_by_key(|place| here.distance_squared(place.0));
    let row = |(cell, symbol, colour, name): (_, char, _, &String)| {
        let spans = vec![
            Span::styled(format!("{symbol} "), theme::bold(colour)),
            span(format!("{name:28}"), TEXT),
            span(format!("{} away", here.steps_to(cell)), DIM),
        ];
        Row {
            intent: Some(Intent::Errand(Errand::Travel(cell))),
            ..Line::from(spans).into()
        }
    };
    let mut sheet = Sheet {
        rows: places.into_iter().map(row).collect(),
        ..Sheet::titled("Find", "Enter walks there")
    };
    if sheet.rows.is_empty() {
        sheet.say(m, "You have found nothing on this level yet.", DIM);
    }
    sheet
}
