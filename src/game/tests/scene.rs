//! A game on a hand-drawn map, with the content in `tests/fixture`.

use std::path::Path;
use std::sync::Arc;

use crate::engine::entity::{EntityId, Var};
use crate::engine::grid::{Direction, Point};
use crate::game::content::Content;
use crate::game::data::{
    Awareness, Command, Course, Faults, Letter, Plan, Setup, Shutter, Source, Tally,
};
use crate::game::run::Game;
use crate::game::sight::{AutoAction, AutoPlayer, Lights, Sight, Stop};

const LEGEND: &str = r#"legend = { d = "dummy", g = "gnat", b = "biter", s = "sleeper", r = "roamer", c = "coward", O = "ogre", W = "statue", m = "leech", a = "archer", "*" = "stone", "^" = "lamp", i = "candle", X = "x""#;

/// The game's own content.
pub static CONTENT: std::sync::LazyLock<Arc<Content>> =
    std::sync::LazyLock::new(|| Arc::new(Content::load(Vec::new()).unwrap()));

pub fn seeded(seed: u32) -> Setup {
    Setup {
        seed: seed.to_string(),
        ..Setup::default()
    }
}

/// Each level of a seed's dungeon, on the route that the seed picks.
pub fn plans(seed: u32) -> impl Iterator<Item = Plan> {
    let course = Course::of(&CONTENT, &seeded(seed));
    (1..=CONTENT.depths())
        .map(move |depth| crate::game::generate::plan(&CONTENT, &seed.to_string(), &course, depth))
}

/// The fixture content, with a level's text and any further files laid over it.
pub fn fixture(level: &str, more: &[(&str, &str)]) -> Result<Content, Faults> {
    let own = [
        (
            "kinds.toml",
            include_str!("../../../tests/fixture/kinds.toml"),
        ),
        (
            "kits.toml",
            include_str!("../../../tests/fixture/kits.toml"),
        ),
    ];
    let files = own
        .iter()
        .chain(more)
        .map(|&(name, text)| Source::new(name, Path::new(name), text.to_string()));
    Content::load(
        files
            .chain([Source::level("level.toml", level.to_string())])
            .collect(),
    )
}

/// The text of a level. `extra` may give it a goal, and kinds of its own; `X` is the one named `x`.
/// If its first line begins with a comma, that adds to the legend.
pub fn level(map: &str, extra: &str) -> String {
    let (more, extra) = if extra.starts_with(',') {
        extra.split_once('\n').unwrap_or((extra, ""))
    } else {
        ("", extra)
    };
    let stand_in = if extra.contains("[kinds.x]") {
        ""
    } else {
        "[kinds.x]\nlike = 'dummy'"
    };
    format!("map = '''{map}'''\n{LEGEND}{more} }}\n{extra}\n{stand_in}")
}

/// The `extra` of a level, with the game's own hero in place of the fixture's.
pub fn and_real_hero(extra: &str) -> String {
    let hero = include_str!("../../../levels/hero.toml").replace("[hero]", "[kinds.hero]");
    format!("{extra}\n{hero}")
}

pub struct Scene {
    pub game: Game,
}

impl Scene {
    pub fn new(map: &str) -> Self {
        Self::with(map, "", &[])
    }

    /// The hero carries `gifts`, from letter `a` on.
    pub fn with(map: &str, extra: &str, gifts: &[&str]) -> Self {
        let content = fixture(&level(map, extra), &[]).unwrap_or_else(|faults| panic!("{faults}"));
        let setup = Setup {
            kit: "bare".into(),
            gifts: gifts.iter().map(ToString::to_string).collect(),
            ..Setup::default()
        };
        let mut game = Game::new(Arc::new(content), &setup, Tally::default());
        game.keep_events();
        Self { game }
    }

    /// With the game's own hero in place of the fixture's.
    pub fn with_real_hero(map: &str, extra: &str, gifts: &[&str]) -> Self {
        Self::with(map, &and_real_hero(extra), gifts)
    }

    pub fn sight(&self) -> &Sight {
        self.game.sight()
    }

