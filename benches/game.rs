//! `cargo bench` prints the figures in `docs/performance.md` that need no terminal.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wickdeep::app::{Answer, App, Start};
use wickdeep::game::{Command, Content, Cue, Dice, Fate, Game, RunId, Setup, Source, Tally};
use wickdeep::grid::Size;
use wickdeep::host::bot::{Bot, Policy};
use wickdeep::record::{Recording, Replay, Run};
use wickdeep::render::cells::Canvas;
use wickdeep::settings::{Profile, Settings, Terminal};
use wickdeep::store::{Player, Ranking, Store};

/// Steps in each measurement of a key.
const STEPS: u32 = 1000;

fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed(), result)
}

/// The game's own content, with a hero who cannot die or run dry, and a wick that will not light.
fn content() -> Arc<Content> {
    let hero = include_str!("../levels/hero.toml")
        .replace("health = 30", "health = 1000000")
        .replace(
            "oil = 2000, max_oil = 3000",
            "oil = 1000000, max_oil = 1000000",
        );
    Arc::new(
        Content::load(vec![Source::new(
            "hero.toml",
            Path::new("hero.toml"),
            hero + "[wick]\nlike = 'lit_brazier'",
        )])
        .unwrap(),
    )
}

/// A run in a store on the disk, played as the terminal host plays it.
struct Sitting {
    app: App,
    store: Store,
    id: RunId,
    canvas: Canvas,
}

impl Sitting {
    fn game(&self) -> &Game {
        self.app.run().unwrap().game()
    }

    fn step(&mut self, bot: &mut Bot) {
        let command = bot.choose(self.game().content(), self.game().sight());
        self.app.command(command.unwrap_or(Command::Wait));
    }

    /// Returns the bytes that it had to write.
    fn save(&mut self) -> usize {
        let progress = self.app.progress().unwrap();
        self.store.commit(self.id, &progress, 0).unwrap();
        progress.entry.len() + progress.frames.len()
    }

    fn measure(&mut self) {
        let (mut bot, mut times, mut written) = (
            Bot::new(Policy::Random, None, self.game().content(), "keys"),
            [Duration::ZERO; 3],
            0,
        );
        for _ in 0..STEPS {
            times[0] += timed(|| self.step(&mut bot)).0;
            times[1] += timed(|| written += self.save()).0;
            times[2] += timed(|| self.app.draw(&mut self.canvas, &mut Vec::new())).0;
        }
        let ([play, save, draw], sight) = (times.map(|time| time / STEPS), self.game().sight());
        println!(
            "depth {}, turn {}: a key takes {play:.0?} to play and record, {save:.0?} to save ({} bytes) and {draw:.0?} to draw",
            sight.chart.depth,
            sight.turn,
            written / STEPS as usize
        );

        while self.store.saved(self.id).unwrap().journal.len() < 255 {
            self.step(&mut bot);
            self.save();
        }
        let (time, _) = timed(|| {
            Run::resume(
                self.game().content().clone(),
                &self.store.saved(self.id).unwrap(),
                Tally::default(),
            )
            .unwrap()
        });
        println!("  resuming from the longest journal takes {time:.1?}");
    }
}

fn main() {
    let (content, folder) = (
        content(),
        std::env::temp_dir().join(format!("wickdeep-bench-{}", std::process::id())),
    );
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

    let (store, setup) = (
        Store::open(&folder).unwrap(),
        Setup {
            seed: "1".into(),
            ..Setup::default()
        },
    );
    let id = store
        .begin(Player::LOCAL, &setup, &Ranking::Unranked, &content, 0)
        .unwrap();
    let start = Start {
        content: content.clone(),
        terminal: Terminal::IDEAL,
        size: Size::new(120, 40),
        profile: Profile::default(),
        overrides: Settings::default(),
        setup: Setup::default(),
    };
    let mut sitting = Sitting {
        app: App::new(start),
        store,
        id,
        canvas: Canvas::default(),
    };
    sitting.app.answer(Answer::Run(
        Box::new(Run::begin(content.clone(), setup, Tally::default())),
        None,
    ));
    sitting.measure();
    let [mut careful, mut random] =
        [Policy::Careful, Policy::Random].map(|policy| Bot::new(policy, None, &content, "descent"));
    while sitting.game().sight().turn < 50_000 {
        assert!(
            sitting.game().sight().commands < 100_000
                && sitting.game().sight().fate == Fate::Playing,
            "the bot is stuck"
        );
        let is_at_the_bottom = sitting.game().sight().chart.depth == content.depths();
        sitting.step(if is_at_the_bottom {
            &mut random
        } else {
            &mut careful
        });
    }
    sitting.measure();

    let file = sitting.store.recording(id).unwrap();
    println!(
        "its recording takes {} bytes a turn",
        file.len() / sitting.game().sight().turn as usize
    );
    let (time, mut replay) =
        timed(|| Replay::new(Recording::read(file).unwrap(), content.clone()).unwrap());
    let mut dice = Dice::new("seeks", 0);
    let slowest = (0..1000)
        .map(|_| timed(|| replay.seek(Cue::Turn(dice.below(50_000) as u32))).0)
        .max()
        .unwrap();
    println!("  it opens in {time:.1?}, and the slowest of 1,000 seeks takes {slowest:.1?}");
    std::fs::remove_dir_all(folder).unwrap();
}
