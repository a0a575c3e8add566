//! What a thing does, in sentences made from its rules, so that they cannot go stale.

mod outcomes;
mod responses;
mod stats;

pub use stats::{changes, figures};

use super::words::{a, capital, list};
use crate::game::{
    About, Adjustment, Content, Figure, Gist, KindId, Role, Rule, Side, TerrainId, Var, var,
};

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
            .filter_map(|rule| teller.rule(&rule)),
    );
    sentences.dedup();
    sentences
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
                .filter_map(|rule| teller.rule(&rule)),
        )
        .chain(changes)
        .collect()
}

impl Teller<'_> {
    /// What a monster's variables say of it, and what it lacks.
    fn nature(&self, kind: KindId) -> Vec<String> {
        let (get, own) = (self.get, &self.content[kind]);
        let has = |name| {
            self.content
                .rules(kind)
                .any(|rule| matches!(rule, Rule::Plain(gist) if gist.name == name))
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
            (!has("walks"), "cannot walk".into()),
            (has("hears") && !has("sees"), "is blind".into()),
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
        let sentence = match rule {
            Rule::Plain(gist) => self.plain(gist)?,
            Rule::Adjusts(adjustment) => self.adjustment(adjustment),
            Rule::Reacts(response) => self.response(response)?,
        };
        Some(capital(&sentence) + ".")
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

    fn plain(&self, gist: &Gist) -> Option<String> {
        let amount = gist.amount.given(self.get);
        Some(match (gist.name, &gist.about) {
            ("wards", About::Kinds(statuses)) => format!(
                "{} be {}",
                self.either("it cannot", "you cannot"),
                list(&self.names(statuses)).replace(" and ", " or ")
            ),
            ("shoots", &About::Kind(missile)) => {
                let damage = self.content[missile].vars.get(var::DAMAGE) + (self.get)(var::POWER);
                let more: String = of_kind(self.content, missile, None)
                    .iter()
                    .flat_map(|sentence| [" ", sentence])
                    .collect();
                format!(
                    "it shoots {} for up to {damage}, every {amount} turns.{more}",
                    a(&self.content.catalog[missile].name)
                )
                .trim_end_matches('.')
                .into()
            }
            ("sees", _) if amount > 1 => format!("it finds you from {amount} steps in any dark"),
            ("hears", _) if amount > 0 => "it hunts by sound".into(),
            ("flees", _) if amount > 0 => format!("it runs below {amount}% of its health"),
            ("snipes", _) => format!("it shoots from up to {amount} steps, if it can see you"),
            ("keeps_distance", _) => "it keeps its distance".into(),
            ("returns", _) => "it goes back to its lair when it loses you".into(),
            ("seeks_light", _) => "it goes to the brightest light".into(),
            ("shuns_light", _) => "it keeps out of bright light".into(),
            _ => return None,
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
