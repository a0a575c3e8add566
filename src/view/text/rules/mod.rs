//! What a thing does, in sentences made from its rules, so that they cannot go stale.

mod outcomes;
mod responses;
mod stats;

use super::words::{a, capital, list};
use crate::game::{
    Adjustment, Content, Figure, KindId, MechanicName, Role, Rule, Side, TerrainId, Var, var,
};

pub use stats::{changes, figures};

/// Whom a rule is about.
#[derive(Clone, Copy, PartialEq)]
enum Voice {
    /// The thing itself, which the hero may carry.
    Own,
    /// A monster or a fixture, which is its own bearer.
    Standing,
    /// The hero, who wears it or has it as a status.
    Borne,
    /// Whatever is on the terrain.
    Ground,
}

struct Teller<'a> {
    content: &'a Content,
    voice: Voice,
    /// The variables of the thing that is told of.
    get: &'a dyn Fn(Var) -> i32,
}

/// `figure` is the very one, if there is one to hand.
pub fn of_kind(content: &Content, kind: KindId, figure: Option<&Figure>) -> Vec<String> {
    let (look, own) = (&content.catalog[kind], &content[kind]);
    let get = |var| {
        figure
            .filter(|figure| figure.vars.has(var))
            .map_or(own.vars.get(var), |figure| figure.get(var))
    };
    // The hero's own rules are the game's, and are told in the help.
    if look.role == Role::Hero {
        return Vec::new();
    }
    let is_borne = look.slot.is_some() || look.role == Role::Status;
    let teller = Teller {
        content,
        voice: match look.role {
            _ if is_borne => Voice::Borne,
            Role::Monster | Role::Fixture => Voice::Standing,
            _ => Voice::Own,
        },
        get: &get,
    };
    // What holds for the hero as well goes without saying.
    let hero = content.catalog.kinds(Role::Hero);
    let common: Vec<_> = hero.flat_map(|hero| content.rules(hero)).collect();
    let mut sentences = if look.role == Role::Monster {
        teller.nature(kind)
    } else {
        Vec::new()
    };
    sentences.extend((own.cost > 0).then(|| format!("Each use takes {} oil.", own.cost)));
    sentences.extend(
        content
            .rules(kind)
            .filter(|rule| !common.contains(rule))
            .filter_map(|rule| teller.rule(rule)),
    );
    sentences.dedup();
    sentences
}

/// The sentence for one of a kind's rules.
#[cfg(test)]
pub fn of_rule(content: &Content, kind: KindId, rule: &Rule) -> Option<String> {
    Teller {
        content,
        voice: Voice::Own,
        get: &|var| content[kind].vars.get(var),
    }
    .rule(rule)
}

pub fn of_terrain(content: &Content, terrain: TerrainId) -> Vec<String> {
    let (teller, ground) = (
        Teller {
            content,
            voice: Voice::Ground,
            get: &|_| 0,
        },
        content.ground(terrain),
    );
    let name = |into: Option<TerrainId>| into.map_or("nothing", |into| &content.catalog[into].name);
    let changes: Vec<_> = ground
        .changes
        .iter()
        .map(|(element, into)| {
            format!(
                "{} makes {} of it",
                outcomes::element(*element),
                name(into.0)
            )
        })
        .collect();
    let element = ground
        .element
        .map(|element| format!("What is in it meets {}.", outcomes::element(element)));
    let changes = (!changes.is_empty()).then(|| capital(&list(&changes)) + ".");
    element
        .into_iter()
        .chain(
            content
                .ground_rules(terrain)
                .filter_map(|rule| teller.rule(rule)),
        )
        .chain(changes)
        .collect()
}

