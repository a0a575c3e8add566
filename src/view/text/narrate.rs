//! Sentences for the facts that the rules report.

use super::words::{a, capital, counted, the, who};
use crate::game::{Catalog, Cause, Entry, Goal, Handling, News, Role, Slot, TraitSort, Who};

/// The message, or nothing for one that is not worth a line.
pub fn entry(catalog: &Catalog, entry: &Entry) -> String {
    let sentence = news(catalog, &entry.news);
    let sentence = if matches!(entry.news, News::Hint(_)) {
        sentence
    } else {
        capital(&sentence)
    };
    if entry.times > 1 {
        format!("{sentence} (x{})", entry.times)
    } else {
        sentence
    }
}

/// Whether it is bad for the hero.
pub fn is_grave(news: &News) -> bool {
    matches!(
        news,
        News::Hurt {
            target: Who::Hero,
            ..
        } | News::Died(Who::Hero)
    )
}

/// A subject and its verb. The first form is for "you".
fn does(catalog: &Catalog, subject: Who, you: &str, it: &str) -> String {
    let verb = if subject == Who::Hero { you } else { it };
    format!("{} {verb}", who(catalog, subject))
}

fn wound(catalog: &Catalog, by: Who, target: Who, amount: i32, is_special: bool) -> String {
    let blow = |verb| {
        let attack = does(catalog, by, "hit", verb);
        format!("{attack} {} for {amount}.", who(catalog, target))
    };
    let loss = || format!("{} {amount} health", does(catalog, target, "lose", "loses"));
    match by {
        Who::Itself => loss() + ".",
        Who::Hero | Who::Unseen => blow("hits"),
        Who::Seen(Cause::Kind(kind)) if !catalog[kind].role.is_quality() && !is_special => {
            blow(&catalog[kind].verb)
        }
        // A status, a terrain or a special attack deals no blow.
        Who::Seen(_) => format!("{} to {}.", loss(), who(catalog, by)),
    }
}

