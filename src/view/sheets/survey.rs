//! The map as lists, by direction and distance. With these the game needs no picture.

use ratatui::text::Line;

use super::places::Place;
use super::{cards, examine, places};
use crate::engine::grid::{Direction, Mask};
use crate::game::{Blow, Figure, Routes, var};
use crate::view::model::{Exchange, Intent, MenuKind, Odds, Row, Sheet, Survey, ViewModel};
use crate::view::style::theme::{DANGER, DIM, TEXT, span};
use crate::view::text::narrate;
use crate::view::text::words::{bearing, capital, list, number, the};

pub fn survey(m: &ViewModel, of: Survey) -> Sheet {
    let (sight, here) = (m.sight(), m.sight().hero.at);
    let nearest_first = |mut places: Vec<Place>| {
        places.sort_by_key(|place| here.distance_squared(place.at));
        places
            .into_iter()
            .map(|place| place.row(m, sight.chart.depth))
    };
    match of {
        Survey::Hero => hero(m),
        Survey::Creatures => {
            let row = |figure| Row {
                intent: Some(Intent::Open(MenuKind::Card(Figure::clone(figure).at))),
                ..Line::from(span(creature(m, figure), TEXT)).into()
            };
            let mut sheet = Sheet {
                rows: sight.creatures.iter().map(row).collect(),
                ..Sheet::titled("Creatures", "Enter examines, Esc closes")
            };
            for line in m.scene.odds.iter().flat_map(|odds| odds_in_words(m, odds)) {
                sheet.say(m, &line, DIM);
            }
            sight
                .heard
                .iter()
                .take(10)
                .for_each(|&at| sheet.say(m, &format!("A noise, {}", bearing(here, at)), DIM));
            sheet.or_say(m, "None in view.")
        }
        Survey::Things => Sheet {
            rows: nearest_first(places::things(m, &sight.chart).collect()).collect(),
            ..Sheet::titled("Items and fixtures", "Enter walks there, Esc closes")
        }
        .or_say(m, "None that you know of."),
        Survey::Ways => {
            let mut sheet = Sheet::titled("Exits and ground", "Enter walks there, Esc closes");
            for way in Direction::ALL {
                let mark = if sight.threats.contains(&(here + way)) {
                    " Marked."
                } else {
                    ""
                };
                sheet.say(
                    m,
                    &format!(
                        "{}: {}{mark}",
                        capital(&way.to_string()),
                        examine::glance(m, here + way).unwrap_or_default()
                    ),
                    TEXT,
                );
            }
            let unexplored = Routes::new(m.catalog(), sight)
                .exploring()
                .map(|way| format!("The way to explore starts {way}."));
            sheet.say(
                m,
                &unexplored.unwrap_or("There is nothing left to explore.".into()),
                DIM,
            );
            sheet.say(m, &beams(m), DIM);
            let doors = sight.chart.known.near(here, 12);
            let doors = doors.iter().filter_map(|at| {
                let terrain = Some(&m.catalog()[sight.chart.terrain(at)?])
                    .filter(|terrain| !terrain.fixed)?;
                Some(Place {
                    at,
                    symbol: terrain
                        .symbol
                        .filter(|symbol| "+'=o%".contains(*symbol) && !terrain.is_cover)?,
                    colour: terrain.colour,
                    name: terrain.name.clone(),
                })
            });
            sheet.rows.extend(
                nearest_first(places::stairs(m, &sight.chart).chain(doors).collect()).take(20),
            );
            sheet
        }
    }
}

/// Where the beams in view start, turn and stop.
fn beams(m: &ViewModel) -> String {
    let cells: Mask = m
        .sight()
        .glows
        .iter()
        .filter(|glow| glow.radius == 0)
        .map(|glow| glow.at)
        .collect();
    let is_straight = |cell| {
        Direction::ALL
            .into_iter()
            .any(|way| cells.contains(cell + way) && cells.contains(cell + way.turned(4)))
    };
    let corners: Vec<_> = cells
        .iter()
        .filter(|&cell| !is_straight(cell))
        .take(12)
        .map(|cell| bearing(m.sight().hero.at, cell))
        .collect();
    if corners.is_empty() {
        String::new()
    } else {
        format!("A beam ends or turns at: {}.", corners.join("; "))
    }
}

