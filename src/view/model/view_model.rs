//! Everything that a screen may read. All of it is in fields, so a binding subscribes to what it reads.

use std::sync::Arc;

use super::config::{Config, Start};
use super::interface::Interface;
use super::moment::Moment;
use super::scene::Scene;
use super::ui::Page;
use crate::actions::{Action, Keymap, Mode, command_named};
use crate::engine::bind;
use crate::engine::bind::{Field, Memo, Tracker};
use crate::engine::grid::{Point, Size};
use crate::game::{Catalog, Chart, Content, Fate, GameMode, Setup, Sight, Tally};
use crate::runs::TitleData;
use crate::settings::{Link, Look, Profile, Settings, Terminal};
use crate::view::style::layout::Layout;
use crate::view::style::material::Material;

/// The game that is shown, whether it is played, replayed or someone else's.
pub trait Subject {
    /// It is blank on the title screen.
    fn sight(&self) -> &Sight;
    fn content(&self) -> &Arc<Content>;
    /// The names and looks that the sight refers to.
    fn catalog(&self) -> &Arc<Catalog>;
    /// Whether the content holds the rules that the sight came from, and so can give odds.
    fn knows_rules(&self) -> bool;
    fn setup(&self) -> Option<&Setup>;
    /// That of the run which is open.
    fn tally(&self) -> Option<&Tally>;
    /// Only a replay has one.
    fn timeline(&self) -> Option<Timeline>;
    /// Whose live game this is, if not the player's own.
    fn watched(&self) -> Option<&str>;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    pub position: usize,
    pub last_position: usize,
    pub last_turn: u32,
}

pub type Mount<'s> = bind::Mount<'s, ViewModel>;

/// The root keeps one with its own type of subject, and screens read it as one with any.
pub struct ViewModel<S: ?Sized = dyn Subject> {
    pub tracker: Tracker,
    pub ui: Interface,
    pub title_data: Field<TitleData>,
    /// What is wrong with the file of the level that is being played.
    pub mistakes: Field<String>,
    /// Why the run is not being saved, if it is not.
    pub alarm: Field<Option<String>>,
    /// How many are watching the player's own game.
    pub watchers: Field<usize>,
    /// Milliseconds into the last command's animation, while that lasts.
    pub animation: Field<Option<u64>>,
    /// What that animation does to the light, if anything.
    pub moment: Field<Option<Moment>>,
    config: Field<Config>,
    /// These follow the subject, and are brought up to date by [`Self::follow_subject`].
    pub(in crate::view) scene: Scene,
    pub(in crate::view) is_practice: Field<bool>,
    pub(in crate::view) watched: Field<String>,
    fingerprints: Field<[u64; 2]>,
    followed: Option<u64>,
    materials: Memo<Vec<Material>>,
    pub subject: Field<S>,
}

impl<S: Subject> ViewModel<S> {
    pub fn new(start: Start, subject: S) -> Self {
        let tracker = Tracker::default();
        Self {
            ui: Interface::new(&tracker),
            title_data: tracker.blank(),
            mistakes: tracker.blank(),
            alarm: tracker.blank(),
            watchers: tracker.blank(),
            animation: tracker.blank(),
            moment: tracker.blank(),
            config: tracker.field(Config::of(start, Link::default())),
            scene: Scene::new(&tracker),
            is_practice: tracker.blank(),
            watched: tracker.blank(),
            fingerprints: tracker.blank(),
            followed: None,
            materials: Memo::new(&tracker),
            subject: tracker.field(subject),
            tracker,
        }
    }
}

impl<S: Subject + ?Sized> ViewModel<S> {
    /// Sets the scene's fields from the subject, if that has been written. It is done once for a frame,
    /// however many commands that follows.
    pub(in crate::view) fn follow_subject(&mut self) {
        let version = Some(self.subject.version());
        if std::mem::replace(&mut self.followed, version) == version {
            return;
        }
        let subject = self.subject.peek();
        let rules = subject.knows_rules().then(|| &**subject.content());
        self.scene.follow(subject.sight(), subject.catalog(), rules);
        self.is_practice
            .set(subject.setup().is_some_and(|setup| setup.is_practice));
        self.watched
            .set(subject.watched().unwrap_or_default().into());
        self.fingerprints
            .set([subject.catalog().fingerprint, subject.content().fingerprint]);
    }

