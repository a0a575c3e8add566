//! Changes to the player's profile.

use std::collections::BTreeMap;

use crate::app::Request;
use crate::app::state::{AppEvent, State};
use crate::engine::root::{Model, Outbox};
use crate::game::GameMode;
use crate::view::{Intent, Menu, MenuKind, Overlay, Page, offers_true_colour};

/// More than a keyboard has keys. A server stores them.
const MOST_BINDINGS: usize = 500;

#[derive(Default)]
pub struct Preferences {
    /// Whether the title screen was offering true colour at the last key.
    was_offered: bool,
}

impl Model<State, AppEvent> for Preferences {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        match (event, state.view.ui.page()) {
            (AppEvent::Input(_), Page::Title { .. }) => {
                self.was_offered = offers_true_colour(&state.view);
            }
            (AppEvent::Opened, Page::Play) if std::mem::take(&mut self.was_offered) => {
                state.edit_profile(|profile| profile.has_seen_swatches = true);
            }
            _ => {}
        }
        let AppEvent::Intent(intent) = event else {
            return;
        };
        match intent {
            &Intent::Choose(change) => {
                let terminal = state.view.terminal();
                state.edit_profile(|profile| profile.choose(change, terminal));
                state
                    .view
                    .edit_start(|start| start.overrides = change.or(start.overrides));
            }
            Intent::Name(name) => {
                state.edit_profile(|profile| profile.name = Some(name.clone()));
                state.view.ui.show(None);
            }
            Intent::Kit(kit) => {
                state.edit_profile(|profile| profile.kit = Some(kit.clone()));
                state.view.ui.show(None);
            }
            &Intent::Mode(GameMode { rung, is_short }) => {
                state.edit_profile(|profile| (profile.rung, profile.is_short) = (rung, is_short));
                // Each mode has scores of its own.
                out.publish(AppEvent::Intent(Intent::Request(Request::Title)));
            }
            &Intent::Private(is_private) => {
                state.edit_profile(|profile| profile.is_private = is_private);
            }
            Intent::Bind(binding) => {
                state.edit_profile(|profile| bind(&mut profile.bindings, binding.clone()));
                state
                    .view
                    .ui
                    .show(Some(Overlay::Menu(Menu::of(MenuKind::Keys))));
            }
            _ => {}
        }
    }
}

fn bind(bindings: &mut BTreeMap<String, String>, binding: Option<(String, String)>) {
    let Some((key, command)) = binding else {
        return bindings.clear();
    };
    if bindings.len() < MOST_BINDINGS || bindings.contains_key(&key) {
        bindings.insert(key, command);
    }
}
