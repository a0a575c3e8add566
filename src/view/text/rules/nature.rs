//! What a thing is like: its body, its senses, its habits, and how light tricks it.

use super::{Card, Subject, heros_rules};
use crate::game::{KindId, MechanicName, Rule, var};
use crate::view::text::words::{capital, either, list, number};

/// The beats of an ordinary action.
const TURN: i32 = 12;
/// Sight that reaches this far into the dark is as good as endless.
const FAR: i32 = 20;
/// A body and its habits share a sentence if they come to no more facts than this.
const MOST_FACTS: usize = 3;

/// "it flies and casts a shadow", from the facts that hold.
fn it(facts: impl IntoIterator<Item = Option<String>>) -> Option<String> {
    let facts: Vec<_> = facts.into_iter().flatten().collect();
    (!facts.is_empty()).then(|| format!("it {}", list(&facts)))
}

fn fact(holds: bool, words: &str) -> Option<String> {
    holds.then(|| words.into())
}

impl Card<'_> {
    pub(super) fn nature(&self) -> Vec<String> {
        let clauses = match self.subject {
            Subject::Monster => {
                let (mut body, mut habits) = (self.body(), self.habits());
                if body.iter().chain(&habits).flatten().count() <= MOST_FACTS {
                    body.append(&mut habits);
                }
                vec![it(body), it(habits), self.senses(), self.tricks()]
            }
            Subject::Ally => vec![it(self.body())],
            Subject::Fixture => vec![it(self.optics())],
            _ => vec![it([self.healing()])],
        };
        clauses.into_iter().flatten().collect()
    }

    fn body(&self) -> Vec<Option<String>> {
        let any = |var| self.get(var) > 0;
        let walks = self.has(MechanicName::Walks);
        let pace = match self.initial(var::DELAY) {
            _ if !walks => Some("stays where it is"),
            TURN => None,
            6 => Some("is twice as fast as you"),
            24 => Some("is half as fast as you"),
            ..TURN => Some("is faster than you"),
            _ => Some("is slower than you"),
        };
        let facts = [
            pace.map(String::from),
            fact(any(var::SPAN), "strikes from 2 steps away"),
            fact(any(var::FLIGHT), "flies"),
            fact(any(var::MUDDLE), "moves erratically"),
            fact(any(var::HEAVY), "cannot be pushed"),
            self.healing(),
        ];
        facts.into_iter().chain(self.optics()).collect()
    }

    fn healing(&self) -> Option<String> {
        let heals = self.rules.iter().find_map(|rule| rule.as_heals())?;
        Some(match heals.mark(100, self.get(var::KNIT)) {
            100 => "heals by itself".into(),
            mark => format!("heals by itself up to {mark}% of its health"),
        })
    }

    /// What it does to light.
    fn optics(&self) -> [Option<String>; 4] {
        let (beam, turns) = (self.get(var::BEAM), self.get(var::TURNS));
        let light = if beam > 0 {
            Some(format!("throws a beam {} long", number(beam, "step")))
        } else {
            fact(self.get(var::GLOW) > 0, "gives light")
        };
        [
            light,
            fact(matches!(turns, 1 | 2), "turns a beam aside"),
            fact(turns > 2, "splits a beam in two"),
            fact(self.get(var::BULK) > 0, "casts a shadow"),
        ]
    }

    fn habits(&self) -> Vec<Option<String>> {
        let habitat = self
            .kind
            .map_or(&[][..], |kind| &self.content[kind].habitat);
        let all: Vec<_> = habitat
            .iter()
            .map(|&terrain| self.content.catalog[terrain].name.clone())
            .collect();
        // "water" covers "deep water".
        let is_covered =
            |name: &String| all.iter().any(|wider| name.ends_with(&format!(" {wider}")));
        let homes: Vec<_> = all
            .iter()
            .filter(|name| !is_covered(name))
            .cloned()
            .collect();
        let hiding = [
            fact(self.get(var::VEIL) > 0, "is hidden until it is beside you"),
            fact(self.get(var::FAINT) == 1, "is invisible in the dark"),
            fact(self.get(var::FAINT) > 1, "shows only in bright light"),
            (!homes.is_empty()).then(|| format!("never leaves the {}", either(&homes))),
        ];
        let instincts = self.rules.iter().map(|rule| match rule {
            Rule::Flees(flees) if flees.below > 0 => {
                Some(format!("runs away below {}% health", flees.below))
            }
            Rule::KeepsDistance(_) => Some("keeps its distance".into()),
            Rule::Returns(_) => Some("goes back to its lair when it loses you".into()),
            Rule::SeeksLight(_) => Some("makes for the brightest light".into()),
            Rule::ShunsLight(_) => Some("keeps out of bright light".into()),
            _ => None,
        });
        hiding.into_iter().chain(instincts).collect()
    }

    fn senses(&self) -> Option<String> {
        let reach = self.content[self.kind?].sight;
        let sight = match reach {
            None | Some(..=1) => None,
            Some(FAR..) => Some("sees you however dark it is".into()),
            Some(steps) => Some(format!("sees you from {steps} steps away in the dark")),
        };
        let is_keen = |rule: &&Rule| matches!(rule, Rule::Hears(hears) if hears.keen);
        let needs_no_light = self.get(var::NIGHT_EYES) > 0;
        it([
            sight,
            fact(self.rules.iter().any(is_keen), "hunts by sound"),
            fact(needs_no_light, "hits harder where it is dark"),
            fact(reach.is_none(), "has no eyes to blind"),
        ])
    }

    /// The status that a sudden light gives.
    pub(super) fn blinding(&self) -> Option<KindId> {
        heros_rules(self.content).find_map(|rule| Some(rule.as_startles()?.status))
    }

    /// What a lantern on the floor and a sudden light do to a monster that has eyes.
    fn tricks(&self) -> Option<String> {
        let kind = self.kind?;
        self.content[kind].sight?;
        let is_warded = self
            .blinding()
            .is_some_and(|status| self.content.wards_off(kind, status));
        let forgets = self.drains(var::WARY).next().is_some();
        let blinding = if is_warded || self.initial(var::WARY) > 0 && !forgets {
            Some("a sudden light cannot blind it")
        } else if forgets {
            Some("a sudden light can blind it again and again")
        } else {
            (self.get(var::WARY) > 0).then_some("a sudden light will not blind it again")
        };
        match (self.lure(), blinding) {
            (Some(lure), Some(blinding)) if lure.contains(',') => {
                Some(format!("{lure}. {}", capital(blinding)))
            }
            (Some(lure), Some(blinding)) => {
                let is_alike = self.has(MechanicName::Lured) == (forgets && !is_warded);
                let and = if is_alike { "and" } else { "but" };
                Some(format!("{lure}, {and} {blinding}"))
            }
            (lure, blinding) => lure.or(blinding.map(String::from)),
        }
    }

    fn lure(&self) -> Option<String> {
        let lured = self.rules.iter().find_map(|rule| match rule {
            Rule::Lured(lured) => Some(lured),
            _ => None,
        });
        // What never moves is not lured, and what seeks light always is.
        let is_plain = !self.has(MechanicName::Walks) || self.has(MechanicName::SeeksLight);
        let Some(lured) = lured else {
            return fact(!is_plain, "it ignores a lantern on the floor");
        };
        let again = if self.drains(var::STARED).next().is_some() {
            ", time after time"
        } else {
            ""
        };
        let lure = if lured.is_eager {
            "it leaves even a fight for a lantern on the floor"
        } else {
            "it is drawn to a lantern on the floor"
        };
        match self.at_lantern(&lured.response) {
            Some(deeds) => Some(format!("{lure}{again}, and {deeds}")),
            None => (!is_plain).then(|| format!("{lure}{again}")),
        }
    }
}
