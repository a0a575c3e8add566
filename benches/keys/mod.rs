//! The time from each kind of key to its first frame, with the commit in between.

use std::time::{Duration, Instant};

use wickdeep::game::Command;
use wickdeep::grid::Size;
use wickdeep::store::{Board, Player, Store};

use crate::common::{Sitting, timed};

/// Each kind, and the keys that are pressed one after another to time it.
const KINDS: [(&str, &[&str]); 8] = [
    ("step", &["l", "h", "j", "k"]),
    ("explore", &["o", "\t", "o", "\t", "o"]),
    ("rest", &["z"]),
    ("stairs", &["<", "<", ">", ">"]),
    ("zoom", &["+", "+", "-", "-"]),
    ("examine", &["x", "\t", "?", "\x1b"]),
    ("find", &["/", "o", "\x1b"]),
    (
        "menus",
        &[
            "i", "a", "\x1b", "\x1b", "M", "\x1b", "m", "\x1b", "?", "\x1b",
        ],
    ),
];

fn press(sitting: &mut Sitting, key: &str) -> Duration {
    sitting.now += 2000;
    // A lone escape is known for the key only after a pause.
    let (began, pause) = (Instant::now(), if key == "\x1b" { 30 } else { 0 });
    timed(|| {
        sitting.app.feed(key.as_bytes(), sitting.now);
        while sitting
            .app
            .advance(sitting.now + pause + began.elapsed().as_millis() as u64)
            .is_some()
            || !sitting.app.is_presentable()
        {}
        sitting.save();
        sitting.draw();
    })
    .0
}

/// Prints the slowest of five rounds of each kind.
pub fn time_each(sitting: &mut Sitting, label: &str) {
    for size in [Size::new(80, 24), Size::new(300, 100)] {
        let resize = timed(|| {
            sitting.app.resize(size);
            sitting.draw();
        });
        let mut slowest = |keys: &[&str]| {
            let times = keys.iter().cycle().take(5 * keys.len()).map(|key| {
                let time = press(sitting, key);
                while sitting.app.is_busy() {
                    sitting.app.advance(sitting.now + 30);
                }
                time
            });
            times.max().unwrap()
        };
        let kinds: Vec<_> = KINDS
            .iter()
            .map(|(kind, keys)| format!("{kind} {:.1?}", slowest(keys)))
            .collect();
        println!(
            "{label}, {size}: {}, resize {:.1?}",
            kinds.join(", "),
            resize.0
        );
    }
    sitting.app.resize(Size::new(120, 40));
    sitting.app.command(Command::Wait);
    println!(
        "  the title screen's lists take {:.1?}",
        timed(|| sitting.store.hall(Player::LOCAL, Board::All, "").unwrap()).0
    );
}

/// Adds finished runs to the store.
pub fn fill_store(sitting: &Sitting, runs: u32) {
    let sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?)
        INSERT INTO runs (player, name, seed, kit, level, levels, pack, setup, started, edition, played, score, outcome, ranked)
        SELECT 0, 'someone', i, 'warden', '', '', 0, x'', i, 0, i, i * 7919 % 20000, 'died', 0 FROM n";
    rusqlite::Connection::open(Store::path(&sitting.folder))
        .unwrap()
        .execute(sql, [runs])
        .unwrap();
}
