//! What the hero perceives and remembers.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Offer;
use super::chart::Chart;
use super::news::{Entry, News};
use crate::engine::entity::KindId;
use crate::engine::grid::{Area, Direction, Mask, Point, Size};
use crate::engine::picture::Rgb;
use crate::game::content::Content;
use crate::game::data::{
    Catalog, Fate, Figure, Glow, Letter, Obstacles, Role, Shutter, Spectacle, Surroundings, Topic,
    var,
};
use crate::game::mechanics::{On, Response, Rule, Trigger};
use crate::game::outcomes::Worth;

/// Messages that are kept.
pub(super) const HISTORY: usize = 200;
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
    /// The hero's rites, rungs and the like, and the level's mood.
    #[serde(default)]
    pub traits: Vec<Figure>,
    #[serde(default)]
    pub offer: Option<Offer>,
    /// Steps from which the hero can be seen.
    pub seen_from: i32,
    /// A place near the hero that moves seldom, for a camera to rest on. It is kept here so that
    /// the screen depends on the commands alone.
    pub locus: Point,
    pub visible: Mask,
    pub glows: Vec<Glow>,
    /// Where the lantern is, while it is out of hand. The hero always knows.
    #[serde(default)]
    pub lantern: Option<Point>,
    /// The monsters in view, nearest first.
    pub creatures: Vec<Figure>,
    /// Where noises came from, out of view, since the last action.
    pub heard: Vec<Point>,
    /// The cells of the attacks that have been announced.
    pub threats: Vec<Point>,
    /// The actions that the hero has before the first of those lands where they stand, or 0.
    #[serde(default)]
    pub fuse: i32,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Flash {
    pub spectacle: Spectacle,
    pub at: Point,
    pub radius: i32,
    pub colour: Rgb,
}

/// What is unknown is taken to be open.
impl Surroundings for Sight {
    fn clear(&self) -> &Mask {
        &self.chart.maybe_clear
    }

    fn airy(&self) -> &Mask {
        &self.chart.maybe_airy
    }

    fn walkable(&self) -> Mask {
        self.chart.maybe_open()
    }

    fn is_free(&self, cell: Point) -> bool {
        let may_be_open = self.chart.open.contains(cell) || !self.chart.known.contains(cell);
        may_be_open && !self.chart.is_blocked(cell) && self.creature_at(cell).is_none()
    }
}

impl Sight {
    /// The most lights, effects, noises or remembered things that it holds, so that it can always
    /// be stored.
    pub const LONGEST_LIST: usize = 4000;

    pub(in crate::game) fn hear(&mut self, at: Point) {
        if self.heard.len() < Self::LONGEST_LIST {
            self.heard.push(at);
        }
    }
    pub fn shutter(&self) -> Shutter {
        Shutter::nearest(self.hero.get(var::SHUTTER))
    }

    /// How long the oil lasts at the shutter's present setting. Without the rules, it goes by what this
    /// turn costs.
    pub fn turns_of_oil(&self, rules: Option<&Content>) -> i32 {
        let setting = if self.is_parted() {
            Shutter::Open
        } else {
            self.shutter()
        };
        let lantern = rules.and_then(|content| content.rule_of(self.hero.kind, Rule::as_lantern));
        let at_setting =
            lantern.map(|lantern| lantern.burn_at(setting, || self.hero.get(var::THIRST)));
        let burn = at_setting.unwrap_or(self.hero.get(var::BURN).max(1));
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
        let far = self.hero.at + way + way;
        self.foes().find(|foe| {
            foe.at == far && self.reaches(self.hero.at, far, || self.hero.get(var::SPAN))
        })
    }

    /// What a remembered thing is now known to be.
    pub fn known_as(&self, kind: KindId) -> KindId {
        self.learned
            .iter()
            .find(|&&(guise, _)| guise == kind)
            .map_or(kind, |&(_, real)| real)
    }

    /// What is known to stop or turn a pattern.
    pub fn obstacles(&self, content: &Content) -> Obstacles<'_> {
        let fixtures = self
            .chart
            .things
            .iter()
            .filter(|thing| content.catalog[thing.kind].role == Role::Fixture);
        self.obstacles_with(
            fixtures
                .map(|thing| (thing.at, content[thing.kind].vars.get(var::TURNS)))
                .collect(),
        )
    }

    pub fn has_room_for(&self, catalog: &Catalog, kind: KindId) -> bool {
        let held = self
            .pack
            .iter()
            .map(|item| ((), item.figure.kind, item.letter));
        catalog[kind].is_weightless || catalog.place_in_pack(kind, held).is_some()
    }

    /// The equipment that answers an order to fire.
    pub fn bow(&self, content: &Content) -> Option<&Carried> {
        self.pack
            .iter()
            .find(|item| item.worn && content[item.figure.kind].topics.has(Topic::Fire))
    }

    /// Something in the pack that is known to fill the lantern.
    pub fn fuel(&self, content: &Content) -> Option<&Carried> {
        let fills = |item: &&Carried| {
            let responses = content.responses(item.figure.kind, Trigger::Event(On::Used));
            responses
                .flat_map(Response::worths)
                .any(|worth| matches!(worth, Worth::Gives(var::OIL, _)))
        };
        self.pack.iter().find(fills)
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
    pub(in crate::game) fn was_lately_told(&self, is_such: impl Fn(&News) -> bool) -> bool {
        let lately = self
            .log
            .iter()
            .rev()
            .take_while(|entry| entry.turn.saturating_add(LATELY) >= self.turn);
        lately
            .filter(|entry| entry.command < self.commands)
            .any(|entry| is_such(&entry.news))
    }

    pub(in crate::game) fn begin_command(&mut self, takes_time: bool) {
        self.commands += 1;
        self.flashes.clear();
        if takes_time {
            self.heard.clear();
        }
    }

    /// Adds a message, or counts it again if it repeats the last.
    pub(in crate::game) fn report(&mut self, turn: u32, news: News) {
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
    pub(in crate::game) fn turn_to(&mut self, blank: Chart) {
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
    pub(in crate::game) fn unmask(&mut self) {
        for index in 0..self.chart.things.len() {
            self.chart.things[index].kind = self.known_as(self.chart.things[index].kind);
        }
    }

    pub(in crate::game) fn follow_hero(&mut self) {
        let slack = Area::at(self.locus, Size::new(1, 1)).inset(-SLACK.width, -SLACK.height);
        if !slack.contains(self.hero.at) {
            self.locus = self.hero.at;
        }
    }
}