#[expect(
    clippy::too_many_lines,
    reason = "it has a short arm for each sort of news"
)]
fn news(catalog: &Catalog, news: &News) -> String {
    let (who, the) = (|subject| who(catalog, subject), |kind| the(catalog, kind));
    let does = |subject, you, it| does(catalog, subject, you, it);
    match *news {
        News::Arrived {
            depth,
            ref name,
            goal,
        } => {
            let task = goal.map_or_default(|goal| format!(" {}.", self::goal(catalog, goal)));
            format!("{name}, depth {depth}.{task}")
        }
        News::Hurt {
            by,
            target,
            amount,
            is_special,
        } => wound(catalog, by, target, amount, is_special),
        News::Missed { by, target } => format!("{} {}.", does(by, "miss", "misses"), who(target)),
        News::Unharmed(subject) => format!("that does {} no harm.", who(subject)),
        News::Died(subject) => format!("{}.", does(subject, "die", "dies")),
        News::Noticed(subject) => format!("{} notices you.", who(subject)),
        News::Sighted(kind) => format!("you see {}.", a(&catalog[kind].name)),
        News::Stolen { by, kind } if catalog[kind].is_weightless => {
            format!("{} takes {}!", who(by), the(kind))
        }
        News::Stolen { by, kind } => format!("{} takes {}!", who(by), a(&catalog[kind].name)),
        News::Enchanted(kind) => format!("the words sink into {}.", the(kind)),
        News::Learned { guise, kind } => format!("{} is {}.", the(guise), a(&catalog[kind].name)),
        News::Befriended(subject) => format!("{} is with you now.", who(subject)),
        News::Fell { is_back: false } => "you fall.".into(),
        News::Fell { is_back: true } => {
            "you fall, and it is a long climb back to where you came in.".into()
        }
        News::FoundStairs => "you find the way down.".into(),
        News::Explored => "you have seen all of this level.".into(),
        News::Struggled => "you struggle, and cannot move.".into(),
        News::PickedUp {
            kind,
            count,
            letter,
            is_runed,
        } => {
            let runed = if is_runed { "runed " } else { "" };
            let name = counted(&format!("{runed}{}", catalog[kind].name), count);
            format!("you take {name} ({}).", letter.as_char())
        }
        News::Handled(how) => match how {
            Handling::SetDown => "you set the lantern down.",
            Handling::Thrown => "you throw the lantern.",
            Handling::PickedUp => "the lantern is in your hand again.",
            Handling::Replaced => "you give the lantern up, and fill and light a spare.",
        }
        .into(),
        News::Warmed { health, oil } => {
            format!("the fire takes {oil} oil, and gives you {health} health.")
        }
        News::Remedy {
            kind,
            letter,
            status,
        } => format!(
            "{} in your pack ({{pack}}, then {}) would {}.",
            the(kind),
            letter.as_char(),
            if status.is_some() {
                "cure that"
            } else {
                "heal you"
            }
        ),
        News::Dropped(kind) => format!("you drop {}.", the(kind)),
        News::Used(kind) => format!("you {} {}.", catalog[kind].usage, the(kind)),
        News::Disenchanted(kind) => format!("the words come out of {}, and wait.", the(kind)),
        News::Woke { item, kind } => format!(
            "{} wakes: it is {}. {}",
            the(item),
            catalog[kind].name,
            catalog[kind].description
        ),
        News::Champion { monster, kind } => format!(
            "{} is {}. {}",
            the(monster),
            catalog[kind].name,
            catalog[kind].description
        ),
        News::Offered(by) => format!("{} offers you a choice.", the(by)),
        News::Paid(oil) => format!("you pay {oil} oil."),
        News::Worn { kind, .. } if catalog[kind].role == Role::Trait => {
            let look = &catalog[kind];
            let lead = if look.sort == Some(TraitSort::Mood) {
                "this level has"
            } else {
                "you gain the"
            };
            format!("{lead} {}. {}", look.name, look.description)
        }
        News::Worn { by, kind } if catalog[kind].role == Role::Status => {
            format!("{} {}.", does(by, "are", "is"), catalog[kind].name)
        }
        News::Worn { by, kind } => format!(
            "{} {} {}.",
            who(by),
            wearing(catalog[kind].slot).0,
            the(kind)
        ),
        News::Unworn(kind) if catalog[kind].role == Role::Status => {
            format!("you are no longer {}.", catalog[kind].name)
        }
        News::Unworn(kind) => format!("you {} {}.", wearing(catalog[kind].slot).1, the(kind)),
        News::Said(ref saying) | News::Hint(ref saying) => saying.to_string(),
        News::Advice(kind, ref advice) => format!("{}: {advice}", catalog[kind].name),
        News::Achieved(ref name) => format!("achievement: {name}."),
        News::Won => "it is done. You have won.".into(),
        News::Cut => {
            "too much was happening at once, and was cut short; this is a fault in the content."
                .into()
        }
    }
}

/// The verbs for putting equipment on and taking it off.
pub fn wearing(slot: Option<Slot>) -> (&'static str, &'static str) {
    match slot {
        Some(Slot::Weapon | Slot::Bow) => ("take up", "put away"),
        Some(Slot::Lens | Slot::Wick) => ("fit", "take out"),
        _ => ("put on", "take off"),
    }
}

pub fn goal(catalog: &Catalog, goal: Goal) -> String {
    match goal {
        Goal::Reach(terrain) => format!("Reach the {}", catalog[terrain].name),
        Goal::Kill(kind) => format!("Kill every {}", catalog[kind].name),
        Goal::Light(kind) => format!("Light {}", the(catalog, kind)),
        Goal::Survive(turns) => format!("Live to turn {turns}"),
        Goal::Score(points) => format!("Score {points}"),
    }
}
