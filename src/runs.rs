//! Stored runs and those who play them, as lists: what a store gives, and a menu shows.

use serde::{Deserialize, Serialize};

use crate::game::{Summary, Tally};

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
    /// The message of the day.
    pub message: String,
    pub guest_code: Option<String>,
    pub playing: Vec<Playing>,
    /// Finished runs: the latest, and today's daily ones.
    pub recent: Vec<Listing>,
    pub daily: Vec<Listing>,
}

#[derive(Clone, Debug)]
pub struct Playing {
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
