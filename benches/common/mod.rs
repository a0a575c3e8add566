//! What the benchmarks share.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use wickdeep::app::{Answer, App, Start};
use wickdeep::bot::{Bot, Policy};
use wickdeep::engine::grid::Size;
use wickdeep::engine::render::cells::Canvas;
use wickdeep::game::{Command, Content, Fate, Game, Setup, Source, Tally};
use wickdeep::record::Run;
use wickdeep::runs::RunId;
use wickdeep::settings::{Profile, Settings, Terminal};
use wickdeep::store::{Player, Ranking, Store};

/// The folder of content that the runs are played with.
const LEVELS: &str = "endless";

pub fn timed<T>(work: impl FnOnce() -> T) -> (Duration, T) {
    let started = Instant::now();
    let result = black_box(work());
    (started.elapsed(), result)
}

/// The game's own content, with a hero who cannot die, run dry or finish a rest, and a wick that will not light.
pub fn endless(level: Option<&'static str>) -> Arc<Content> {
    let hero = include_str!("../../levels/hero.toml")
        .replace("health = 30", "health = 900000, max_health = 1000000")
        .replace(
            "oil = 2000, max_oil = 3000",
            "oil = 1000000, max_oil = 1000000",
        );
    let kinds = Source::new(
        "hero.toml",
        Path::new("hero.toml"),
        hero + "[wick]\nlike = 'lit_brazier'",
    );
    Arc::new(
        Content::load(
            [kinds]
                .into_iter()
                .chain(level.map(|text| Source::level("level.toml", text)))
                .collect(),
        )
        .unwrap(),
    )
}

/// A run in a store on the disk, played as the terminal host plays it.
pub struct Session {
    pub app: App,
    pub store: Store,
    pub id: RunId,
    pub canvas: Canvas,
    _scratch: tempfile::TempDir,
}

impl Session {
    pub fn new(content: &Arc<Content>) -> Self {
        let scratch = tempfile::TempDir::new().unwrap();
        let (store, setup) = (
            Store::open(scratch.path()).unwrap(),
            Setup {
                seed: "1".into(),
                levels: LEVELS.into(),
                ..Setup::default()
            },
        );
        let id = store
            .begin(Player::LOCAL, &setup, &Ranking::Unranked, content, 0)
            .unwrap();
        let mut app = App::new(Start {
            content: content.clone(),
            terminal: Terminal::IDEAL,
            size: Size::new(120, 40),
            profile: Profile::default(),
            overrides: Settings::default(),
            setup: Setup::default(),
        });
        app.answer(Answer::Run(
            Box::new(Run::begin(content.clone(), setup, Tally::default())),
            None,
        ));
        Self {
            app,
            store,
            id,
            canvas: Canvas::default(),
            _scratch: scratch,
        }
    }

    pub fn game(&self) -> &Game {
        self.app.run().unwrap().game()
    }

    pub fn bot(&self, policy: Policy) -> Bot {
        Bot::new(policy, None, self.game().content(), "bench")
    }

    pub fn step(&mut self, bot: &mut Bot) {
        let command = bot.choose(self.game().content(), self.game().sight());
        self.app.command(command.unwrap_or(Command::Wait));
    }

    /// Returns the bytes that it had to write.
    pub fn save(&mut self) -> usize {
        self.app.progress().map_or(0, |progress| {
            self.store.commit(self.id, &progress, 0).unwrap();
            progress.entry.len() + progress.frames.len()
        })
    }

    /// Returns the bytes that it sent.
    pub fn draw(&mut self) -> usize {
        let mut bytes = Vec::new();
        self.app.draw(&mut self.canvas, &mut bytes);
        bytes.len()
    }

    /// Plays down to the last depth, and passes the rest of 50,000 turns there.
    pub fn grow_old(&mut self) {
        let mut careful = self.bot(Policy::Careful);
        while self.game().sight().turn < 50_000 {
            let sight = self.game().sight();
            assert!(
                sight.commands < 100_000 && sight.fate == Fate::Playing,
                "the bot is stuck"
            );
            self.step(&mut careful);
        }
        assert_eq!(
            self.game().sight().chart.depth,
            self.game().content().depths()
        );
        self.save();
    }

    /// Copies the store and its content to a data folder in `target/tmp`, and adds finished runs to the copy.
    pub fn keep_as(&self, name: &str, finished: u32) {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        let _ = std::fs::remove_dir_all(&folder);
        std::fs::create_dir_all(folder.join(LEVELS)).unwrap();
        for source in &self.game().content().laid_over {
            std::fs::write(
                folder.join(LEVELS).join(&source.origin),
                source.text.as_bytes(),
            )
            .unwrap();
        }
        self.store.back_up(&Store::path(&folder)).unwrap();
        let sql = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?1)
            INSERT INTO runs (player, name, seed, kit, level, levels, pack, setup, started, edition, played, score, outcome, ranked)
            SELECT 0, 'someone', i, 'warden', '', ?2, 0, x'', i, 0, i, i * 7919 % 20000, 'died', i % 2 FROM n WHERE i <= ?1";
        let copy = rusqlite::Connection::open(Store::path(&folder)).unwrap();
        copy.pragma_update(None, "journal_mode", "WAL").unwrap();
        copy.execute(sql, (finished, LEVELS)).unwrap();
    }
}
