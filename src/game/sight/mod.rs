//! What the hero perceives and remembers. It is all that the view, explore and the bot can read,
//! so none of them can leak what the hero does not know.

mod aim;
mod changes;
mod chart;
mod danger;
mod harm;
mod news;
mod wounds;

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use changes::Changes;
pub use chart::{Chart, Lying, Thing};
pub use danger::Danger;
pub use news::{Entry, News, Who};

use super::event::Topic;
use super::{
    About, Catalog, Command, Content, Fate, Figure, KindId, Letter, Obstacles, On, Role, Rule,
    Shutter, Spectacle, var,
};
use crate::engine::grid::{Area, Direction, Mask, Point, Size};
use crate::engine::picture::Rgb;

/// Messages that are kept.
const HISTORY: usize = 200;
/// Turns for which small news is not told again.
const LATELY: u32 = 8;
/// How far the hero strays from the locus before it jumps.
const SLACK: Size = Size::new(14, 3);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sight {
    pub turn: u32,
    /// How many commands have been carried out.
    pub commands: u64,
    pub fate: Fate,
    pub hero: Figure,
    /// In the order of their letters.
    pub pack: Vec<Carried>,
    pub statuses: Vec<Figure>,
    /// Steps from which the hero can be seen.
    pub seen_from: i32,
    /// A place near the hero that moves seldom, for a camera to rest on. It is kept here so that
    /// the screen depends on the commands alone.
    pub locus: Point,
    pub visible: Mask,
    pub glows: Vec<Glow>,
    /// The monsters in view, nearest first.
    pub creatures: Vec<Figure>,
    /// Where noises came from, out of view, since the last action.
    pub heard: Vec<Point>,
    /// The cells of the attacks that have been announced.
    pub threats: Vec<Point>,
    /// Each guise that has been seen through, and what it is.
    pub learned: Vec<(KindId, KindId)>,
    /// What there was to watch during the last command, in order.
    pub flashes: Vec<Flash>,
    /// The latest messages, oldest first.
    pub log: VecDeque<Entry>,
    /// The hero's level.
    pub chart: Chart,
    /// The other levels visited, by depth. Each is saved with its level.
    #[serde(skip)]
    pub atlas: Arc<BTreeMap<u8, Chart>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Carried {
    pub letter: Letter,
    pub worn: bool,
    pub figure: Figure,
}

/// A light that falls on something in view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Glow {
    pub at: Point,
    pub radius: i32,
    /// The kind whose colours it has.
    pub kind: KindId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flash {
    pub spectacle: Spectacle,
    pub at: Point,
    pub radius: i32,
    pub colour: Rgb,
}

impl Sight {
    /// The most lights, effects, noises or remembered things that it holds, so that it can always be stored.
    pub const LONGEST_LIST: usize = 4000;

    pub(super) fn hear(&mut self, at: Point) {
        if self.heard.len() < Self::LONGEST_LIST {
            self.heard.push(at);
        }
    }
    pub fn shutter(&self) -> Shutter {
        Shutter::nearest(self.hero.get(var::SHUTTER))
    }

    /// At what this turn costs.
    pub fn turns_of_oil(&self) -> i32 {
        let burn = self.hero.get(var::BURN).max(1);
        (self.hero.get(var::OIL) + burn - 1) / burn
    }

    pub fn carried(&self, letter: Letter) -> Option<&Carried> {
        self.pack.iter().find(|item| item.letter == letter)
    }

    pub fn creature_at(&self, cell: Point) -> Option<&Figure> {
        self.creatures.iter().find(|creature| creature.at == cell)
    }

    /// The monsters in view that are not allies, nearest first.
    pub fn foes(&self) -> impl Iterator<Item = &Figure> + Clone {
        self.creatures.iter().filter(|creature| !creature.is_ally())
    }

    /// The foe two steps off that a move this way would strike, with a weapon that has `span`.
    pub fn spanned(&self, way: Direction) -> Option<&Figure> {
        let next = self.hero.at + way;
        let is_clear = || {
            self.chart.open.contains(next)
                && self.chart.maybe_clear.contains(next)
                && !self.chart.is_blocked(next)
                && self.creature_at(next).is_none()
        };
        self.foes()
            .find(|foe| foe.at == next + way && self.hero.get(var::SPAN) > 0 && is_clear())
    }

    /// What a remembered thing is now known to be.
    pub fn known_as(&self, kind: KindId) -> KindId {
        self.learned
            .iter()
            .find(|pair| pair.0 == kind)
            .map_or(kind, |pair| pair.1)
    }

    /// What is known to stop or turn a pattern.
    pub fn obstacles(&self, content: &Content) -> Obstacles<'_> {
        let fixtures = self
            .chart
            .things
            .iter()
            .filter(|thing| content.catalog[thing.kind].role == Role::Fixture);
        let clear = &self.chart.maybe_clear;
        Obstacles {
            clear,
            airy: clear,
            walkable: self.chart.maybe_open(),
            fixtures: fixtures
                .map(|thing| (thing.at, content[thing.kind].vars.get(var::TURNS)))
                .collect(),
        }
    }

    pub fn has_room_for(&self, catalog: &Catalog, kind: KindId) -> bool {
        catalog[kind].is_weightless
            || self.pack.len() < Letter::COUNT.into()
            || catalog[kind].stacks && self.pack.iter().any(|item| item.figure.kind == kind)
    }

    /// The equipment that answers an order to fire.
    pub fn bow(&self, content: &Content) -> Option<&Carried> {
        self.pack
            .iter()
            .find(|item| item.worn && content[item.figure.kind].topics.has(Topic::Fire))
    }

    /// Something in the pack that is known to fill the lantern.
    pub fn fuel(&self, content: &Content) -> Option<&Carried> {
        let fills = |rule: Rule| {
            rule.response().is_some_and(|response| {
                response.answers(On::Used)
                    && response
                        .outcomes
                        .iter()
                        .any(|gist| gist.name == "restore" && gist.about == About::Var(var::OIL))
            })
        };
        self.pack
            .iter()
            .find(|item| content.rules(item.figure.kind).any(fills))
    }

    /// The cells in view that a light falls on, going by the ground that is known.
    pub fn reach_of(&self, glow: Glow) -> Mask {
        let mut cells = super::world::shine(&self.chart.maybe_clear, glow.at, glow.radius);
        cells &= &self.visible;
        super::world::with_walls(&cells, &self.chart.maybe_clear, &self.visible)
    }

    /// The messages of the last command.
    pub fn fresh_news(&self) -> impl Iterator<Item = &News> {
        self.log
            .iter()
            .rev()
            .take_while(|entry| entry.command == self.commands)
            .map(|entry| &entry.news)
    }

    /// Whether an earlier command, within the last few turns, brought such news.
    pub(super) fn was_lately_told(&self, is_such: impl Fn(&News) -> bool) -> bool {
        let lately = self
            .log
            .iter()
            .rev()
            .take_while(|entry| entry.turn.saturating_add(LATELY) >= self.turn);
        lately
            .filter(|entry| entry.command < self.commands)
            .any(|entry| is_such(&entry.news))
    }

    pub(super) fn begin_command(&mut self, command: Command) {
        self.commands += 1;
        self.flashes.clear();
        if command.takes_time() {
            self.heard.clear();
        }
    }

    /// Adds a message, or counts it again if it repeats the last.
    pub(super) fn report(&mut self, turn: u32, news: News) {
        let times = match self.log.back() {
            Some(last) if last.news == news => self.log.pop_back().map_or(1, |last| last.times + 1),
            _ => 1,
        };
        if self.log.len() == HISTORY {
            self.log.pop_front();
        }
        self.log.push_back(Entry {
            turn,
            command: self.commands,
            news,
            times,
        });
    }

    /// Puts the chart away, and takes out the one for the level that `blank` is of.
    pub(super) fn turn_to(&mut self, blank: Chart) {
        let left = std::mem::take(&mut self.chart);
        if left.depth > 0 {
            Arc::make_mut(&mut self.atlas).insert(left.depth, left);
        }
        self.chart = Arc::make_mut(&mut self.atlas)
            .remove(&blank.depth)
            .unwrap_or(blank);
        self.locus = Point::new(-SLACK.width - 1, 0);
        self.creatures.clear();
        self.heard.clear();
        self.flashes.clear();
        self.unmask();
    }

    /// Brings the things on this level's chart up to date with what has been learned.
    pub(super) fn unmask(&mut self) {
        for index in 0..self.chart.things.len() {
            self.chart.things[index].kind = self.known_as(self.chart.things[index].kind);
        }
    }

    pub(super) fn follow_hero(&mut self) {
        let slack = Area::at(self.locus, Size::new(1, 1)).inset(-SLACK.width, -SLACK.height);
        if !slack.contains(self.hero.at) {
            self.locus = self.hero.at;
        }
    }
}
