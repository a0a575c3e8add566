//! The card of a terrain: what it does to you, and what becomes of it.

use super::{Card, Subject, grouped, outcomes, sentences};
use crate::game::{CARRIED, Content, Element, Optics, SCATTERED, TerrainId};
use crate::view::text::words::{either, ground, in_or_on};

/// The chance of fading each turn, in percent, from which a terrain is short-lived.
const FLEETING: i32 = 14;

pub fn of_terrain(content: &Content, terrain: TerrainId) -> Vec<String> {
    let rules = content.ground(terrain);
    let card = Card {
        content,
        subject: Subject::Ground(in_or_on(&content.catalog[terrain])),
        kind: None,
        figure: None,
        rules: content.ground_rules(terrain).collect(),
    };
    let name = |terrain: TerrainId| ground(&content.catalog[terrain]);
    let mut clauses = card.reactions();
    clauses.extend(rules.element.map(|element| match element {
        Element::Fire if rules.spreads > 0 => "it sets you alight, and it spreads".into(),
        Element::Fire => "it sets you alight".into(),
        Element::Water => "it puts out anything that is burning in it".into(),
        element => format!("it exposes you to {}", outcomes::element(element)),
    }));
    clauses.extend(match content.catalog[terrain].optics {
        Optics::Plain => None,
        Optics::Scatters => Some(format!(
            "light spreads {SCATTERED} steps through it, and is never bright in it"
        )),
        Optics::Carries => Some(format!(
            "light runs {CARRIED} steps along it, and is always bright on it"
        )),
    });
    let emitted = rules.emits.filter(|&(cover, _)| cover != terrain);
    clauses.extend(emitted.map(|(cover, _)| format!("it gives off {}", name(cover))));
    let changes = rules.changes.iter().map(|&(cause, into)| {
        let has_own_words = matches!(cause, Element::Physical | Element::Opening);
        ((into.0, has_own_words.then_some(cause)), cause)
    });
    for ((into, _), causes) in grouped(changes) {
        clauses.push(change(content, terrain, &causes, into));
    }
    clauses.extend(rules.fades.map(|(into, chance)| {
        let when = if chance >= FLEETING { "soon" } else { "slowly" };
        match into.0 {
            Some(into) => format!("it {when} turns into {}", name(into)),
            None if rules.element == Some(Element::Fire) => format!("it {when} burns out"),
            None => format!("it {when} fades"),
        }
    }));
    sentences(&clauses)
}

fn change(
    content: &Content,
    terrain: TerrainId,
    causes: &[Element],
    into: Option<TerrainId>,
) -> String {
    let is_plain_fire = |into: TerrainId| {
        let rules = content.ground(into);
        rules.element == Some(Element::Fire) && !rules.reacts
    };
    let names: Vec<_> = causes.iter().copied().map(outcomes::element).collect();
    let names: Vec<_> = names
        .iter()
        .flat_map(|name| name.split(" or "))
        .map(String::from)
        .collect();
    let names = either(&names);
    let is_fire = content.ground(terrain).element == Some(Element::Fire);
    match (causes, into.map(|into| ground(&content.catalog[into]))) {
        ([Element::Fire], _) if into.is_some_and(is_plain_fire) => "it can catch fire".into(),
        ([Element::Physical], Some(into)) => format!("once stepped on, it becomes {into}"),
        ([Element::Physical], None) => "once stepped on, it is gone".into(),
        ([Element::Opening], _) => "a lock, a lever or a plate nearby opens it".into(),
        (_, Some(into)) => format!("{names} turns it into {into}"),
        (_, None) if is_fire => format!("{names} puts it out"),
        (_, None) => format!("{names} clears it"),
    }
}
