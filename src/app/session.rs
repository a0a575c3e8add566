//! What is going on. Each variant carries the content that it needs, so a wrong mixture cannot be built.

use std::sync::{Arc, LazyLock};

use super::undo::Undo;
use crate::game::{Catalog, Content, Setup, Sight, Tally};
use crate::record::{Replay, Run};
use crate::view::{Subject, Timeline, Ui};

pub enum Session {
    Title(Arc<Content>),
    /// A run goes on with the content that it began with.
    Playing(Box<Playing>),
    Replaying(Box<Replaying>),
    Watching(Arc<LiveGame>),
}

pub struct Playing {
    pub run: Run,
    pub undo: Undo,
}

pub struct Replaying {
    pub replay: Replay,
    /// Today's. The replay has the catalogue that it was recorded with.
    pub content: Arc<Content>,
    /// What to go back to.
    pub behind: Session,
    pub ui_behind: Ui,
}

/// Someone else's game, as it stands.
pub struct LiveGame {
    pub player: String,
    /// What the run began with, which the server itself may no longer have.
    pub content: Arc<Content>,
    pub sight: Sight,
}

impl Session {
    /// The run that is open, which may be behind a replay.
    pub fn playing(&self) -> Option<&Playing> {
        match self {
            Self::Playing(playing) => Some(playing),
            Self::Replaying(replaying) => replaying.behind.playing(),
            Self::Title(_) | Self::Watching(_) => None,
        }
    }

    pub fn playing_mut(&mut self) -> Option<&mut Playing> {
        match self {
            Self::Playing(playing) => Some(playing),
            Self::Replaying(replaying) => replaying.behind.playing_mut(),
            Self::Title(_) | Self::Watching(_) => None,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        self.playing().map(|playing| &playing.run)
    }

    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Replaying(replaying) => Some(&replaying.replay),
            _ => None,
        }
    }
}

impl Subject for Session {
    fn sight(&self) -> &Sight {
        static BLANK: LazyLock<Sight> = LazyLock::new(Sight::default);
        match self {
            Self::Title(_) => &BLANK,
            Self::Playing(playing) => playing.run.game().sight(),
            Self::Replaying(replaying) => replaying.replay.sight(),
            Self::Watching(live) => &live.sight,
        }
    }

    fn content(&self) -> &Arc<Content> {
        match self {
            Self::Title(content) => content,
            Self::Playing(playing) => playing.run.game().content(),
            Self::Replaying(replaying) => &replaying.content,
            Self::Watching(live) => &live.content,
        }
    }

    fn catalog(&self) -> &Arc<Catalog> {
        self.replay()
            .map_or(&self.content().catalog, Replay::catalog)
    }

    fn knows_rules(&self) -> bool {
        self.replay().is_none_or(Replay::has_these_rules)
    }

    fn setup(&self) -> Option<&Setup> {
        self.replay()
            .map(|replay| &replay.recording.setup)
            .or(self.run().map(Run::setup))
    }

    fn tally(&self) -> Option<&Tally> {
        self.run().map(|run| run.game().tally())
    }

    fn timeline(&self) -> Option<Timeline> {
        self.replay().map(|replay| Timeline {
            position: replay.position(),
            last_position: replay.last_position(),
            last_turn: replay.last_turn(),
        })
    }

    fn watched(&self) -> Option<&str> {
        match self {
            Self::Watching(live) => Some(&live.player),
            _ => None,
        }
    }
}
