//! Long runs that look for panics, divergence and growth in memory.
//!
//! `cargo bench --bench soak -- keys 10000000`, `-- games 2000`, or `-- fuzz SECONDS`.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use wickdeep::engine::dice::Dice;

use rayon::prelude::*;
use wickdeep::app::{Answer, App, Start};
use wickdeep::bot::{Bot, Keep, Policy};
use wickdeep::engine::grid::Size;
use wickdeep::engine::render::cells::Canvas;
use wickdeep::game::{Command, Content, Fate, Game, Setup, Source, Tally};
use wickdeep::record::script::Script;
use wickdeep::record::{Recording, Run, Saved, Verdict};
use wickdeep::settings::{Profile, Settings, Terminal};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const KEYS: &str = "h j k l y u b n h j k l y u b n H L . . z o \t \t \t > < s [ ] i g t f F * x / m M # \\ : @ ! ( ) + - ? \x1b \x1b \x1b \x1b \r \r a c d e r p 3 \x7f \x1b[A \x1b[6~ ж \x1b[<0;50;10M \x1b[<35;40;9M \x1b[<65;1;1M";
/// The most keys in one run.
const SITTING: u32 = 2000;

fn resident() -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    status
        .lines()
        .find_map(|line| line.strip_prefix("VmRSS:"))
        .unwrap_or("unknown")
        .trim()
        .into()
}

/// Does `work` for each number, and reports the memory in use at each tenth of the way.
fn in_tenths(count: u32, work: impl Fn(u32) + Sync) {
    for tenth in 0..10 {
        (count * tenth / 10..count * (tenth + 1) / 10)
            .into_par_iter()
            .for_each(&work);
        println!("{}0%: {}", tenth + 1, resident());
    }
}

fn app_with(run: Run, ui: Option<Vec<u8>>) -> App {
    let content = run.game().content().clone();
    let mut app = App::new(Start {
        content,
        terminal: Terminal::IDEAL,
        size: Size::new(80, 24),
        profile: Profile::default(),
        overrides: Settings::default(),
        setup: Setup::default(),
    });
    app.answer(Answer::Run(Box::new(run), ui));
    app
}

/// Random keys, with resizes and reloads. A hero who dies is followed by another.
fn keys(content: &Arc<Content>, number: u32) {
    let (keys, mut dice, mut canvas) = (
        KEYS.split(' ').collect::<Vec<_>>(),
        Dice::new("keys", number.into()),
        Canvas::default(),
    );
    let begin = |dice: &mut Dice| {
        let gifts = (0..10)
            .map(|_| {
                content.catalog.appearances[dice.below(content.catalog.appearances.len())]
                    .name
                    .clone()
            })
            .collect();
        let setup = Setup {
            seed: dice.below(1 << 30).to_string(),
            depth: dice.between(1, 20) as u8,
            kit: content.kits[dice.below(4)].key.clone(),
            gifts,
            ..Setup::default()
        };
        (
            app_with(Run::begin(content.clone(), setup, Tally::default()), None),
            Saved::default(),
        )
    };
    let (mut app, mut saved) = begin(&mut dice);
    for now in (0..SITTING).map(|key| u64::from(key) * 200) {
        app.feed(dice.pick(&keys).unwrap().as_bytes(), now);
        while app.advance(now + 100).is_some() || app.is_busy() {}
        let (is_over, checksum) = app
            .run()
            .map(|run| {
                (
                    run.game().sight().fate != Fate::Playing || run.setup().is_practice,
                    || run.game().checksum(),
                )
            })
            .unwrap();
        match dice.below(500) {
            0..25 if is_over => (app, saved) = begin(&mut dice),
            0 => {
                let before = checksum();
                app.progress()
                    .into_iter()
                    .for_each(|progress| drop(saved.add(progress)));
                let (run, ui) = Run::resume(content.clone(), &saved, Tally::default()).unwrap();
                assert_eq!(run.game().checksum(), before, "sitting {number} diverged");
                app = app_with(run, Some(ui));
            }
            1 => app.resize(Size::new(dice.between(78, 130), dice.between(23, 45))),
            2..12 => app.draw(&mut canvas, &mut Vec::new()),
            _ => {}
        }
    }
}

