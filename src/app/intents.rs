//! Carries out what the interface has decided, on the model that it concerns.

use super::{Answer, App, Millis, Request};
use crate::game::{AutoPlayer, Command, Fate, Setup, var};
use crate::record::Run;
use crate::runs::SeekTarget;
use crate::view::{self, Again, Intent, Menu, Notice, Overlay, Page, Playback, Topic, Ui};

/// More than a keyboard has keys. A server stores them.
const MOST_BINDINGS: usize = 500;

impl App {
    /// What a controller that names commands calls in place of [`Self::act`].
    pub fn command(&mut self, command: Command) {
        self.carry_out(Intent::Perform(command));
    }

    /// Shows a place in the replay just as its player saw it, with no timeline.
    pub fn show_still(&mut self, target: SeekTarget) {
        self.seek(target);
        self.ui = Ui::on(Page::Play);
    }

    pub(crate) fn carry_out(&mut self, intent: Intent) -> Option<Request> {
        self.is_stale = true;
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
                    behind,
                    ..Menu::of(topic)
                }));
            }
            Intent::Turn(page) => (self.ui.page, self.last_step) = (page, self.now),
            Intent::Notice(notice) => self.ui.notice = Some(notice),
            Intent::Glance(line) => self.ui.notice = line,
            Intent::Act(action) => {
                self.ui.overlay = None;
                return self.act(action);
            }
            Intent::Label(name, label) => {
                self.ui.labels.insert(name, label);
                self.ui.labels.retain(|_, label| !label.is_empty());
                self.ui.overlay = None;
            }
            Intent::Practise { level, depth } => self.practise(level, depth),
            Intent::Undo => self.take_back(),
            Intent::Perform(command) => {
                self.mark();
                if let Err(why) = self.perform(command) {
                    self.ui.notice = self.explain(why).or(notice);
                }
            }
            Intent::AutoAction(auto_action) => {
                self.mark();
                (self.ui.overlay, self.auto_action) = (None, Some(AutoPlayer::new(auto_action)));
            }
            Intent::Seek(target) => self.seek(target),
            Intent::StopWatching => self.ui = self.replay.take()?.1,
            Intent::Choose(change) => {
                let terminal = self.start.terminal;
                self.edit_profile().choose(change, terminal);
                self.start.overrides = change.or(self.start.overrides);
            }
            Intent::Name(name) => (self.edit_profile().name, self.ui.overlay) = (Some(name), None),
            Intent::Kit(kit) => (self.edit_profile().kit, self.ui.overlay) = (Some(kit), None),
            Intent::Private(is_private) => self.edit_profile().is_private = is_private,
            Intent::Bind(binding) => {
                match binding {
                    Some((key, command)) => {
                        let bindings = &mut self.edit_profile().bindings;
                        if bindings.len() < MOST_BINDINGS || bindings.contains_key(&key) {
                            bindings.insert(key, command);
                        }
                    }
                    None => self.edit_profile().bindings.clear(),
                }
                self.ui.overlay = Some(Overlay::Menu(Menu::of(Topic::Keys)));
            }
            Intent::Repaint => {
                self.ui.notice = notice;
                self.repaint();
            }
            Intent::Request(request) => {
                self.ui.notice = notice;
                // Coming back to a run should not reopen the menu that it was left by.
                if matches!(request, Request::Title | Request::Quit) {
                    self.ui.overlay.take_if(|overlay| matches!(overlay, Overlay::Menu(menu) if menu.topic == Topic::Pause));
                }
                return Some(request);
            }
        }
        None
    }

    fn edit_profile(&mut self) -> &mut crate::settings::Profile {
        self.profile_changed = true;
        &mut self.start.profile
    }

    fn perform(&mut self, command: Command) -> Result<(), Notice<'static>> {
        let Some(run) = &mut self.run else {
            return Ok(());
        };
        let before = run.game().sight();
        let (again, warnings, boons) = (
            Again::of(command, before),
            before.warnings(),
            before.hero.get(var::BOONS),
        );
        run.perform(command).map_err(Notice::Refused)?;
        let (sight, setup) = (run.game().sight(), run.setup());
        self.ui.again = again.or(self.ui.again);
        let left = sight.hero.get(var::BOONS);
        self.ui.overlay = (left != boons && left > 0 && sight.fate == Fate::Playing)
            .then(|| Overlay::Menu(Menu::of(Topic::Enchant)));
        let solved = (sight.fate == Fate::Won && setup.is_practice && !setup.level.is_empty())
            .then(|| setup.level.clone());
        if sight.has_new_danger(&run.game().content().catalog, warnings) {
            self.guard.raise();
            self.is_alerted = true;
            let has_dropped = self.decoder.drop_waiting() && sight.fate == Fate::Playing;
            self.ui.notice = self.explain(Notice::KeysDropped).filter(|_| has_dropped);
        }
        if let Some(level) = solved {
            self.edit_profile().solved.insert(level);
        }
        self.animate();
        Ok(())
    }

    /// Begins a run that is neither saved nor scored: on a hand-made level, or else at a depth.
    pub fn practise(&mut self, level: String, depth: u8) {
        let seed = if level.is_empty() {
            self.now.to_string()
        } else {
            "0".into()
        };
        self.practise_with(Setup {
            depth,
            level,
            ..self.setup(seed)
        });
    }

    pub fn practise_with(&mut self, setup: Setup) {
        let run = Run::begin(
            self.start.content.clone(),
            Setup {
                is_practice: true,
                ..setup
            },
            self.model().tally.clone(),
        );
        self.answer(Answer::Run(Box::new(run), None));
    }

    /// Notes where a key began, so that undo takes back all that it does.
    fn mark(&mut self) {
        if let Some(run) = self.run.as_mut().filter(|run| run.setup().is_practice) {
            self.undo.mark(run);
        }
    }

    fn take_back(&mut self) {
        let was_undone = self
            .run
            .as_mut()
            .filter(|run| run.setup().is_practice)
            .map(|run| self.undo.back(run));
        self.ui.page = Page::Play;
        self.ui.notice = self.explain(match was_undone {
            Some(true) => Notice::Undone,
            Some(false) => Notice::NothingToUndo,
            None => Notice::NoUndo,
        });
    }

    /// Takes one step of the automatic action that is under way, or ends it.
    pub(super) fn walk(&mut self, mut auto_player: AutoPlayer) {
        self.is_stale = true;
        let Some(game) = self.run().map(Run::game) else {
            return;
        };
        match auto_player
            .next(game.content(), game.sight())
            .map_err(Notice::Stopped)
            .and_then(|command| self.perform(command))
        {
            Ok(()) => self.auto_action = Some(auto_player),
            Err(why) => self.ui.notice = self.ui.notice.take().or(self.explain(why)),
        }
    }

    pub(super) fn explain(&self, why: Notice) -> Option<String> {
        let (words, is_refusal) = (
            |why| view::notice(&self.content().catalog, why),
            matches!(why, Notice::Refused(_)),
        );
        words(why).or_else(|| words(Notice::Blocked).filter(|_| is_refusal && self.look().reader))
    }

    pub(super) fn animate(&mut self) {
        let has_effects = !self.sight().flashes.is_empty();
        self.animation = (has_effects && !self.look().calm).then_some(self.now);
    }

    fn seek(&mut self, target: SeekTarget) {
        self.is_stale = true;
        let Some((replay, _)) = &mut self.replay else {
            return;
        };
        let playback = if let Page::Watch(playback) = self.ui.page {
            playback
        } else {
            Playback::default()
        };

        (self.ui.page, self.ui.overlay, self.last_step) =
            (Page::Watch(playback.after(target)), None, self.now);
        if !replay.seek(target) {
            self.ui.notice = self.explain(Notice::NoSuchPlace);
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
            replay.seek(SeekTarget::By(steps as i32));
            (self.last_step, self.is_stale) = (self.now, true);
            self.animate();
            self.mention_damage();
        }
    }

    pub(super) fn mention_damage(&mut self) {
        if let Some((damage, last)) = self
            .replay()
            .and_then(|replay| Some((replay.recording.damage.as_ref()?, replay.last_turn())))
        {
            self.ui.notice = self.explain(Notice::Damaged(last, &damage.to_string()));
        }
    }
}
