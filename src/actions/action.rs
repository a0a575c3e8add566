//! What a player can ask for, whichever key or button asks it.

use strum::{EnumString, VariantNames};

use crate::engine::grid::{Direction, Point};

/// Those that carry nothing can be named in a script's `do`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
pub enum Action {
    /// Move the hero or the cursor.
    #[strum(disabled)]
    Step(Direction),
    #[strum(disabled)]
    Run(Direction),
    Wait,
    Rest,
    Explore,
    Fight,
    StairsDown,
    StairsUp,
    NextShutter,
    NarrowShutter,
    WidenShutter,
    Pack,
    PickUp,
    Pour,
    Throw,
    Fire,
    Aim,
    Enchant,
    Overview,
    Known,
    Bestiary,
    Commands,
    Undo,
    #[strum(disabled)]
    Survey(Survey),
    Examine,
    Find,
    History,
    ZoomIn,
    ZoomOut,
    Help,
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
    Key(super::Key),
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

/// What can be listed in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Survey {
    Hero,
    Creatures,
    Things,
    Ways,
}
