//! What a player can ask for, whichever key or button asks it.

use strum::{EnumString, VariantNames};

use crate::engine::grid::{Direction, Point};
use crate::engine::input::Key::{self, Backspace, Char, Tab};

/// Where a command's keys apply.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// On the map of one's own game.
    Playing,
    /// On any map, also with a cursor on it or in a replay.
    Viewing,
}

/// A command that a key can be bound to.
pub struct Bindable {
    pub action: Action,
    /// Its name in a profile or a hint.
    pub name: &'static str,
    /// What it does, for the list of commands.
    pub words: &'static str,
    pub scope: Scope,
    /// Its keys by default.
    pub keys: &'static [Key],
}

macro_rules! actions {
    ($($variant:ident: $name:literal, $words:literal, $scope:ident [$($key:expr),*];)*) => {
        /// Those that carry nothing can be named in a script's `do`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
        #[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
        pub enum Action {
            $($variant,)*
            /// Move the hero or the cursor.
            #[strum(disabled)]
            Step(Direction),
            #[strum(disabled)]
            Run(Direction),
            Confirm,
            Back,
            /// The next creature or thing, for a cursor.
            NextTarget,
            /// Move through a list, or a replay, by so many rows or turns.
            #[strum(disabled)]
            Scroll(i32),
            /// The row with this letter, or a letter of text.
            #[strum(disabled)]
            Letter(char),
            Erase,
            #[strum(disabled)]
            Click(Point),
            #[strum(disabled)]
            Hover(Point),
            /// A key that has no meaning here, or that is being asked for.
            #[strum(disabled)]
            Key(Key),
            Pause,
            Faster,
            Slower,
            GoToTurn,
            GoToDepth,
            LastFight,
            Repaint,
            Suspend,
            Quit,
        }

        pub const BINDABLE: &[Bindable] = &[$(Bindable {
            action: Action::$variant,
            name: $name,
            words: $words,
            scope: Scope::$scope,
            keys: &[$($key),*],
        }),*];
    };
}

// To add a command, give it a line here. The compiler then asks what it does on the map.
actions! {
    Explore: "explore", "explore", Playing [Char('o')];
    Fight: "fight", "fight the nearest", Playing [Tab];
    NextShutter: "shutter", "next shutter setting", Playing [Char('s')];
    NarrowShutter: "narrow", "narrow the shutter", Playing [Char('[')];
    WidenShutter: "widen", "widen the shutter", Playing [Char(']')];
    Lantern: "lantern", "drop or fetch the lantern", Playing [Char('G')];
    ThrowLantern: "throw-lantern", "throw the lantern", Playing [Char('T')];
    Spare: "spare", "light a spare lantern", Playing [Char('S')];
    ToFire: "brazier", "go to the nearest fire", Playing [Char('&')];
    Wait: "wait", "wait a turn", Playing [Char('.'), Char('5')];
    Rest: "rest", "rest while wounds close", Playing [Char('z')];
    StairsDown: "down", "stairs down", Viewing [Char('>')];
    StairsUp: "up", "stairs up", Viewing [Char('<')];
    PickUp: "pickup", "pick up", Playing [Char('g')];
    Pack: "pack", "pack", Viewing [Char('i')];
    Pour: "pour", "pour oil into the lantern", Playing [Char('p')];
    Throw: "throw", "throw", Playing [Char('t')];
    Fire: "fire", "fire, or do so again", Playing [Char('f')];
    Aim: "aim", "aim at something else", Playing [Char('F')];
    Enchant: "enchant", "spend an enchantment", Playing [Char('*')];
    Examine: "examine", "examine", Viewing [Char('x')];
    Find: "find", "find, on any level", Playing [Char('/')];
    Overview: "overview", "map of the level", Viewing [Char('M')];
    History: "messages", "messages", Viewing [Char('m')];
    Known: "known", "what is known", Viewing [Char('\\')];
    Bestiary: "bestiary", "bestiary", Viewing [Char('#')];
    ListState: "state", "list your state", Viewing [Char('@')];
    ListCreatures: "creatures", "list creatures", Viewing [Char('!')];
    ListItems: "items", "list items", Viewing [Char('(')];
    ListExits: "exits", "list exits and ground", Viewing [Char(')')];
    ZoomIn: "zoom-in", "zoom in", Viewing [Char('+'), Char('=')];
    ZoomOut: "zoom-out", "zoom out", Viewing [Char('-')];
    Undo: "undo", "undo, in practice", Playing [Backspace];
    Commands: "commands", "all commands", Playing [Char(':')];
    Help: "help", "help", Viewing [Char('?')];
}
