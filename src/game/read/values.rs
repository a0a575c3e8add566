//! How plain values and names are written in content.

use std::collections::BTreeMap;

use strum::VariantNames;

use super::node::Node;
use super::tree::Shape;
use crate::engine::entity::{KindId, MechanicId, Var};
use crate::engine::picture::Rgb;
use crate::game::data::{
    Amount, Cause, Condition, Deed, Element, Goal, Layout, MachineSort, Occasion, Optics, Part,
    Peril, Role, Saying, Side, Slot, Spectacle, Stairs, State, Surface, TerrainId, Test, TraitSort,
    var,
};

/// The longest name or description, in characters.
const LONGEST_TEXT: usize = 400;
/// The longest list.
const MOST_ITEMS: usize = 200;

pub trait Read {
    fn read(node: Node) -> Self;
}

impl Read for i32 {
    fn read(node: Node) -> Self {
        node.within(-var::LIMIT..=var::LIMIT)
    }
}

impl Read for bool {
    fn read(node: Node) -> Self {
        let Some(&Shape::Bool(truth)) = node.toml() else {
            node.expected("true or false");
            return false;
        };
        truth
    }
}

/// One paragraph: line breaks and runs of spaces become one space.
impl Read for String {
    fn read(node: Node) -> Self {
        let Some(text) = node.as_text() else {
            node.expected("text");
            return Self::new();
        };
        let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if text.chars().any(char::is_control) {
            node.fault("text cannot hold control characters");
        } else if !(1..=LONGEST_TEXT).contains(&text.chars().count()) {
            node.fault(format!(
                "text must have from 1 to {LONGEST_TEXT} characters"
            ));
        }
        text
    }
}

/// A symbol on a map.
impl Read for char {
    fn read(node: Node) -> Self {
        match node.as_text().map(str::as_bytes) {
            Some(&[byte]) if byte.is_ascii_graphic() => byte.into(),
            _ => {
                node.fault(
                    "a symbol is one visible ASCII character, so that every terminal has it",
                );
                '?'
            }
        }
    }
}

impl Read for Rgb {
    fn read(node: Node) -> Self {
        node.as_text()
            .unwrap_or_default()
            .trim()
            .parse()
            .map_err(|why| node.fault(why))
            .unwrap_or_default()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(node: Node) -> Self {
        if let Some(extra) = node.items().nth(MOST_ITEMS) {
            extra.fault(format!("a list holds at most {MOST_ITEMS} things"));
        }
        node.items().take(MOST_ITEMS).map(T::read).collect()
    }
}

impl<const N: usize> Read for [i32; N] {
    fn read(node: Node) -> Self {
        node.items()
            .map(|item| item.within(0..=1000))
            .collect::<Vec<_>>()
            .try_into()
            .unwrap_or_else(|_| {
                node.fault(format!("expected a list of {N} numbers"));
                [1; N]
            })
    }
}

/// A palette.
impl Read for BTreeMap<char, Rgb> {
    fn read(node: Node) -> Self {
        node.entries()
            .into_iter()
            .map(|(letter, colour)| (letter.read(), colour.read()))
            .collect()
    }
}

impl Read for Var {
    fn read(node: Node) -> Self {
        Self(node.choose("variable", &node.reader.vars).unwrap_or(0) as u16)
    }
}

impl Node<'_> {
    /// A variable that content may give a value to.
    pub fn writable_var(self) -> Var {
        let var = self.read();
        if var::HIDDEN.contains(&var) || var::RESERVED.contains(&var) {
            self.fault("only the rules can set this variable");
        }
        var
    }

    /// The variable that has `var`'s name with `max_` before it.
    pub fn ceiling_of(self, var: Var) -> Option<Var> {
        let own = &self.reader.vars[usize::from(var.0)];
        self.reader
            .vars
            .iter()
            .position(|name| name.strip_prefix("max_") == Some(own))
            .map(|index| Var(index as u16))
    }
}

impl Read for TerrainId {
    fn read(node: Node) -> Self {
        Self(node.choose("terrain", &node.reader.terrains).unwrap_or(0) as u8)
    }
}

impl Read for Saying {
    fn read(node: Node) -> Self {
        let mut sayings = node.reader.sayings.borrow_mut();
        let index =
            u16::try_from(sayings.len()).map_err(|_| node.fault("content has too many sayings"));
        sayings.push(String::read(node).into());
        Self(index.unwrap_or(0))
    }
}

