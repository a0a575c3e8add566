//! All the state of the interface, as plain data that is saved with the run.

use serde::{Deserialize, Serialize};

use crate::actions::Survey;
use crate::engine::grid::Point;
use crate::game::{Command, KindId, Letter, Serial, Sight};
use crate::runs::{RunId, SeekTarget};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ui {
    pub page: Page,
    /// Drawn over the page. It takes the keys while it is open.
    pub overlay: Option<Overlay>,
    /// A line from the interface itself, such as why something was refused.
    pub notice: Option<String>,
    pub again: Option<Again>,
    /// The player's own names for unknown things, by the names of their guises.
    pub labels: std::collections::BTreeMap<String, String>,
}

/// What was last thrown, pointed or shot, and at whom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Again {
    /// There is none for the bow.
    pub item: Option<Serial>,
    pub is_thrown: bool,
    pub target: Option<Serial>,
}

impl Again {
    /// `sight` is from before the command.
    pub fn of(command: Command, sight: &Sight) -> Option<Self> {
        let (letter, at) = match command {
            Command::Throw(letter, at) | Command::Point(letter, at) => (Some(letter), at),
            Command::Fire(at) => (None, at),
            _ => return None,
        };
        let item = letter
            .and_then(|letter| sight.carried(letter))
            .map(|item| item.figure.serial);
        Some(Self {
            item,
            is_thrown: matches!(command, Command::Throw(..)),
            target: sight.creature_at(at).map(|target| target.serial),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Aimed {
    Bow,
    Thrown(Letter),
    Pointed(Letter),
}

impl Aimed {
    pub fn at(self, at: Point) -> Command {
        match self {
            Self::Bow => Command::Fire(at),
            Self::Thrown(letter) => Command::Throw(letter, at),
            Self::Pointed(letter) => Command::Point(letter, at),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Page {
    Title {
        focus: usize,
    },
    Play,
    Recap {
        focus: usize,
    },
    Watch(Playback),
    /// Someone else's game, as it is played.
    Spectate,
}

impl Page {
    pub fn has_map(self) -> bool {
        matches!(self, Self::Play | Self::Watch(_) | Self::Spectate)
    }
}

impl Default for Page {
    fn default() -> Self {
        Self::Title { focus: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Playback {
    pub paused: bool,
    /// Commands a second.
    pub speed: u32,
}

impl Default for Playback {
    fn default() -> Self {
        Self {
            paused: false,
            speed: 8,
        }
    }
}

impl Playback {
    /// How a replay goes on after a jump: an end is watched slowly, and a chosen moment is held.
    pub fn after(self, target: SeekTarget) -> Self {
        match target {
            SeekTarget::Ending => Self {
                paused: false,
                speed: 4,
            },
            SeekTarget::Turn(_) | SeekTarget::By(-1..=1) => Self {
                paused: true,
                ..self
            },
            _ => self,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Overlay {
    Menu(Menu),
    Examine(Point),
    Aim {
        with: Aimed,
        at: Point,
    },
    /// Asks before a command that is known to be dangerous.
    Warning {
        command: Command,
        question: String,
    },
    /// Waits for a key for the command of this name.
    Bind(String),
    Prompt {
        asks: Question,
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Menu {
    pub topic: Topic,
    /// The chosen row; or, where none can be chosen, the first that is shown.
    pub focus: usize,
    /// The menu that closing this one goes back to.
    pub behind: Option<Box<Menu>>,
    /// What has been typed to narrow it.
    pub filter: String,
}

impl Menu {
    pub fn of(topic: Topic) -> Self {
        Self {
            topic,
            focus: 0,
            behind: None,
            filter: String::new(),
        }
    }
}

impl Topic {
    pub fn is_searched(self) -> bool {
        matches!(
            self,
            Self::Find | Self::History | Self::Commands | Self::Keys | Self::Bestiary
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Topic {
    Pause,
    Pack,
    Item(Letter),
    Throw,
    Enchant,
    Card(Point),
    Overview,
    Survey(Survey),
    Known,
    Bestiary,
    Beast(KindId),
    Commands,
    Keys,
    Puzzles,
    Mistakes,
    Find,
    History,
    Help,
    Settings,
    Kits,
    Runs,
    Run(RunId),
    Scores,
    Achievements,
    Lobby,
    Recent,
    Daily,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Name,
    Seed,
    Turn,
    Depth,
    Practice,
    Label(Letter),
}

impl Ui {
    pub fn on(page: Page) -> Self {
        Self {
            page,
            ..Self::default()
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        serde_json::to_vec(self).unwrap_or_default()
    }

    /// One that this release cannot read falls back to the map.
    pub fn from_bytes(bytes: &[u8]) -> Self {
        serde_json::from_slice(bytes).unwrap_or_else(|_| Self::on(Page::Play))
    }

    /// The fields that differ from `earlier`, as a JSON merge patch (RFC 7386).
    pub fn changes_since(&self, earlier: &Self) -> serde_json::Value {
        let [old, new] = [earlier, self].map(|ui| serde_json::to_value(ui).unwrap_or_default());
        patch(&old, new)
    }
}

fn patch(old: &serde_json::Value, new: serde_json::Value) -> serde_json::Value {
    let (Some(old), serde_json::Value::Object(fields)) = (old.as_object(), &new) else {
        return new;
    };
    let removed = old
        .keys()
        .filter(|key| !fields.contains_key(*key))
        .map(|key| (key.clone(), serde_json::Value::Null));
    let changed = fields
        .iter()
        .filter(|(key, value)| old.get(*key) != Some(value));
    removed
        .chain(changed.map(|(key, value)| {
            (
                key.clone(),
                patch(
                    old.get(key).unwrap_or(&serde_json::Value::Null),
                    value.clone(),
                ),
            )
        }))
        .collect()
}
