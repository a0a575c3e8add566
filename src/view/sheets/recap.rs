//! How a run ended, on the screen and as text to share.

use std::fmt::Write;

use ratatui::text::{Line, Span};

use super::ending::epilogue;
use crate::engine::grid::Size;
use crate::game::{Catalog, Entry, Fate, Sight, could_have_helped, var};
use crate::runs::SeekTarget;
use crate::view::model::{Intent, Request, Row, Sheet, ViewModel};
use crate::view::style::theme;
use crate::view::style::theme::{AMBER, BRIGHT, DANGER, DIM, TEXT};
use crate::view::text::narrate;
use crate::view::text::words::{capital, counted, killer, list, number, the, who};

fn headline(catalog: &Catalog, sight: &Sight) -> String {
    let depth = sight.chart.depth;
    match sight.fate {
        Fate::Died(last) => {
            let blamed = sight.killer(catalog).unwrap_or(last);
            let finish = if blamed == last {
                String::new()
            } else {
                format!(", and finished by {}", killer(catalog, last))
            };
            format!(
                "Killed by {} on depth {depth}{finish}.",
                killer(catalog, blamed)
            )
        }
        Fate::Won => format!("Won on depth {depth}."),
        Fate::Playing => format!("Still alive on depth {depth}."),
    }
}

fn figures(sight: &Sight) -> String {
    format!(
        "Score {}, {}, {}.",
        sight.hero.get(var::SCORE),
        number(sight.turn, "turn"),
        number(sight.hero.get(var::KILLS), "kill")
    )
}

/// The conducts that the hero has kept.
pub fn conducts(m: &ViewModel) -> Option<String> {
    let kept = m.rules()?.conducts(&m.sight().hero);
    let names: Vec<_> = kept.map(|conduct| conduct.name.to_lowercase()).collect();
    (!names.is_empty()).then(|| format!("Conducts kept: {}.", names.join(", ")))
}

/// What dealt the damage at the end, the worst first.
fn wounds(catalog: &Catalog, sight: &Sight) -> Option<String> {
    let parts: Vec<_> = sight
        .wounds()
        .iter()
        .take(3)
        .map(|&(by, total)| format!("{total} from {}", who(catalog, by)))
        .collect();
    (sight.fate != Fate::Won && !parts.is_empty()).then(|| {
        format!(
            "In the last {} turns you took {}.",
            Sight::LAST_TURNS,
            list(&parts)
        )
    })
}

/// What in the pack could have helped. Without the rules of the run, that cannot be told.
fn chances(m: &ViewModel) -> Vec<String> {
    let (catalog, sight) = (&**m.catalog(), m.sight());
    let kinds = sight
        .pack
        .iter()
        .map(|item| item.figure.kind)
        .filter(|&kind| !catalog[kind].rescue.is_empty())
        .filter(|&kind| m.knows_rules() && could_have_helped(m.content(), sight, kind));
    let sentences = kinds.map(|kind| {
        capital(&format!(
            "{} could have {}.",
            the(catalog, kind),
            catalog[kind].rescue
        ))
    });
    let mut sentences: Vec<_> = sentences
        .filter(|_| matches!(sight.fate, Fate::Died(_)))
        .collect();
    sentences.sort_by_key(String::len);
    sentences.dedup();
    if matches!(sight.fate, Fate::Died(_)) && sight.hero.get(var::OIL) <= 0 {
        sentences.insert(
            0,
            "Your lantern had run dry. Wounds do not close in the dark, and it hunts.".into(),
        );
    }
    sentences
}

