//! What each action means on each screen. It changes nothing itself.

mod cursor;
mod map;
mod menus;

use crate::actions::{Action, Mode};
use crate::game::Command;
use crate::settings::{Settings, Zoom, ZoomChoice};
use crate::view::model::{
    Intent, Interface, MenuKind, Overlay, Page, Playback, Request, ViewModel, careful,
};
use crate::view::placed::Placed;
use crate::view::sheets;
use crate::view::style::layout::SMALLEST;

/// Which key map applies.
pub fn mode(ui: &Interface) -> Mode {
    match (ui.overlay(), ui.page()) {
        (Some(Overlay::Examine(_) | Overlay::Aim { .. }), _) => Mode::Cursor,
        (Some(Overlay::Prompt { .. }), _) => Mode::Typing,
        (Some(Overlay::Bind(_) | Overlay::Warning { .. }), _) => Mode::AnyKey,
        (Some(Overlay::Menu(menu)), _) if menu.topic.is_searched() => Mode::Search,
        (Some(Overlay::Menu(_)), _) | (None, Page::Title { .. } | Page::Recap { .. }) => Mode::Menu,
        (None, Page::Play) => Mode::Map,
        (None, Page::Watch(_) | Page::Spectate) => Mode::Replay,
    }
}

pub fn interpret(action: Action, m: &ViewModel) -> Option<Intent> {
    let zoom = |zoom| {
        Some(Intent::Choose(Settings {
            zoom: Some(zoom),
            ..Settings::default()
        }))
    };
    match action {
        Action::Quit => Some(Intent::Request(Request::Quit)),
        Action::Suspend => Some(Intent::Request(Request::Suspend)),
        Action::Repaint => Some(Intent::Repaint),
        _ if !m.size().holds(SMALLEST) => None,
        Action::ZoomIn => zoom(match m.look().zoom {
            Zoom::Letters => ZoomChoice::Square,
            Zoom::Square => ZoomChoice::Tiles,
            Zoom::Tiles | Zoom::Close => ZoomChoice::Close,
        }),
        Action::ZoomOut => zoom(match m.look().zoom {
            Zoom::Letters | Zoom::Square => ZoomChoice::Letters,
            Zoom::Tiles => ZoomChoice::Square,
            Zoom::Close => ZoomChoice::Tiles,
        }),
        _ => match m.ui.overlay() {
            Some(overlay) => on_overlay(action, overlay, m),
            None => on_page(action, m),
        },
    }
}

fn on_overlay(action: Action, overlay: &Overlay, m: &ViewModel) -> Option<Intent> {
    match (overlay, action) {
        (Overlay::Menu(menu), _) => menus::in_menu(action, menu, m),
        (&Overlay::Examine(at), _) => cursor::examining(action, at, m),
        (&Overlay::Aim { with, at }, _) => cursor::aiming(action, with, at, m),
        (Overlay::Prompt { asks, text }, _) => menus::typing(action, *asks, text, m),
        (_, Action::Hover(_)) => None,
        // Only Enter agrees, so that the key which is being held down cannot.
        (&Overlay::Warning { command, .. }, Action::Confirm) => Some(Intent::Perform(command)),
        // One who is told that they stand in danger can step out of it at once.
        (
            Overlay::Warning {
                command: Command::Wait,
            },
            Action::Key(key),
        ) => Some(match m.keymap().action(key, Mode::Map) {
            Action::Step(way) => careful(Command::Move(way), m),
            _ => Intent::Show(None),
        }),
        (Overlay::Warning { .. }, _) => Some(Intent::Show(None)),
        (Overlay::Bind(name), Action::Key(key)) => {
            Some(Intent::Bind(Some((key.to_string(), name.clone()))))
        }
        (Overlay::Bind(_), _) => Some(Intent::Open(MenuKind::Keys)),
    }
}

fn on_page(action: Action, m: &ViewModel) -> Option<Intent> {
    match (action, m.ui.page()) {
        (Action::Letter('t'), Page::Title { .. }) if sheets::offers_true_colour(m) => {
            Some(sheets::toggle_true_colour(m))
        }
        (_, Page::Title { .. }) => menus::on_sheet(action, &Placed::page(m)?, |focus| {
            Intent::Turn(Page::Title { focus })
        }),
        (Action::Back, Page::Recap { .. }) => Some(Intent::Turn(if m.timeline().is_some() {
            Page::Watch(Playback::default())
        } else {
            Page::Play
        })),
        (_, Page::Recap { .. }) => menus::on_sheet(action, &Placed::page(m)?, |focus| {
            Intent::Turn(Page::Recap { focus })
        }),
        (_, Page::Watch(playback)) => {
            map::watching(action, playback, m).or_else(|| map::looking(action, m))
        }
        (Action::Undo, Page::Play) => Some(Intent::Undo),
        (_, Page::Play) if m.is_live() => map::playing(action, m),
        (Action::Back, Page::Spectate) => Some(Intent::Request(Request::Title)),
        (Action::Confirm, Page::Spectate) => None,
        (_, Page::Play | Page::Spectate) => map::looking(action, m),
    }
}
