//! The player's terminal and choices, and what follows from them.

use std::sync::Arc;

use crate::engine::grid::Size;
use crate::game::{Content, Setup};
use crate::settings::{Link, Look, Profile, Settings, Terminal};
use crate::view::style::layout::Layout;

/// A terminal that is larger than this is used only so far.
pub const LARGEST: Size = Size::new(400, 150);

/// What a host knows before the first key.
#[derive(Clone)]
pub struct Start {
    pub content: Arc<Content>,
    pub terminal: Terminal,
    pub size: Size,
    pub profile: Profile,
    /// Settings for this session only, which outrank the profile's.
    pub overrides: Settings,
    /// What a new run starts from, before the profile and a seed are added.
    pub setup: Setup,
}

/// A [`Start`], with what is worked out from it once.
pub(super) struct Config {
    pub start: Start,
    pub link: Link,
    pub settings: Settings,
    pub look: Look,
    pub size: Size,
    pub layout: Layout,
}

impl Config {
    pub fn of(mut start: Start, link: Link) -> Self {
        start.size = LARGEST.area().overlap(start.size.area()).size();
        let settings = start.overrides.or(start.profile.settings(start.terminal));
        let look = settings.look(start.terminal, link, Layout::fitting_zoom(start.size));
        // A reader has no screen to fit.
        let size = if look.reader { LARGEST } else { start.size };
        Self {
            start,
            link,
            settings,
            look,
            size,
            layout: Layout::of(size, look.zoom),
        }
    }
}
