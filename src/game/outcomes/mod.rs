//! The `do` of a reaction. Each outcome is written once, and serves monsters, items, lenses and
//! terrain alike.
//!
//! To add one, write it in the file for its subject and give it a line in [`OUTCOMES`].

mod ground;
mod harm;
mod matter;
mod minds;
mod motion;
mod signs;
mod status;
mod values;

use super::Amount;
use super::mechanics::prelude::*;

pub trait Outcome: Send + Sync {
    /// What it does to each entity that it is aimed at. `owner` has the mechanic.
    fn apply(&self, _owner: EntityId, _target: EntityId, _: &mut Context) {}

    /// What it does to the cells that it is aimed at, if it `covers_cells`.
    fn cover(&self, _owner: EntityId, _cells: &Mask, _: &mut Context) {}

    fn covers_cells(&self) -> bool {
        false
    }

    fn gist(&self) -> Gist {
        Gist::default()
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
    ("strike", build::<harm::Strike>),
    ("afflict", build::<status::Afflict>),
    ("cure", build::<status::Cure>),
    ("spawn", build::<matter::Spawn>),
    ("become", build::<matter::Become>),
    ("vanish", build::<matter::Vanish>),
    ("steal", build::<matter::Steal>),
    ("blink", build::<motion::Blink>),
    ("push", build::<motion::Push>),
    ("leap", build::<motion::Leap>),
    ("swap", build::<motion::Swap>),
    ("slide", build::<motion::Slide>),
    ("fall", build::<motion::Fall>),
    ("lay", build::<ground::Lay>),
    ("touch", build::<ground::Touch>),
    ("rouse", build::<minds::Rouse>),
    ("befriend", build::<minds::Befriend>),
    ("identify", build::<minds::Identify>),
    ("noise", build::<signs::Noise>),
    ("flash", build::<signs::Flash>),
    ("reveal", build::<signs::Reveal>),
    ("sense", build::<signs::Sense>),
];

/// Applied in the order written.
#[derive(Default)]
pub struct Outcomes(Vec<(&'static str, Box<dyn Outcome>)>);

impl Outcomes {
    pub fn apply(
        &self,
        owner: EntityId,
        targets: &[EntityId],
        cells: Option<&Mask>,
        cx: &mut Context,
    ) {
        for (_, outcome) in &self.0 {
            for &target in targets {
                if cx.is_runaway() {
                    return;
                }
                cx.count(Work::Event);
                outcome.apply(owner, target, cx);
            }
            if let Some(cells) = cells
                && !cx.is_runaway()
            {
                cx.count(Work::Event);
                outcome.cover(owner, cells, cx);
            }
        }
    }

    pub fn cover_cells(&self) -> bool {
        self.0.iter().any(|entry| entry.1.covers_cells())
    }

    pub fn gists(&self) -> Vec<Gist> {
        self.0
            .iter()
            .map(|&(name, ref outcome)| Gist {
                name,
                ..outcome.gist()
            })
            .collect()
    }

    /// The variables that the owner must have: those that give amounts, and if it is its own
    /// target, those that are changed.
    pub fn needs(&self, is_own_target: bool) -> Vec<Var> {
        let of = |gist: Gist| {
            let amount = if let Amount::Of(var) = gist.amount {
                Some(var)
            } else {
                None
            };
            let changed = if let About::Var(var) = gist.about {
                Some(var)
            } else {
                None
            };
            amount.into_iter().chain(changed.filter(|_| is_own_target))
        };
        self.gists().into_iter().flat_map(of).collect()
    }
}

/// `"vanish"`, `{ noise = 8, afflict = "burning" }`, or a list of those.
impl Read for Outcomes {
    fn read(node: Node) -> Self {
        let names: Vec<_> = OUTCOMES.iter().map(|entry| entry.0).collect();
        let entries = node.items().take(50).flat_map(|item| {
            if item.is_table() {
                item.entries()
            } else {
                vec![item.tagged()]
            }
        });
        let outcome = |(name, settings): (Node, Node)| {
            let (name, build) = OUTCOMES[name.choose("outcome", &names)?];
            Some((name, build(settings)))
        };
        Self(entries.filter_map(outcome).collect())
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

impl Amount {
    fn of(self, owner: EntityId, cx: &Context) -> i32 {
        self.given(|var| cx.get(owner, var))
    }
}
