//! The list of all commands, to run one or to give it another key.

use ratatui::text::Line;

use super::matches;
use crate::actions::{Command, Mode, command_named, commands};
use crate::view::model::{Intent, Overlay, Row, Sheet, ViewModel};
use crate::view::style::theme::{AMBER, DIM, TEXT, span};

fn rows(m: &ViewModel, filter: &str, intent: impl Fn(Command) -> Intent) -> Vec<Row> {
    let longest = commands().map(|command| command.words.len()).max();
    let width = longest.unwrap_or(0) + 1;
    let row = |command: Command| {
        let keys: Vec<_> = m
            .keymap()
            .keys_for(command.action, Mode::Map)
            .map(|key| key.to_string())
            .collect();
        let text = Line::from(vec![
            span(format!("{:width$}", command.words), TEXT),
            if keys.is_empty() {
                span("no key", DIM)
            } else {
                span(keys.join(" "), AMBER)
            },
        ]);
        Row {
            intent: Some(intent(command)),
            ..text.into()
        }
    };
    commands()
        .filter(|command| matches(filter, &command.words))
        .map(row)
        .collect()
}

pub fn to_run(m: &ViewModel, filter: &str) -> Sheet {
    Sheet {
        rows: rows(m, filter, |command| Intent::Act(command.action)),
        ..Sheet::searched("Commands", filter)
    }
    .or_say(m, "No command has those words.")
}

pub fn to_bind(m: &ViewModel, filter: &str) -> Sheet {
    let mut rows = rows(m, filter, |command| {
        Intent::Show(Some(Overlay::Bind(command.name)))
    });
    rows.extend((!m.profile().bindings.is_empty()).then(|| Row {
        intent: Some(Intent::Bind(None)),
        ..Line::from(span("Put every key back", AMBER)).into()
    }));
    Sheet {
        rows,
        ..Sheet::searched("Give a command a key", filter)
    }
    .or_say(m, "No command has those words.")
}

pub fn binding(m: &ViewModel, name: &str) -> Sheet {
    let mut sheet = Sheet::titled("Press a key", "Esc cancels");
    sheet.say(
        m,
        &format!(
            "The next key will be for: {}.",
            command_named(name).map_or_default(|command| command.words)
        ),
        TEXT,
    );
    sheet
}
