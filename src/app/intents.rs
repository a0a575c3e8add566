//! Carries out what the interface has decided, on the model that it concerns.

use super::{App, Millis, Request};
use crate::game::{Command, Cue, Walker};
use crate::view::{self, Intent, Menu, Notice, Overlay, Page, Playback, Ui};

impl App {
    /// What a controller that names commands calls in place of [`Self::act`].
    pub fn command(&mut self, command: Command) {
        self.carry_out(Intent::Perform(command));
    }

    /// Shows a place in the replay just as its player saw it, with no timeline.
    pub fn show_still(&mut self, cue: Cue) {
        self.seek(cue);
        self.ui = Ui::on(Page::Play);
    }

    pub(crate) fn carry_out(&mut self, intent: Intent) -> Option<Request> {
        // A command that is silently refused changes nothing at all, and so sends no byte.
        let notice = self.ui.notice.take();
        match intent {
            Intent::Show(overlay) => self.ui.overlay = overlay,
            Intent::Open(topic) => {
                let behind = if let Some(Overlay::Menu(menu)) = self.ui.overlay.take() {
                    Some(Box::new(menu))
                } else {
                    None
                };
                self.ui.overlay = Some(Overlay::Menu(Menu {
                    topic,
                    focus: 0,
                    behind,
                }));
            }
            Intent::Turn(page) => (self.ui.page, self.last_step) = (page, self.now),
            Intent::Notice(notice) => self.ui.notice = Some(notice),
            Intent::Perform(command) => {
                if let Err(why) = self.perform(command) {
                    self.ui.notice = self.explain(why).or(notice);
                }
            }
            Intent::Errand(errand) => {
                (self.ui.overlay, self.errand) = (None, Some(Walker::new(errand)));
            }
            Intent::Seek(cue) => self.seek(cue),
            Intent::StopWatching => self.ui = self.replay.take()?.1,
            Intent::Choose(change) => {
                self.start.profile.choose(change, self.start.terminal);
                self.start.overrides = change.or(self.start.overrides);
                self.profile_changed = true;
            }
            Intent::Name(name) => {
                (
                    self.start.profile.name,
                    self.ui.overlay,
                    self.profile_changed,
                ) = (Some(name), None, true);
            }
            Intent::Kit(kit) => {
                (
                    self.start.profile.kit,
                    self.ui.overlay,
                    self.profile_changed,
                ) = (Some(kit), None, true);
            }
            Intent::Private(is_private) => {
                (self.start.profile.is_private, self.profile_changed) = (is_private, true);
            }
            Intent::Repaint => {
                self.ui.notice = notice;
                self.repaint();
            }
            Intent::Request(request) => {
                self.ui.notice = notice;
                return Some(request);
            }
        }
        None
    }

    fn perform(&mut self, command: Command) -> Result<(), Notice> {
        let Some(run) = &mut self.run else {
            return Ok(());
        };
        let thrown = if let Command::Throw(letter, _) = command {
            run.game()
                .sight()
                .carried(letter)
                .map(|item| item.figure.serial)
        } else {
            None
        };
        run.perform(command).map_err(Notice::Refused)?;
        self.ui.thrown = thrown.or(self.ui.thrown);
        self.ui.overlay = None;
        self.animate();
        Ok(())
    }

    /// Takes one step of the errand that is under way, or ends it.
    pub(super) fn walk(&mut self, mut walker: Walker) {
        let Some(game) = self.run().map(crate::record::Run::game) else {
            return;
        };
        match walker
            .next(&game.content().catalog, game.sight())
            .map_err(Notice::Stopped)
            .and_then(|command| self.perform(command))
        {
            Ok(()) => self.errand = Some(walker),
            Err(why) => self.ui.notice = self.explain(why),
        }
    }

    fn explain(&self, why: Notice) -> Option<String> {
        view::notice(&self.start.content.catalog, why)
    }

    pub(super) fn animate(&mut self) {
        let has_effects = !self.sight().flashes.is_empty();
        self.animation = (has_effects && !self.look().lean).then_some(self.now);
    }

    fn seek(&mut self, cue: Cue) {
        let Some((replay, _)) = &mut self.replay else {
            return;
        };
        let playback = if let Page::Watch(playback) = self.ui.page {
            playback
        } else {
            Playback::default()
        };

        (self.ui.page, self.ui.overlay, self.last_step) =
            (Page::Watch(playback.after(cue)), None, self.now);
        if !replay.seek(cue) {
            self.ui.notice = Some("The recording has no such place.".into());
        }
        self.mention_damage();
    }

    /// Milliseconds between a replay's commands, while it is moving.
    pub(super) fn step_length(&self) -> Option<Millis> {
        let (Page::Watch(playback), Some(replay)) = (self.ui.page, self.replay()) else {
            return None;
        };
        let is_moving = !playback.paused
            && self.ui.overlay.is_none()
            && replay.position() < replay.last_position();
        is_moving.then(|| 1000 / Millis::from(playback.speed))
    }

    /// Moves a replay on by the commands that are due. After a wait, it does not rush to catch up.
    pub(super) fn play_on(&mut self) {
        let Some(length) = self.step_length() else {
            self.last_step = self.now;
            return;
        };
        let steps = (self.now - self.last_step).min(length.max(250)) / length;
        if let Some((replay, _)) = self.replay.as_mut().filter(|_| steps > 0) {
            replay.seek(Cue::By(steps as i32));
            self.last_step = self.now;
            self.animate();
            self.mention_damage();
        }
    }

    pub(super) fn mention_damage(&mut self) {
        if let Some((damage, last)) = self
            .replay()
            .and_then(|replay| Some((replay.recording.damage.as_ref()?, replay.last_turn())))
        {
            self.ui.notice = Some(format!(
                "The recording plays only to turn {last}: {damage}."
            ));
        }
    }
}
