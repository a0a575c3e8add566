//! Numbers and sentences in the content.

use crate::engine::entity::Var;

/// A number, or the value of one of the owner's variables. That is how enchanting a thing
/// strengthens what it does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Amount {
    Fixed(i32),
    Of(Var),
}

impl Default for Amount {
    fn default() -> Self {
        Self::Fixed(0)
    }
}

impl Amount {
    pub fn given(self, get: impl FnOnce(Var) -> i32) -> i32 {
        match self {
            Self::Fixed(amount) => amount,
            Self::Of(var) => get(var).max(0),
        }
    }
}

/// A sentence, kept in a list so that an event can refer to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Saying(pub u16);
