//! What a mechanic does, as plain data. The view makes sentences of it and the bot makes plans,
//! so neither can go stale, and neither asks which kind it is dealing with.

use super::{Condition, Element, KindId, On, Side, Target, TerrainId, Trigger, Var};

#[derive(Clone, Debug, PartialEq)]
pub enum Rule {
    Plain(Gist),
    Adjusts(Adjustment),
    Reacts(Response),
}

/// A simple mechanic or an outcome: its name in content, what it is about, and how much.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gist {
    pub name: &'static str,
    pub about: About,
    pub amount: Amount,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum About {
    #[default]
    Nothing,
    Kind(KindId),
    Kinds(Vec<KindId>),
    Terrain(TerrainId),
    Var(Var),
    Element(Element),
    /// Mechanics or states, by name.
    Names(Vec<&'static str>),
}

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

impl Gist {
    /// Its name is added by the list that holds it.
    pub(super) fn of(about: About, amount: impl Into<Amount>) -> Self {
        Self {
            name: "",
            about,
            amount: amount.into(),
        }
    }
}

impl From<i32> for Amount {
    fn from(amount: i32) -> Self {
        Self::Fixed(amount)
    }
}

/// A change to the blows that its owner, or its owner's bearer, has dealt or taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Adjustment {
    pub blows: Side,
    pub element: Option<Element>,
    pub conditions: Vec<Condition>,
    /// Added to the chance to hit.
    pub chance: i32,
    /// What is left of the damage.
    pub percent: i32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Response {
    pub when: Vec<Trigger>,
    pub conditions: Vec<Condition>,
    /// Percent.
    pub chance: i32,
    /// Turns between one time and the next.
    pub every: i32,
    pub to: Target,
    pub outcomes: Vec<Gist>,
}

impl Response {
    pub fn answers(&self, on: On) -> bool {
        self.when.contains(&Trigger::Event(on))
    }
}

impl Rule {
    /// The simple mechanic that it is, or the outcomes that it has.
    pub fn gists(&self) -> &[Gist] {
        match self {
            Self::Plain(gist) => std::slice::from_ref(gist),
            Self::Adjusts(_) => &[],
            Self::Reacts(response) => &response.outcomes,
        }
    }

    pub fn response(&self) -> Option<&Response> {
        if let Self::Reacts(response) = self {
            Some(response)
        } else {
            None
        }
    }
}