fn game(content: &Arc<Content>, number: u32) {
    let setup = Setup {
        seed: format!("soak {number}"),
        kit: content.kits[number as usize % 4].key.clone(),
        ..Setup::default()
    };
    let played = Bot::new(Policy::Careful, None, content, &setup.seed).play(
        content,
        &setup,
        50_000,
        Keep {
            last_depth: None,
            recording: true,
            duels: false,
        },
    );
    let verdict = Recording::read(played.recording.unwrap())
        .unwrap()
        .verify(content)
        .unwrap();
    assert_eq!(
        verdict,
        Verdict::Same(played.summary.turns),
        "{}",
        setup.seed
    );
    if played.stuck {
        println!("the bot was stuck on {:?}", setup.seed);
    }
}

/// Cuts, repeats and swaps pieces of a text, and puts in awkward ones.
fn mangled(text: &[u8], dice: &mut Dice) -> Vec<u8> {
    let awkward: [&[u8]; 10] = [
        b"-1000000",
        b"99999999999999",
        b"0",
        b"[]",
        b"{}",
        b"\"\"",
        b"\n",
        b"\x1b[",
        "\u{58c1}".as_bytes(),
        b"\xff",
    ];
    let mut bytes = text.to_vec();
    for _ in 0..dice.between(1, 4) {
        let piece = |dice: &mut Dice, length: usize| {
            let start = dice.below(length + 1);
            start..(start + dice.below(12)).min(length)
        };
        let new = if dice.percent(50) {
            dice.pick(&awkward).unwrap().to_vec()
        } else {
            text[piece(dice, text.len())].to_vec()
        };
        bytes.splice(piece(dice, bytes.len()), new);
    }
    bytes
}

fn fuzz(content: &Arc<Content>, seconds: u32) {
    let files = ["levels", "tests/scripts"]
        .into_iter()
        .flat_map(walkdir::WalkDir::new)
        .map(|entry| entry.unwrap().into_path());
    let corpus: Vec<_> = files
        .filter_map(|path| Some((std::fs::read(&path).ok()?, path)))
        .collect();
    let (began, mut dice, mut tries) = (Instant::now(), Dice::new("fuzz", 0), 0);
    while began.elapsed() < Duration::from_secs(seconds.into()) {
        let (text, path) = &corpus[dice.below(corpus.len())];
        let (bytes, name) = (mangled(text, &mut dice), path.display().to_string());
        let mut app = app_with(
            Run::begin(content.clone(), Setup::default(), Tally::default()),
            None,
        );
        app.feed(
            &mangled(&KEYS.as_bytes()[dice.below(KEYS.len())..], &mut dice),
            0,
        );
        while app.advance(2000).is_some() || app.is_busy() {}
        match Source::decode(&name, &bytes) {
            Ok(text) if path.starts_with("tests") => {
                drop(Script::parse(&name, &text).map_err(|faults| faults.to_string()));
            }
            Ok(text) => match Content::load(vec![Source::new(&name, Path::new(&name), text)]) {
                Ok(content) => {
                    let mut game = Game::new(
                        content.into(),
                        &Setup {
                            depth: dice.between(0, 20) as u8,
                            ..Setup::default()
                        },
                        Tally::default(),
                    );
                    (0..20).for_each(|_| _ = game.perform(Command::Wait));
                }
                Err(faults) => drop(faults.to_string()),
            },
            Err(fault) => drop(fault.to_string()),
        }
        tries += 1;
    }
    println!(
        "{tries} mangled files and as many streams of input: {}",
        resident()
    );
}

fn main() {
    let (content, words) = (
        Arc::new(Content::load(Vec::new()).unwrap()),
        std::env::args().skip(1).collect::<Vec<_>>(),
    );
    let count: u32 = words
        .get(1)
        .and_then(|count| count.parse().ok())
        .expect("give `keys`, `games` or `fuzz`, and a number");
    match words[0].as_str() {
        "keys" => in_tenths(count / SITTING, |number| keys(&content, number)),
        "games" => in_tenths(count, |number| game(&content, number)),
        _ => fuzz(&content, count),
    }
}
