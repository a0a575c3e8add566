//! Everything that a screen may read.

use std::cell::OnceCell;
use std::sync::Arc;

use super::map::Lighting;
use super::ui::{Page, Ui};
use crate::game::{Catalog, Content, Fate, Hall, Setup, Sight};
use crate::grid::Size;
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
    pub hall: &'a Hall,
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

    /// Whether the hero is waiting for this player's command.
    pub(super) fn is_live(&self) -> bool {
        self.ui.page == Page::Play && self.timeline.is_none() && self.sight.fate == Fate::Playing
    }
}
