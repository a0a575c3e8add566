//! The little grammar that sentences need.

use crate::engine::grid::Point;
use crate::game::{Catalog, Cause, KindId, Role, Who};

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// "a rat", "an arrow", "the Ferryman".
pub fn a(name: &str) -> String {
    if name.starts_with(char::is_uppercase) {
        return format!("the {name}");
    }
    format!(
        "{} {name}",
        if name.starts_with(['a', 'e', 'i', 'o', 'u']) {
            "an"
        } else {
            "a"
        }
    )
}

/// "a dart", "4 darts", "2 lumps of tallow".
pub fn counted(name: &str, count: i32) -> String {
    if count == 1 {
        return a(name);
    }
    let (head, tail) = name.split_at(name.find(" of ").or(name.find(" \"")).unwrap_or(name.len()));
    format!(
        "{count} {head}{}{tail}",
        if head.ends_with(['s', 'x']) {
            "es"
        } else {
            "s"
        }
    )
}

/// "a, b and c".
pub fn list(parts: &[String]) -> String {
    match parts {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => parts.concat(),
    }
}

/// "3 north 1 east".
pub fn bearing(from: Point, to: Point) -> String {
    let leg = |steps: i32, [less, more]: [&str; 2]| {
        (steps != 0).then(|| format!("{} {}", steps.abs(), if steps < 0 { less } else { more }))
    };
    let legs: Vec<_> = leg(to.y - from.y, ["north", "south"])
        .into_iter()
        .chain(leg(to.x - from.x, ["west", "east"]))
        .collect();
    if legs.is_empty() {
        "here".into()
    } else {
        legs.join(" ")
    }
}

/// "1 turn", "3 turns".
pub fn number(count: impl Into<i64>, noun: &str) -> String {
    let count = count.into();
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn the(catalog: &Catalog, kind: KindId) -> String {
    format!("the {}", catalog[kind].name)
}

/// "you", "the rat", "something", "being poisoned".
pub fn who(catalog: &Catalog, who: Who) -> String {
    match who {
        Who::Hero => "you".into(),
        Who::Unseen => "something".into(),
        Who::Itself => "itself".into(),
        Who::Seen(Cause::Kind(kind)) if catalog[kind].role == Role::Status => {
            status(&catalog[kind].name)
        }
        Who::Seen(cause) => format!("the {}", catalog.name_of(cause)),
    }
}

/// What is to blame for a death: "a rat", "burning".
pub fn killer(catalog: &Catalog, cause: Cause) -> String {
    match cause {
        Cause::Kind(kind) if catalog[kind].role == Role::Status => status(&catalog[kind].name),
        Cause::Kind(kind) => a(&catalog[kind].name),
        Cause::Terrain(terrain) => catalog[terrain].name.clone(),
    }
}

/// A status's name completes "You are", and this makes a noun of it.
fn status(name: &str) -> String {
    if name.ends_with("ing") {
        name.into()
    } else {
        format!("being {name}")
    }
}

/// "2027-01-04", in UTC.
pub fn date(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds)
        .unwrap_or_default()
        .strftime("%F")
        .to_string()
}
