//! The difference between one `Sight` and the next, which is what a recording holds. A key frame
//! is the difference from a blank one.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::Offer;
use super::chart::{Chart, Thing};
use super::news::Entry;
use super::state::{Carried, Flash, HISTORY, Sight};
use crate::engine::entity::KindId;
use crate::engine::grid::{Mask, Point, Size};
use crate::game::data::{Catalog, Fate, Figure, Glow, Goal, SnapshotError, TerrainId};

/// What is `None` or empty has not changed, and is not written.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Changes {
    /// How many have passed.
    pub turns: u32,
    pub commands: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    level: Option<Heading>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fate: Option<Fate>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seen_from: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    locus: Option<Point>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pack: Option<Vec<Carried>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    statuses: Option<Vec<Figure>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    traits: Option<Vec<Figure>>,
    /// It is empty once the offer has lapsed.
    #[serde(skip_serializing_if = "Option::is_none")]
    offer: Option<Vec<Offer>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    hero: Option<Figure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    glows: Option<Vec<Glow>>,
    /// It is empty once the lantern is back in hand.
    #[serde(skip_serializing_if = "Option::is_none")]
    lantern: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bulky: Option<Gaps>,
    #[serde(skip_serializing_if = "Option::is_none")]
    creatures: Option<Vec<Figure>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    things: Option<Vec<Thing>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    heard: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    threats: Option<Vec<Point>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    learned: Option<Vec<(KindId, KindId)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    flashes: Option<Vec<Flash>>,
    /// Whether the last message has been folded into the first of `news`.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    folded: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub news: Vec<Entry>,
    /// The cells that came into view or left it.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    toggled: Gaps,
    /// The cells whose ground is news, and what each is.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    charted: Gaps,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    ground: Vec<TerrainId>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Heading {
    depth: u8,
    name: Arc<str>,
    goal: Option<Goal>,
    size: Size,
}

/// Cells in reading order, each as its distance from the one before. Shapes recur at many places,
/// so this compresses far better than positions do.
type Gaps = Vec<u16>;

fn gaps(cells: &Mask) -> Gaps {
    let mut last = 0;
    let index = |cell: Point| (cell.y * Mask::LIMIT.width + cell.x) as u16;
    cells
        .iter()
        .map(|cell| index(cell) - std::mem::replace(&mut last, index(cell)))
        .collect()
}

fn cells(gaps: &[u16]) -> impl Iterator<Item = Point> {
    gaps.iter().scan(0u16, |index, &gap| {
        *index = index.saturating_add(gap);
        Some(Point::new(
            i32::from(*index) % Mask::LIMIT.width,
            i32::from(*index) / Mask::LIMIT.width,
        ))
    })
}

impl Changes {
    /// `before` is blank, or else of the same level and the command before.
    pub fn between(before: &Sight, now: &Sight) -> Self {
        fn changed<T: Clone + PartialEq>(before: &T, now: &T) -> Option<T> {
            (before != now).then(|| now.clone())
        }
        let (chart, is_key_frame) = (&now.chart, before.chart.depth == 0);
        let fresh = now
            .log
            .iter()
            .rev()
            .take_while(|entry| is_key_frame || entry.command > before.commands)
            .count();
        let mut toggled = now.visible.clone();
        toggled ^= &before.visible;
        let charted = chart.news_since(&before.chart);
        Self {
            turns: now.turn - before.turn,
            commands: now.commands - before.commands,
            level: is_key_frame.then(|| Heading {
                depth: chart.depth,
                name: chart.name.clone(),
                goal: chart.goal,
                size: chart.area().size(),
            }),
            fate: changed(&before.fate, &now.fate),
            seen_from: changed(&before.seen_from, &now.seen_from),
            locus: changed(&before.locus, &now.locus),
            pack: changed(&before.pack, &now.pack),
            statuses: changed(&before.statuses, &now.statuses),
            traits: changed(&before.traits, &now.traits),
            offer: changed(&before.offer, &now.offer).map(Vec::from_iter),
            hero: changed(&before.hero, &now.hero),
            glows: changed(&before.glows, &now.glows),
            lantern: changed(&before.lantern, &now.lantern).map(Vec::from_iter),
            bulky: (before.chart.bulky != chart.bulky).then(|| gaps(&chart.bulky)),
            creatures: changed(&before.creatures, &now.creatures),
            things: changed(&before.chart.things, &chart.things),
            heard: changed(&before.heard, &now.heard),
            threats: changed(&before.threats, &now.threats),
            fuse: changed(&before.fuse, &now.fuse),
            learned: changed(&before.learned, &now.learned),
            flashes: changed(&before.flashes, &now.flashes),
            folded: before.log.back() != now.log.iter().rev().nth(fresh),
            news: now
                .log
                .iter()
                .skip(now.log.len() - fresh)
                .cloned()
                .collect(),
            toggled: gaps(&toggled),
            ground: charted.iter().map(|cell| chart.ground[cell]).collect(),
            charted: gaps(&charted),
        }
    }

