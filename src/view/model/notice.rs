//! What the interface has to say, as facts. `text` makes sentences of them.

use serde::{Deserialize, Serialize};

use crate::engine::grid::Point;
use crate::game::{Cause, Danger, Refusal, Stop, Who};
use crate::runs::{Denial, RunId};

/// Why nothing happened, or nothing more; or what the interface or its host has done of itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Notice {
    Refused(Refusal),
    Stopped(Stop),
    /// By a server's rules.
    Denied(Denial),
    /// A refusal that the screen shows well enough, for one who cannot see it.
    Blocked,
    /// What is in the cell under the pointer.
    Glance(Point),
    /// The name of a key that does nothing.
    Unbound(String),
    NoFuel,
    KeysDropped,
    SlowLink,
    LevelEdited,
    Undone,
    NothingToUndo,
    NoUndo,
    NoSuchPlace,
    /// A recording ends at this turn, for this reason.
    Damaged(u32, String),
    /// A request failed, with this error.
    Failed(String),
    RunsUnreadable(String),
    /// A run is not saved, because of this error, and the save that is there stands.
    Superseded(String),
    /// The run that was asked for had already been begun, by this player with this kit.
    Continuing {
        name: String,
        kit: String,
    },
    StorePutBack,
    StoreOverwritten,
    /// The store was replaced, and the run has this number in the new one.
    StoreReplaced(RunId),
    /// The path of the files, without an extension.
    Exported(String),
    Downloadable(RunId),
    /// The user name that adds a key to the player's account.
    KeyLogin(String),
    /// The name of the player whose game it was.
    NoLongerWatchable(String),
    NoShell,
    ScriptKeepsNothing,
    /// Saves of format 1 hold a notice in this form.
    #[serde(untagged)]
    Sentence(String),
}

impl Notice {
    /// Whether the screen already says enough.
    pub fn is_silent(&self) -> bool {
        matches!(
            self,
            Self::Refused(Refusal::Blocked | Refusal::AlreadySet | Refusal::RunOver)
                | Self::Stopped(Stop::Done)
        )
    }

    /// The kind or the terrain that it names by its index.
    pub(super) fn subject(&self) -> Option<Cause> {
        match *self {
            Self::Refused(Refusal::Unmet(kind))
            | Self::Stopped(
                Stop::Hunted(kind)
                | Stop::WouldBurst(kind)
                | Stop::InTheWay(kind)
                | Stop::Fled(kind)
                | Stop::NoRoomFor(kind)
                | Stop::Endangered(Danger::Ally(kind) | Danger::Thing(kind) | Danger::Status(kind)),
            ) => Some(Cause::Kind(kind)),
            Self::Stopped(Stop::Endangered(Danger::Ground(terrain) | Danger::Brink(terrain))) => {
                Some(Cause::Terrain(terrain))
            }
            Self::Stopped(Stop::Attacked(Who::Seen(cause))) => Some(cause),
            _ => None,
        }
    }
}
