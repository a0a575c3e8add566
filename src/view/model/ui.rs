//! All the state of the interface, as plain data that is saved with the run.

use serde::{Deserialize, Serialize};

use super::notice::Notice;
use crate::engine::grid::{Direction, Point};
use crate::game::{Catalog, Cause, Command, KindId, Letter, Serial, Sight};
use crate::runs::{RunId, SeekTarget};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Ui {
    pub page: Page,
    /// Drawn over the page. It takes the keys while it is open.
    pub overlay: Option<Overlay>,
    /// A line from the interface itself, such as why something was refused.
    pub notice: Option<Notice>,
    pub again: Option<Again>,
    /// The player's own names for unknown things, by the names of their guises.
    pub labels: std::collections::BTreeMap<String, String>,
    /// Where the camera of the lit map rests.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub camera: Option<Anchor>,
}

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(flatten)]
    ui: Ui,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    catalog: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Anchor {
    pub depth: u8,
    pub at: Point,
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
    Lantern,
}

impl Aimed {
    pub fn at(self, at: Point) -> Command {
        match self {
            Self::Bow => Command::Fire(at),
            Self::Lantern => Command::Toss(at),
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
    pub topic: MenuKind,
    /// The chosen row; or, where none can be chosen, the first that is shown.
    pub focus: usize,
    /// The menu that closing this one goes back to.
    pub behind: Option<Box<Menu>>,
    /// What has been typed to narrow it.
    pub filter: String,
}

impl Menu {
    pub fn of(topic: MenuKind) -> Self {
        Self {
            topic,
            focus: 0,
            behind: None,
            filter: String::new(),
        }
    }
}

impl MenuKind {
    pub fn is_searched(self) -> bool {
        matches!(
            self,
            Self::Find | Self::History | Self::Commands | Self::Keys | Self::Bestiary
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum MenuKind {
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
    /// The choice of endings at what stands that way.
    Ending(Direction),
    Offer,
    /// The choice between two ways down.
    Fork,
    Ladder,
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

    /// `catalog` is what its indices refer to.
    pub fn into_bytes(self, catalog: &Catalog) -> Vec<u8> {
        let names_any = self.notice.as_ref().and_then(Notice::subject).is_some();
        serde_json::to_vec(&Stored {
            ui: self,
            catalog: names_any.then_some(catalog.fingerprint),
        })
        .unwrap_or_default()
    }

    /// One that this release cannot read falls back to the map.
    pub fn from_bytes(bytes: &[u8], catalog: &Catalog) -> Self {
        let Ok(Stored {
            mut ui,
            catalog: fingerprint,
        }) = serde_json::from_slice(bytes)
        else {
            return Self::on(Page::Play);
        };
        // With other content, an index would name the wrong thing.
        let is_valid = |subject| {
            fingerprint == Some(catalog.fingerprint)
                && match subject {
                    Cause::Kind(kind) => usize::from(kind.0) < catalog.appearances.len(),
                    Cause::Terrain(terrain) => usize::from(terrain.0) < catalog.terrains.len(),
                }
        };
        ui.notice
            .take_if(|notice| !notice.subject().is_none_or(is_valid));
        ui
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

/// What can be listed in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Survey {
    Hero,
    Creatures,
    Things,
    Ways,
}
