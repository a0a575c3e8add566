//! The little grammar that sentences need.

use crate::engine::grid::Point;
use crate::game::{Catalog, Cause, GameMode, KindId, Peril, Summary, Surface, Terrain, Who};

pub fn capital(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

/// "a rat", "an arrow", "the Ferryman", "an 8-step line".
pub fn a(name: &str) -> String {
    if name.starts_with(char::is_uppercase) {
        return format!("the {name}");
    }
    // A number is said with a vowel first if it is 8, 11, 18 or eighty-something.
    let digits = name.split(|letter: char| !letter.is_ascii_digit()).next();
    let has_vowel =
        name.starts_with(['a', 'e', 'i', 'o', 'u', '8']) || matches!(digits, Some("11" | "18"));
    format!("{} {name}", if has_vowel { "an" } else { "a" })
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
    series(parts, "and")
}

/// "a, b or c".
pub fn either(parts: &[String]) -> String {
    series(parts, "or")
}

fn series(parts: &[String], conjunction: &str) -> String {
    let [most @ .., last] = parts else {
        return String::new();
    };
    if most.is_empty() {
        return last.clone();
    }
    // A comma keeps the last part from running into a series within the one before.
    let is_nested = most
        .iter()
        .any(|part| part.contains(&format!(" {conjunction} ")));
    let comma = if is_nested { "," } else { "" };
    format!("{}{comma} {conjunction} {last}", most.join(", "))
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

/// "a chasm", "deep water".
pub fn ground(terrain: &Terrain) -> String {
    if terrain.is_countable {
        a(&terrain.name)
    } else {
        terrain.name.clone()
    }
}

/// "That is a chasm", "Those are flames".
pub fn that_is(terrain: &Terrain) -> String {
    let name = &terrain.name;
    if !terrain.is_countable && name.ends_with('s') && !name.ends_with("ss") {
        format!("Those are {name}")
    } else {
        format!("That is {}", ground(terrain))
    }
}

/// Whether one stands "in" a terrain or "on" it.
pub fn in_or_on(terrain: &Terrain) -> &'static str {
    let is_flat = matches!(terrain.surface, Surface::Laid | Surface::Strewn);
    let snags = terrain.surface == Surface::Strewn && terrain.peril != Peril::None;
    if is_flat && !snags && terrain.clear {
        "on"
    } else {
        "in"
    }
}

/// "you", "the rat", "something", "poison".
pub fn who(catalog: &Catalog, who: Who) -> String {
    match who {
        Who::Hero => "you".into(),
        Who::Unseen => "something".into(),
        Who::Itself => "itself".into(),
        Who::Seen(Cause::Kind(kind)) if catalog[kind].role.is_quality() => {
            catalog[kind].noun().into()
        }
        Who::Seen(cause) => format!("the {}", catalog.name_of(cause)),
    }
}

/// What is to blame for a death: "a rat", "poison", "a chasm".
pub fn killer(catalog: &Catalog, cause: Cause) -> String {
    match cause {
        Cause::Kind(kind) if catalog[kind].role.is_quality() => catalog[kind].noun().into(),
        Cause::Kind(kind) => a(&catalog[kind].name),
        Cause::Terrain(terrain) => ground(&catalog[terrain]),
    }
}

/// "pushes you back", from "push you back".
pub fn third_person(phrase: &str) -> String {
    let (verb, rest) = phrase.split_at(phrase.find(' ').unwrap_or(phrase.len()));
    match (verb, verb.strip_suffix('y')) {
        ("be", _) => format!("is{rest}"),
        (_, Some(stem)) if !stem.ends_with(['a', 'e', 'o']) => format!("{stem}ies{rest}"),
        _ if verb.ends_with(['o', 's', 'h']) => format!("{verb}es{rest}"),
        _ => format!("{verb}s{rest}"),
    }
}

/// "push", from "pushes".
pub fn infinitive(verb: &str) -> String {
    let (word, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
    let stem = match (word.strip_suffix("ies"), word.strip_suffix("es")) {
        (Some(stem), _) => format!("{stem}y"),
        (_, Some(stem)) if stem.ends_with(['h', 'o']) || stem.ends_with("ss") => stem.into(),
        _ => word.strip_suffix('s').unwrap_or(word).into(),
    };
    stem + rest
}

/// "short, rung 3", or nothing for the plain game.
pub fn mode(mode: GameMode) -> Option<String> {
    let rung = match mode.rung {
        0 => None,
        ..0 => Some("gentle".into()),
        rung => Some(format!("rung {rung}")),
    };
    let parts: Vec<_> = mode
        .is_short
        .then(|| "short".into())
        .into_iter()
        .chain(rung)
        .collect();
    (!parts.is_empty()).then(|| parts.join(", "))
}

/// What sets a run apart from the plain game: "on cistern.toml", "rung 3".
pub fn variant(run: &Summary) -> Option<String> {
    if run.level.is_empty() {
        mode(run.mode)
    } else {
        Some(format!("on {}", run.level))
    }
}

/// "2027-01-04", in UTC.
pub fn date(seconds: i64) -> String {
    jiff::Timestamp::from_second(seconds)
        .unwrap_or_default()
        .strftime("%F")
        .to_string()
}