/// Has each enum read by the name of a variant.
macro_rules! read_by_name {
    ($($name:ty: $what:literal),*) => {$(
        impl $crate::game::read::Read for $name {
            fn read(node: $crate::game::read::Node) -> Self {
                let names = <Self as strum::VariantNames>::VARIANTS;
                node.choose($what, names).and_then(|index| names[index].parse().ok()).unwrap_or_default()
            }
        }
    )*};
}

read_by_name! {
    Role: "role",
    Slot: "slot",
    Stairs: "way",
    Element: "element",
    Side: "side",
    Spectacle: "effect",
    Layout: "layout",
    Peril: "peril", Surface: "surface",
    Deed: "deed",
    Occasion: "occasion", TraitSort: "sort", Part: "part", Optics: "choice", MachineSort: "sort"
}

/// A condition is a name, as in `"lit"` or `"target_lit"`; a status, as in `{ is = "burning" }`
/// or `{ is_not = "burning" }`; or
/// `{ var = "oil", at_least = 1, below = 100, of_target = true }`.
impl Read for Condition {
    fn read(node: Node) -> Self {
        if node.is_table() {
            return node.table(|fields| Self {
                of_target: fields.or("of_target", false),
                test: match (fields.get("is"), fields.get("is_not")) {
                    (Some(status), _) => Test::Is(status.kind_of(&[Role::Status, Role::Trait])),
                    (_, Some(status)) => Test::IsNot(status.kind_of(&[Role::Status, Role::Trait])),
                    (None, None) => Test::Value(
                        fields.need("var"),
                        fields.or("at_least", i32::MIN)..fields.or("below", i32::MAX),
                    ),
                },
            });
        }
        let prefixed = State::VARIANTS.iter().map(|name| format!("target_{name}"));
        let names: Vec<_> = State::VARIANTS
            .iter()
            .map(ToString::to_string)
            .chain(prefixed)
            .collect();
        let name = &names[node.choose("condition", &names).unwrap_or(0)];
        let of_target = name.strip_prefix("target_");
        Self {
            of_target: of_target.is_some(),
            test: Test::State(of_target.unwrap_or(name).parse().unwrap_or_default()),
        }
    }
}

/// `{ reach = "stairs_down" }`, `{ kill = "rat" }`, `{ light = "wick" }`, `{ survive = 50 }` or
/// `{ score = 100 }`.
impl Read for Goal {
    fn read(node: Node) -> Self {
        let (name, what) = node.tagged();
        match name.choose("goal", &["reach", "kill", "light", "survive", "score"]) {
            Some(0) => Self::Reach(what.read()),
            Some(1) => Self::Kill(what.kind_of(&[Role::Monster])),
            Some(2) => Self::Light(what.kind_of(&[Role::Fixture])),
            Some(3) => Self::Survive(what.within(1..=100_000)),
            Some(_) => Self::Score(what.within(1..=100_000)),
            None => Self::Survive(1),
        }
    }
}

/// The name of a terrain, or else of a kind.
impl Read for Cause {
    fn read(node: Node) -> Self {
        let (terrains, kinds) = (&node.reader.terrains, &node.reader.kinds);
        let index = node
            .choose(
                "kind or terrain",
                &terrains.iter().chain(kinds).collect::<Vec<_>>(),
            )
            .unwrap_or(0);
        index
            .checked_sub(terrains.len())
            .map_or(Self::Terrain(TerrainId(index as u8)), |kind| {
                Self::Kind(KindId(kind as u16))
            })
    }
}

impl Read for Amount {
    fn read(node: Node) -> Self {
        if node.as_text().is_some() {
            Self::Of(node.read())
        } else {
            Self::Fixed(node.within(0..=var::LIMIT))
        }
    }
}

impl Read for MechanicId {
    fn read(node: Node) -> Self {
        Self(node.choose("mechanic", node.reader.mechanics).unwrap_or(0) as u8)
    }
}

/// Declares a mechanic or an outcome that has no settings.
macro_rules! without_settings {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq)]
        pub struct $name;

        impl $crate::game::read::Read for $name {
            fn read(node: $crate::game::read::Node) -> Self {
                node.table(|_| Self)
            }
        }
    };
}

pub(in crate::game) use {read_by_name, without_settings};
