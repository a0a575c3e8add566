//! Reactions and casts. All that one occasion brings about is told in one sentence.

use super::conditions::Terms;
use super::outcomes::{Deeds, GONE};
use super::{Card, Subject, grouped, own_drain};
use crate::game::{
    Condition, Effect, On, Pattern, Response, Rule, State, Target, Test, Trigger, Var, var,
};
use crate::view::text::words::{a, list, number, third_person};

/// What sets a response off, apart from its trigger.
#[derive(Clone, Copy, PartialEq)]
struct Circumstances<'a> {
    every: i32,
    chance: i32,
    conditions: &'a [Condition],
    /// The counter that it spends, and how many times that lets it happen.
    limit: Option<(Var, i32)>,
}

/// Whether content added it, so that only the content's own rules give it a meaning.
pub(super) fn is_custom(var: Var) -> bool {
    usize::from(var.0) >= var::NAMES.len()
}

fn in_all(times: i32) -> String {
    match times {
        1 => ", but only once".into(),
        2 => ", twice in all".into(),
        _ => format!(", {times} times in all"),
    }
}

/// What follows the subject: "steals something", "has a 50% chance to steal something".
fn predicate(deeds: &[String], chance: i32) -> String {
    if chance < 100 {
        let odds = a(&format!("{chance}% chance"));
        return format!("has {odds} to {}", list(deeds));
    }
    let deeds: Vec<_> = deeds.iter().map(|deed| third_person(deed)).collect();
    list(&deeds)
}

/// A trigger and its conditions, naming a shared subject once: "when you are hurt while in bright light".
fn leading(when: &str, terms: &Terms) -> String {
    let mut terms = terms.phrase("while");
    for (trigger, condition) in [
        ("when it ", "while it is "),
        ("when you ", "while you are "),
    ] {
        if when.starts_with(trigger)
            && let Some(state) = terms.strip_prefix(condition)
        {
            terms = format!("while {state}");
        }
    }
    format!("{when} {terms}").trim().into()
}

/// Conditions at the end of a sentence.
fn trailing(terms: &Terms) -> String {
    match terms.phrase("if") {
        phrase if phrase.is_empty() => phrase,
        phrase if terms.are_exceptions() => format!(", {phrase}"),
        phrase => format!(" {phrase}"),
    }
}

/// The parts that are not empty, with commas between.
fn joined(parts: &[&str]) -> String {
    let parts: Vec<_> = parts
        .iter()
        .copied()
        .filter(|part| !part.is_empty())
        .collect();
    parts.join(", ")
}

const THROWN: &str = "thrown";

/// Does not say again of a thrown thing what has just been said of using it.
fn shorten_throw(reactions: &mut [(String, String)]) {
    let [(_, used), (lead, thrown)] = reactions else {
        return;
    };
    if lead == THROWN && thrown.replace("whoever it hits", "you") == *used {
        *thrown = "it does the same to whoever it hits".into();
    }
}

impl<'a> Card<'a> {
    /// The casts, then the reactions, and last what its death brings.
    pub(super) fn reactions(&self) -> Vec<String> {
        let casts = self.rules.iter().filter_map(|rule| match rule {
            Rule::Casts(casts) => self.cast(&casts.response),
            _ => None,
        });
        let occasions = self
            .rules
            .iter()
            .filter(|rule| matches!(rule, Rule::Reacts(_)))
            .filter_map(|&rule| rule.response())
            .flat_map(|response| {
                let triggers = response.when.iter().copied();
                triggers
                    .filter(move |&trigger| self.is_worth_telling(response, trigger))
                    .map(move |trigger| ((trigger, self.circumstances_of(response)), response))
            });
        let told = grouped(occasions)
            .into_iter()
            .map(|((trigger, circumstances), responses)| {
                let deeds = self.deeds(&responses, trigger, circumstances.every);
                ((circumstances, deeds), trigger)
            });
        let mut told = grouped(told);
        told.sort_by_key(|(_, triggers)| triggers.contains(&Trigger::Event(On::Dies)));
        let reactions = told
            .into_iter()
            .filter_map(|((circumstances, deeds), triggers)| {
                self.reaction(&triggers, circumstances, &deeds)
            });
        let mut reactions: Vec<_> = reactions.collect();
        shorten_throw(&mut reactions);
        let reactions = grouped(reactions)
            .into_iter()
            .flat_map(|(lead, mains)| match &mains[..] {
                [first, second] if !lead.is_empty() && second.starts_with("it ") => {
                    vec![format!("{lead}, {first}, and {}", &second["it ".len()..])]
                }
                _ => mains.iter().map(|main| joined(&[&lead, main])).collect(),
            });
        casts.chain(reactions).collect()
    }

    fn is_worth_telling(&self, response: &Response, trigger: Trigger) -> bool {
        let also = |on| response.answers(on);
        match trigger {
            Trigger::Event(On::Dies) => !self.has_next_form(),
            // These only make it start a moment sooner.
            Trigger::Event(On::Worn) => !also(On::Turn),
            Trigger::Event(On::Turn) if matches!(self.subject, Subject::Ground(_)) => {
                !also(On::Moves)
            }
            _ => true,
        }
    }

