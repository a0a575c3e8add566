//! A run in a line, for lists and scoreboards.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Catalog, Fate, Setup, Sight, Tally, var};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, EnumString, IntoStaticStr, VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    #[default]
    Playing,
    Died,
    Won,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Summary {
    pub name: String,
    pub seed: String,
    pub kit: String,
    /// The hand-made level that it began on, or nothing.
    pub level: String,
    /// The folder of content that it was played with, or nothing.
    pub levels: String,
    pub score: i32,
    pub depth: u8,
    pub deepest: u8,
    pub turns: u32,
    pub kills: i32,
    pub outcome: Outcome,
    /// The name of what killed the hero, or nothing.
    pub cause: String,
}

impl Summary {
    pub fn of(setup: &Setup, sight: &Sight, catalog: &Catalog) -> Self {
        Self {
            name: setup.name.clone(),
            seed: setup.seed.clone(),
            kit: setup.kit.clone(),
            level: setup.level.clone(),
            levels: setup.levels.clone(),
            score: sight.hero.get(var::SCORE),
            depth: sight.chart.depth,
            deepest: sight.hero.get(var::DEEPEST) as u8,
            turns: sight.turn,
            kills: sight.hero.get(var::KILLS),
            outcome: sight.fate.into(),
            cause: sight
                .killer(catalog)
                .map(|cause| catalog.name_of(cause).into())
                .unwrap_or_default(),
        }
    }
}

impl From<Fate> for Outcome {
    fn from(fate: Fate) -> Self {
        match fate {
            Fate::Playing => Self::Playing,
            Fate::Died(_) => Self::Died,
            Fate::Won => Self::Won,
        }
    }
}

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