    /// Whether two sights are the same, messages aside: achievements and hints depend on the player's other runs.
    pub fn only_news_between(a: &Sight, b: &Sight) -> bool {
        *a == Sight {
            log: a.log.clone(),
            atlas: a.atlas.clone(),
            ..b.clone()
        }
    }

    /// The level's depth, if this is a key frame.
    pub fn depth(&self) -> Option<u8> {
        self.level.as_ref().map(|level| level.depth)
    }

    /// # Errors
    /// If the ground is off the map or not in `catalog`. The rest is checked by renumbering.
    pub fn apply(&self, sight: &mut Sight, catalog: &Catalog) -> Result<(), SnapshotError> {
        fn update<T: Clone>(value: &mut T, change: Option<&T>) {
            change.into_iter().for_each(|new| value.clone_from(new));
        }
        if let Some(Heading {
            depth,
            name,
            goal,
            size,
        }) = self.level.clone()
        {
            if size.area().is_empty() || !Mask::LIMIT.holds(size) {
                return Err(SnapshotError::Inconsistent);
            }
            sight.chart = Chart::blank(depth, name, goal, size);
        }
        sight.turn = sight.turn.saturating_add(self.turns);
        sight.commands = sight.commands.saturating_add(self.commands);
        update(&mut sight.fate, self.fate.as_ref());
        update(&mut sight.seen_from, self.seen_from.as_ref());
        update(&mut sight.locus, self.locus.as_ref());
        update(&mut sight.pack, self.pack.as_ref());
        update(&mut sight.statuses, self.statuses.as_ref());
        update(&mut sight.hero, self.hero.as_ref());
        update(&mut sight.glows, self.glows.as_ref());
        update(&mut sight.creatures, self.creatures.as_ref());
        update(&mut sight.chart.things, self.things.as_ref());
        update(&mut sight.heard, self.heard.as_ref());
        update(&mut sight.threats, self.threats.as_ref());
        update(&mut sight.fuse, self.fuse.as_ref());
        update(&mut sight.learned, self.learned.as_ref());
        update(&mut sight.flashes, self.flashes.as_ref());
        update(&mut sight.traits, self.traits.as_ref());
        if let Some(offer) = &self.offer {
            sight.offer = offer.first().cloned();
        }
        if let Some(lantern) = &self.lantern {
            sight.lantern = lantern.first().copied();
        }
        if let Some(bulky) = &self.bulky {
            sight.chart.bulky = cells(bulky).collect();
        }
        if self.folded {
            sight.log.pop_back();
        }
        sight.log.extend(self.news.iter().cloned());
        sight.log.drain(..sight.log.len().saturating_sub(HISTORY));
        sight.visible ^= &cells(&self.toggled).collect();
        for (cell, &terrain) in cells(&self.charted).zip(&self.ground) {
            if !sight.chart.area().contains(cell)
                || usize::from(terrain.0) >= catalog.terrains.len()
            {
                return Err(SnapshotError::Inconsistent);
            }
            sight.chart.note(cell, terrain, catalog);
        }
        Ok(())
    }
}
