//! Sentences for the facts that the rules report.

use super::words::{a, capital, counted, the, who};
use crate::game::{
    Catalog, Cause, Danger, Entry, Goal, News, Refusal, Role, Slot, Stairs, Stop, THROW_RANGE, Who,
};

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

fn news(catalog: &Catalog, news: &News) -> String {
    let (who, the) = (|subject| who(catalog, subject), |kind| the(catalog, kind));
    // A verb for `subject`: the first form is for "you".
    let does = |subject, you: &str, it: &str| {
        format!(
            "{} {}",
            who(subject),
            if subject == Who::Hero { you } else { it }
        )
    };
    match *news {
        News::Arrived {
            depth,
            ref name,
            goal,
        } => {
            let task = goal
                .map(|goal| format!(" {}.", self::goal(catalog, goal)))
                .unwrap_or_default();
            format!("{name}, depth {depth}.{task}")
        }
        News::Hurt {
            by: Who::Itself,
            target,
            amount,
        } => format!("{} loses {amount} health.", who(target)),
        News::Hurt {
            by: by @ Who::Seen(Cause::Kind(kind)),
            target,
            amount,
        } if catalog[kind].role == Role::Status => {
            format!(
                "{} {amount} health from {}.",
                does(target, "lose", "loses"),
                who(by)
            )
        }
        News::Hurt { by, target, amount } => {
            let verb = match by {
                Who::Seen(Cause::Kind(kind)) => &catalog[kind].verb,
                Who::Unseen => "hits",
                _ => "hurts",
            };
            format!("{} {} for {amount}.", does(by, "hit", verb), who(target))
        }
        News::Missed { by, target } => format!("{} {}.", does(by, "miss", "misses"), who(target)),
        News::Died(subject) => format!("{}.", does(subject, "die", "dies")),
        News::Noticed(subject) => format!("{} notices you.", who(subject)),
        News::Sighted(kind) => format!("you see {}.", a(&catalog[kind].name)),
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
        } => format!(
            "you take {} ({}).",
            counted(&catalog[kind].name, count),
            letter.as_char()
        ),
        News::Dropped(kind) => format!("you drop {}.", the(kind)),
        News::Used(kind) => format!("you {} {}.", catalog[kind].usage, the(kind)),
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

/// Why nothing happened, or nothing more; or what the interface has done of itself.
#[derive(Clone, Copy)]
pub enum Notice<'a> {
    Refused(Refusal),
    Stopped(Stop),
    /// A refusal that the screen shows well enough, for one who cannot see it.
    Blocked,
    NoFuel,
    KeysDropped,
    LevelEdited,
    Undone,
    NothingToUndo,
    NoUndo,
    NoSuchPlace,
    /// A recording ends at this turn, for this reason.
    Damaged(u32, &'a str),
}

/// The sentence for it, unless the screen already says enough.
pub fn notice(catalog: &Catalog, notice: Notice) -> Option<String> {
    let way = |stairs| if stairs == Stairs::Down { "down" } else { "up" };
    Some(match notice {
        Notice::Blocked => "Blocked.".into(),
Notice::NoFuel => "You have no oil to pour.".into(),
Notice::KeysDropped => "Danger. The keys that were waiting have been dropped.".into(),
Notice::LevelEdited => "The level has changed, and starts again as practice.".into(),
Notice::Undone => "Undone.".into(),
Notice::NothingToUndo => "There is nothing more to undo.".into(),
Notice::NoUndo => "Only practice has undo.".into(),
Notice::NoSuchPlace => "The recording has no such place.".into(),
Notice::Damaged(turn, why) => format!("The recording plays only to turn {turn}: {why}."),
Notice::Refused(refusal) => match refusal {
            Refusal::Blocked | Refusal::AlreadySet | Refusal::RunOver => return None,
            Refusal::NoStairs(stairs) => format!("There is no way {} here.", way(stairs)),
            Refusal::NothingHere => "There is nothing here to pick up.".into(),
            Refusal::PackFull => "Your pack is full.".into(),
            Refusal::NoSuchItem => "You have no such thing.".into(),
            Refusal::Unmet(kind) if !catalog[kind].unmet.is_empty() => catalog[kind].unmet.clone(),
            Refusal::Unusable | Refusal::Unmet(_) => "You cannot use that now.".into(),
            Refusal::TooLittleOil(cost) => format!("That takes more than {cost} oil."),
            Refusal::Unaimed => "That must be pointed at something.".into(),
            Refusal::NoBoon => "You have no enchantment to spend.".into(),
            Refusal::Unenchantable => "That cannot be enchanted.".into(),
            Refusal::Unwearable => "You cannot put that on.".into(),
            Refusal::NotWorn => "You are not wearing that.".into(),
            Refusal::NoBow => "You hold nothing to shoot with. {throw} throws.".into(),
            Refusal::Reloading => "You are not ready to shoot again.".into(),
            Refusal::TooManyFreeCommands => "Let a turn pass first.".into(),
            Refusal::OutOfRange => format!("Aim at a place from 1 to {THROW_RANGE} steps away."),
        },
        Notice::Stopped(stop) => match stop {
            Stop::Done => return None,
            Stop::Hunted(kind) => format!("Not with {} hunting you.", the(catalog, kind)),
            Stop::Endangered(Danger::Ground(terrain) | Danger::Brink(terrain)) => {
                format!("You stop for the {}.", catalog[terrain].name)
            }
            Stop::Attacked(Who::Unseen) => "Not while something in the dark is attacking you.".into(),
            Stop::Attacked(by) => format!("Not while {} can reach you.", who(catalog, by)),
            Stop::Endangered(Danger::Thing(kind)) => format!("You stop for {}.", the(catalog, kind)),
            Stop::Endangered(Danger::Status(kind)) => format!("You are {}, and it could kill you. Look in your pack ({{pack}}).", catalog[kind].name),
            Stop::Endangered(_) => "An attack is about to land there. Keep off the marks.".into(),
            Stop::TooHurt => {
                "You are too badly hurt to fight without thinking. Move into it to attack.".into()
            }
            Stop::WouldBurst(kind) => capital(&format!("{} will burst when it dies. Back off and throw ({{throw}}), or move into it.", the(catalog, kind))),
Stop::Explored => {
                "There is nothing left to explore. {down} goes to the way down; {find} lists what you have left behind.".into()
            }
            Stop::Barred => "You have seen all that you can reach, so the way on must be opened. {find} lists what is here.".into(),
            Stop::NoWay => "You know no way there.".into(),
            Stop::StairsUnknown(stairs) => format!("You have not found a way {}.", way(stairs)),
            Stop::Rested => "You are as well as you will get.".into(),
            Stop::TooDark => "Wounds do not close without a light.".into(),
            Stop::NoEnemy => "There is nothing in view to fight.".into(),
            Stop::Tired => "You stop to get your bearings.".into(),
        },
    })
}