    fn circumstances_of(&self, response: &'a Response) -> Circumstances<'a> {
        let limit = response.conditions.iter().find_map(|condition| {
            let Test::Value(var, ref range) = condition.test else {
                return None;
            };
            let by = own_drain(response, var)?.given(|var| self.get(var));
            let is_counter = is_custom(var) && !condition.of_target && *range == (1..i32::MAX);
            (is_counter && by > 0).then(|| (var, (self.initial(var) + by - 1) / by))
        });
        Circumstances {
            every: response.every,
            chance: response.chance,
            conditions: &response.conditions,
            limit,
        }
    }

    /// The conditions, less those that the rest of the sentence implies.
    fn needed(&self, circumstances: Circumstances, deeds: &Deeds) -> Terms {
        let is_implied = |condition: &Condition| match condition.test {
            Test::Value(var::DAMAGE, _) | Test::State(State::Dead) => condition.of_target,
            Test::Value(var, _) if circumstances.limit.is_some_and(|(spent, _)| spent == var) => {
                true
            }
            Test::Value(var, ref range) => *range == (1..i32::MAX) && deeds.spends.contains(&var),
            Test::State(State::Hunting) => circumstances.limit.is_some(),
            Test::State(State::Wounded) => !condition.of_target && deeds.heals,
            _ => false,
        };
        let conditions = circumstances.conditions.iter();
        let mut terms = self.terms(conditions.filter(|condition| !is_implied(condition)));
        if let Some(place) = &deeds.your_place {
            terms.require_you(place.clone());
        }
        terms
    }

    /// The lead, which may be empty, and the main clause.
    fn reaction(
        &self,
        triggers: &[Trigger],
        circumstances: Circumstances,
        deeds: &Deeds,
    ) -> Option<(String, String)> {
        let is_only = |on| triggers == [Trigger::Event(on)];
        let terms = self.needed(circumstances, deeds);
        if deeds.phrases.is_empty() {
            let still = format!("it neither moves nor attacks {}", terms.phrase("while"));
            return is_only(On::Acts).then(|| (String::new(), still.trim_end().into()));
        }
        if deeds.phrases == [GONE] && triggers == [Trigger::RunsOut(var::LIFE, 0)] {
            let life = number(self.get(var::LIFE), "turn");
            return Some((String::new(), format!("it lasts {life}")));
        }
        let tests_target = |test: fn(&Test) -> bool| {
            let mut conditions = circumstances.conditions.iter();
            conditions.any(|condition| condition.of_target && test(&condition.test))
        };
        let is_by_blow = tests_target(|test| matches!(test, Test::Value(var::DAMAGE, _)));
        let is_kill = tests_target(|test| *test == Test::State(State::Dead));
        let is_thrown_too = self.responses().any(|response| {
            let is_told = |effect: &Effect| !matches!(effect, Effect::Noise(_) | Effect::Vanish(_));
            response.answers(On::Lands) && response.outcomes.iter().any(is_told)
        });
        let when = self.when(triggers, circumstances.every, is_by_blow);
        let (when, subject) = match self.subject {
            Subject::Item | Subject::Equipment if is_only(On::Hits) => {
                ("", if is_kill { "each kill" } else { "each hit" })
            }
            Subject::Item if is_only(On::Used) && !is_thrown_too => ("", "it"),
            Subject::Item if is_only(On::Lands) && !self.is_shot() => (THROWN, "it"),
            _ if is_only(On::Turn) && deeds.is_steady && circumstances.chance == 100 => ("", "it"),
            _ if is_only(On::Hits) && is_kill => ("when it kills", "it"),
            _ => (when.as_str(), "it"),
        };
        let limit = circumstances
            .limit
            .map_or_default(|(_, times)| in_all(times));
        let main = format!(
            "{subject} {}{limit}",
            predicate(&deeds.phrases, circumstances.chance)
        );
        let main = main.replace("it is gone", "it is destroyed");
        if is_only(On::Turn) || !when.is_empty() && !terms.are_exceptions() {
            return Some((leading(when, &terms), main));
        }
        let mut tail = trailing(&terms);
        if main.contains("your enemy") {
            tail = tail.replace("your enemy is", "they are");
        }
        Some((when.into(), main + &tail))
    }

    fn cast(&self, response: &'a Response) -> Option<String> {
        let trigger = *response.when.first()?;
        let Trigger::Casts {
            range,
            is_announced,
        } = trigger
        else {
            return None;
        };
        let deeds = self.deeds(&[response], trigger, response.every);
        if deeds.phrases.is_empty() {
            return None;
        }
        let circumstances = self.circumstances_of(response);
        let reach = match response.to {
            Target::Other | Target::Area(Pattern::Spot(_), _) if range > 1 => {
                format!("from up to {range} steps away")
            }
            Target::Owner | Target::Bearer if range <= 2 && self.subject == Subject::Monster => {
                match range {
                    1 => "once you are beside it".into(),
                    _ => format!("once you are within {range} steps"),
                }
            }
            _ => String::new(),
        };
        let warning = if is_announced { "after a warning" } else { "" };
        let limit = circumstances
            .limit
            .map_or_default(|(_, times)| in_all(times));
        let main = format!("it can {}{limit}", list(&deeds.phrases));
        Some(joined(&[&reach, warning, &main]) + &trailing(&self.needed(circumstances, &deeds)))
    }

    /// What a monster does once it has come to the lantern.
    pub(super) fn at_lantern(&self, response: &'a Response) -> Option<String> {
        let deeds = self.deeds(&[response], Trigger::ReachesLantern, 1);
        let terms = self.needed(self.circumstances_of(response), &deeds);
        (!deeds.phrases.is_empty())
            .then(|| predicate(&deeds.phrases, response.chance) + &trailing(&terms))
    }
}
