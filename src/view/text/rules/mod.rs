//! What a thing does, in sentences made from its rules, so that they cannot go stale.

mod blows;
mod conditions;
mod ground;
mod nature;
mod outcomes;
mod responses;
mod stats;
mod statuses;
mod targets;
mod triggers;
mod values;

use super::words::{a, capital, either, number};
use crate::game::{
    Amount, Appearance, Content, Effect, Figure, KindId, MechanicName, Response, Role, Rule,
    Target, TraitSort, Var, var,
};

pub use ground::of_terrain;
pub use stats::{changes, figures};

/// What a card is about, which settles who "you" and "it" are.
#[derive(Clone, Copy, PartialEq)]
enum Subject {
    /// Its foe is "you".
    Monster,
    /// A monster whose foes are the hero's.
    Ally,
    /// A fixture, or scenery.
    Fixture,
    /// Something that is used or thrown.
    Item,
    Equipment,
    Status,
    /// A terrain, which one is "in" or "on".
    Ground(&'static str),
}

impl Subject {
    fn is_creature(self) -> bool {
        matches!(self, Self::Monster | Self::Ally)
    }

    /// Whether the hero is its bearer, whom its conditions test.
    fn is_borne(self) -> bool {
        matches!(self, Self::Equipment | Self::Status | Self::Ground(_))
    }
}

/// Writes the sentences of one card.
struct Card<'a> {
    content: &'a Content,
    subject: Subject,
    /// Nothing for a terrain.
    kind: Option<KindId>,
    /// The very one, if there is one to hand.
    figure: Option<&'a Figure>,
    rules: Vec<&'a Rule>,
}

/// The sentences of a kind's card, with what matters most in a fight first. `figure` is the very
/// one, if there is one to hand.
pub fn of_kind(content: &Content, kind: KindId, figure: Option<&Figure>) -> Vec<String> {
    let look = &content.catalog[kind];
    let joins_the_hero = || figure.is_some_and(Figure::is_ally) || is_friendly(content, kind);
    let subject = match look.role {
        // The hero's own rules are the game's, and are told in the help.
        Role::Hero => return Vec::new(),
        Role::Monster if joins_the_hero() => Subject::Ally,
        Role::Monster => Subject::Monster,
        Role::Fixture | Role::Scenery => Subject::Fixture,
        Role::Status => Subject::Status,
        Role::Trait if matches!(look.sort, Some(TraitSort::Champion | TraitSort::Given)) => {
            Subject::Monster
        }
        Role::Trait => Subject::Equipment,
        Role::Item | Role::Missile if look.slot.is_some() => Subject::Equipment,
        Role::Item | Role::Missile => Subject::Item,
    };
    // What holds for the hero as well holds for every creature, and goes without saying.
    let is_common = |rule: &Rule| {
        subject.is_creature()
            && rule.is_repeatable()
            && heros_rules(content).any(|common| common == rule)
    };
    let rules = content.rules(kind).filter(|rule| !is_common(rule));
    let card = Card {
        content,
        subject,
        kind: Some(kind),
        figure,
        rules: rules.collect(),
    };
    let cost = content[kind].cost;
    // What a fixture is comes before what it does.
    let mut clauses = if subject == Subject::Fixture {
        card.nature()
    } else {
        card.adjustments()
    };
    clauses.extend(card.rules.iter().flat_map(|rule| card.plain_rule(rule)));
    clauses.extend(card.reactions());
    clauses.extend((cost > 0).then(|| format!("each use takes {cost} oil")));
    // A trait has no body of its own.
    if subject != Subject::Fixture && look.role != Role::Trait {
        clauses.extend(card.nature());
    }
    clauses.extend(card.weaknesses());
    clauses.extend(card.immunities());
    clauses.extend(card.ending());
    sentences(&clauses)
}

fn sentences(clauses: &[String]) -> Vec<String> {
    let whole = |clause: &String| capital(clause.trim_end_matches('.')) + ".";
    distinct(clauses.iter().map(whole))
}

/// The first of each, in order.
fn distinct<T: PartialEq>(all: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut kept = Vec::new();
    for one in all {
        if !kept.contains(&one) {
            kept.push(one);
        }
    }
    kept
}

