//! An item's numbers, and what changing it would do to the hero's.

use crate::game::{Var, var};

/// Those that are amounts, and those that are only there or not.
const AMOUNTS: [(Var, &str); 17] = [
    (var::DAMAGE, "damage"),
    (var::ARMOUR, "armour"),
    (var::AIM, "aim"),
    (var::DODGE, "dodge"),
    (var::POWER, "power"),
    (var::REACH, "light"),
    (var::THIRST, "oil a turn"),
    (var::STEALTH, "stealth"),
    (var::HEARING, "hearing"),
    (var::TREAD, "noise"),
    (var::DELAY, "slowness"),
    (var::KNIT, "healing limit"),
    (var::FIRE_BONUS, "warmth of fires"),
    (var::NOTICE_LIMIT, "notice limit"),
    (var::ADAPT_TURNS, "turns to adapt"),
    (var::DARK_STEPS, "sight in the dark"),
    (var::POOL_REACH, "light on the floor"),
];
const GIFTS: [(Var, &str); 6] = [
    (var::SPAN, "a two-step reach"),
    (var::FLIGHT, "flight"),
    (var::HEAVY, "firm footing"),
    (var::INSIGHT, "sight of the hidden"),
    (var::BEAM, "a beam"),
    (var::NIGHT_EYES, "sure aim in the dark"),
];

fn unit(var: Var) -> &'static str {
    if var == var::KNIT || var == var::FIRE_BONUS {
        "%"
    } else {
        ""
    }
}

/// "damage +4", "a two-step reach".
pub fn figures(get: impl Fn(Var) -> i32) -> Vec<String> {
    let amounts = AMOUNTS
        .iter()
        .filter(|stat| get(stat.0) != 0)
        .map(|&(var, name)| format!("{name} {:+}{}", get(var), unit(var)));
    amounts
        .chain(
            GIFTS
                .iter()
                .filter(|gift| get(gift.0) > 0)
                .map(|gift| gift.1.into()),
        )
        .collect()
}

/// "damage 7 -> 9", "lose flight".
pub fn changes(now: impl Fn(Var) -> i32, by: impl Fn(Var) -> i32) -> Vec<String> {
    let amounts = AMOUNTS
        .iter()
        .filter(|stat| by(stat.0) != 0)
        .map(|&(var, name)| {
            let (from, to) = (now(var), now(var) + by(var));
            match unit(var) {
                "" => format!("{name} {from} -> {to}"),
                unit => format!("{name} {from:+}{unit} -> {to:+}{unit}"),
            }
        });
    let gifts = GIFTS
        .iter()
        .filter(|gift| (now(gift.0) > 0) != (now(gift.0) + by(gift.0) > 0));
    amounts
        .chain(
            gifts.map(|&(var, name)| {
                format!("{} {name}", if by(var) > 0 { "gain" } else { "lose" })
            }),
        )
        .collect()
}