/// "Rat, 3 east, hunting, 4 of 6".
pub fn creature(m: &ViewModel, figure: &Figure) -> String {
    let states: Vec<_> = cards::mood(figure)
        .into_iter()
        .chain([cards::light(figure).into()])
        .chain(
            m.scene
                .onlookers
                .contains(&figure.serial)
                .then(|| "able to see you".into()),
        )
        .chain(cards::statuses(m, figure))
        .collect();
    format!(
        "{}, {}, {}, {} of {}",
        capital(&m.catalog()[figure.kind].name),
        bearing(m.sight().hero.at, figure.at),
        list(&states),
        figure.get(var::HEALTH),
        figure.get(var::MAX_HEALTH)
    )
}

/// The side panel's table of odds.
fn odds_in_words(m: &ViewModel, odds: &Odds) -> Vec<String> {
    let figures = |blow: Blow| format!("hit {}% for up to {}", blow.chance, blow.most);
    let foe = the(m.catalog(), odds.foe);
    let line = |exchange: &Exchange| {
        let taken = match (exchange.taken, odds.is_shot) {
            (Some(shot), true) => format!("shoot and {}", figures(shot)),
            (Some(blow), false) => figures(blow),
            (None, true) => "not shoot".into(),
            (None, false) => "not strike".into(),
        };
        format!(
            "{}: you would {}, and {foe} would {taken}.",
            capital(&exchange.name()),
            figures(exchange.dealt)
        )
    };
    let startled = (odds.startled > 0).then(|| match odds.notice {
        0 => format!("Opening would blind {}.", odds.startled),
        notice => format!(
            "Opening would blind {}, for {notice} notice.",
            odds.startled
        ),
    });
    odds.exchanges.iter().map(line).chain(startled).collect()
}

fn hero(m: &ViewModel) -> Sheet {
    let (sight, hero, mut sheet) = (
        m.sight(),
        &m.sight().hero,
        Sheet::titled("You", "Esc closes"),
    );
    let lantern = match sight.lantern {
        Some(at) => format!("The lantern is {}", bearing(hero.at, at)),
        None => format!("Shutter {}", sight.shutter()),
    };
    let lines = [
        format!(
            "Depth {}, Turn {}, HP {}/{}.",
            sight.chart.depth,
            sight.turn,
            hero.get(var::HEALTH),
            hero.get(var::MAX_HEALTH)
        ),
        format!(
            "Oil {}, for {}. {lantern}.",
            hero.get(var::OIL),
            number(sight.turns_of_oil(m.rules()), "turn")
        ),
        match *m.scene.notice {
            (_, 0) => String::new(),
            (notice, most) => format!("The dark has noticed {notice} of {most}."),
        },
        if sight.is_adapted() {
            "Your eyes have adapted.".into()
        } else {
            String::new()
        },
        format!(
            "You are {}, and can be seen from {}.",
            cards::light(hero),
            number(sight.seen_from, "step")
        ),
        format!(
            "You have {} and {}.",
            number(hero.get(var::KEYS), "key"),
            number(hero.get(var::BOONS), "enchantment")
        ),
        format!("Here: {}", examine::glance(m, hero.at).unwrap_or_default()),
        sight
            .chart
            .goal
            .map_or_default(|goal| narrate::goal(m.catalog(), goal) + "."),
    ];
    lines.iter().for_each(|line| sheet.say(m, line, TEXT));
    for status in &sight.statuses {
        let look = &m.catalog()[status.kind];
        sheet.say(
            m,
            &format!(
                "{} for {}. {}",
                capital(&look.name),
                number(status.get(var::LIFE), "turn"),
                look.description
            ),
            DANGER,
        );
    }
    for own in &sight.traits {
        cards::add_trait(&mut sheet, m, own.kind);
    }
    sheet.say(m, &super::recap::conducts(m).unwrap_or_default(), DIM);
    sheet
}
