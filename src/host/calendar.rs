//! The date, and the seeds that come of it or of chance.

use jiff::Timestamp;
use rand::TryRng;

use crate::app::Seed;
use crate::game::GameMode;

/// Milliseconds since 1970.
pub fn now() -> i64 {
    Timestamp::now().as_millisecond()
}

/// "2027-01-04", in UTC.
pub fn day(now: i64) -> String {
    crate::view::date(now / 1000)
}

/// What tells a day's dungeon from the others: the day, and whether it is the short one.
pub fn daily_name(now: i64, mode: GameMode) -> String {
    day(now) + if mode.is_short { "-short" } else { "" }
}

pub fn seed_text(seed: Seed, mode: GameMode, now: i64) -> String {
    match seed {
        Seed::Chosen(text) => text,
        Seed::Daily => format!("daily-{}", daily_name(now, mode)),
        // Short enough to read out to a friend.
        Seed::Fresh => {
            (rand::rngs::SysRng.try_next_u64().unwrap_or(now as u64) % 10_000_000_000).to_string()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_changes_at_midnight_in_utc() {
        let midnight = "2027-03-01T00:00Z"
            .parse::<Timestamp>()
            .unwrap()
            .as_millisecond();
        assert_eq!(
            seed_text(Seed::Daily, GameMode::default(), midnight - 1),
            "daily-2027-02-28"
        );
        assert_eq!(
            seed_text(Seed::Daily, GameMode::default(), midnight),
            "daily-2027-03-01"
        );
    }
}
