//! Scripts: text that plays the game. `docs/scripts.md` describes the format.

mod line;
mod parse;

use strum::{Display, EnumString, VariantArray, VariantNames};

pub use line::quoted;

use crate::actions::Action;
use crate::engine::grid::{Point, Size};
use crate::engine::input::Key;
use crate::game::{Command, Setup};
use crate::settings::Settings;

/// Something with the bytes of the script that it came from.
pub type Placed<T> = (T, std::ops::Range<usize>);

#[derive(Debug, Default)]
pub struct Script {
    /// Its `level` and `levels` are paths from the script's folder.
    pub setup: Setup,
    /// Each header that was given, to blame if what it names is not there.
    pub headers: Vec<Placed<Header>>,
    pub size: Option<Size>,
    pub look: Settings,
    pub steps: Vec<Placed<Step>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Header {
    Seed,
    Size,
    Level,
    Levels,
    Kit,
    Depth,
    Give,
    Look,
    Rung,
    Short,
    Route,
    Fallen,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    Keys(Vec<Key>),
    Click(Point),
    Command(Command),
    Action(Action),
    Expect(Field, String),
    ExpectScreen(String),
    Resize(Size),
    Reload,
    Print(Output),
    Png(String),
}

/// A field of `print state`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Field {
    Turn,
    Depth,
    Hp,
    Oil,
    X,
    Y,
    Outcome,
    Checksum,
    Score,
    Shutter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Output {
    Screen,
    Ansi,
    Png,
    Changes,
    Events,
    State,
}