    /// All of it. A binding that can make do with a part reads that from the scene.
    pub fn sight(&self) -> &Sight {
        self.subject.sight()
    }

    /// The ground that is known. Its things are in the scene.
    pub(in crate::view) fn chart(&self) -> &Chart {
        self.scene.ground.subscribe();
        self.scene.known.subscribe();
        &self.subject.peek().sight().chart
    }

    /// Where the hero is, and the place near them that a camera rests on.
    pub(in crate::view) fn hero_and_locus(&self) -> (Point, Point) {
        self.scene.hero.subscribe();
        self.scene.locus.subscribe();
        let sight = self.subject.peek().sight();
        (sight.hero.at, sight.locus)
    }

    pub fn catalog(&self) -> &Arc<Catalog> {
        self.fingerprints.subscribe();
        self.subject.peek().catalog()
    }

    pub fn content(&self) -> &Arc<Content> {
        self.fingerprints.subscribe();
        self.subject.peek().content()
    }

    pub fn knows_rules(&self) -> bool {
        self.subject.knows_rules()
    }

    /// The content, if it holds the rules of the game that is shown.
    pub fn rules(&self) -> Option<&Content> {
        self.knows_rules().then(|| &**self.content())
    }

    pub fn setup(&self) -> &Setup {
        self.subject.setup().unwrap_or(&self.start().setup)
    }

    pub fn tally(&self) -> &Tally {
        self.subject.tally().unwrap_or(&self.title_data.tally)
    }

    pub fn timeline(&self) -> Option<Timeline> {
        self.subject.timeline()
    }

    pub fn start(&self) -> &Start {
        &self.config.start
    }

    pub fn edit_start(&mut self, change: impl FnOnce(&mut Start)) {
        let mut start = self.start().clone();
        change(&mut start);
        *self.config.edit() = Config::of(start, self.link());
    }

    pub fn link(&self) -> Link {
        self.config.link
    }

    pub fn set_link(&mut self, link: Link) {
        *self.config.edit() = Config::of(self.start().clone(), link);
    }

    pub fn profile(&self) -> &Profile {
        &self.start().profile
    }

    /// That of the next new run.
    pub fn mode(&self) -> GameMode {
        let rungs = self.start().content.rungs();
        GameMode {
            rung: self.profile().rung.clamp(*rungs.start(), *rungs.end()),
            is_short: self.profile().is_short,
        }
    }

    pub fn terminal(&self) -> Terminal {
        self.start().terminal
    }

    pub fn settings(&self) -> Settings {
        self.config.settings
    }

    pub fn look(&self) -> Look {
        self.config.look
    }

    pub fn size(&self) -> Size {
        self.config.size
    }

    pub(in crate::view) fn layout(&self) -> Layout {
        self.config.layout
    }

    pub fn keymap(&self) -> Keymap<'_> {
        Keymap {
            preset: self.settings().keys.unwrap_or_default(),
            own: &self.profile().bindings,
        }
    }

    /// One for each terrain of the catalog.
    pub(in crate::view) fn materials(&self) -> Arc<Vec<Material>> {
        self.materials.get(|| Material::all(self.catalog()))
    }

    pub fn key_for(&self, action: Action) -> String {
        self.keymap()
            .keys_for(action, Mode::Map)
            .next()
            .map_or("(no key)".into(), |key| key.to_string())
    }

    /// Puts a command's key in place of its name in braces.
    pub fn with_keys(&self, text: &str) -> String {
        let part = |part: &str| match part
            .split_once('}')
            .and_then(|(name, rest)| Some((command_named(name)?, rest)))
        {
            Some((command, rest)) => self.key_for(command.action) + rest,
            None => format!("{{{part}"),
        };
        let mut parts = text.split('{');
        parts
            .next()
            .map(String::from)
            .into_iter()
            .chain(parts.map(part))
            .collect()
    }

    /// A thing's name, with the player's label for it.
    pub fn labelled(&self, name: &str) -> String {
        self.ui
            .labels
            .get(name)
            .map_or(name.into(), |label| format!("{name} \"{label}\""))
    }

    /// Whether the hero is waiting for this player's command.
    pub fn is_live(&self) -> bool {
        self.ui.page() == Page::Play
            && self.timeline().is_none()
            && self.sight().fate == Fate::Playing
    }
}
