//! The `do` of a reaction. Each outcome is written once, and serves monsters, items, lenses and
//! terrain alike.
//!
//! To add one, write it in the file for its subject and give it a line in [`OUTCOMES`].

mod harm;
mod matter;
mod signs;
mod status;
mod values;

use super::mechanics::prelude::*;

pub trait Outcome: Send + Sync {
    fn apply(&self, target: EntityId, cx: &mut Context);

    /// The variables that its target must have.
    fn needs(&self) -> Vec<Var> {
        Vec::new()
    }

    fn raises(&self, _var: Var) -> bool {
        false
    }
}

type Build = fn(Node) -> Box<dyn Outcome>;

fn build<O: Outcome + Read + 'static>(settings: Node) -> Box<dyn Outcome> {
    Box::new(O::read(settings))
}

pub const OUTCOMES: &[(&str, Build)] = &[
    ("drain", build::<values::Drain>),
    ("restore", build::<values::Restore>),
    ("harm", build::<harm::Harm>),
    ("afflict", build::<status::Afflict>),
    ("cure", build::<status::Cure>),
    ("spawn", build::<matter::Spawn>),
    ("become", build::<matter::Become>),
    ("vanish", build::<matter::Vanish>),
    ("blink", build::<matter::Blink>),
    ("reshape", build::<matter::Reshape>),
    ("noise", build::<signs::Noise>),
    ("flash", build::<signs::Flash>),
    ("reveal", build::<signs::Reveal>),
];

/// Applied in the order written.
#[derive(Default)]
pub struct Outcomes(Vec<Box<dyn Outcome>>);

impl Outcomes {
    pub fn apply(&self, target: EntityId, cx: &mut Context) {
        self.0.iter().for_each(|outcome| outcome.apply(target, cx));
    }

    pub fn raises(&self, var: Var) -> bool {
        self.0.iter().any(|outcome| outcome.raises(var))
    }

    pub fn needs(&self) -> Vec<Var> {
        self.0.iter().flat_map(|outcome| outcome.needs()).collect()
    }
}

/// `"vanish"`, `{ noise = 8, afflict = "burning" }`, or a list of those.
impl Read for Outcomes {
    fn read(node: Node) -> Self {
        let names: Vec<_> = OUTCOMES.iter().map(|entry| entry.0).collect();
        let entries = node.items().flat_map(|item| {
            if item.is_table() {
                item.entries()
            } else {
                vec![item.tagged()]
            }
        });
        Self(
            entries
                .filter_map(|(name, settings)| {
                    Some(OUTCOMES[name.choose("outcome", &names)?].1(settings))
                })
                .collect(),
        )
    }
}
