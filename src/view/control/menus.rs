//! Choosing from a sheet, and typing.

use crate::actions::Action;
use crate::engine::grid::Direction;
use crate::runs::SeekTarget;
use crate::settings::Profile;
use crate::view::model::{Intent, Menu, MenuKind, Overlay, Question, Request, Seed, ViewModel};
use crate::view::placed::Placed;

/// Of a seed, a label or a search, in characters.
const LONGEST_TEXT: usize = 40;

pub fn in_menu(action: Action, menu: &Menu, m: &ViewModel) -> Option<Intent> {
    let placed = Placed::topmost(m)?;
    let back = Intent::Show(menu.behind.clone().map(|behind| Overlay::Menu(*behind)));
    let show = |menu| Intent::Show(Some(Overlay::Menu(menu)));
    match action {
        Action::Back => Some(back),
        Action::Confirm if placed.focus.is_none() => Some(back),
        Action::Click(cell) if !placed.panel.contains(cell) => Some(back),
        Action::Letter(_) | Action::Erase if menu.topic.is_searched() => {
            let focus = if menu.topic == MenuKind::History {
                u32::MAX as usize
            } else {
                0
            };
            Some(show(Menu {
                filter: edited(action, &menu.filter, LONGEST_TEXT)?,
                focus,
                ..menu.clone()
            }))
        }
        _ => on_sheet(action, &placed, |focus| {
            show(Menu {
                focus,
                ..menu.clone()
            })
        }),
    }
}

pub fn on_sheet(
    action: Action,
    placed: &Placed,
    refocus: impl Fn(usize) -> Intent,
) -> Option<Intent> {
    let rows = &placed.sheet.rows;
    let focused = placed.focus.map(|index| &rows[index]);
    match action {
        Action::Scroll(by) => Some(refocus(placed.scrolled(by))),
        Action::Confirm => focused?.intent.clone(),
        Action::Step(Direction::West) => focused?.previous.clone(),
        Action::Step(Direction::East) => {
            focused.filter(|row| row.previous.is_some())?.intent.clone()
        }
        Action::Click(cell) => rows[placed.row_under(cell)?].intent.clone(),
        // A list that scrolls would move away from under the pointer.
        Action::Hover(cell) => placed
            .row_under(cell)
            .filter(|&index| rows[index].intent.is_some() && placed.window.len() == rows.len())
            .map(refocus),
        Action::Letter(letter) => match (rows.iter().find(|row| row.key == Some(letter)), letter) {
            (Some(row), _) => row.intent.clone(),
            (None, 'j' | '2') => Some(refocus(placed.scrolled(1))),
            (None, 'k' | '8') => Some(refocus(placed.scrolled(-1))),
            (None, _) => None,
        },
        _ => None,
    }
}

fn edited(action: Action, text: &str, longest: usize) -> Option<String> {
    match action {
        Action::Letter(letter) if !letter.is_control() && text.chars().count() < longest => {
            Some(format!("{text}{letter}"))
        }
        Action::Erase => Some(text[..text.char_indices().next_back()?.0].into()),
        _ => None,
    }
}

pub fn typing(action: Action, asks: Question, text: &str, m: &ViewModel) -> Option<Intent> {
    let (longest, is_number) = match asks {
        Question::Name => (Profile::LONGEST_NAME, false),
        Question::Seed | Question::Label(_) => (LONGEST_TEXT, false),
        Question::Turn | Question::Depth | Question::Practice => (9, true),
    };
    match (action, asks) {
        (Action::Letter(letter), _) if is_number && !letter.is_ascii_digit() => None,
        (Action::Confirm, Question::Label(letter)) => Some(Intent::Label(
            m.catalog()[m.sight().carried(letter)?.figure.kind]
                .name
                .clone(),
            text.trim().into(),
        )),
        (Action::Confirm, Question::Practice) => Some(Intent::Practise {
            level: String::new(),
            depth: text.parse().unwrap_or(1u32).min(u8::MAX.into()) as u8,
        }),
        (Action::Confirm, _) if text.trim().is_empty() => Some(Intent::Show(None)),
        (Action::Confirm, Question::Name) => Some(Intent::Name(text.trim().into())),
        (Action::Confirm, Question::Seed) => Some(Intent::Request(Request::Play(Seed::Chosen(
            text.trim().into(),
        )))),
        (Action::Confirm, Question::Turn) => {
            Some(Intent::Seek(SeekTarget::Turn(text.parse().ok()?)))
        }
        (Action::Confirm, Question::Depth) => {
            Some(Intent::Seek(SeekTarget::Depth(text.parse().ok()?)))
        }
        (Action::Back, _) => Some(Intent::Show(None)),
        _ => edited(action, text, longest)
            .map(|text| Intent::Show(Some(Overlay::Prompt { asks, text }))),
    }
}
