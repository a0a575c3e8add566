//! Things to tell the player. They are facts: the view makes sentences of them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::game::{Cause, Goal, KindId, Letter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Who {
    Hero,
    Seen(Cause),
    Unseen,
    /// A monster that is hurt by its own nature, as a shade is in the light.
    Itself,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum News {
    Arrived {
        depth: u8,
        name: Arc<str>,
        goal: Option<Goal>,
    },
    Hurt {
        by: Who,
        target: Who,
        amount: i32,
    },
    Missed {
        by: Who,
        target: Who,
    },
    Died(Who),
    Noticed(Who),
    /// A monster came into view, or the thing that the level's goal is about.
    Sighted(KindId),
    FoundStairs,
    Explored,
    Struggled,
    PickedUp {
        kind: KindId,
        count: i32,
        letter: Letter,
    },
    Dropped(KindId),
    Stolen {
        by: Who,
        kind: KindId,
    },
    Enchanted(KindId),
    Learned {
        guise: KindId,
        kind: KindId,
    },
    Befriended(Who),
    Fell {
        is_back: bool,
    },
    Used(KindId),
    Worn {
        by: Who,
        kind: KindId,
    },
    Unworn(KindId),
    /// A sentence from the content.
    Said(Arc<str>),
    /// Advice. A command's name in braces stands for its key.
    Hint(Arc<str>),
    Achieved(Arc<str>),
    Won,
    /// A runaway chain of events was stopped.
    Cut,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub turn: u32,
    /// The number of the command that it last happened in.
    pub command: u64,
    pub news: News,
    pub times: u32,
}
