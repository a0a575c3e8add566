//! A server's lobby.

use ratatui::text::{Line, Text};

use crate::runs::OnlinePlayer;
use crate::view::model::{Intent, MenuKind, Request, Row, Sheet, ViewModel};
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, BRIGHT, DIM, TEXT, span};
use crate::view::text::words::number;

pub fn lobby(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled("Lobby", "Enter watches, Esc closes");
    let Some(lobby) = &m.title_data.lobby else {
        return sheet;
    };
    sheet.rows.extend([
        Row::choice(
            'r',
            "Recent deaths and wins",
            Intent::Open(MenuKind::Recent),
        ),
        Row::choice('d', "Today's ranking", Intent::Open(MenuKind::Daily)),
        privacy(m),
    ]);
    sheet.rows.extend(lobby.guest_code.is_none().then(|| {
        Row::choice(
            'a',
            "Add another key to your account",
            Intent::Request(Request::AddKey),
        )
    }));
    sheet.rows.push(Row::choice(
        'l',
        "Look again",
        Intent::Request(Request::Lobby),
    ));
    sheet.gap();
    sheet.say(
        m,
        if lobby.playing.is_empty() {
            "Nobody is playing."
        } else {
            "Playing now:"
        },
        DIM,
    );
    sheet.rows.extend(lobby.playing.iter().map(player));
    sheet
}

fn player(playing: &OnlinePlayer) -> Row {
    let audience = match playing.watchers {
        None => "cannot be watched".into(),
        Some(0) => String::new(),
        Some(count) => number(count as i64, "watcher"),
    };
    let spans = vec![
        span(format!("{:21}", playing.name), BRIGHT),
        span(
            format!("depth {:<3} turn {:<7}", playing.depth, playing.turn),
            TEXT,
        ),
        span(audience, DIM),
    ];
    Row {
        intent: playing
            .watchers
            .map(|_| Intent::Request(Request::Spectate(playing.name.clone()))),
        ..Line::from(spans).into()
    }
}

pub fn privacy(m: &ViewModel) -> Row {
    let is_private = m.profile().is_private;
    Row::choice(
        'w',
        format!(
            "Others may watch you: {}",
            if is_private { "no" } else { "yes" }
        ),
        Intent::Private(!is_private),
    )
}

pub fn guest_note(m: &ViewModel) -> Option<String> {
    Some(format!(
        "You are a guest. To come back to your runs, log in as guest+{}",
        m.title_data.lobby.as_ref()?.guest_code.as_ref()?
    ))
}

/// The message of the day, and a guest's code.
pub fn greeting(m: &ViewModel, width: i32) -> Text<'static> {
    let message = m
        .title_data
        .lobby
        .iter()
        .filter(|lobby| !lobby.message.is_empty())
        .flat_map(|lobby| theme::wrapped(&lobby.message, width, BRIGHT));
    let lines = guest_note(m)
        .into_iter()
        .flat_map(|note| theme::wrapped(&note, width, AMBER))
        .chain(message);
    let padded = |mut line: Line<'static>| {
        line.spans.insert(0, " ".into());
        line.push_span(" ".repeat((width as usize + 2).saturating_sub(line.width())));
        line
    };
    Text::from(lines.take(12).map(padded).collect::<Vec<_>>())
        .style(theme::ink(TEXT).bg(theme::PANEL.into()))
}
