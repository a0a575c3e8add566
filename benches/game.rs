//! `cargo bench` prints the figures in `docs/performance.md` that need no terminal. It
//! leaves the data folders that `peers/key-times` plays from in `target/tmp`.

mod common;

use std::fmt::Write;
use std::hint::black_box;
use std::path::Path;
use std::time::Duration;
use wickdeep::engine::dice::Dice;

use common::{Session, endless, timed};
use wickdeep::bot::Policy;
use wickdeep::game::{Content, Game, Setup, Source, Tally};
use wickdeep::record::{Recording, Replay, Run};
use wickdeep::runs::SeekTarget;

/// Steps in each measurement of a key.
const STEPS: u32 = 1000;

fn steps(session: &mut Session, label: &str) {
    let (mut bot, mut times, mut written, mut sent) =
        (session.bot(Policy::Random), [Duration::ZERO; 3], 0, 0);
    for _ in 0..STEPS {
        times[0] += timed(|| session.step(&mut bot)).0;
        times[1] += timed(|| written += session.save()).0;
        times[2] += timed(|| sent += session.draw()).0;
    }
    let ([play, save, draw], [written, sent]) = (
        times.map(|time| time / STEPS),
        [written, sent].map(|bytes| bytes / STEPS as usize),
    );
    println!(
        "{label}: a step takes {play:.0?} to play and record, {save:.0?} to save ({written} bytes) and {draw:.0?} to draw ({sent} bytes)"
    );
    let saves = (0..256).map(|_| {
        session.step(&mut bot);
        session.save();
        session.store.saved(session.id).unwrap()
    });
    let longest = saves.max_by_key(|saved| saved.journal.len()).unwrap();
    let content = session.game().content().clone();
    let (time, _) = timed(|| Run::resume(content, &longest, Tally::default()).unwrap());
    println!("  resuming from the longest journal takes {time:.1?}");
}

fn recording(session: &Session) {
    let file = session.store.recording(session.id).unwrap();
    let descent = Recording::read(file.clone()).unwrap();
    println!(
        "  its recording takes {} bytes a turn",
        file.len() / session.game().sight().turn as usize
    );
    let (time, mut replay) =
        timed(|| Replay::new(descent, session.game().content().clone()).unwrap());
    let mut dice = Dice::new("seeks", 0);
    let slowest = (0..1000)
        .map(|_| timed(|| replay.seek(SeekTarget::Turn(dice.below(50_000) as u32))).0)
        .max()
        .unwrap();
    println!("  it opens in {time:.1?}, and the slowest of 1,000 seeks takes {slowest:.1?}");
}

/// The game's own files so many times over, each copy with names of its own.
fn loading(copies: usize) {
    let mut sources = Vec::new();
    let files = walkdir::WalkDir::new("levels")
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    for path in files.filter(|path| {
        path.is_file()
            && ["monsters", "items", "sprites", "vaults"]
                .iter()
                .any(|folder| path.starts_with(Path::new("levels").join(folder)))
    }) {
        let mut text = String::new();
        for (copy, line) in (1..copies).flat_map(|copy| {
            std::fs::read_to_string(&path)
                .unwrap()
                .lines()
                .map(|line| (copy, line.to_string()))
                .collect::<Vec<_>>()
        }) {
            let _ = match line
                .strip_prefix('[')
                .filter(|rest| rest.ends_with(']') && rest.starts_with(char::is_lowercase))
            {
                Some(rest) => writeln!(text, "[c{copy}_{rest}"),
                None => writeln!(text, "{line}"),
            };
        }
        sources.push(Source::new(&path.display().to_string(), &path, text));
    }
    let (time, content) = (0..3)
        .map(|_| timed(|| Content::load(sources.clone()).unwrap()))
        .min_by_key(|run| run.0)
        .unwrap();
    println!(
        "{} monsters and the rest load in {time:.1?}",
        content.counts().monsters
    );
}

fn main() {
    [1, 10].into_iter().for_each(loading);
    let content = endless(None);
    let begin = |number: u32| {
        Game::new(
            content.clone(),
            &Setup {
                seed: number.to_string(),
                depth: (number % 20) as u8 + 1,
                ..Setup::default()
            },
            Tally::default(),
        )
    };
    let (time, ()) = timed(|| (0..2000).for_each(|number| drop(black_box(begin(number)))));
    println!("{:.0} levels a second", 2000.0 / time.as_secs_f64());

    steps(
        &mut Session::new(&endless(Some(include_str!("inferno.toml")))),
        "a crowded level on fire",
    );
    let mut session = Session::new(&content);
    session.save();
    session.keep_as("young", 0);
    steps(&mut session, "the first depths");
    session.grow_old();
    steps(&mut session, "depth 20, turn 50,000");
    recording(&session);
    session.keep_as("aged", 100_000);
}
