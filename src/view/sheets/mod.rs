//! What each menu, card and page of text holds. Each is a pure function of the model.

mod cards;
mod examine;
mod help;
mod keys;
mod knowledge;
mod lobby;
mod pack;
mod places;
mod recap;
mod runs;
mod settings;
mod survey;
mod title;

use ratatui::text::{Line, Span};

pub use cards::{mood, statuses};
pub use examine::{examine, glance};
pub use keys::binding;
pub use lobby::greeting;
pub use pack::pack_line;
pub use recap::{recap, shared_summary};
pub use settings::{offers_true_colour, toggle_true_colour};
pub use survey::creature as creature_line;
pub use title::title;

use super::sheet::{Row, Sheet};
use super::theme::{self, BRIGHT, DANGER, DIM, TEXT, span};
use super::ui::{Menu, Question, Topic};
use super::{Intent, Model, Request, narrate};
pub fn menu(m: &Model, menu: &Menu) -> Sheet {
    let filter = &menu.filter;
    match menu.topic {
        Topic::Enchant => pack::enchantable(m),
        Topic::Card(at) => examine(m, at, "Esc closes"),
        Topic::Overview => places::overview(m),
        Topic::Survey(of) => survey::survey(m, of),
        Topic::Known => knowledge::known(m),
        Topic::Beast(kind) if usize::from(kind.0) < m.content.catalog.appearances.len() => {
            cards::beast(m, kind)
        }
        Topic::Bestiary | Topic::Beast(_) => knowledge::bestiary(m, filter),
        Topic::Commands => keys::to_run(m, filter),
        Topic::Keys => keys::to_bind(m, filter),
        Topic::Puzzles => title::puzzles(m),
        Topic::Mistakes => mistakes(m),
        Topic::Pause => pause(m),
        Topic::Lobby => lobby::lobby(m),
        Topic::Recent => runs::recent(m),
        Topic::Daily => runs::daily(m),
        Topic::Pack => pack::pack(m),
        Topic::Item(letter) => pack::item(m, letter),
        Topic::Throw => pack::throwable(m),
        Topic::Find => places::find(m, filter),
        Topic::History => history(m, filter),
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
        Question::Practice => "Practise from which depth?",
        Question::Label(_) => "Call it what?",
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
    let is_practice = m.setup.is_practice;
    let rows = vec![
        Row::choice('c', "Carry on", Intent::Show(None)),
        Row::choice('?', "Help", Intent::Open(Topic::Help)),
        Row::choice('a', "All commands", Intent::Open(Topic::Commands)),
        Row::choice('o', "Settings", Intent::Open(Topic::Settings)),
        if is_practice {
            start_again(m)
        } else {
            Row::choice(
                'e',
                "Export this run so far",
                Intent::Request(Request::Export(None)),
            )
        },
        Row::choice('t', "Title screen", Intent::Request(Request::Title)),
        Row::choice('q', "Quit", Intent::Request(Request::Quit)),
    ];
    let mut sheet = Sheet {
        rows,
        ..Sheet::titled(
            "Wickdeep",
            if is_practice {
                "Practice is not saved"
            } else if m.alarm.is_some() {
                "The last turns are NOT SAVED"
            } else {
                "Every turn is saved"
            },
        )
    };
    sheet
        .rows
        .extend(m.title_data.lobby.as_ref().map(|_| lobby::privacy(m)));
    sheet.say(m, &lobby::guest_note(m).unwrap_or_default(), DIM);
    sheet
}

/// Whether `text` holds each word of `filter`, in any letter case.
fn matches(filter: &str, text: &str) -> bool {
    filter
        .to_lowercase()
        .split_whitespace()
        .all(|word| text.to_lowercase().contains(word))
}

fn mistakes(m: &Model) -> Sheet {
    let rows = m
        .mistakes
        .lines()
        .map(|text| {
            theme::line(
                text,
                if text.starts_with("error") {
                    DANGER
                } else {
                    TEXT
                },
            )
            .into()
        })
        .collect();
    Sheet {
        rows,
        is_wide: true,
        ..Sheet::titled("The level has mistakes", "Save it again, or Esc plays on")
    }
}

fn history(m: &Model, filter: &str) -> Sheet {
    let mut sheet = Sheet::searched("Messages", filter);
    let told = m
        .sight
        .log
        .iter()
        .map(|entry| (entry, m.with_keys(&narrate::entry(m.catalog, entry))));
    for (entry, sentence) in told.filter(|told| matches(filter, &told.1)) {
        let colour = if narrate::is_grave(&entry.news) {
            DANGER
        } else {
            TEXT
        };
        for (index, mut line) in theme::wrapped(&sentence, sheet.width(m) - 7, colour)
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
    sheet.or_say(m, "No message has those words.")
}

/// The row that begins the same practice afresh.
fn start_again(m: &Model) -> Row {
    let (level, depth) = (m.setup.level.clone(), m.setup.depth);
    Row::choice('r', "Start again", Intent::Practise { level, depth })
}