/// The values of each key, with the keys in the order that they first come.
fn grouped<K: PartialEq, V>(pairs: impl IntoIterator<Item = (K, V)>) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in pairs {
        match groups.iter_mut().find(|(other, _)| *other == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

fn heros_rules(content: &Content) -> impl Iterator<Item = &Rule> {
    let heroes = content.catalog.kinds(Role::Hero);
    heroes.flat_map(|hero| content.rules(hero))
}

/// Whether a monster takes the hero's side of its own accord.
fn is_friendly(content: &Content, kind: KindId) -> bool {
    let responses = content.rules(kind).filter_map(Rule::response);
    responses
        .filter(|response| response.to == Target::Owner)
        .flat_map(|response| &response.outcomes)
        .any(|effect| matches!(effect, Effect::Befriend(_)))
}

impl<'a> Card<'a> {
    fn look(&self) -> Option<&'a Appearance> {
        self.kind.map(|kind| &self.content.catalog[kind])
    }

    /// A variable as the kind starts with it.
    fn initial(&self, var: Var) -> i32 {
        self.kind.map_or(0, |kind| self.content[kind].vars.get(var))
    }

    /// A variable as it is now.
    fn get(&self, var: Var) -> i32 {
        self.figure
            .filter(|figure| figure.vars.has(var))
            .map_or_else(|| self.initial(var), |figure| figure.get(var))
    }

    /// What to call a variable that has no wording of its own.
    fn var_name(&self, var: Var) -> String {
        self.content.var_name(var).replace('_', " ")
    }

    fn has(&self, name: MechanicName) -> bool {
        self.rules.iter().any(|rule| rule.id() == name.into())
    }

    fn responses(&self) -> impl Iterator<Item = &'a Response> {
        self.rules.iter().filter_map(|&rule| rule.response())
    }

    /// The responses that lower one of the thing's own variables.
    fn drains(&self, var: Var) -> impl Iterator<Item = &'a Response> {
        self.responses()
            .filter(move |response| own_drain(response, var).is_some())
    }

    fn has_next_form(&self) -> bool {
        let mut wounds = self.rules.iter().filter_map(|rule| rule.as_takes_damage());
        wounds.any(|wounds| wounds.next.is_some())
    }

    /// What comes of beating it, or of walking into it, where that is out of the ordinary.
    fn ending(&self) -> Option<String> {
        if self.has_next_form() {
            return Some("when it is beaten, it rises again in another form".into());
        }
        let settings: Vec<_> = self.content.endings(self.kind?).collect();
        let words = |&(shutter, _): &_| conditions::shutter(shutter as i32).to_owned();
        let settings = distinct(settings.iter().map(words));
        (!settings.is_empty()).then(|| {
            format!(
                "walk into it to win. How the story ends depends on whether your shutter is {}",
                either(&settings)
            )
        })
    }

    /// The clauses for a rule that stands by itself.
    fn plain_rule(&self, rule: &Rule) -> Vec<String> {
        match rule {
            Rule::Warms(warms) => {
                let price = if warms.oil > 0 { ", at a cost in oil" } else { "" };
                let store = warms.percent;
                vec![format!("its warmth can give back {store}% of your health in all{price}")]
            }
            Rule::Shoots(shoots) => {
                let damage = shoots.damage(self.content, self.get(var::POWER));
                let missile = a(&self.content.catalog[shoots.missile].name);
                let range = self.rules.iter().find_map(|rule| match rule {
                    Rule::Snipes(snipes) => Some(number(snipes.range, "step")),
                    _ => None,
                });
                let lead = range.as_ref().map_or_default(|range| match self.subject {
                    Subject::Monster => format!("if it can see you within {range}, "),
                    _ => format!("from up to {range} away, "),
                });
                let pace = triggers::every(shoots.reload);
                let mut clauses = vec![format!(
                    "{lead}it shoots {missile} {pace}, for up to {damage} damage"
                )];
                clauses.extend(self.missile(shoots.missile).reactions());
                if range.is_some() && self.subject == Subject::Monster {
                    clauses.push("if you go dark, it shoots at where it last saw you".into());
                }
                clauses
            }
            // These are told together, by `adjustments`, `immunities`, `reactions`, `nature` and `ending`.
            Rule::Adjusts(_)
            | Rule::Wards(_)
            | Rule::Reacts(_)
            | Rule::Casts(_)
            | Rule::Lured(_)
            | Rule::Heals(_)
            | Rule::Sees(_)
            | Rule::Hears(_)
            | Rule::Flees(_)
            | Rule::Snipes(_)
            | Rule::KeepsDistance(_)
            | Rule::Returns(_)
            | Rule::SeeksLight(_)
            | Rule::ShunsLight(_)
            | Rule::TakesDamage(_)
            // Any creature or missile has these.
            | Rule::Hunts(_)
            | Rule::Wanders(_)
            | Rule::Walks(_)
            | Rule::Strikes(_)
            | Rule::Flies(_)
            | Rule::Bands(_)
            | Rule::HoldsBack(_)
            | Rule::Serves(_)
            // A status's description says what it stops.
            | Rule::Disables(_)
            // The help tells of the hero's own.
            | Rule::Obeys(_)
            | Rule::Gathers(_)
            | Rule::Lantern(_)
            | Rule::Shutters(_)
            | Rule::Carries(_)
            | Rule::Equips(_)
            | Rule::Uses(_)
            | Rule::Enchants(_)
            | Rule::Climbs(_) | Rule::Chooses(_) | Rule::WakesTraits(_)
            | Rule::LetsGo(_)
            | Rule::Adapts(_)
            | Rule::Startles(_)
            | Rule::DrawsNotice(_) => Vec::new(),
        }
    }

    /// The card of what it shoots, which is at the hero if it is a monster.
    fn missile(&self, kind: KindId) -> Self {
        Self {
            content: self.content,
            subject: match self.subject {
                Subject::Monster => Subject::Monster,
                _ => Subject::Item,
            },
            kind: Some(kind),
            figure: None,
            rules: self.content.rules(kind).collect(),
        }
    }
}

/// How much a response takes from one of its owner's own variables.
fn own_drain(response: &Response, var: Var) -> Option<Amount> {
    if !matches!(response.to, Target::Owner | Target::Bearer) {
        return None;
    }
    response.outcomes.iter().find_map(|effect| match effect {
        Effect::Drain(drain) if drain.var == var => Some(drain.by),
        _ => None,
    })
}
