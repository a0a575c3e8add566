//! The title page's menu, and the choice of kit.

use crate::game::{HandMade, RunStatus};
use crate::view::model::{
    Intent, MenuKind, Overlay, Question, Request, Row, Seed, Sheet, ViewModel,
};
use crate::view::style::theme::{DIM, span};
use crate::view::text::words::capital;

use crate::view::text::words;

pub fn title(m: &ViewModel) -> Sheet {
    let latest = m.title_data.runs.iter().find(|run| {
        // Someone who asks for a folder of content wants to play with it.
        let has_content = m.setup().levels.is_empty() || run.summary.levels == m.setup().levels;
        run.summary.outcome == RunStatus::Playing
            && run.summary.level == m.setup().level
            && has_content
    });
    let resume = latest.map(|run| {
        Row::choice(
            'c',
            format!(
                "Continue: depth {}, turn {}",
                run.summary.depth, run.summary.turns
            ),
            Intent::Request(Request::Resume(run.id)),
        )
    });
    let kit = m
        .profile()
        .kit
        .as_deref()
        .and_then(|name| m.content().kit(name))
        .unwrap_or(&m.content().kits[0]);
    let ask = |asks, text: &str| {
        Intent::Show(Some(Overlay::Prompt {
            asks,
            text: text.into(),
        }))
    };
    let name = m.profile().name();
    let lobby = m.title_data.lobby.as_ref();
    let rest = [
        new_run(m, "New run"),
        Row::request(
            'd',
            "Today's dungeon",
            Request::Play(Seed::Daily),
            lobby.and_then(|lobby| lobby.daily_denial),
        ),
        Row::choice('e', "Enter a seed", ask(Question::Seed, "")),
        Row::choice(
            'p',
            "Tutorial, puzzles, practice",
            Intent::Open(MenuKind::Puzzles),
        ),
        Row::choice(
            'i',
            format!("Kit: {}", kit.key),
            Intent::Open(MenuKind::Kits),
        ),
        Row::choice(
            'g',
            format!("Game: {}", words::mode(m.mode()).unwrap_or("full".into())),
            Intent::Open(MenuKind::Ladder),
        ),
        if m.title_data.lobby.is_some() {
            Row::choice('l', "Lobby: watch others", Intent::Request(Request::Lobby))
        } else {
            Row::choice(
                'a',
                format!("Name: {name}"),
                ask(
                    Question::Name,
                    m.profile().name.as_deref().unwrap_or_default(),
                ),
            )
        },
        Row::choice('r', "Runs and replays", Intent::Open(MenuKind::Runs)),
        Row::choice('s', "Scores", Intent::Open(MenuKind::Scores)),
        Row::choice(
            'v',
            "Achievements, bestiary",
            Intent::Open(MenuKind::Achievements),
        ),
        Row::choice('o', "Settings", Intent::Open(MenuKind::Settings)),
        Row::choice('?', "Help", Intent::Open(MenuKind::Help)),
        Row::choice('q', "Quit", Intent::Request(Request::Quit)),
    ];
    Sheet {
        rows: resume
            .into_iter()
            .chain(first_lesson(m))
            .chain(rest)
            .collect(),
        ..Sheet::titled("Wickdeep", "")
    }
}

pub fn new_run(m: &ViewModel, words: &str) -> Row {
    let lobby = m.title_data.lobby.as_ref();
    let denial = lobby.and_then(|lobby| lobby.new_run_denial);
    Row::request('n', words, Request::Play(Seed::Fresh), denial)
}

/// It is the first of the listed levels.
pub fn tutorial(m: &ViewModel) -> Option<&HandMade> {
    m.content().listed_levels().first().copied()
}

/// The offer of the tutorial, to one who has never played, and has asked for no content of their own.
fn first_lesson(m: &ViewModel) -> Option<Row> {
    let is_new = m.title_data.runs.is_empty()
        && m.profile().solved.is_empty()
        && m.setup().level.is_empty()
        && m.setup().levels.is_empty();
    let level = tutorial(m).filter(|_| is_new)?.key.clone();
    Some(Row::choice(
        'u',
        "Learn the trade first",
        Intent::Practise { level, depth: 1 },
    ))
}

/// The hand-made levels that are listed. Each is played as practice.
pub fn puzzles(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled(
        "Tutorial, puzzles and practice",
        "None is scored, and each has undo",
    );
    for (level, key) in m
        .content()
        .listed_levels()
        .into_iter()
        .zip(('a'..='o').chain(std::iter::repeat(' ')))
    {
        let mut row = Row::choice(
            key,
            format!("{:24}", level.name()),
            Intent::Practise {
                level: level.key.clone(),
                depth: 1,
            },
        );
        row.text.push_span(span(
            if m.profile().solved.contains(&level.key) {
                "done"
            } else {
                &level.description
            },
            DIM,
        ));
        sheet.rows.push(row);
    }
    sheet.gap();
    sheet.rows.push(Row::choice(
        'p',
        "Practise at any depth",
        Intent::Show(Some(Overlay::Prompt {
            asks: Question::Practice,
            text: String::new(),
        })),
    ));
    sheet
}

pub fn kits(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled("What do you set out with?", "For the next new run");
    for (kit, key) in m
        .content()
        .kits
        .iter()
        .zip(('a'..='z').chain(std::iter::repeat(' ')))
    {
        sheet.rows.push(Row::choice(
            key,
            capital(&kit.key),
            Intent::Kit(kit.key.clone()),
        ));
        sheet.say(m, &format!("   {}", kit.description), DIM);
    }
    sheet
}
