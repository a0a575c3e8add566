//! What is remembered of a player from one session to the next.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{Colors, Settings, Terminal};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Profile {
    pub name: Option<String>,
    pub kit: Option<String>,
    /// The rung of new runs, and whether they are short.
    pub rung: i8,
    pub is_short: bool,
    /// On a server: whether they refuse spectators.
    pub is_private: bool,
    /// The player's own keys: each by its name, with the name of its command.
    pub bindings: BTreeMap<String, String>,
    /// The files of the puzzles that they have solved.
    pub solved: BTreeSet<String>,
    /// Whether they have gone on past the title screen's offer of true colour.
    pub has_seen_swatches: bool,
    settings: Settings,
    /// The colours that the terminal claimed when the player chose others. True colour that was
    /// right for a laptop must not follow its owner to a console.
    colors_claimed: Option<Colors>,
}

impl Profile {
    /// The longest name, in characters.
    pub const LONGEST_NAME: usize = 24;

    pub fn name(&self) -> &str {
        self.name.as_deref().unwrap_or("Lamplighter")
    }

    pub fn settings(&self, terminal: Terminal) -> Settings {
        Settings {
            colors: self
                .settings
                .colors
                .filter(|_| self.colors_claimed == Some(terminal.colors)),
            ..self.settings
        }
    }

    /// Takes over the choices that `change` makes.
    pub fn choose(&mut self, change: Settings, terminal: Terminal) {
        self.settings = change.or(self.settings);
        if change.colors.is_some() {
            self.colors_claimed = Some(terminal.colors);
        }
    }
}