    #[track_caller]
    pub fn act(&mut self, command: Command) {
        self.game.perform(command).unwrap();
    }

    #[track_caller]
    pub fn walk(&mut self, way: Direction, steps: usize) {
        (0..steps).for_each(|_| self.act(Command::Move(way)));
    }

    pub fn wait(&mut self, turns: usize) {
        (0..turns).for_each(|_| self.act(Command::Wait));
    }

    pub fn set_shutter(&mut self, setting: Shutter) {
        self.act(Command::Shutter(setting));
    }

    pub fn throw(&mut self, letter: u8, (x, y): (i32, i32)) {
        self.act(Command::Throw(Letter(letter - b'a'), Point::new(x, y)));
    }

    /// Those on the floor that have this symbol.
    pub fn all(&mut self, symbol: char) -> Vec<EntityId> {
        let cx = self.game.dungeon();
        cx.on_floor()
            .map(|found| found.0)
            .filter(|&id| cx.content.catalog[cx.kind(id)].symbol == symbol)
            .collect()
    }

    #[track_caller]
    pub fn the(&mut self, symbol: char) -> EntityId {
        self.all(symbol)[0]
    }

    #[track_caller]
    pub fn position(&mut self, symbol: char) -> (i32, i32) {
        let id = self.the(symbol);
        let at = self.game.dungeon().position(id);
        (at.x, at.y)
    }

    #[track_caller]
    pub fn get(&mut self, symbol: char, var: Var) -> i32 {
        let id = self.the(symbol);
        self.game.dungeon().get(id, var)
    }

    /// The name in the content of what a cell looks like.
    pub fn ground(&mut self, x: i32, y: i32) -> String {
        let cx = self.game.dungeon();
        let terrain = cx.shown(Point::new(x, y)).unwrap();
        cx.content.names().terrains[usize::from(terrain.0)].clone()
    }

    pub fn is(&mut self, symbol: char, status: &str) -> bool {
        let id = self.the(symbol);
        let cx = self.game.dungeon();
        cx.worn(id)
            .any(|worn| cx.content[cx.kind(worn)].key == status)
    }

    #[track_caller]
    pub fn wait_until(&mut self, holds: impl FnMut(&mut Self) -> bool) {
        self.repeat_until(Command::Wait, holds);
    }

    #[track_caller]
    pub fn repeat_until(&mut self, command: Command, mut holds: impl FnMut(&mut Self) -> bool) {
        for _ in 0..100 {
            if holds(self) {
                return;
            }
            self.act(command);
        }
        panic!("it never came about");
    }

    pub fn health(&mut self, symbol: char) -> i32 {
        self.get(symbol, crate::game::var::HEALTH)
    }

    pub fn equip(&mut self, letter: u8) {
        self.act(Command::Equip(Letter(letter - b'a')));
    }

    pub fn apply(&mut self, letter: u8) {
        self.act(Command::Use(Letter(letter - b'a')));
    }

    pub fn point(&mut self, letter: u8, (x, y): (i32, i32)) {
        self.act(Command::Point(Letter(letter - b'a'), Point::new(x, y)));
    }

    pub fn auto_action(&mut self, auto_action: AutoAction) -> Stop {
        self.auto_action_with(auto_action, Lights::default())
    }

    pub fn auto_action_with(&mut self, auto_action: AutoAction, lights: Lights) -> Stop {
        let mut auto_player = AutoPlayer::new(auto_action, lights);
        for _ in 0..5_000 {
            match auto_player.next(self.game.content(), self.sight()) {
                Ok(command) => self.act(command),
                Err(stop) => return stop,
            }
        }
        panic!("it never stopped");
    }

    pub fn mind(&mut self, symbol: char) -> Awareness {
        Awareness::nearest(self.get(symbol, crate::game::var::AWARENESS))
    }

    pub fn sees(&self, x: i32, y: i32) -> bool {
        self.sight().visible.contains(Point::new(x, y))
    }

    /// The last command's events that hold `text`.
    pub fn events(&self, text: &str) -> Vec<&str> {
        self.game
            .events()
            .iter()
            .map(String::as_str)
            .filter(|line| line.contains(text))
            .collect()
    }
}
