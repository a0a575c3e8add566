//! What the root's models share, and what they tell each other.

use super::session::{Playing, Session};
use super::undo::Undo;
use crate::actions::Action;
use crate::engine::input::{Input, Reply};
use crate::engine::root::Millis;
use crate::game::{Command, GameMode, Setup};
use crate::record::Run;
use crate::settings::Profile;
use crate::view::{Intent, Notice, Page, Request, Start, Ui, ViewModel};

pub enum AppEvent {
    /// Bytes from the player's terminal, and when they came.
    Typed(Vec<u8>, Millis),
    /// There is time for the next input that is waiting.
    NextInput,
    /// There is time for the next step of an automatic action.
    NextStep,
    /// All the work that is waiting is to be dropped.
    Interrupted,
    /// The terminal has been asked about itself, before and after a frame.
    Asked {
        frame_bytes: usize,
    },
    /// Its answer, and when that came.
    Reply(Reply, Millis),
    /// It has taken a frame, after so long.
    Sent {
        wait: Millis,
    },
    Input(Input),
    Action(Action),
    Intent(Intent),
    /// One command of an automatic action.
    Step(Command),
    /// The automatic action is over, for this reason.
    Stopped(Notice),
    /// The game that is shown has moved on.
    Advanced,
    /// The last command brought a foe or a warning.
    Endangered,
    /// Another session has begun.
    Opened,
}

pub struct State {
    pub view: ViewModel<Session>,
    /// The time of the last update.
    pub now: Millis,
    pub for_host: ForHost,
}

/// What is waiting for the host, or for the next frame, to take it.
#[derive(Default)]
pub struct ForHost {
    pub request: Option<Request>,
    pub has_new_profile: bool,
    pub has_new_danger: bool,
    pub needs_repaint: bool,
}

impl State {
    pub fn new(start: Start) -> Self {
        let session = Session::Title(start.content.clone());
        Self {
            view: ViewModel::new(start, session),
            now: 0,
            for_host: ForHost::default(),
        }
    }

    pub fn session(&self) -> &Session {
        &self.view.subject
    }

    /// Puts another session in place of the one that there is, which it returns.
    pub fn open(&mut self, session: Session, ui: Ui) -> Session {
        self.view.ui.import(ui);
        std::mem::replace(self.view.subject.edit(), session)
    }

    pub fn open_run(&mut self, run: Run, ui: Ui) {
        self.open(
            Session::Playing(Box::new(Playing {
                run,
                undo: Undo::default(),
            })),
            ui,
        );
        self.drop_lists();
    }

    /// Begins a run that is neither saved nor scored.
    pub fn open_practice(&mut self, setup: Setup) {
        let setup = Setup {
            is_practice: true,
            ..setup
        };
        let run = Run::begin(
            self.view.start().content.clone(),
            setup,
            self.view.tally().clone(),
        );
        self.open_run(run, Ui::on(Page::Play));
    }

    /// The same, on a hand-made level, or else at a depth.
    pub fn practise(&mut self, level: String, depth: u8) {
        let seed = if level.is_empty() {
            self.now.to_string()
        } else {
            "0".into()
        };
        let setup = self.setup(seed);
        // A depth to practise at is one of the long game's.
        let mode = GameMode {
            is_short: false,
            rung: if level.is_empty() { setup.mode.rung } else { 0 },
        };
        self.open_practice(Setup {
            depth,
            level,
            mode,
            ..setup
        });
    }

    /// Frees the title screen's lists.
    pub fn drop_lists(&mut self) {
        *self.view.title_data.edit() = self.view.title_data.without_lists();
    }

    /// How a run with this seed would begin for this player.
    pub fn setup(&self, seed: String) -> Setup {
        let Start {
            content,
            profile,
            setup,
            ..
        } = self.view.start();
        let kit = profile
            .kit
            .as_deref()
            .and_then(|name| content.kit(name))
            .unwrap_or(&content.kits[0]);
        Setup {
            seed,
            name: profile.name().into(),
            kit: kit.key.clone(),
            mode: if setup.level.is_empty() {
                self.view.mode()
            } else {
                GameMode::default()
            },
            ..setup.clone()
        }
    }

    pub fn edit_profile(&mut self, change: impl FnOnce(&mut Profile)) {
        self.for_host.has_new_profile = true;
        self.view.edit_start(|start| change(&mut start.profile));
    }

    /// Shows a notice, unless the screen says enough. Then nothing changes, and so no byte is sent.
    pub fn tell(&mut self, notice: Notice) {
        if !notice.is_silent() {
            self.view.ui.notice.set(Some(notice));
        } else if self.view.look().reader && matches!(notice, Notice::Refused(_)) {
            self.view.ui.notice.set(Some(Notice::Blocked));
        }
    }
}
