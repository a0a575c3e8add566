//! What an action comes to, once the interface has made sense of it.

use super::notice::Notice;
use super::ui::{MenuKind, Overlay, Page};
use crate::actions::Action;
use crate::game::{AutoAction, Command, GameMode};
use crate::runs::{RunId, SeekTarget};
use crate::settings::Settings;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// Put this in the overlay's slot.
    Show(Option<Overlay>),
    /// Open a menu, over the one that is open.
    Open(MenuKind),
    Turn(Page),
    /// Say this, or nothing.
    Say(Option<Notice>),
    /// Close the overlay, and do this.
    Act(Action),
    /// The name of an unknown thing, and the player's own for it.
    Label(String, String),
    /// A key's name and a command's; or none, to forget all that were bound.
    Bind(Option<(String, String)>),
    Practise {
        level: String,
        depth: u8,
    },
    Undo,
    Perform(Command),
    AutoAction(AutoAction),
    Seek(SeekTarget),
    StopWatching,
    Choose(Settings),
    Name(String),
    Kit(String),
    Mode(GameMode),
    /// Whether to refuse spectators.
    Private(bool),
    Repaint,
    Request(Request),
}

/// Something that only the host can do.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    /// Continue the unfinished run with this seed, or else start it.
    Play(Seed),
    Resume(RunId),
    /// A stored run, or else the one that is open.
    Watch(Option<RunId>, SeekTarget),
    Export(Option<RunId>),
    /// Close the run, and go to the title screen.
    Title,
    /// On a server: fresh lists of who is there.
    Lobby,
    /// Watch the player of this name.
    Spectate(String),
    AddKey,
    Suspend,
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Seed {
    Fresh,
    Daily,
    Chosen(String),
}
