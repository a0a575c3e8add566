//! The `if` of a rule: "while you are lit, unless it is blinded".

use std::ops::Range;

use super::{Card, Subject, distinct, grouped, outcomes};
use crate::game::{Condition, KindId, Shutter, State, Test, Trigger, Var, var};
use crate::view::text::words::{either, list};

/// A setting of the shutter.
pub(super) fn shutter(setting: i32) -> &'static str {
    match Shutter::nearest(setting) {
        Shutter::Shut => "shut",
        Shutter::Low => "low",
        Shutter::Open => "open",
    }
}

/// Whom a condition tests.
#[derive(Clone, Copy, PartialEq)]
enum Tested {
    You,
    It,
    Enemy,
}

impl Tested {
    fn is(self) -> &'static str {
        match self {
            Self::You => "you are",
            Self::It => "it is",
            Self::Enemy => "your enemy is",
        }
    }

    fn has(self) -> &'static str {
        match self {
            Self::You => "you have",
            Self::It => "it has",
            Self::Enemy => "your enemy has",
        }
    }
}

/// Conditions, sorted by how they are said.
#[derive(Default)]
pub(super) struct Terms {
    /// "with the shutter open".
    settings: Vec<String>,
    /// Each is an opening, such as "you are", and what completes it.
    holding: Vec<(&'static str, String)>,
    barring: Vec<(&'static str, String)>,
}

impl Terms {
    /// Adds that the hero must be in a place.
    pub(super) fn require_you(&mut self, place: String) {
        self.holding.push((Tested::You.is(), place));
    }

    /// Whether they say only what must not hold.
    pub(super) fn are_exceptions(&self) -> bool {
        self.settings.is_empty() && self.holding.is_empty()
    }

    /// `conjunction` is "if" or "while". It is empty if there are no conditions.
    pub(super) fn phrase(&self, conjunction: &str) -> String {
        let clauses = |terms: &[(&'static str, String)], join: fn(&[String]) -> String| {
            let clause = |(opening, rest): (_, Vec<_>)| {
                format!("{opening} {}", join(&rest)).trim_start().to_owned()
            };
            let groups = grouped(distinct(terms.iter().cloned()));
            join(&groups.into_iter().map(clause).collect::<Vec<_>>())
        };
        let mut parts = self.settings.clone();
        match &self.holding[..] {
            [] => {}
            [("it is", its), ("you are", yours)] if its == yours => {
                parts.push(format!("{conjunction} you are both {its}"));
            }
            holding => parts.push(format!("{conjunction} {}", clauses(holding, list))),
        }
        if !self.barring.is_empty() {
            parts.push(format!("unless {}", clauses(&self.barring, either)));
        }
        parts.join(", ")
    }
}

fn state(state: State) -> &'static str {
    match state {
        State::Lit => "lit",
        State::Dark => "in the dark",
        State::Bright => "in bright light",
        State::Shaded => "out of bright light",
        State::Unaware => "unaware of you",
        State::Hunting => "hunting you",
        State::Wounded => "hurt",
        State::Bloodied => "at half health or less",
        State::Dead => "dead",
    }
}

impl Card<'_> {
    pub(super) fn terms<'c>(&self, conditions: impl Iterator<Item = &'c Condition>) -> Terms {
        let mut terms = Terms::default();
        for condition in conditions {
            let who = match (condition.of_target, self.subject) {
                (true, Subject::Monster | Subject::Fixture) => Tested::You,
                (true, _) => Tested::Enemy,
                (false, subject) if subject.is_borne() => Tested::You,
                (false, _) => Tested::It,
            };
            let name = |status: KindId| self.content.catalog[status].name.clone();
            match condition.test {
                Test::State(State::Shaded) => {
                    terms.barring.push((who.is(), state(State::Bright).into()));
                }
                Test::State(is) => terms.holding.push((who.is(), state(is).into())),
                Test::Is(status) => terms.holding.push((who.is(), name(status))),
                Test::IsNot(status) => terms.barring.push((who.is(), name(status))),
                Test::Value(var, ref range) => self.add_value(&mut terms, who, var, range),
            }
        }
        terms
    }

    fn add_value(&self, terms: &mut Terms, who: Tested, var: Var, range: &Range<i32>) {
        let is_any = *range == (1..i32::MAX);
        let is_none = range.start <= 0 && range.end == 1;
        let (opening, rest) = match var {
            var::FLAME | var::SHUTTER | var::WIDEST if is_any => ("", "your shutter is not shut"),
            var::FLAME | var::SHUTTER | var::WIDEST => {
                let settings = (0..=Shutter::Open as i32).filter(|at| range.contains(at));
                let settings: Vec<_> = settings.map(|at| shutter(at).to_owned()).collect();
                let setting = format!("with the shutter {}", either(&settings));
                return terms.settings.push(setting);
            }
            // Only the living do anything.
            var::HEALTH if is_any => return,
            var::HEARING if range.start <= 0 && range.end == i32::MAX => {
                return terms.barring.push((who.is(), "deaf".into()));
            }
            _ if !is_any && !is_none => {
                let amount = match (range.start, range.end) {
                    (least, i32::MAX) => format!("at least {least}"),
                    (i32::MIN, end) => format!("less than {end}"),
                    (least, end) => format!("from {least} to {}", end.saturating_sub(1)),
                };
                let rest = format!("{amount} {}", self.var_name(var));
                return terms.holding.push((who.has(), rest));
            }
            var::GLOW => (who.is(), "giving light"),
            var::DAMAGE => (who.is(), "armed"),
            var::VEIL => (who.is(), "hidden"),
            var::HEAVY => (who.is(), "too heavy to push"),
            var::NOTICE => ("", "the dark has noticed anything"),
            var::FLIGHT => (who.is(), "in the air"),
            var::ALLY => (who.is(), "on your side"),
            var::WARY => (who.is(), "on guard against a sudden light"),
            var::NIGHT_EYES => (who.is(), "at home in the dark"),
            var::DARK_SIGHT => ("", "your eyes are used to the dark"),
            var::PARTED => ("", "your lantern is out of your hand"),
            var::MAX_OIL => (who.has(), "a lantern"),
            var::KEYS => (who.has(), "a key"),
            _ => {
                let spoilers = self.spoilers(var);
                if who == Tested::It && is_any && !spoilers.is_empty() {
                    let rest = format!("{} has reached it first", either(&spoilers));
                    return terms.barring.push(("", rest));
                }
                let amount = if is_any { "any" } else { "no" };
                let rest = format!("{amount} {} left", self.var_name(var));
                return terms.holding.push((who.has(), rest));
            }
        };
        let (opening, rest) = match (var, who) {
            (var::GLOW, Tested::You) => ("", "your lantern is alight"),
            _ => (opening, rest),
        };
        let side = if is_any {
            &mut terms.holding
        } else {
            &mut terms.barring
        };
        side.push((opening, rest.into()));
    }

    /// The elements that use up one of its own variables.
    pub(super) fn spoilers(&self, var: Var) -> Vec<String> {
        let triggers = self.drains(var).flat_map(|response| &response.when);
        let element = |trigger: &Trigger| match *trigger {
            Trigger::Exposed(element) => Some(outcomes::element(element)),
            _ => None,
        };
        triggers.filter_map(element).collect()
    }
}
