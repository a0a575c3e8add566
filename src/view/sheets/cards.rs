//! The cards of creatures, things and ground.

use ratatui::text::{Line, Span};

use crate::game::{Appearance, Blow, Figure, KindId, Light, Role, TerrainId, TraitSort, Var, var};
use crate::view::model::{Sheet, ViewModel};
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, BRIGHT, COLD, DANGER, DIM, TEXT};
use crate::view::text::rules;
use crate::view::text::words::{capital, number};

/// A kind's portrait, name and description.
fn head(m: &ViewModel, look: &Appearance, hint: &str) -> Sheet {
    let title = Line::from(vec![
        Span::styled(format!("{} ", look.symbol), theme::bold(look.colour)),
        Span::styled(capital(&m.labelled(&look.name)), theme::bold(AMBER)),
    ]);
    Sheet {
        title,
        hint: hint.into(),
        portrait: Some(look.portrait.clone()),
        ..Sheet::default()
    }
}

fn add_rules(sheet: &mut Sheet, m: &ViewModel, kind: KindId, figure: Option<&Figure>) {
    if m.knows_rules() && m.content()[kind].guise_for.is_none() {
        rules::of_kind(m.content(), kind, figure)
            .iter()
            .for_each(|sentence| sheet.say(m, sentence, COLD));
    }
}

/// A trait's name and description, and then its figures and rules.
pub fn add_trait(sheet: &mut Sheet, m: &ViewModel, kind: KindId) {
    let look = &m.catalog()[kind];
    sheet.say(
        m,
        &format!("{}: {}", capital(&look.name), look.description),
        look.colour,
    );
    if let Some(content) = m.rules() {
        let figures = rules::figures(|var| content[kind].vars.get(var));
        let figures = (!figures.is_empty()).then(|| capital(&figures.join(", ")) + ".");
        let sentences: Vec<_> = figures
            .into_iter()
            .chain(rules::of_kind(content, kind, None))
            .collect();
        sheet.say(m, &sentences.join(" "), COLD);
    }
}

fn traits_of<'a>(m: &'a ViewModel, figure: &'a Figure) -> impl Iterator<Item = KindId> {
    figure
        .worn
        .iter()
        .copied()
        .filter(|&kind| m.catalog()[kind].role == Role::Trait)
}

fn advice(m: &ViewModel, kind: KindId) -> String {
    let advice = m.knows_rules().then(|| m.content()[kind].advice.as_deref());
    m.with_keys(advice.flatten().unwrap_or_default())
}

/// An item or a fixture. `figure` is the very one, if it is in the pack.
pub fn thing(m: &ViewModel, kind: KindId, figure: Option<&Figure>, hint: &str) -> Sheet {
    describe_thing(head(m, &m.catalog()[kind], hint), m, kind, figure)
}

/// The start of an item's card, in so many lines.
pub fn preview(m: &ViewModel, item: &Figure, most: usize) -> Vec<Line<'static>> {
    let rows = describe_thing(Sheet::default(), m, item.kind, Some(item)).rows;
    let mut lines: Vec<_> = rows.into_iter().map(|row| row.text).collect();
    if lines.len() > most {
        lines.truncate(most - 1);
        lines.push(theme::line(
            if m.sight().offer.is_some() {
                "..."
            } else {
                "Enter shows the rest."
            },
            DIM,
        ));
    }
    lines
}

fn describe_thing(mut sheet: Sheet, m: &ViewModel, kind: KindId, figure: Option<&Figure>) -> Sheet {
    let look = &m.catalog()[kind];
    sheet.say(m, &look.description, TEXT);
    if let Some(item) = figure.filter(|_| look.role == Role::Item) {
        traits_of(m, item).for_each(|own| add_trait(&mut sheet, m, own));
        if let blows @ 1.. = item.get(var::LATENT) {
            let words = format!(
                "A trait sleeps in it, and wakes after {} given or taken with it on.",
                number(blows, "blow")
            );
            sheet.say(m, &words, AMBER);
        }
    }
    if !m.knows_rules() {
        return sheet;
    }
    let get = |var| figure.map_or(m.content()[kind].vars.get(var), |figure| figure.get(var));
    if matches!(look.role, Role::Item | Role::Trait) {
        sheet.say(m, &capital(&rules::figures(get).join(", ")), BRIGHT);
    }
    let hero = |var| m.sight().hero.get(var);
    let alike = || {
        m.sight()
            .pack
            .iter()
            .filter(|item| item.worn && m.catalog()[item.figure.kind].slot == look.slot)
    };
    let is_worn =
        alike().any(|worn| Some(worn.figure.serial) == figure.map(|figure| figure.serial));
    let is_full = look
        .slot
        .is_some_and(|slot| alike().count() >= slot.sockets());
    let worn = alike()
        .min_by_key(|worn| worn.figure.serial)
        .filter(|_| is_full);
    if look.slot.is_some() && !is_worn {
        let movable = worn.map_or(0, |worn| worn.figure.get(var::RANK));
        // What each would have, if the enchantments were moved from the one to the other.
        let gained = |var| movable * m.content()[kind].growth.get(var);
        let changes = rules::changes(hero, |var| {
            if var == var::POWER {
                0
            } else {
                get(var) + gained(var) - worn.map_or(0, |worn| worn.figure.get(var))
            }
        });
        let instead = worn.map_or_default(|worn| {
            let moved = if movable > 0 {
                ", with its enchantments"
            } else {
                ""
            };
            format!(
                " in place of the {}{moved}",
                m.catalog()[worn.figure.kind].name
            )
        });
        if !changes.is_empty() {
            sheet.say(
                m,
                &format!("If used{instead}: {}.", changes.join(", ")),
                AMBER,
            );
        }
    }
    let growth = enchanting(m, kind, get);
    sheet.say(
        m,
        &growth.map_or_default(|growth| format!("If enchanted: {growth}.")),
        AMBER,
    );
    add_rules(&mut sheet, m, kind, figure);
    sheet
}

