//! The card for whatever is under the cursor.

use ratatui::text::{Line, Span};

use crate::game::{Appearance, Blow, Figure, var};
use crate::grid::Point;
use crate::view::Model;
use crate::view::sheet::Sheet;
use crate::view::theme::{self, AMBER, BRIGHT, COLD, DANGER, DIM, TEXT};
use crate::view::words::{capital, counted};

pub fn examine(m: &Model, at: Point) -> Sheet {
    let hint = if m.is_live() {
        "Tab next, Enter go there, Esc close"
    } else {
        "Tab next, Esc close"
    };
    let mut things = m.sight.chart.things_at(at).rev();
    let mut sheet = if let Some(figure) = m
        .sight
        .creature_at(at)
        .or((at == m.sight.hero.at).then_some(&m.sight.hero))
    {
        creature(m, figure, hint)
    } else if let Some(thing) = things.next() {
        card(m, &m.catalog[thing.kind], hint)
    } else if let Some(terrain) = m.sight.chart.terrain(at).map(|terrain| &m.catalog[terrain]) {
        let mut sheet = Sheet::titled(capital(&terrain.name), hint);
        sheet.say(m, &terrain.description, TEXT);
        sheet
    } else {
        let mut sheet = Sheet::titled("The dark", hint);
        sheet.say(
            m,
            if m.sight.heard.contains(&at) {
                "You heard something here."
            } else {
                "You have not seen this place."
            },
            TEXT,
        );
        return sheet;
    };
    let others: Vec<_> = things
        .take(4)
        .map(|thing| counted(&m.catalog[thing.kind].name, thing.count))
        .collect();
    if !others.is_empty() {
        sheet.say(m, &format!("Also here: {}.", others.join(", ")), DIM);
    }
    if !m.sight.visible.contains(at) {
        sheet.say(
            m,
            if m.sight.heard.contains(&at) {
                "You heard something here."
            } else {
                "As you remember it."
            },
            COLD,
        );
    }
    sheet
}

/// A kind's portrait, name and description.
pub fn card(m: &Model, look: &Appearance, hint: &str) -> Sheet {
    let title = Line::from(vec![
        Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
        Span::styled(capital(&look.name), theme::bold(AMBER)),
    ]);
    let mut sheet = Sheet {
        title,
        hint: hint.into(),
        portrait: Some(look.portrait.clone()),
        ..Sheet::default()
    };
    sheet.say(m, &look.description, TEXT);
    sheet
}

fn creature(m: &Model, figure: &Figure, hint: &str) -> Sheet {
    let mut sheet = card(m, &m.catalog[figure.kind], hint);
    let statuses = figure
        .worn
        .iter()
        .map(|&kind| &m.catalog[kind])
        .filter(|look| look.slot.is_none())
        .map(|look| look.name.clone());
    let light = if figure.lit { "lit" } else { "in the dark" };
    let states: Vec<_> = figure
        .awareness()
        .map(|mind| mind.to_string())
        .into_iter()
        .chain([light.into()])
        .chain(statuses)
        .collect();
    sheet.say(
        m,
        &format!(
            "Health {}/{}, {}.",
            figure.get(var::HEALTH),
            figure.get(var::MAX_HEALTH),
            states.join(", ")
        ),
        DIM,
    );
    let hero = &m.sight.hero;
    if figure.serial == hero.serial {
        sheet.say(
            m,
            &format!(
                "Damage {}, armour {}, oil {}.",
                hero.get(var::DAMAGE),
                hero.get(var::ARMOUR),
                hero.get(var::OIL)
            ),
            DIM,
        );
    } else if m.knows_rules {
        let (ours, theirs) = (
            Blow::strike(m.content, hero, figure),
            Blow::strike(m.content, figure, hero),
        );
        sheet.say(m, &format!("You: {}", odds(ours, figure)), BRIGHT);
        sheet.say(m, &format!("It: {}", odds(theirs, hero)), DANGER);
    }
    sheet
}

fn odds(blow: Blow, target: &Figure) -> String {
    match blow.fewest_to_kill(target.get(var::HEALTH)) {
        Some(blows) => format!(
            "{}% for {}-{}: {}+ hits kill",
            blow.chance,
            blow.least,
            blow.most,
            blows.max(1)
        ),
        None => "no damage".into(),
    }
}
