//! Makes an intent of each action, and carries out those that concern only pages, menus and notices.

use crate::app::state::{AppEvent, State};
use crate::engine::root::{Model, Outbox};
use crate::view::{Intent, MenuKind, Request, interpret};

pub struct Navigation;

impl Model<State, AppEvent> for Navigation {
    fn on_event(&mut self, event: &AppEvent, state: &mut State, out: &mut Outbox<AppEvent>) {
        match event {
            AppEvent::Action(action) => {
                if let Some(intent) = interpret(*action, &state.view) {
                    out.publish(AppEvent::Intent(intent));
                }
            }
            AppEvent::Intent(intent) => carry_out(intent, state, out),
            _ => {}
        }
    }
}

fn carry_out(intent: &Intent, state: &mut State, out: &mut Outbox<AppEvent>) {
    let ui = &mut state.view.ui;
    // A notice lasts until something else is done. A command may yet be refused.
    if !matches!(
        intent,
        Intent::Perform(_) | Intent::Repaint | Intent::Request(_)
    ) {
        ui.notice.set(None);
    }
    match intent {
        Intent::Show(overlay) => ui.show(overlay.clone()),
        Intent::Open(kind) => ui.open(*kind),
        Intent::Turn(page) => ui.turn_to(*page),
        Intent::Say(notice) => ui.notice.copy_from(notice),
        Intent::Act(action) => {
            ui.show(None);
            out.publish(AppEvent::Action(*action));
        }
        Intent::Label(name, label) => {
            let labels = ui.labels.edit();
            labels.insert(name.clone(), label.clone());
            labels.retain(|_, label| !label.is_empty());
            ui.show(None);
        }
        Intent::Repaint => state.for_host.needs_repaint = true,
        Intent::Request(request) => {
            // Coming back to a run should not reopen the menu that it was left by.
            let is_paused = ui.menu().is_some_and(|menu| menu.topic == MenuKind::Pause);
            if is_paused && matches!(request, Request::Title | Request::Quit) {
                ui.show(None);
            }
            state.for_host.request = Some(request.clone());
        }
        _ => {}
    }
}
