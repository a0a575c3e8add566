//! The card for whatever is under the cursor.

use super::cards;
use crate::engine::grid::Point;
use crate::game::{Lying, Warmth};
use crate::view::model::{Sheet, ViewModel};
use crate::view::style::theme::{AMBER, COLD, DANGER, DIM, TEXT};
use crate::view::text::words::{capital, counted, ground, list};

pub fn examine(m: &ViewModel, at: Point, hint: &str) -> Sheet {
    let (sight, terrain) = (m.sight(), m.sight().chart.terrain(at));
    let mut things = sight.chart.things_at(at).rev();
    let figure = sight
        .creature_at(at)
        .or((at == sight.hero.at).then_some(&sight.hero));
    let mut sheet = if let Some(figure) = figure {
        cards::creature(m, figure, hint)
    } else if let Some(thing) = things.next() {
        let mut sheet = cards::thing(m, thing.kind, None, hint);
        if let Some(warmth) = m
            .knows_rules()
            .then(|| sight.warmth_of(m.content(), thing))
            .flatten()
        {
            sheet.say(m, &fire(warmth), AMBER);
        }
        if thing.has_trait {
            sheet.say(m, "It is runed: it has a trait.", AMBER);
        }
        sheet.say(
            m,
            if thing.lying == Lying::Offered {
                "If you take it, the others are gone."
            } else {
                ""
            },
            AMBER,
        );
        sheet
    } else if let Some(terrain) = terrain {
        cards::ground(m, terrain, hint)
    } else {
        let mut sheet = Sheet::titled("The dark", hint);
        sheet.say(m, "You have not seen this place.", TEXT);
        sheet
    };
    let underfoot = terrain
        .filter(|_| sheet.portrait.is_some())
        .map(|terrain| ground(&m.catalog()[terrain]));
    let others: Vec<_> = things
        .take(4)
        .map(|thing| counted(&m.catalog()[thing.kind].name, thing.count))
        .chain(underfoot)
        .collect();
    let notes = [
        (
            sight.threats.contains(&at),
            "An attack is about to land here.".into(),
            DANGER,
        ),
        (
            !others.is_empty(),
            format!("Also here: {}.", others.join(", ")),
            DIM,
        ),
        (
            sight.heard.contains(&at),
            "You heard something here.".into(),
            COLD,
        ),
        (
            terrain.is_some() && !sight.visible.contains(at),
            "As you remember it.".into(),
            COLD,
        ),
    ];
    notes
        .iter()
        .filter(|note| note.0)
        .for_each(|note: &(_, String, _)| sheet.say(m, &note.1, note.2));
    sheet
}

fn fire(
    Warmth {
        health, oil, store, ..
    }: Warmth,
) -> String {
    match (store, health) {
        (0, _) => "It has no warmth left for you.".into(),
        (_, 0) => format!("It has {store} health to give."),
        _ => {
            format!("It has {store} health to give, and would give you {health} now for {oil} oil.")
        }
    }
}

/// All that is in a cell, in a line.
pub fn glance(m: &ViewModel, at: Point) -> Option<String> {
    let creature = m.sight().creature_at(at).map(|figure| {
        m.catalog()[figure.kind].name.clone()
            + &cards::mood(figure).map_or_default(|mood| format!(" ({mood})"))
    });
    let things = m
        .sight()
        .chart
        .things_at(at)
        .map(|thing| counted(&m.labelled(&m.catalog()[thing.kind].name), thing.count));
    let names: Vec<_> = creature
        .into_iter()
        .chain(things)
        .chain([ground(&m.catalog()[m.sight().chart.terrain(at)?])])
        .collect();
    Some(capital(&list(&names)) + ".")
}
