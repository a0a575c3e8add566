//! What has been found out: draughts and scrolls in this run, and monsters in all of them.

use ratatui::text::{Line, Span};

use super::matches;
use crate::game::{KindId, Role, Tally};
use crate::view::model::{Intent, MenuKind, Row, Sheet, ViewModel};
use crate::view::style::theme;
use crate::view::style::theme::{BRIGHT, DIM, TEXT, span};

pub fn known(m: &ViewModel) -> Sheet {
    let mut sheet = Sheet::titled("Known and unknown", "Esc closes");
    let row = |kind: KindId, note: String, colour| {
        let look = &m.catalog()[kind];
        Row::from(Line::from(vec![
            Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
            span(format!("{:26}", look.name), colour),
            span(note, DIM),
        ]))
    };
    sheet.rows.extend(
        m.sight()
            .learned
            .iter()
            .map(|&(guise, kind)| row(kind, m.catalog()[guise].name.clone(), BRIGHT)),
    );
    if m.knows_rules() {
        let is_unknown = |&kind: &KindId| {
            m.content()[kind].disguised_as.is_some()
                && m.sight().learned.iter().all(|pair| pair.1 != kind)
        };
        sheet.rows.extend(
            m.content()
                .counted(Role::Item)
                .filter(is_unknown)
                .map(|kind| row(kind, "not yet known".into(), TEXT)),
        );
    }
    sheet
}

pub fn bestiary(m: &ViewModel, filter: &str) -> Sheet {
    let (content, all) = (m.content(), || m.content().counted(Role::Monster));
    let met = || {
        all().filter(|&kind| {
            m.tally()
                .0
                .contains_key(&Tally::key_for_meeting(&content[kind].key))
        })
    };
    let mut sheet = Sheet::searched(
        format!("Bestiary, {} of {}", met().count(), all().count()),
        filter,
    );
    for kind in met().filter(|&kind| matches(filter, &content.catalog[kind].name)) {
        let look = &content.catalog[kind];
        let text = Line::from(vec![
            Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
            span(&look.name, TEXT),
        ]);
        sheet.rows.push(Row {
            intent: Some(Intent::Open(MenuKind::Beast(kind))),
            ..text.into()
        });
    }
    sheet.or_say(
        m,
        "Nothing here. Each monster that you meet is added, for good.",
    )
}
