//! What the hero can be told to do, and how a script writes it.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, VariantArray};

use super::catalog::Stairs;
use crate::engine::entity::KindId;
use crate::engine::grid::{Direction, Mask, Point};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Command {
    /// Step, or attack or touch what is in the way.
    Move(Direction),
    Wait,
    /// It takes no time.
    Shutter(Shutter),
    Climb(Stairs),
    PickUp,
    Use(Letter),
    /// Use something that needs a direction or a place.
    Point(Letter, Point),
    /// Spend an enchantment. It takes no time.
    Enchant(Letter),
    Equip(Letter),
    Remove(Letter),
    Drop(Letter),
    Throw(Letter, Point),
    Fire(Point),
    /// Put the lantern on the floor. It takes no time.
    SetDown,
    /// Throw the lantern.
    Toss(Point),
    /// Give up a lantern that is out of hand, and light a spare.
    LightSpare,
    /// Draw all the enchantments out of an item.
    Disenchant(Letter),
    /// Take one of the things on offer. It takes no time.
    Choose(Letter),
}

#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    Display,
    EnumString,
    VariantArray,
    strum::VariantNames,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Shutter {
    Shut,
    Low,
    Open,
}

impl Shutter {
    /// The setting that a variable's value stands for, or the nearest one.
    pub fn nearest(value: i32) -> Self {
        <Self as VariantArray>::VARIANTS[value.clamp(0, 2) as usize]
    }

    /// Narrower, then round to open. So hiding never means passing through a brighter setting.
    pub fn next(self) -> Self {
        Self::nearest((self as i32 + 2) % 3)
    }
}

/// A place in the pack. An item keeps its letter for as long as it is carried.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Letter(pub u8);

impl Letter {
    pub const COUNT: u8 = 26;

    pub fn as_char(self) -> char {
        char::from(b'a' + self.0 % Self::COUNT)
    }
}

impl Command {
    pub fn takes_time(self) -> bool {
        !matches!(
            self,
            Self::Shutter(_) | Self::Enchant(_) | Self::SetDown | Self::Choose(_)
        )
    }

    /// Each command's first word, and what follows it.
    pub const FORMS: [(&str, &str); 19] = [
        ("move", "DIRECTION"),
        ("wait", ""),
        ("shutter", "shut|low|open"),
        ("descend", ""),
        ("ascend", ""),
        ("pickup", ""),
        ("use", "LETTER"),
        ("point", "LETTER X Y"),
        ("enchant", "LETTER"),
        ("equip", "LETTER"),
        ("remove", "LETTER"),
        ("drop", "LETTER"),
        ("throw", "LETTER X Y"),
        ("fire", "X Y"),
        ("set-down", ""),
        ("toss", "X Y"),
        ("light-spare", ""),
        ("disenchant", "LETTER"),
        ("choose", "LETTER"),
    ];
}

impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Move(way) => write!(f, "move {way}"),
            Self::Wait => write!(f, "wait"),
            Self::SetDown => write!(f, "set-down"),
            Self::Toss(at) => write!(f, "toss {} {}", at.x, at.y),
            Self::LightSpare => write!(f, "light-spare"),
            Self::Shutter(setting) => write!(f, "shutter {setting}"),
            Self::Climb(Stairs::Down) => write!(f, "descend"),
            Self::Climb(Stairs::Up) => write!(f, "ascend"),
            Self::PickUp => write!(f, "pickup"),
            Self::Use(item) => write!(f, "use {}", item.as_char()),
            Self::Point(item, at) => write!(f, "point {} {} {}", item.as_char(), at.x, at.y),
            Self::Enchant(item) => write!(f, "enchant {}", item.as_char()),
            Self::Disenchant(item) => write!(f, "disenchant {}", item.as_char()),
            Self::Choose(option) => write!(f, "choose {}", option.as_char()),
            Self::Equip(item) => write!(f, "equip {}", item.as_char()),
            Self::Remove(item) => write!(f, "remove {}", item.as_char()),
            Self::Drop(item) => write!(f, "drop {}", item.as_char()),
            Self::Throw(item, at) => write!(f, "throw {} {} {}", item.as_char(), at.x, at.y),
            Self::Fire(at) => write!(f, "fire {} {}", at.x, at.y),
        }
    }
}

impl FromStr for Command {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        let letter = |word: &str| match word.as_bytes() {
            &[byte @ b'a'..=b'z'] => Ok(Letter(byte - b'a')),
            _ => Err(()),
        };
        let cell = |x: &str, y: &str| {
            let cell = Point::new(x.parse().map_err(drop)?, y.parse().map_err(drop)?);
            Mask::LIMIT.area().contains(cell).then_some(cell).ok_or(())
        };
        Ok(
            match *text.to_lowercase().split_whitespace().collect::<Vec<_>>() {
                ["move", way] => Self::Move(way.parse().map_err(drop)?),
                ["wait"] => Self::Wait,
                ["set-down"] => Self::SetDown,
                ["toss", x, y] => Self::Toss(cell(x, y)?),
                ["light-spare"] => Self::LightSpare,
                ["shutter", setting] => Self::Shutter(setting.parse().map_err(drop)?),
                ["descend"] => Self::Climb(Stairs::Down),
                ["ascend"] => Self::Climb(Stairs::Up),
                ["pickup"] => Self::PickUp,
                ["use", item] => Self::Use(letter(item)?),
                ["point", item, x, y] => Self::Point(letter(item)?, cell(x, y)?),
                ["enchant", item] => Self::Enchant(letter(item)?),
                ["disenchant", item] => Self::Disenchant(letter(item)?),
                ["choose", option] => Self::Choose(letter(option)?),
                ["equip", item] => Self::Equip(letter(item)?),
                ["remove", item] => Self::Remove(letter(item)?),
                ["drop", item] => Self::Drop(letter(item)?),
                ["throw", item, x, y] => Self::Throw(letter(item)?, cell(x, y)?),
                ["fire", x, y] => Self::Fire(cell(x, y)?),
                _ => return Err(()),
            },
        )
    }
}

/// The furthest that anything is thrown or shot, in steps.
pub const THROW_RANGE: i32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    RunOver,
    Blocked,
    AlreadySet,
    NoStairs(Stairs),
    NothingHere,
    PackFull,
    NoSuchItem,
    Unusable,
    /// The kind's `needs` are not met.
    Unmet(KindId),
    /// It costs this much.
    TooLittleOil(i32),
    Unaimed,
    NoBoon,
    Unenchantable,
    Unwearable,
    NotWorn,
    NoBow,
    Reloading,
    OutOfRange,
    /// Far too many commands in a row have taken no time.
    TooManyFreeCommands,
    /// It needs the lantern in hand, or else out of it.
    LanternAway,
    LanternInHand,
    /// A fire has nothing more to give, or the hero no wound to close.
    FireSpent,
    Unhurt,
    NotOnOffer,
    NotEnchanted,
    /// Something keeps the hero from changing equipment.
    Bound,
}
