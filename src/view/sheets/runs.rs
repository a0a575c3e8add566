//! Past runs, scores and achievements.

use ratatui::text::Line;

use crate::game::{RunStatus, Summary};
use crate::runs::{Listing, RunId, SeekTarget};
use crate::view::model::{Intent, MenuKind, Request, Row, Sheet, ViewModel};
use crate::view::style::theme::{AMBER, BRIGHT, DIM, TEXT, line, span};
use crate::view::text::words::{date, number};

use crate::view::text::words::{self, variant};

fn ending(run: &Summary) -> String {
    let ending = match run.outcome {
        RunStatus::Playing => "unfinished".into(),
        RunStatus::Died => format!("died: {}", run.cause),
        RunStatus::Won => "won".into(),
    };
    ending + &variant(run).map_or_default(|variant| format!(", {variant}"))
}

fn table(
    m: &ViewModel,
    title: &str,
    runs: &[Listing],
    first_column: impl Fn(&Listing) -> String,
) -> Sheet {
    let mut sheet = Sheet::titled(title, "Enter chooses, Esc closes");
    if runs.is_empty() {
        sheet.say(m, "Nothing yet.", DIM);
        sheet.hint = "Esc closes".into();
        return sheet;
    }
    sheet.rows.push(
        line(
            format!("{:16}{:>7}{:>7}{:>7}  End", "", "Score", "Depth", "Turns"),
            DIM,
        )
        .into(),
    );
    for listing in runs {
        let run = &listing.summary;
        let spans = vec![
            span(format!("{:16.16}", first_column(listing)), TEXT),
            span(format!("{:>7}", run.score), BRIGHT),
            span(format!("{:>7}{:>7}  ", run.depth, run.turns), TEXT),
            span(
                ending(run),
                if run.outcome == RunStatus::Died {
                    DIM
                } else {
                    AMBER
                },
            ),
        ];
        sheet.rows.push(Row {
            intent: Some(Intent::Open(MenuKind::Run(listing.id))),
            ..Line::from(spans).into()
        });
    }
    sheet
}

pub fn runs(m: &ViewModel) -> Sheet {
    table(m, "Your runs", &m.title_data.runs, |run| {
        format!("{:<5} {}", run.id.0, date(run.last_played))
    })
}

pub fn scores(m: &ViewModel) -> Sheet {
    let mode = words::mode(m.mode()).map_or_default(|mode| format!(": {mode}"));
    table(m, &format!("Scores{mode}"), &m.title_data.scores, |run| {
        run.summary.name.clone()
    })
}

pub fn recent(m: &ViewModel) -> Sheet {
    table(
        m,
        "Recent deaths and wins",
        m.title_data
            .lobby
            .as_ref()
            .map_or(&[], |lobby| &lobby.recent),
        |run| run.summary.name.clone(),
    )
}

pub fn daily(m: &ViewModel) -> Sheet {
    table(
        m,
        "Today's ranking",
        m.title_data
            .lobby
            .as_ref()
            .map_or(&[], |lobby| &lobby.daily),
        |run| run.summary.name.clone(),
    )
}

pub fn run(m: &ViewModel, id: RunId) -> Sheet {
    let mut sheet = Sheet::titled(format!("Run {}", id.0), "Esc goes back");
    let Some(listing) = m
        .title_data
        .runs
        .iter()
        .chain(&m.title_data.scores)
        .chain(
            m.title_data
                .lobby
                .iter()
                .flat_map(|lobby| lobby.recent.iter().chain(&lobby.daily)),
        )
        .find(|run| run.id == id)
    else {
        return sheet;
    };
    let (run, ask) = (&listing.summary, Intent::Request);
    sheet.say(
        m,
        &format!("{} the {}, {}.", run.name, run.kit, ending(run)),
        BRIGHT,
    );
    sheet.say(
        m,
        &format!(
            "Depth {}, {}, {}, score {}.",
            run.depth,
            number(run.turns, "turn"),
            number(run.kills, "kill"),
            run.score
        ),
        TEXT,
    );
    sheet.say(
        m,
        &format!(
            "Seed {}, begun on {}{}.",
            if listing.is_secret {
                "secret"
            } else {
                &run.seed
            },
            date(listing.started),
            if listing.is_ranked { ", ranked" } else { "" }
        ),
        DIM,
    );
    sheet.gap();
    if run.outcome == RunStatus::Playing {
        sheet
            .rows
            .push(Row::choice('c', "Continue", ask(Request::Resume(id))));
    }
    let lobby = m.title_data.lobby.as_ref();
    let denial = lobby.and_then(|lobby| listing.denial_for(Some(lobby.player)));
    sheet.rows.extend([
        Row::request(
            'w',
            "Watch it",
            Request::Watch(Some(id), SeekTarget::Start),
            denial,
        ),
        Row::request(
            'n',
            "Watch the end",
            Request::Watch(Some(id), SeekTarget::Ending),
            denial,
        ),
        Row::request('e', "Export it", Request::Export(Some(id)), denial),
    ]);
    sheet
}

pub fn achievements(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled("Achievements", "They count across runs");
    sheet.rows.push(Row::choice(
        'b',
        "The bestiary",
        Intent::Open(MenuKind::Bestiary),
    ));
    for achievement in &m.content().achievements {
        let done = m
            .title_data
            .tally
            .0
            .get(&achievement.key)
            .copied()
            .unwrap_or(0);
        let (progress, colour) = if done >= achievement.times {
            ("done".into(), AMBER)
        } else {
            (format!("{done}/{}", achievement.times), DIM)
        };
        let spans = vec![
            span(format!("{progress:>7}  "), colour),
            span(format!("{:18}", achievement.name), BRIGHT),
            span(&achievement.description, TEXT),
        ];
        sheet.rows.push(Line::from(spans).into());
    }
    sheet
}
