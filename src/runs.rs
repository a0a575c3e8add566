//! Stored runs and those who play them, as lists: what a store gives, and a menu shows.

use serde::{Deserialize, Serialize};

use crate::game::{RunStatus, Summary, Tally};

/// A run's number in its store.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
pub struct RunId(pub i64);

/// A run that is kept in a store.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Listing {
    #[serde(rename = "run")]
    pub id: RunId,
    #[serde(flatten)]
    pub summary: Summary,
    /// Seconds since 1970.
    pub started: i64,
    pub last_played: i64,
    #[serde(rename = "ranked")]
    pub is_ranked: bool,
    /// Whether it is a server's daily run, and its day has not ended.
    #[serde(skip)]
    pub is_todays: bool,
    /// Whether knowing its seed would help in a ranked run. The seed is then left blank.
    #[serde(skip)]
    pub is_secret: bool,
    /// The number of its player in the store.
    #[serde(skip)]
    pub owner: i64,
}

impl Listing {
    pub fn secrecy(&self) -> Secrecy {
        if self.is_todays {
            Secrecy::UntilTomorrow
        } else if self.is_ranked {
            Secrecy::UntilOver
        } else {
            Secrecy::Open
        }
    }

    /// Why a server would not show its recording to this player, if it would not. The server and its
    /// menus both ask here.
    pub fn denial_for(&self, player: Option<i64>) -> Option<Denial> {
        let is_anothers = self.summary.outcome == RunStatus::Playing && player != Some(self.owner);
        self.secrecy()
            .denial(self.summary.outcome)
            .or(is_anothers.then_some(Denial::NotOwnRun))
    }
}

/// A recording holds the seed, so that of a ranked run is kept for a time from everyone, even its player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Secrecy {
    #[default]
    Open,
    UntilOver,
    UntilTomorrow,
}

impl Secrecy {
    pub fn denial(self, status: RunStatus) -> Option<Denial> {
        match self {
            Self::UntilTomorrow => Some(Denial::DayNotOver),
            Self::UntilOver if status == RunStatus::Playing => Some(Denial::RunNotOver),
            _ => None,
        }
    }
}

/// What a server's rules do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
pub enum Denial {
    #[error("the daily run is ranked, so it needs a login with a key")]
    DailyNeedsKey,
    #[error("you have had your one try at today's dungeon")]
    DailyTried,
    #[error("you have as many unfinished runs as this server keeps; finish one first")]
    TooManyRuns,
    #[error("a daily run cannot be watched until its day has ended")]
    DayNotOver,
    #[error("a ranked run cannot be replayed until it is over")]
    RunNotOver,
    #[error("only its player can replay a run that is not over")]
    NotOwnRun,
}

/// What a player has to show for all their runs.
#[derive(Clone, Debug, Default)]
pub struct TitleData {
    /// Their own, the most recently played first.
    pub runs: Vec<Listing>,
    /// Finished runs, the best first.
    pub scores: Vec<Listing>,
    pub tally: Tally,
    /// Only a server has one.
    pub lobby: Option<Lobby>,
}

#[derive(Clone, Debug, Default)]
pub struct Lobby {
    /// The number of the player who is in it.
    pub player: i64,
    /// Why the server would not begin a new run for them, or today's.
    pub new_run_denial: Option<Denial>,
    pub daily_denial: Option<Denial>,
    pub open_run: Secrecy,
    /// The message of the day.
    pub message: String,
    pub guest_code: Option<String>,
    pub playing: Vec<OnlinePlayer>,
    /// Finished runs: the latest, and today's daily ones.
    pub recent: Vec<Listing>,
    pub daily: Vec<Listing>,
}

#[derive(Clone, Debug)]
pub struct OnlinePlayer {
    pub name: String,
    pub depth: u8,
    pub turn: u32,
    /// `None` if it cannot be watched.
    pub watchers: Option<usize>,
}

impl TitleData {
    /// The little that is needed during play.
    pub fn without_lists(&self) -> Self {
        let lobby = self.lobby.as_ref().map(|lobby| Lobby {
            player: lobby.player,
            guest_code: lobby.guest_code.clone(),
            ..Lobby::default()
        });
        Self {
            lobby,
            ..Self::default()
        }
    }
}

/// A place in a recorded run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeekTarget {
    Start,
    End,
    /// A little before the end.
    Ending,
    /// So many commands on, or back.
    By(i32),
    /// So many parts of so many along.
    Share(u32, u32),
    Turn(u32),
    /// The first arrival there.
    Depth(u32),
    NextLevel,
    PreviousLevel,
    LastFight,
}
