//! What a host tells the app.

use std::sync::Arc;

use super::App;
use super::session::{LiveGame, Replaying, Session};
use super::state::AppEvent;
use crate::engine::grid::Size;
use crate::game::{Content, Setup};
use crate::record::{Replay, Run};
use crate::runs::{Secrecy, SeekTarget, TitleData};
use crate::view::{Intent, Menu, MenuKind, Notice, Overlay, Page, Playback, Ui};

/// A host's reply to a [`Request`].
pub enum Answer {
    /// Play this run, with the interface as it was saved, if it was.
    Run(Box<Run>, Option<Vec<u8>>),
    Replay(Box<Replay>, SeekTarget),
    /// Show the title screen.
    Title(TitleData),
    /// Open the lobby, with these lists.
    Lobby(TitleData),
    /// Show what another player sees now.
    Live(Arc<LiveGame>),
    Notice(Notice),
    /// The level's file has been saved: play it again from the start, or show what is wrong with it.
    Edited(Result<Arc<Content>, String>),
}

impl App {
    pub fn answer(&mut self, answer: Answer) {
        let state = &mut self.root.state;
        let content = state.view.start().content.clone();
        let event = match answer {
            Answer::Run(run, ui) => {
                let catalog = &run.game().content().catalog;
                let ui = ui.map_or_else(|| Ui::on(Page::Play), |ui| Ui::from_bytes(&ui, catalog));
                state.open_run(*run, ui);
                AppEvent::Opened
            }
            Answer::Replay(mut replay, target) => {
                replay.seek(target);
                let ui_behind = state.view.ui.export();
                let ui = Ui::on(Page::Watch(Playback::default().after(target)));
                let behind = state.open(Session::Title(content.clone()), ui);
                *state.view.subject.edit() = Session::Replaying(Box::new(Replaying {
                    replay: *replay,
                    content,
                    behind,
                    ui_behind,
                }));
                AppEvent::Opened
            }
            Answer::Title(lists) => {
                state.open(Session::Title(content), Ui::default());
                *state.view.title_data.edit() = lists;
                AppEvent::Opened
            }
            Answer::Lobby(lists) => {
                *state.view.title_data.edit() = lists;
                state.view.ui.show(None);
                AppEvent::Intent(Intent::Open(MenuKind::Lobby))
            }
            Answer::Live(game) => match state.session() {
                Session::Watching(before) if Arc::ptr_eq(before, &game) => return,
                Session::Watching(before) => {
                    let has_advanced = before.sight.commands != game.sight.commands;
                    *state.view.subject.edit() = Session::Watching(game);
                    if !has_advanced {
                        return;
                    }
                    AppEvent::Advanced
                }
                _ => {
                    state.open(Session::Watching(game), Ui::on(Page::Spectate));
                    state.drop_lists();
                    AppEvent::Opened
                }
            },
            Answer::Edited(Ok(content)) => {
                state.view.edit_start(|start| start.content = content);
                state.practise(state.view.start().setup.level.clone(), 1);
                state.tell(Notice::LevelEdited);
                AppEvent::Opened
            }
            Answer::Edited(Err(mistakes)) => {
                state.view.mistakes.set(mistakes);
                return state
                    .view
                    .ui
                    .show(Some(Overlay::Menu(Menu::of(MenuKind::Mistakes))));
            }
            Answer::Notice(notice) => {
                state.tell(notice);
                return state.view.ui.show(None);
            }
        };
        self.root.send(event);
    }

    pub fn resize(&mut self, size: Size) {
        self.root.state.view.edit_start(|start| start.size = size);
        self.repaint();
    }

    /// Tells the player why the run is not being saved, or that it is again.
    pub fn set_alarm(&mut self, why: Option<String>) {
        self.root.state.view.alarm.set(why);
    }

    pub fn set_watchers(&mut self, count: usize) {
        self.root.state.view.watchers.set(count);
    }

    /// On a server: for how long the open run's recording is kept from its player.
    pub fn set_secrecy(&mut self, secrecy: Secrecy) {
        if let Some(lobby) = &mut self.root.state.view.title_data.edit().lobby {
            lobby.open_run = secrecy;
        }
    }

    /// Begins a run that is neither saved nor scored.
    pub fn practise_with(&mut self, setup: Setup) {
        self.root.state.open_practice(setup);
        self.root.send(AppEvent::Opened);
    }

    /// Shows a place in the replay just as its player saw it, with no timeline.
    pub fn show_still(&mut self, target: SeekTarget) {
        self.root.send(AppEvent::Intent(Intent::Seek(target)));
        self.root.state.view.ui.import(Ui::on(Page::Play));
    }
}
