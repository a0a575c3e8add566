//! The `when` of a rule: "when it hits you", "every 3 turns".

use super::{Card, Subject, distinct, grouped, outcomes};
use crate::game::{Element, On, Role, Trigger, var};
use crate::view::text::words::{either, number};

/// "each turn", "every 3 turns".
pub(super) fn every(turns: i32) -> String {
    match turns {
        ..=1 => "each turn".into(),
        2 => "every other turn".into(),
        _ => format!("every {turns} turns"),
    }
}

/// An event, as it follows "when": of a thing, and of the hero who bears it.
fn event(on: On) -> [&'static str; 2] {
    match on {
        On::Turn => ["a turn passes"; 2],
        On::Acts => ["it acts", "you act"],
        On::Moves => ["it moves", "you take a step"],
        On::Struggles => ["it struggles", "you struggle"],
        On::Notices => ["it notices you", "you notice something"],
        On::Hears => ["it hears something", "you hear something"],
        On::Attacks => ["it attacks", "you attack"],
        On::Hits => ["it hits", "you hit"],
        On::Hurt => ["it is hurt", "you are hurt"],
        On::Dodges => ["a blow misses it", "a blow misses you"],
        On::Dies => ["it dies", "you die"],
        On::Touched => ["you walk into it", "something touches you"],
        On::Used => ["you use it"; 2],
        On::Worn => ["you put it on"; 2],
        On::Arrives => ["you come to a level"; 2],
        On::Enters => ["you come to a new level"; 2],
        On::Blinds => ["you blind something"; 2],
        On::LanternLands => ["your lantern lands"; 2],
        On::Warmed => ["a fire warms you"; 2],
        On::Chosen => ["you have chosen"; 2],
        On::Lands => ["it lands"; 2],
        On::Rises => ["it rises"; 2],
    }
}

/// Makes "it is hurt or notices you" of "it is hurt or it notices you".
fn share_subject(clauses: &mut [String]) {
    for subject in ["it ", "you "] {
        if clauses.iter().all(|clause| clause.starts_with(subject)) {
            for clause in clauses.iter_mut().skip(1) {
                clause.drain(..subject.len());
            }
        }
    }
}

impl Card<'_> {
    /// All the triggers in one phrase. `is_by_blow` narrows being hurt to being struck.
    pub(super) fn when(&self, triggers: &[Trigger], pace: i32, is_by_blow: bool) -> String {
        let elements: Vec<_> = triggers
            .iter()
            .filter_map(|trigger| match *trigger {
                Trigger::Exposed(element) if element != Element::Release => {
                    Some(outcomes::element(element))
                }
                _ => None,
            })
            .collect();
        let whom = if self.subject.is_borne() { "you" } else { "it" };
        let phrase = |trigger: &Trigger| match *trigger {
            Trigger::Event(On::Turn) => ("", every(pace)),
            Trigger::Event(On::Hurt) if is_by_blow => ("when", format!("a blow hurts {whom}")),
            Trigger::Event(on) => ("when", self.event(on)),
            Trigger::Exposed(Element::Release) => ("when", "the keeper dies".into()),
            Trigger::Exposed(_) => ("when", format!("{} reaches {whom}", either(&elements))),
            Trigger::RunsOut(var::LIFE, 0) if self.subject == Subject::Status => {
                ("when", "it ends".into())
            }
            Trigger::RunsOut(var::LIFE, left) => {
                ("after", number((self.get(var::LIFE) - left).max(1), "turn"))
            }
            Trigger::RunsOut(var::HEALTH, left) => ("when", format!("it is down to {left} health")),
            Trigger::RunsOut(var, 0) => ("when", format!("it runs out of {}", self.var_name(var))),
            Trigger::RunsOut(var, left) => (
                "when",
                format!("its {} falls to {left}", self.var_name(var)),
            ),
            Trigger::ReachesLantern => ("when", "it reaches your lantern".into()),
            Trigger::Casts { .. } => ("", String::new()),
        };
        let phrases: Vec<_> = grouped(distinct(triggers.iter().map(phrase)))
            .into_iter()
            .map(|(opening, mut rest)| {
                share_subject(&mut rest);
                format!("{opening} {}", either(&rest)).trim().to_owned()
            })
            .collect();
        either(&phrases)
    }

    pub(super) fn is_shot(&self) -> bool {
        self.look().is_some_and(|look| look.role == Role::Missile)
    }

    fn event(&self, on: On) -> String {
        let look = self.look();
        let is_shot = self.is_shot();
        match (on, self.subject) {
            (On::Hits, Subject::Monster) if is_shot => "a shot hits you",
            (On::Hits, Subject::Monster) => "it hits you",
            (On::Hits, Subject::Ally) => "it hits an enemy",
            (On::Moves, Subject::Ground("in")) => "you step into it",
            (On::Moves, Subject::Ground(_)) => "you step on it",
            (On::Lands, Subject::Ground(_)) => "something lands on it",
            (On::Lands, _) if is_shot => "a shot lands",
            (On::Lands, _) => "you throw it",
            (On::Touched, Subject::Item) => "you pick it up",
            (On::Worn, Subject::Status) => "it begins",
            (On::Used, _) => {
                // "put in" goes round its object.
                let usage = look.map_or("use", |look| &look.usage);
                return match usage.split_once(' ') {
                    Some((verb, particle)) => format!("you {verb} it {particle}"),
                    None => format!("you {usage} it"),
                };
            }
            _ => event(on)[usize::from(self.subject.is_borne())],
        }
        .into()
    }
}