pub fn recap(m: &ViewModel, size: Size) -> Sheet {
    let (catalog, sight, width) = (&**m.catalog(), m.sight(), size.width - 1);
    let (title, colour) = if sight.fate == Fate::Won {
        ("The dark draws back. You won.", AMBER)
    } else {
        ("Your light goes out. You died.", DANGER)
    };
    let mut lines = vec![Line::from(Span::styled(title, theme::bold(colour)))];
    lines.extend(
        [headline(catalog, sight), figures(sight)]
            .iter()
            .flat_map(|text| theme::wrapped(text, width, BRIGHT)),
    );
    lines.push(Line::default());
    let lessons = epilogue(catalog, sight)
        .into_iter()
        .chain(conducts(m).filter(|_| sight.fate == Fate::Won))
        .chain(wounds(catalog, sight))
        .chain(chances(m).into_iter().take(size.height as usize / 9));
    lines.extend(
        lessons
            .flat_map(|text| theme::wrapped(&text, width, TEXT))
            .chain([Line::default()]),
    );

    let ask = Intent::Request;
    let choices = if m.timeline().is_some() {
        vec![
            Row::choice('w', "Watch the end again", Intent::Seek(SeekTarget::Ending)),
            Row::choice('q', "Stop watching", Intent::StopWatching),
        ]
    } else if sight.fate == Fate::Won
        && super::title::tutorial(m).is_some_and(|level| level.key == m.setup().level)
    {
        vec![
            super::title::new_run(m, "Begin the real descent"),
            Row::choice('t', "Title screen", ask(Request::Title)),
        ]
    } else if m.setup().is_practice {
        vec![
            Row::choice('t', "Title screen", ask(Request::Title)),
            Row::choice('u', "Undo", Intent::Undo),
            super::start_again(m),
        ]
    } else {
        vec![
            Row::choice('t', "Title screen", ask(Request::Title)),
            Row::request(
                'w',
                "Watch the end again",
                Request::Watch(None, SeekTarget::Ending),
                super::denial_of_open_run(m),
            ),
            Row::request(
                'e',
                "Export it, to share",
                Request::Export(None),
                super::denial_of_open_run(m),
            ),
        ]
    };
    let room = (size.height as usize).saturating_sub(lines.len() + choices.len() + 1);
    let moment = |entry: &Entry| {
        theme::wrapped(
            &m.with_keys(&format!(
                "{} {}",
                entry.turn,
                narrate::entry(catalog, entry)
            )),
            width,
            DIM,
        )
    };
    let mut moments = Vec::new();
    for whole in sight.log.iter().rev().map(moment) {
        if moments.len() + whole.len() > room {
            break;
        }
        moments.splice(0..0, whole);
    }
    lines.extend(moments.into_iter().chain([Line::default()]));
    lines.dedup_by(|a, b| a.spans.is_empty() && b.spans.is_empty());
    Sheet {
        rows: lines.into_iter().map(Row::from).chain(choices).collect(),
        ..Sheet::titled(title, "")
    }
}

/// A run in a few lines of plain text. They may hold whatever a player or a recording named.
pub fn shared_summary(m: &ViewModel) -> Vec<String> {
    let (catalog, sight, setup) = (&**m.catalog(), m.sight(), m.setup());
    let mut lines = vec![
        format!(
            "Wickdeep: {} the {}, seed {}{}",
            setup.name,
            setup.kit,
            setup.seed,
            crate::view::text::words::mode(setup.mode).map_or_default(|mode| format!(", {mode}"))
        ),
        headline(catalog, sight),
        figures(sight),
    ];
    lines.extend(epilogue(catalog, sight));
    lines.extend(conducts(m));
    lines.extend(wounds(catalog, sight).into_iter().chain(chances(m)));
    let mut pack = String::new();
    for item in &sight.pack {
        let _ = write!(
            pack,
            "{}{}",
            if pack.is_empty() { "Carried: " } else { ", " },
            counted(
                &catalog[item.figure.kind].name,
                item.figure.get(var::COUNT).max(1)
            )
        );
    }
    lines.extend((!pack.is_empty()).then(|| pack + "."));
    lines.push(String::new());
    lines.extend(
        sight
            .log
            .iter()
            .skip(sight.log.len().saturating_sub(8))
            .map(|entry| {
                format!(
                    "{:>6}  {}",
                    entry.turn,
                    m.with_keys(&narrate::entry(catalog, entry))
                )
            }),
    );
    lines
}
