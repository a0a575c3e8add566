//! What the view is given to read, gathered from the models that are in force.

use std::cell::OnceCell;
use std::sync::{Arc, LazyLock};

use super::{App, LARGEST};
use crate::actions::Keymap;
use crate::game::{Content, Sight};
use crate::record::{Replay, Run};
use crate::settings::{Look, Settings};
use crate::view::{Model, Timeline};

impl App {
    pub(super) fn settings(&self) -> Settings {
        self.start
            .overrides
            .or(self.start.profile.settings(self.start.terminal))
    }

    pub(super) fn keymap(&self) -> Keymap<'_> {
        Keymap {
            preset: self.settings().keys.unwrap_or_default(),
            own: &self.start.profile.bindings,
        }
    }

    /// A run goes on with the content that it began with.
    pub(super) fn content(&self) -> &Arc<Content> {
        match (&self.replay, &self.live, &self.run) {
            (None, Some(live), _) => &live.content,
            (None, None, Some(run)) => run.game().content(),
            _ => &self.start.content,
        }
    }

    pub fn look(&self) -> Look {
        self.settings().look(self.start.terminal)
    }

    pub(crate) fn model(&self) -> Model<'_> {
        let (start, replay) = (&self.start, self.replay());
        Model {
            ui: &self.ui,
            sight: self.sight(),
            watched: self.live.as_ref().map(|live| live.player.as_str()),
            watchers: self.watchers,
            setup: replay
                .map(|replay| &replay.recording.setup)
                .or(self.run().map(Run::setup))
                .unwrap_or(&start.setup),
            catalog: replay.map_or(&self.content().catalog, Replay::catalog),
            content: self.content(),
            keymap: self.keymap(),
            tally: self
                .run()
                .map_or(&self.title_data.tally, |run| run.game().tally()),
            mistakes: &self.mistakes,
            knows_rules: replay.is_none_or(Replay::has_these_rules),
            timeline: replay.map(|replay| Timeline {
                position: replay.position(),
                last_position: replay.last_position(),
                last_turn: replay.last_turn(),
            }),
            title_data: &self.title_data,
            profile: &start.profile,
            terminal: start.terminal,
            settings: self.settings(),
            look: self.look(),
            // A reader has no screen to fit.
            size: if self.look().reader {
                LARGEST
            } else {
                start.size
            },
            animation: self.animation.map(|began| self.now - began),
            alarm: self.alarm.as_deref(),
            lighting: OnceCell::new(),
        }
    }

    /// What is being watched, or else played.
    pub(super) fn sight(&self) -> &Sight {
        static BLANK: LazyLock<Sight> = LazyLock::new(Sight::default);
        let watched = self
            .replay()
            .map(Replay::sight)
            .or(self.live.as_ref().map(|live| &live.sight));
        watched
            .or(self.run().map(|run| run.game().sight()))
            .unwrap_or(&BLANK)
    }
}
