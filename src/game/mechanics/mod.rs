//! Reusable pieces of behaviour. A kind lists the ones it has, each with its own settings.
//!
//! To add one, write its file and give it a line in [`MECHANICS`].

mod act;
mod adjusts;
mod disables;
mod flies;
mod gathers;
mod lantern;
mod obeys;
mod reaction;
mod shoots;
mod strikes;
mod takes_damage;
mod target;
mod walks;
mod wards;

use std::sync::Arc;

use super::content::{Node, Read};
use super::event::{Event, Topics};
use super::world::Context;
use super::{Adjustment, Blow, Figure, Gist, Rule, Side, ai};
use crate::engine::entity::{EntityId, KindId, MechanicId, Var};
use crate::engine::grid::Mask;
pub use act::Act;
pub use reaction::{On, Trigger};
pub use target::{Focus, Target, Whom};

/// Mechanics are stateless and belong to the content. What changes lives in variables.
pub trait Mechanic: Send + Sync {
    /// The events that it subscribes to.
    fn topics(&self) -> Topics {
        Topics::default()
    }

    /// The variables that its owner must have.
    fn needs(&self) -> Vec<Var> {
        Vec::new()
    }

    fn handle(&self, _owner: EntityId, _: Event, _: &mut Context) {}

    /// What it does, for those who explain it or plan round it.
    fn rule(&self) -> Rule {
        Rule::Plain(Gist::default())
    }

    fn wards_off(&self, _status: KindId) -> bool {
        false
    }

    /// The cells of an attack that it has announced.
    fn threatens(&self, _owner: EntityId, _: &Context) -> Option<Mask> {
        None
    }

    /// Its step in the fold that works out a blow dealt or taken by `owner`.
    fn adjust(&self, blow: Blow, _side: Side, _owner: &Figure, _other: Option<&Figure>) -> Blow {
        blow
    }
}

type Build = fn(Node) -> Arc<dyn Mechanic>;

fn build<M: Mechanic + Read + 'static>(settings: Node) -> Arc<dyn Mechanic> {
    Arc::new(M::read(settings))
}

pub const MECHANICS: &[(&str, Build)] = &[
    ("reacts", build::<reaction::Reaction>),
    ("adjusts", build::<Adjustment>),
    ("casts", build::<ai::Casts>),
    ("wards", build::<wards::Wards>),
    ("disables", build::<disables::Disables>),
    ("flies", build::<flies::Flies>),
    ("gathers", build::<gathers::Gathers>),
    ("lantern", build::<lantern::Lantern>),
    ("obeys", build::<obeys::Obeys>),
    ("shoots", build::<shoots::Shoots>),
    ("strikes", build::<strikes::Strikes>),
    ("takes_damage", build::<takes_damage::TakesDamage>),
    ("walks", build::<walks::Walks>),
    ("sees", build::<ai::Sees>),
    ("hears", build::<ai::Hears>),
    ("flees", build::<ai::Flees>),
    ("hunts", build::<ai::Hunts>),
    ("keeps_distance", build::<ai::KeepsDistance>),
    ("returns", build::<ai::Returns>),
    ("seeks_light", build::<ai::SeeksLight>),
    ("shuns_light", build::<ai::ShunsLight>),
    ("snipes", build::<ai::Snipes>),
    ("wanders", build::<ai::Wanders>),
];

const REACTS: MechanicId = MechanicId(0);
const ADJUSTS: MechanicId = MechanicId(1);
/// A kind may have several of each of the first so many.
const REPEATABLE: u8 = 4;

/// A mechanic in a kind's list.
#[derive(Clone)]
pub struct Attached {
    pub id: MechanicId,
    pub topics: Topics,
    pub logic: Arc<dyn Mechanic>,
}

impl Attached {
    /// Whether a kind that lists this loses `inherited`.
    pub fn replaces(&self, inherited: &Self) -> bool {
        self.id == inherited.id && self.id.0 >= REPEATABLE
    }

    pub fn name(&self) -> &'static str {
        MECHANICS[usize::from(self.id.0)].0
    }

    pub fn rule(&self) -> Rule {
        match self.logic.rule() {
            Rule::Plain(gist) => Rule::Plain(Gist {
                name: self.name(),
                ..gist
            }),
            rule => rule,
        }
    }
}

/// `"walks"`, `{ flees = { below = 30 } }`, or a reaction: `{ when = "hits", do = ... }`.
impl Read for Attached {
    fn read(node: Node) -> Self {
        let (id, settings) = if node.field("when").or(node.field("do")).is_some() {
            (Some(REACTS), node)
        } else {
            let (name, settings) = node.tagged();
            (mechanic_named(name), settings)
        };
        let (id, logic) = match id {
            Some(id) => (id, MECHANICS[usize::from(id.0)].1(settings)),
            // The fault has been reported, so this stand-in is never played.
            None => (ADJUSTS, build::<Adjustment>(node.absent())),
        };
        Self {
            id,
            topics: logic.topics(),
            logic,
        }
    }
}

impl Read for MechanicId {
    fn read(node: Node) -> Self {
        mechanic_named(node).unwrap_or_default()
    }
}

fn mechanic_named(node: Node) -> Option<MechanicId> {
    let names: Vec<_> = MECHANICS.iter().map(|entry| entry.0).collect();
    node.choose("mechanic", &names)
        .map(|index| MechanicId(index as u8))
}

/// Declares a mechanic or an outcome that has no settings.
macro_rules! without_settings {
    ($(#[$doc:meta])* $name:ident) => {
        $(#[$doc])*
        pub struct $name;

        impl $crate::game::content::Read for $name {
            fn read(node: $crate::game::content::Node) -> Self {
                node.table(|_| Self)
            }
        }
    };
}
pub(super) use without_settings;

/// What nearly every mechanic and outcome imports.
pub(super) mod prelude {
    pub(in crate::game) use super::{Mechanic, without_settings};
    pub(in crate::game) use crate::engine::entity::{EntityId, KindId, Var};
    pub(in crate::game) use crate::engine::grid::{Mask, Point};
    pub(in crate::game) use crate::game::content::{Node, Read};
    pub(in crate::game) use crate::game::event::{Event, EventKind, Topic, Topics};
    pub(in crate::game) use crate::game::world::{Context, Place, Work};
    pub(in crate::game) use crate::game::{About, Gist, Role, Rule, var};
}
