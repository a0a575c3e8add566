//! What each menu, card and page of text holds. Each is a pure function of the model.

mod cards;
mod choices;
mod ending;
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

use crate::runs::Denial;
use crate::view::model::{
    Intent, Menu, MenuKind, Notice, Question, Request, Row, Sheet, ViewModel,
};
use crate::view::style::theme;
use crate::view::style::theme::{BRIGHT, DANGER, DIM, TEXT, span};
use crate::view::text::{narrate, notices};

pub use cards::mood;
pub use examine::{examine, glance};
pub use keys::binding;
pub use lobby::greeting;
pub use pack::{item_name, sorted};
pub use recap::{recap, shared_summary};
pub use settings::{offers_true_colour, toggle_true_colour};
pub use survey::creature as creature_line;
pub use title::title;

pub fn menu(m: &ViewModel, menu: &Menu) -> Sheet {
    let filter = &menu.filter;
    match menu.topic {
        MenuKind::Enchant => pack::enchantable(m),
        MenuKind::Card(at) => examine(m, at, "Esc closes"),
        MenuKind::Overview => places::overview(m),
        MenuKind::Survey(of) => survey::survey(m, of),
        MenuKind::Known => knowledge::known(m),
        MenuKind::Beast(kind) if usize::from(kind.0) < m.content().catalog.appearances.len() => {
            cards::beast(m, kind)
        }
        MenuKind::Bestiary | MenuKind::Beast(_) => knowledge::bestiary(m, filter),
        MenuKind::Commands => keys::to_run(m, filter),
        MenuKind::Keys => keys::to_bind(m, filter),
        MenuKind::Puzzles => title::puzzles(m),
        MenuKind::Mistakes => mistakes(m),
        MenuKind::Pause => pause(m),
        MenuKind::Ending(way) => ending::choice(m, way),
        MenuKind::Offer => choices::offer(m),
        MenuKind::Fork => choices::fork(m),
        MenuKind::Ladder => choices::ladder(m),
        MenuKind::Lobby => lobby::lobby(m),
        MenuKind::Recent => runs::recent(m),
        MenuKind::Daily => runs::daily(m),
        MenuKind::Pack => pack::pack(m),
        MenuKind::Item(letter) => pack::item(m, letter),
        MenuKind::Throw => pack::throwable(m),
        MenuKind::Find => places::find(m, filter),
        MenuKind::History => history(m, filter),
        MenuKind::Help => help::help(m),
        MenuKind::Settings => settings::settings(m),
        MenuKind::Kits => title::kits(m),
        MenuKind::Runs => runs::runs(m),
        MenuKind::Run(id) => runs::run(m, id),
        MenuKind::Scores => runs::scores(m),
        MenuKind::Achievements => runs::achievements(m),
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

fn pause(m: &ViewModel) -> Sheet {
    let is_practice = m.setup().is_practice;
    let rows = vec![
        Row::choice('c', "Carry on", Intent::Show(None)),
        Row::choice('?', "Help", Intent::Open(MenuKind::Help)),
        Row::choice('a', "All commands", Intent::Open(MenuKind::Commands)),
        Row::choice('o', "Settings", Intent::Open(MenuKind::Settings)),
        if is_practice {
            start_again(m)
        } else {
            Row::request(
                'e',
                "Export this run so far",
                Request::Export(None),
                denial_of_open_run(m),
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

fn mistakes(m: &ViewModel) -> Sheet {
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

fn history(m: &ViewModel, filter: &str) -> Sheet {
    let mut sheet = Sheet::searched("Messages", filter);
    let told = m
        .sight()
        .log
        .iter()
        .map(|entry| (entry, m.with_keys(&narrate::entry(m.catalog(), entry))));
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

/// Why a server would not show the open run's recording, if it would not.
fn denial_of_open_run(m: &ViewModel) -> Option<Denial> {
    m.title_data
        .lobby
        .as_ref()?
        .open_run
        .denial(m.sight().fate.into())
}

/// What the interface has to say, with keys in place of the names of commands.
pub fn notice(m: &ViewModel) -> Option<String> {
    let sentence = match m.ui.notice.as_ref()? {
        &Notice::Glance(at) => glance(m, at)?,
        notice => notices::sentence(m.catalog(), notice),
    };
    (!sentence.is_empty()).then(|| m.with_keys(&sentence))
}

/// The row that begins the same practice afresh.
fn start_again(m: &ViewModel) -> Row {
    let (level, depth) = (m.setup().level.clone(), m.setup().depth);
    Row::choice('r', "Start again", Intent::Practise { level, depth })
}
