//! Everything that a screen may read.

use std::cell::OnceCell;
use std::sync::Arc;

use super::map::Lighting;
use super::ui::{Page, Ui};
use crate::actions::{Action, Keymap, Mode, command_named};
use crate::engine::grid::Size;
use crate::game::{Catalog, Content, Fate, Setup, Sight, Tally};
use crate::runs::TitleData;
use crate::settings::{Look, Profile, Settings, Terminal};

pub struct Model<'a> {
    pub ui: &'a Ui,
    /// Of the run that is being played or watched. They are blank on the title screen.
    pub sight: &'a Sight,
    pub setup: &'a Setup,
    /// The names and looks that `sight` refers to.
    pub catalog: &'a Arc<Catalog>,
    pub content: &'a Content,
    /// Whether `content` holds the rules that `sight` came from, and so can give odds.
    pub knows_rules: bool,
    /// Only a replay has one.
    pub timeline: Option<Timeline>,
    /// Whose live game this is, if not the player's own.
    pub watched: Option<&'a str>,
    /// How many are watching the player's own.
    pub watchers: usize,
    pub title_data: &'a TitleData,
    pub tally: &'a Tally,
    pub keymap: Keymap<'a>,
    /// What is wrong with the file of the level that is being played.
    pub mistakes: &'a str,
    pub profile: &'a Profile,
    pub terminal: Terminal,
    pub settings: Settings,
    pub look: Look,
    pub size: Size,
    /// Milliseconds into the last command's animation, while that lasts.
    pub animation: Option<u64>,
    /// Why the run is not being saved, if it is not.
    pub alarm: Option<&'a str>,
    /// Worked out at most once for an update, however many bindings ask.
    pub lighting: OnceCell<Lighting>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timeline {
    pub position: usize,
    pub last_position: usize,
    pub last_turn: u32,
}

impl Model<'_> {
    pub(super) fn lighting(&self) -> &Lighting {
        self.lighting
            .get_or_init(|| Lighting::of(self.sight, self.catalog, self.look))
    }

    pub(super) fn key_for(&self, action: Action) -> String {
        self.keymap
            .keys_for(action, Mode::Map)
            .next()
            .map_or("(no key)".into(), |key| key.to_string())
    }

    /// Puts a command's key in place of its name in braces.
    pub(super) fn with_keys(&self, text: &str) -> String {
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
    pub(super) fn labelled(&self, name: &str) -> String {
        self.ui
            .labels
            .get(name)
            .map_or(name.into(), |label| format!("{name} \"{label}\""))
    }

    /// Whether the hero is waiting for this player's command.
    pub(super) fn is_live(&self) -> bool {
        self.ui.page == Page::Play && self.timeline.is_none() && self.sight.fate == Fate::Playing
    }
}