impl Teller<'_> {
    /// What a monster's variables say of it, and what it lacks.
    fn nature(&self, kind: KindId) -> Vec<String> {
        let (get, own) = (self.get, &self.content[kind]);
        let has = |name: MechanicName| {
            self.content
                .rules(kind)
                .any(|rule| rule.id() == name.into())
        };
        let homes: Vec<_> = own
            .habitat
            .iter()
            .map(|&terrain| self.content.catalog[terrain].name.clone())
            .collect();
        let facts = [
            (
                get(var::DELAY) < 12,
                format!("acts {} times in 12 turns", 144 / get(var::DELAY).max(3)),
            ),
            (
                get(var::DELAY) > 12,
                format!(
                    "acts only {} times in 12 turns",
                    144 / get(var::DELAY).max(3)
                ),
            ),
            (get(var::FLIGHT) > 0, "flies".into()),
            (!has(MechanicName::Walks), "cannot walk".into()),
            (
                has(MechanicName::Hears) && !has(MechanicName::Sees),
                "is blind".into(),
            ),
            (get(var::HEAVY) > 0, "cannot be pushed".into()),
            (get(var::SPAN) > 0, "strikes from two steps away".into()),
            (
                get(var::VEIL) > 0,
                "is unseen until it is beside you".into(),
            ),
            (get(var::FAINT) == 1, "is unseen in the dark".into()),
            (get(var::FAINT) > 1, "is unseen but in bright light".into()),
            (get(var::MUDDLE) > 0, "staggers".into()),
            (get(var::GLOW) > 0, "gives light".into()),
            (!homes.is_empty(), format!("keeps to {}", list(&homes))),
        ];
        let facts: Vec<_> = facts
            .into_iter()
            .filter(|fact| fact.0)
            .map(|fact| fact.1)
            .collect();
        Vec::from_iter((!facts.is_empty()).then(|| format!("It {}.", list(&facts))))
    }

    fn rule(&self, rule: &Rule) -> Option<String> {
        Some(capital(&self.clause(rule)?) + ".")
    }

    /// The first form is for the thing itself, and the second for the hero.
    fn either<'w>(&self, own: &'w str, borne: &'w str) -> &'w str {
        if self.voice == Voice::Borne {
            borne
        } else {
            own
        }
    }

    fn names(&self, kinds: &[KindId]) -> Vec<String> {
        kinds
            .iter()
            .map(|&kind| self.content.catalog[kind].name.clone())
            .collect()
    }

    /// Nothing for a rule that goes without saying.
    fn clause(&self, rule: &Rule) -> Option<String> {
        Some(match rule {
            Rule::Heals(heals) => format!("its wounds close up to {}% of its health", heals.up_to),
            Rule::Warms(warms) => format!(
                "it gives up to {}% of your health, for {} oil a percent",
                warms.percent, warms.oil
            ),
            Rule::Reacts(_) | Rule::Casts(_) | Rule::Lured(_) => self.response(rule.response()?)?,
            Rule::Adjusts(adjustment) => self.adjustment(adjustment),
            Rule::Wards(statuses) => format!(
                "{} be {}",
                self.either("it cannot", "you cannot"),
                list(&self.names(&statuses.0)).replace(" and ", " or ")
            ),
            Rule::Shoots(shoots) => {
                let damage = shoots.damage(self.content, (self.get)(var::POWER));
                let missile = a(&self.content.catalog[shoots.missile].name);
                let more: String = of_kind(self.content, shoots.missile, None)
                    .iter()
                    .flat_map(|sentence| [" ", sentence])
                    .collect();
                let turns = shoots.reload;
                format!("it shoots {missile} for up to {damage}, every {turns} turns.{more}")
                    .trim_end_matches('.')
                    .into()
            }
            Rule::Sees(sees) if sees.in_dark > 1 => {
                format!("it finds you from {} steps in any dark", sees.in_dark)
            }
            Rule::Hears(hears) if hears.keen => "it hunts by sound".into(),
            Rule::Flees(flees) if flees.below > 0 => {
                format!("it runs below {}% of its health", flees.below)
            }
            Rule::Snipes(snipes) => format!(
                "it shoots from up to {} steps, if it can see you",
                snipes.range
            ),
            Rule::KeepsDistance(_) => "it keeps its distance".into(),
            Rule::Returns(_) => "it goes back to its lair when it loses you".into(),
            Rule::SeeksLight(_) => "it goes to the brightest light".into(),
            Rule::ShunsLight(_) => "it keeps out of bright light".into(),
            // Any creature or missile has the first nine, and the help tells of the hero's own. A status's
            // description says what it stops, and a thing's cost has a sentence of its own.
            Rule::Sees(_)
            | Rule::Hears(_)
            | Rule::Flees(_)
            | Rule::Hunts(_)
            | Rule::Wanders(_)
            | Rule::Walks(_)
            | Rule::Strikes(_)
            | Rule::TakesDamage(_)
            | Rule::Flies(_)
            | Rule::Obeys(_)
            | Rule::Gathers(_)
            | Rule::Lantern(_)
            | Rule::Shutters(_)
            | Rule::Carries(_)
            | Rule::Equips(_)
            | Rule::Uses(_)
            | Rule::Enchants(_)
            | Rule::Climbs(_)
            | Rule::Disables(_)
            | Rule::Serves(_)
            | Rule::LetsGo(_)
            | Rule::Adapts(_)
            | Rule::Startles(_)
            | Rule::DrawsNotice(_)
            | Rule::Bands(_) => return None,
        })
    }

    fn adjustment(&self, adjustment: &Adjustment) -> String {
        let whom = self.either("it", "you");
        let blows = match (adjustment.blows, adjustment.element) {
            (Side::Dealt, _) => format!("{} blows", self.either("its", "your")),
            (Side::Taken, None) => format!("attacks on {whom}"),
            (Side::Taken, Some(element)) => format!("{element} attacks on {whom}"),
        };
        let chance = match adjustment.chance {
            0 => None,
            100 => Some("cannot miss".into()),
            chance => Some(format!("are {chance:+}% to hit")),
        };
        let damage = match adjustment.percent {
            100 => None,
            0 => Some("do nothing".into()),
            percent => Some(format!("do {percent}% damage")),
        };
        format!(
            "{blows} {}{}",
            list(&chance.into_iter().chain(damage).collect::<Vec<_>>()),
            self.conditions(&adjustment.conditions)
        )
    }
}