/// What one enchantment would do to an item's own figures.
pub fn enchanting(m: &ViewModel, kind: KindId, get: impl Fn(Var) -> i32) -> Option<String> {
    let changes = rules::changes(get, |var| m.content()[kind].growth.get(var));
    (!changes.is_empty()).then(|| changes.join(", "))
}

pub fn ground(m: &ViewModel, terrain: TerrainId, hint: &str) -> Sheet {
    let look = &m.catalog()[terrain];
    let mut sheet = Sheet::titled(capital(&look.name), hint);
    sheet.say(m, &look.description, TEXT);
    if m.knows_rules() {
        rules::of_terrain(m.content(), terrain)
            .iter()
            .for_each(|sentence| sheet.say(m, sentence, COLD));
    }
    sheet
}

/// A monster as the bestiary has it. It goes by today's content, whatever is being watched.
pub fn beast(m: &ViewModel, kind: KindId) -> Sheet {
    let (look, vars) = (&m.content().catalog[kind], &m.content()[kind].vars);
    let mut sheet = head(m, look, "Esc goes back");
    sheet.say(m, &look.description, TEXT);
    sheet.say(
        m,
        &format!(
            "Health {}, damage {}, armour {}.",
            vars.get(var::HEALTH),
            vars.get(var::DAMAGE),
            vars.get(var::ARMOUR)
        ),
        BRIGHT,
    );
    let advice = m.content()[kind].advice.as_deref();
    sheet.say(m, &m.with_keys(advice.unwrap_or_default()), AMBER);
    rules::of_kind(m.content(), kind, None)
        .iter()
        .for_each(|sentence| sheet.say(m, sentence, COLD));
    sheet
}

/// "hunting", "ally", "about to strike".
pub fn mood(figure: &Figure) -> Option<String> {
    match figure.awareness()? {
        _ if figure.is_ally() => Some("ally".into()),
        _ if figure.get(var::PLAN) != 0 => Some("about to strike".into()),
        mind => Some(mind.to_string()),
    }
}

pub fn statuses<'a>(
    m: &'a ViewModel,
    figure: &'a Figure,
) -> impl DoubleEndedIterator<Item = String> {
    figure
        .worn
        .iter()
        .map(|&kind| &m.catalog()[kind])
        .filter(|look| look.role == Role::Status || look.sort == Some(TraitSort::Champion))
        .map(|look| look.name.clone())
}

pub fn light(figure: &Figure) -> &'static str {
    match figure.light {
        Light::Dark => "in the dark",
        Light::Dim => "in dim light",
        Light::Bright => "in bright light",
    }
}

pub fn creature(m: &ViewModel, figure: &Figure, hint: &str) -> Sheet {
    let (look, hero) = (&m.catalog()[figure.kind], &m.sight().hero);
    let mut sheet = head(m, look, hint);
    let states: Vec<_> = mood(figure)
        .into_iter()
        .chain([light(figure).into()])
        .chain(statuses(m, figure))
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
    if figure.serial == hero.serial {
        sheet.say(
            m,
            &capital(
                &rules::figures(|var| {
                    if var == var::DELAY {
                        hero.get(var) - 12
                    } else {
                        hero.get(var)
                    }
                })
                .join(", "),
            ),
            BRIGHT,
        );
        for status in &m.sight().statuses {
            sheet.say(
                m,
                &format!(
                    "{}: {}",
                    capital(&m.catalog()[status.kind].name),
                    m.catalog()[status.kind].description
                ),
                AMBER,
            );
        }
    } else if m.knows_rules() && !figure.is_ally() {
        sheet.say(
            m,
            &odds(
                "You hit",
                Blow::strike(m.content(), hero, figure),
                figure,
                "it",
            ),
            BRIGHT,
        );
        sheet.say(
            m,
            &odds(
                "It hits",
                Blow::strike(m.content(), figure, hero),
                hero,
                "you",
            ),
            DANGER,
        );
    }
    traits_of(m, figure).for_each(|own| add_trait(&mut sheet, m, own));
    sheet.say(m, &advice(m, figure.kind), AMBER);
    // A short card is cut off, so what can hurt comes before what is only colour.
    add_rules(&mut sheet, m, figure.kind, Some(figure));
    sheet.say(m, &look.description, TEXT);
    sheet
}

fn odds(who: &str, blow: Blow, target: &Figure, whom: &str) -> String {
    match blow.fewest_to_kill(target.get(var::HEALTH)) {
        Some(blows) => format!(
            "{who} {}% for {}-{}; {} could kill {whom}.",
            blow.chance,
            blow.least,
            blow.most,
            number(blows.max(1), "hit")
        ),
        None => format!("{who} for nothing."),
    }
}
