//! What damage is made of, and what reaches the ground and the things on it.

use strum::{EnumString, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, EnumString, VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Element {
    /// A blow, which armour lessens; or a foot, which opens a door.
    #[default]
    Physical,
    /// It lights what will burn.
    Fire,
    /// It freezes water.
    Frost,
    /// It puts out fire.
    Water,
    /// The dead take none.
    Poison,
    /// It opens a sun lock, and cuts gloom.
    Light,
    /// It breaks glass.
    Sound,
    /// What breaks weak walls and sets off kegs.
    Blast,
    /// What shows things as they are.
    Truth,
    /// What a lock or a lever sends to its gates.
    Opening,
    /// What a block brings to a plate.
    Weight,
    /// What a keeper's death sends through its level.
    Release,
}
